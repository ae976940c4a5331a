#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// A cable that was bought and has lost its links since `before` takes the place of a new one of its kind, if it
/// reaches and one of its ends can stay at its device. It keeps its id, and the new one is not ordered.
void reuseFreedCables(const Plan &before, Plan &plan, const Catalog &catalog);

} // namespace rackweave
