#pragma once

#include "model/core/progress.h"
#include "model/plan/namer.h"
#include "model/power/pdubudget.h"

// These choose PDUs and outlets. settle() then measures the cords and chooses their parts.

namespace rackweave {

/// Replug also chooses anew for the cords that are planned and not pinned.
enum class PluggedCords { Keep, Replug };

struct PlugCounts {
    int pdus = 0;
    int cords = 0;
    int movedCords = 0;

    QString text() const;
};

/// Plugs every open inlet in these racks, and first adds the fewest PDUs of the spec that do. A rack that cannot be
/// served is an Error that names the circuit and what would do.
PlugCounts autoPlug(Plan &plan, const Catalog &catalog, const QList<RackId> &racks, const PowerSpec &spec,
                    PluggedCords plugged = PluggedCords::Keep, const Progress &progress = {});

/// The same with the spec of each rack's room; it passes over rooms whose spec names no PDU.
void plugPoweredRooms(Plan &plan, const Catalog &catalog, const QList<RackId> &racks, const Progress &progress = {});

/// Plugs the open inlets of these devices into the PDUs that their racks have, as far as there are outlets, and even
/// past a limit. Cords that `isLoose` picks count as pulled out. Returns the cords that it plugged.
QList<CordId> plugDevices(Plan &plan, const Catalog &catalog, const QList<DeviceId> &devices,
                          const CordFilter &isLoose = {});

/// The inlet's cord goes to that outlet, or else a new one does. It checks nothing.
CordId plugInto(Plan &plan, Namer &namer, DeviceId device, int inlet, DeviceId pdu, int outlet);
/// Why these two are not an inlet and a free outlet, or empty if they are.
QString socketProblem(const Plan &plan, DeviceId device, int inlet, DeviceId pdu, int outlet);

QString noUnitsForPdu(const QString &rack, const DeviceType &type);

/// What the template of cable ids has for the fabric of a cord.
constexpr auto cordSeries = "pwr";
/// The id for a new cord at that device.
QString cordName(const Plan &plan, Namer &namer, DeviceId device);
/// From the template of the rack's spec.
QString pduName(const Plan &plan, Namer &namer, RackId rack, int feed);
/// Names anew the PDUs that were named after a rack whose name has changed.
void renamePdusAfterRacks(Plan &plan, const Table<Rack> &oldRacks);
/// For a PDU that is placed by hand: that of its side, or else the one that has the fewest PDUs in the rack.
int usualFeedAt(const Plan &plan, const DeviceType &type, const Placement &place);

} // namespace rackweave
