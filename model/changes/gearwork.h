#pragma once

#include "model/changes/changesheets.h"

namespace rackweave {

/// One step in moving a device. Where devices trade units, one of them is set aside and mounted later.
struct GearStep {
    enum class Kind { Move, SetAside, MountAgain };

    Counterparts<Device> device;
    Kind kind = Kind::Move;
};

/// Removed gear whose units, or whose rack's spot, the newer plan uses.
QList<DeviceId> gearInTheWay(const Comparison &comparison);

/// Orders the moves so that each device finds its units free. Hosts that ride in their chassis get no step.
QList<GearStep> orderGearMoves(const Comparison &comparison);

} // namespace rackweave
