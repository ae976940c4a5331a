#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// Prints what each fabric of a plan that was just saved comes to, and remarks on cables without a part.
void printPlanSummary(const Plan &plan, const QString &path);

} // namespace rackweave
