#include "model/design/briefedits.h"

#include "model/cabling/mating.h"
#include "model/design/brieffile.h"

namespace rackweave {

void editBrief(Plan &plan, const Catalog &catalog, const std::function<void(Brief &)> &change)
{
    if (plan.brief.isEmpty())
        return;
    const Brief before = parseBrief(plan.brief, availableTypes(plan, catalog), Tr::tr("the plan's brief"));
    Brief after = before;
    change(after);
    if (after != before)
        plan.brief = briefToYaml(after);
}

} // namespace rackweave
