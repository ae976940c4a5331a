#pragma once

#include "model/design/brief.h"
#include "model/design/wiring/builder.h"

namespace rackweave {

/// Grows `onto` to the brief, disturbing as little as possible; a new plan is the empty case.
/// Throws ConsentNeeded if cables that are in place would have to move.
Plan designPlan(const Brief &brief, const Catalog &catalog, const Plan &onto = {}, Consent consent = Consent::Withheld,
                const Progress &progress = {});

/// Quick enough to call on each keystroke. Throws the same errors of size and room as designPlan().
QList<FabricCounts> countBrief(const Brief &brief, const Catalog &catalog, const Plan &onto = {});

/// Puts unplaced devices into racks, adding racks as needed: hosts in name order, leaves amid their
/// hosts, spines together. Their cables are measured.
void placeUnplaced(Plan &plan, const Catalog &catalog, const std::optional<RackSupplies> &supplies = {});

/// For a plan whose unplaced devices were just placed; empty unless some of them exist already.
QString guessedPlacesWarning(const Plan &before);

/// Further racks like each room's newest, or else the plan's, in rows as long as the room's rules say.
RackSupplies rackSuppliesOf(const Plan &plan, const Catalog &catalog);

} // namespace rackweave
