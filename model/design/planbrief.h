#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// The brief from which to grow this plan: the one that it remembers, with the hosts, fabrics and settings
/// that were changed since, or one worked out from the gear. Empty while the plan has neither brief nor hosts.
QString currentBriefText(const Plan &plan);

/// The racks, devices and cables that are existing, ordered or installed, and that a new design would drop.
int countPastPlanning(const Plan &plan);

/// What a plan knows that no brief says, to design afresh onto.
Plan withoutGear(const Plan &plan);

QString hostListOf(const Plan &plan, const QList<DeviceId> &devices);

/// The ratio that the fabric's worst leaf has now, and 1:1 at best.
Ratio ratioAsLinked(const Plan &plan, FabricId fabric);

} // namespace rackweave
