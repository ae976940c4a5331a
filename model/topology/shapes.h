#pragma once

#include "model/topology/switchgraph.h"

#include <QRectF>

#include <functional>

// The builders behind allTopologies(), and what they share.

namespace rackweave {

SwitchGraph buildMesh(const ShapeRequest &request);
SwitchGraph buildRing(const ShapeRequest &request);
SwitchGraph buildTorus(const ShapeRequest &request);
SwitchGraph buildHypercube(const ShapeRequest &request);
SwitchGraph buildKautz(const ShapeRequest &request);
SwitchGraph buildDeBruijn(const ShapeRequest &request);
SwitchGraph buildFlatNeighborhood(const ShapeRequest &request);
SwitchGraph buildDragonfly(const ShapeRequest &request);
SwitchGraph buildDragonflyPlus(const ShapeRequest &request);
SwitchGraph buildHybrid(const ShapeRequest &request);

/// A torus of exactly these sizes, with its links in order of dimension.
SwitchGraph buildLattice(const ShapeRequest &request, const QList<int> &sizes);

/// The most even sizes, largest first, whose product is `switches`.
QList<int> evenFactors(int switches, int dimensions);

int linksOfEachHost(const ShapeRequest &request);

/// The ports that so many hosts take on one switch, the reserved ones included.
qint64 portsForHosts(const ShapeRequest &request, qint64 hosts);

/// The ports that a switch has for links to others once its hosts take so many; below zero if they do not fit.
qint64 portsLeftForSwitches(const ShapeRequest &request, qint64 hostPorts);

/// The hosts fit on so many switches, if each has so many neighbors.
bool holdsHosts(const ShapeRequest &request, qint64 switches, qint64 neighbors);

/// Throws if the graph would be past the limits. Doubles, since a brief can ask for 2^1000 switches.
void requireShapeLimits(const ShapeRequest &request, double switches, double links);

/// No size of the request's topology holds its hosts.
Error noSizeFits(const ShapeRequest &request);

/// Switches with the hosts spread evenly over them in order, drawn on a circle or, if many, in a grid.
SwitchGraph switchesWithHosts(const ShapeRequest &request, int switches);

void addLinks(SwitchGraph &graph, int a, int b, int links);

/// So many links between each two pods. `switchFor(pod, n)` is where that pod's link number n ends.
void joinPods(SwitchGraph &graph, int pods, int links, const std::function<int(int, int)> &switchFor);

/// The ports that each switch has left for links to others; below zero where it has too few.
QList<int> sparePorts(const SwitchGraph &graph, const ShapeRequest &request);

/// Place `index` of `count`, clockwise from the top of the unit square.
QPointF onCircle(int index, int count);

/// Stretches the drawing to fill `area`.
void fitDiagram(SwitchGraph &graph, const QRectF &area = {0, 0, 1, 1});

/// Adds the switches and links of `part` as this pod, and its hosts under these indexes.
void appendPod(SwitchGraph &graph, const SwitchGraph &part, int pod, const QList<int> &hosts);

} // namespace rackweave
