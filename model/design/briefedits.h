#pragma once

#include "model/plan/brief.h"
#include "model/plan/plan.h"

#include <functional>

namespace rackweave {

/// Keeps the brief that a plan remembers in step with an edit, so that growing the plan does not undo it.
void editBrief(Plan &plan, const Catalog &catalog, const std::function<void(Brief &)> &change);

} // namespace rackweave
