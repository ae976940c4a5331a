#pragma once

#include "views/canvas/sceneview.h"

// Selecting by where things are.

namespace rackweave::canvas {

GesturePointer startRubberBand(Stage &stage, const SceneView &view, QPointF from, bool adding);

/// The nearest item that way from the selection, or with no selection the one in the middle of the view.
Item neighborOf(const SceneView &view, const Selection &selection, QPoint direction);

} // namespace rackweave::canvas
