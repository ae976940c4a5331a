#include "model/analysis/checks/rules.h"

namespace rackweave {

QList<Finding> checkEmptyRacks(const CheckedPlan &checked)
{
    const Plan &plan = checked.plan;
    QList<RackId> empty = plan.racks.ids();
    empty.removeIf(
        [&](RackId id) { return plan.racks[id].status != Status::Planned || !plan.devicesIn(id).isEmpty(); });
    // Before anything is cabled, racks are still being filled.
    if (empty.isEmpty() || plan.links().isEmpty())
        return {};
    return {{.code = "empty-rack",
             .severity = Severity::Note,
             .message = Tr::tr("Empty, but on the bill: %1.").arg(someNames(plan.racks, empty)),
             .remedy = Tr::tr("Delete each rack that is not kept for growth."),
             .racks = empty}};
}

} // namespace rackweave
