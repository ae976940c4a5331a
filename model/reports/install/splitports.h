#pragma once

#include "model/reports/install/scope.h"
#include "model/sheets/sheet.h"

namespace rackweave {

/// A switch's cage that must be configured as split before its links come up.
struct SplitCage {
    DeviceId device;
    /// As the switch names the cage's ports before and after.
    QString unsplitPorts;
    QString splitPorts;
    /// Each unsplit port becomes this many.
    int ways = 0;
    /// Gb/s of its links.
    int speed = 0;
    int links = 0;
};

/// By switch and port: those with a cable in the scope.
QList<SplitCage> splitCagesOf(const Plan &plan, const Scope &scope = {});

Sheet splitPortSheet(const Plan &plan, const QList<SplitCage> &cages);

} // namespace rackweave
