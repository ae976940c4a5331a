#pragma once

#include "model/topology/switchgraph.h"

namespace rackweave {

/// A family of directed graphs in which each switch has `degree` arcs out and as many in.
struct ShiftFamily {
    double (*switchCount)(int degree, int diameter) = nullptr;
    /// Where arc `arc` (from 0) of switch `from` leads.
    qint64 (*target)(qint64 from, int arc, int degree, int switches) = nullptr;
};

/// One cable for each arc, self-loops left out. A missing degree or diameter gives the fewest switches that fit.
SwitchGraph buildShiftGraph(const ShapeRequest &request, const ShiftFamily &family);

} // namespace rackweave
