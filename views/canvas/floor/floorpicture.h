#pragma once

#include "views/canvas/gesture.h"
#include "views/drawing/floor/floormap.h"

// The picture of the floor plan that lies under the floor view.

namespace rackweave::canvas {

/// Asks for a file and for the width of the floor that it shows.
void askAndLayPicture(const Stage &stage);
void removePicture(const Stage &stage);

GesturePointer startPictureMove(Stage &stage, const FloorMap &map, QPointF point);
/// A drag along something whose real length the user then types.
GesturePointer startPictureScale(Stage &stage, QPointF point);

} // namespace rackweave::canvas
