#pragma once

#include "model/plan/plan.h"

namespace rackweave::canvas {

/// Racks that stand in a line, each row from its low end. Rows across the drawing come first, from the top.
QList<QList<RackId>> floorRows(const Plan &plan);

} // namespace rackweave::canvas
