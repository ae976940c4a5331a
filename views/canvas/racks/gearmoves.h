#pragma once

#include "views/canvas/gesture.h"
#include "views/drawing/racks/rackwall.h"

namespace rackweave::canvas {

/// Drags the selected devices, held by this one at this point.
GesturePointer startGearMove(Stage &stage, const RackWall &wall, DeviceId held, QPointF point);
GesturePointer startGearDrop(Stage &stage, const RackWall &wall, const Cargo &cargo);

/// To the next units or the next rack that way with room for the selected devices.
void nudgeGear(const Stage &stage, const RackWall &wall, QPoint direction, bool byHalfUnits);

} // namespace rackweave::canvas
