#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// A free port of the host that mates with the switch's port, fitting an adapter if one is needed.
std::optional<Port> freePortFacing(Plan &plan, const Catalog &catalog, DeviceId host, const Port &switchPort);

} // namespace rackweave
