#pragma once

#include "model/core/progress.h"
#include "model/layout/racking.h"
#include "model/plan/brief.h"
#include "model/plan/plan.h"

namespace rackweave {

/// Grows `onto` to the brief, disturbing as little as possible; a new plan is the empty case.
/// Throws ConsentNeeded if cables that are in place would have to move.
Plan designPlan(const Brief &brief, const Catalog &catalog, const Plan &onto = {}, Consent consent = Consent::Withheld,
                const Progress &progress = {});

/// What a brief's fabric comes to, worked out without cabling anything.
struct FabricCounts {
    QString name;
    int hosts = 0;
    int leaves = 0;
    int spines = 0;
    int cores = 0;
    /// All of them, those outside trees too.
    int switches = 0;
    int hostLinks = 0;
    int switchLinks = 0;
    /// Trees only: a leaf's uplinks, the hosts that all leaves have room for, and the worst leaf's ratio.
    int uplinks = 0;
    int hostCapacity = 0;
    double blocking = 0;
};

/// Quick enough to call on each keystroke. Throws the same errors of size and room as designPlan().
QList<FabricCounts> countBrief(const Brief &brief, const Catalog &catalog, const Plan &onto = {});

/// Puts unplaced devices into racks, adding racks as needed: hosts in name order, leaves amid their
/// hosts, spines together. Their cables are measured.
void placeUnplaced(Plan &plan, const Catalog &catalog, const std::optional<RackSupply> &supply = {});

/// For a plan whose unplaced devices were just placed; empty unless some of them exist already.
QString guessedPlacesWarning(const Plan &before);

/// What the user should know when `before` is grown to the brief; often nothing.
QString growthWarning(const Plan &before, const Brief &brief);

/// Further racks like the plan's newest.
RackSupply rackSupplyOf(const Plan &plan, const Catalog &catalog);

} // namespace rackweave
