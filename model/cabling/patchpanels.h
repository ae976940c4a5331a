#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// Lays a trunk of this family between the first free ports of two panels.
CableId addTrunk(Plan &plan, const Catalog &catalog, DeviceId panelA, DeviceId panelB, const QString &family);

/// Leads the fabric's planned fiber between racks, or that among `links`, through panels: a cord, a trunk and a cord.
/// Free ports of trunks that are there come first; panels and trunks are added only if the fabric has patchPanels.
void routeThroughPanels(Plan &plan, const Catalog &catalog, FabricId fabric,
                        const std::optional<QList<LinkId>> &links = {});

/// The loss of the link's fiber and panels.
double lossDb(const Plan &plan, const Link &link);

/// The chain swaps transmit and receive an odd number of times.
bool hasRightPolarity(const Plan &plan, const Link &link);

} // namespace rackweave
