#pragma once

#include "model/edits/rackedits.h"

#include <vector>

namespace rackweave::optimizer {

/// The places where racks can stand: first each rack's own in order of id, then the gaps in their rows.
struct FloorSpots {
    struct Spot {
        FloorPosition floorPosition;
        /// The rack that stands there now; none for a gap.
        RackId rack;
        /// Only racks with the same footprint fit.
        Length width;
        Length depth;
    };

    explicit FloorSpots(const Plan &plan);

    /// Centimeters along the trays.
    int distance(int from, int to) const { return distances[size_t(from) * spots.size() + size_t(to)]; }

    std::vector<Spot> spots;
    std::vector<int> distances;
};

/// Whether the name is the one that the plan's template gives a rack in that place.
bool isNamedForItsSpot(const Plan &plan, const Rack &rack);

/// moveRacks(), after which racks that were named for their spots are so again, and their PDUs follow.
void moveAndRenameRacks(Plan &plan, const Catalog &catalog, const QMap<RackId, FloorPosition> &moves);

} // namespace rackweave::optimizer
