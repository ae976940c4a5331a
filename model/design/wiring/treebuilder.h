#pragma once

#include "model/design/wiring/wirer.h"
#include "model/layout/racking.h"

namespace rackweave {

/// What the work's classes ask of the sizing rules, the leaves and spines that stand already included.
TreeDemand treeDemandOf(const Plan &plan, const Catalog &types, const FabricWork &work);

/// Sets the work's demand and size. A tree that stands keeps its uplink counts where they still serve.
void sizeTree(const Plan &plan, const Catalog &types, FabricWork &work);

/// Adds and books the switches that the work's size asks for, and gives every drop its leaf. Hosts past a
/// leaf's share are unplugged. New switches have no names yet. If splitters, which stay within a rack,
/// take more leaves than that, the size is raised.
void buildTree(Plan &plan, const Catalog &types, Racking &racking, FabricWork &work);

void wireTree(const Plan &plan, const FabricWork &work, Wirer &wirer);

DeviceId insertSwitch(Plan &plan, const Catalog &types, const QString &type, Role role, FabricId fabric);

/// Gives the switches that have none their names, in order of id.
void nameNewSwitches(Plan &plan);

} // namespace rackweave
