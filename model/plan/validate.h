#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// Throws an Error at the first impossibility: a dangling id, a missing type, a port used twice, two
/// devices in one unit, a name given twice. A plan that passes is safe for every function of the model.
void validatePlan(const Plan &plan);

} // namespace rackweave
