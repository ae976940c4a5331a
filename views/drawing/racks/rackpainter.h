#pragma once

#include "views/drawing/racks/rackwall.h"
#include "views/drawing/style/sketch.h"

namespace rackweave::canvas {

/// Pixels to a rack unit from which single devices are painted, and their ports and cables.
constexpr double devicesFromPixels = 3.5;
constexpr double portsFromPixels = 9;

/// Single devices and looms of cables are painted. A small room can afford them from farther away.
bool showsDevices(const Sketch &sketch, const RackWall &wall);

/// With as much detail as the sketch's scale can show.
void paintRackWall(Sketch &sketch, const RackWall &wall);

/// The devices on one side of a bay, with their ports and names.
void paintGear(Sketch &sketch, const RackWall &wall, const Bay &bay, Face side);
/// Over the cables, and only where they can be read.
void paintPortNumbers(Sketch &sketch, const RackWall &wall, const Bay &bay);
void paintLeads(Sketch &sketch, const RackWall &wall, const Bay &bay, Face side);

/// The whole way of each traced link, through trays and panels, and tags at its ends.
void paintRackTraces(Sketch &sketch, const RackWall &wall);

/// "12.4 kW · 30 of 42 U".
QString loadCaption(const RackLoad &load, int units);

/// "A03 U12 · n012 · hca1".
QString whereIs(const Plan &plan, const Port &port);

} // namespace rackweave::canvas
