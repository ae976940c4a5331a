#include "model/topology/shapes.h"
#include "model/topology/shiftgraph.h"

#include <cmath>

namespace rackweave {

// In Imase and Itoh's numbering, which gives the Kautz graph at these sizes without spelling out its words.
SwitchGraph buildKautz(const ShapeRequest &request)
{
    const ShiftFamily kautz{
        [](int degree, int diameter) { return (degree + 1.0) * std::pow(degree, diameter - 1); },
        [](qint64 from, int arc, int degree, int switches) { return switches - 1 - (from * degree + arc) % switches; },
    };
    return buildShiftGraph(request, kautz);
}

} // namespace rackweave
