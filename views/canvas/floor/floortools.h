#pragma once

#include "views/canvas/sceneview.h"

// Gestures that add things to the floor.

namespace rackweave::canvas {

GesturePointer startRackDrop(Stage &stage, const SceneView &view, const Cargo &cargo);
/// Racks of the plan's usual type, from `point` as far as the drag goes.
GesturePointer startRackRow(Stage &stage, const SceneView &view, QPointF point);
GesturePointer startTray(Stage &stage, const SceneView &view, QPointF point);
GesturePointer startObstacle(Stage &stage, QPointF point);

} // namespace rackweave::canvas
