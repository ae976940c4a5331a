#pragma once

#include "model/reports/install/scope.h"
#include "model/sheets/sheet.h"

#include <set>

// Power as plain lists; docs/power.md has their columns.

namespace rackweave {

/// The one order of lists, pull sheets and labels: rack by rack, each device from the bottom, and by inlet.
/// A scope of one fabric has none.
QList<CordId> cordsInScope(const Plan &plan, const Scope &scope = {});

/// A row for each cord that is plugged in.
Sheet powerSchedule(const Plan &plan);
/// A row for each line and bank of each PDU.
Sheet loadSchedule(const Plan &plan);

/// What the building must provide for one rack.
struct RackServices {
    RackId rack;
    QList<DeviceId> pdus;
    /// At the planned share of the nameplates. All of it becomes heat.
    double watts = 0;
    double liquidWatts = 0;
    /// With the rack's own.
    double weightKg = 0;
    /// One for each circuit: those of its PDUs, and an assembly's own.
    QList<PduInput> inputs;

    double airWatts() const { return watts - liquidWatts; }
    double airBtuPerHour() const;
};

/// The shares of the nameplates that the plan's gear counts at, which differ from room to room.
std::set<int> loadPercentsOf(const Plan &plan);
/// In order of name.
QList<RackServices> rackServicesOf(const Plan &plan);
/// "2 × IEC 60309 32 A 3P+N+E".
QString plugsText(const QList<PduInput> &inputs);
QList<PduInput> inputsOf(const Plan &plan, const QList<DeviceId> &pdus);
/// Its plug, or its rating where the catalog names none.
QString plugOf(const PduInput &input);
/// A row for each rack.
Sheet facilitiesSchedule(const Plan &plan);

} // namespace rackweave
