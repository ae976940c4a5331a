#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// Finds each linked port of a device of `plan` on `substitute`, a row of another type or with other adapters:
/// the port of the same name, else the one in the same position, else a free one. A port that has no match is
/// left out.
QMap<Port, Port> matchPorts(const Plan &plan, const Device &substitute);

} // namespace rackweave
