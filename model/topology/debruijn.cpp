#include "model/topology/shapes.h"
#include "model/topology/shiftgraph.h"

#include <cmath>

namespace rackweave {

// A switch's number is a word in base `degree`; an arc drops its first digit and appends one.
SwitchGraph buildDeBruijn(const ShapeRequest &request)
{
    const ShiftFamily deBruijn{
        [](int degree, int diameter) { return std::pow(degree, diameter); },
        [](qint64 from, int arc, int degree, int switches) { return (from * degree + arc) % switches; },
    };
    return buildShiftGraph(request, deBruijn);
}

} // namespace rackweave
