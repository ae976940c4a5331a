#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// Both count from 1.
struct GridSpot {
    int row = 1;
    int position = 1;

    auto operator<=>(const GridSpot &) const = default;
};

/// A free spot for each new rack. The central ones get those in the middle; the others wind through the
/// rows, so that neighbors in the list are neighbors on the floor. 0 racks per row makes a square room.
QList<GridSpot> spotsForRacks(const Plan &plan, const RackType &type, int racksPerRow, const QList<bool> &central);

} // namespace rackweave
