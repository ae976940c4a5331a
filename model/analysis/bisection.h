#pragma once

#include "model/analysis/fabricgraph.h"
#include "model/core/progress.h"

namespace rackweave {

/// The narrowest cut that parts the hosts into halves, in Gb/s in one direction. Finding it is NP-hard,
/// so on a large irregular fabric it is only known to lie between two bounds.
struct Bisection {
    /// Proven by a flow that every such cut must carry.
    qint64 atLeast = 0;
    /// A cut that was found.
    qint64 atMost = 0;
    /// What one switch that never blocks would give.
    qint64 full = 0;

    bool isExact() const { return atLeast == atMost; }
};

/// Tries every cut if that takes at most `mostSteps`.
Bisection measureBisection(const FabricGraph &graph, const Progress &progress = {}, double mostSteps = 2e8);

} // namespace rackweave
