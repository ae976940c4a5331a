#pragma once

#include "model/plan/plan.h"

// Like all edits, these throw an Error on the impossible and may leave the plan half changed:
// callers work on a copy.

namespace rackweave {

/// Copies a device type, with its chassis' type, into the plan unless the plan has it already.
const DeviceType &useDeviceType(Plan &plan, const Catalog &catalog, const QString &key);

/// Switches are mounted with their ports at the rear, beside the hosts' ports.
Face defaultFace(const DeviceType &type);

/// Why gear of this type cannot sit there, or empty if it can. `ignored` devices count as gone.
/// For a host that needs a chassis, pass the chassis' type.
QString placementProblem(const Plan &plan, const DeviceType &type, const Placement &place,
                         const QList<DeviceId> &ignored = {});

/// The lowest free whole unit that takes this type, or the highest.
std::optional<Placement> findFreePlace(const Plan &plan, const DeviceType &type, RackId rack, bool fromTop = false);

/// Adds a device, unplaced if `place` has no rack, and returns what was added. A host that needs a
/// chassis brings a full one: the chassis comes first in the result. An empty name gets the next free one.
QList<DeviceId> addDevice(Plan &plan, const Catalog &catalog, const QString &type, const Placement &place,
                          const QString &name = {});

/// Moves all at once, so that devices can trade places; a host in a chassis moves its chassis.
/// Their cables are measured again and get new parts.
void moveDevices(Plan &plan, const Catalog &catalog, const QMap<DeviceId, Placement> &moves);

/// With their links; a chassis takes its hosts along, and goes with its last host.
void removeDevices(Plan &plan, const Catalog &catalog, const QList<DeviceId> &devices);

void renameDevice(Plan &plan, DeviceId device, const QString &name);

/// Puts an adapter in the next free slot, and returns the index of its first cage.
int fitAdapter(Plan &plan, const Catalog &catalog, DeviceId host, const QString &adapter);

/// Pass a chassis or any other device; gives the hosts in its bays.
QList<DeviceId> hostsInChassis(const Plan &plan, DeviceId chassis);

} // namespace rackweave
