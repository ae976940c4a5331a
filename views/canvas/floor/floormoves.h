#pragma once

#include "views/canvas/sceneview.h"

// These move the selected racks, obstacles and trays together.

namespace rackweave::canvas {

GesturePointer startFloorMove(Stage &stage, const SceneView &view, const Item &held, QPointF point);
void shiftOnFloor(const Stage &stage, Point shift);

/// The selected racks, a quarter turn clockwise about their common middle.
void turnRacks(const Stage &stage);

} // namespace rackweave::canvas
