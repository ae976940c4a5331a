#pragma once

#include "views/drawing/floor/floormap.h"
#include "views/drawing/style/sketch.h"

namespace rackweave::canvas {

void paintFloor(Sketch &sketch, const FloorMap &map);

/// Of aisles and trays.
Legend floorLegend(const Theme &theme);

/// A bar of a round length at the lower right of the sketch.
void paintScaleBar(Sketch &sketch);

/// How racks are colored by what the look asks for.
class RackColors {
public:
    RackColors(const Look &look, const FloorMap &map);

    QColor colorOf(const Rack &rack) const;
    /// The figure that the color stands for; empty where there is none.
    QString captionOf(const Rack &rack) const;
    /// The share of its new gear and cables that is installed.
    double progressOf(RackId rack) const;
    Legend legend() const;

private:
    double figureOf(const Rack &rack) const;
    double limitOf(const Rack &rack) const;
    QString format(double figure) const;

    const Look &m_look;
    const FloorMap &m_map;
    /// The figure at the dark end of the scale.
    double m_highest = 1;
};

} // namespace rackweave::canvas
