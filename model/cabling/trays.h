#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// Lays automatic trays: one along each row, and across the aisles at the row ends and at the room's
/// interval. With `keepOld`, or once any cable is past planning, trays are only added.
/// Returns whether any changed.
bool layTrays(Plan &plan, bool keepOld = false);

} // namespace rackweave
