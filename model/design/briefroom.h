#pragma once

#include "model/layout/racking.h"
#include "model/plan/brief.h"

namespace rackweave {

/// Gives the plan the brief's settings. One that the brief leaves at its default stays as a cabled plan has it.
/// Returns whether runs have to be measured again.
bool applyBriefSettings(Plan &plan, const Brief &brief);

/// Adds the racks that stand in the room already, and says where further ones come from.
RackSupply prepareRoom(Plan &plan, const Catalog &types, const RoomBrief &room);

/// The hosts of each group in order; those that the plan lacks are added, unplaced.
QList<QList<DeviceId>> addBriefHosts(Plan &plan, const Catalog &types, const QList<HostBrief> &groups);

} // namespace rackweave
