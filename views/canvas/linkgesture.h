#pragma once

#include "views/canvas/sceneview.h"

namespace rackweave::canvas {

/// From a free port or a device to another: a new link, or one for each selected host. From a port in
/// use: moves that end of its link, whose other end is at `anchor`.
GesturePointer startLink(Stage &stage, const SceneView &view, const Item &from, QPointF anchor);

} // namespace rackweave::canvas
