#include "model/cabling/reuse.h"

#include "model/cabling/leggap.h"
#include "model/cabling/recable.h"
#include "model/plan/cableends.h"

#include <map>

namespace rackweave {
namespace {

struct Reuse {
    bool leavesItsCage = false;
    Length excess;
    CableId freed;
    CableId fresh;

    auto operator<=>(const Reuse &) const = default;
};

bool isDirect(const Plan &plan, CableId cable)
{
    const QList<LinkId> &links = plan.linksOf(cable);
    return !links.isEmpty() && plan.links()[links.first()].via.isEmpty();
}

/// The best first.
QList<Reuse> possibleReuses(const Plan &before, const Plan &plan)
{
    std::multimap<DeviceId, std::pair<CableId, Port>> freedAt;
    const QList<CableId> changed = plan.cables.changedSince(before.cables);
    for (const CableId id : changed) {
        if (plan.cables.contains(id) || before.cables[id].status == Status::Planned || !isDirect(before, id))
            continue;
        for (const CableEnd &end : endsOf(before, id))
            freedAt.emplace(end.device(), std::pair(id, end.ports.first()));
    }
    QList<Reuse> reuses;
    for (const CableId id : changed) {
        if (freedAt.empty() || before.cables.contains(id) || !isDirect(plan, id))
            continue;
        const Cable &fresh = plan.cables[id];
        for (const CableEnd &end : endsOf(plan, id)) {
            for (auto [each, last] = freedAt.equal_range(end.device()); each != last; ++each) {
                const auto &[freedId, port] = each->second;
                const Cable &freed = before.cables[freedId];
                if (!fresh.family.isEmpty() && freed.family == fresh.family && freed.length >= fresh.run)
                    reuses.append(Reuse{!port.sameCage(end.ports.first()), freed.length - fresh.run, freedId, id});
            }
        }
    }
    std::sort(reuses.begin(), reuses.end());
    return reuses;
}

void putInPlaceOf(Plan &plan, Cable freed, CableId fresh)
{
    freed.run = plan.cables[fresh].run;
    freed.runOverride.reset();
    const CableId id = plan.cables.add(std::move(freed));
    for (const LinkId carried : QList(plan.linksOf(fresh))) {
        Link link = plan.links()[carried];
        link.cable = id;
        plan.updateLink(std::move(link));
    }
    plan.cables.remove(fresh);
}

} // namespace

void reuseFreedCables(const Plan &before, Plan &plan, const Catalog &catalog)
{
    const QList<Reuse> reuses = possibleReuses(before, plan);
    if (reuses.isEmpty())
        return;
    RunMeter meter(plan);
    for (const Reuse &reuse : reuses) {
        if (plan.cables.contains(reuse.freed) || !plan.cables.contains(reuse.fresh))
            continue;
        const Plan untouched = plan;
        putInPlaceOf(plan, before.cables[reuse.freed], reuse.fresh);
        if (!cableProblem(plan, catalog, reuse.freed).isEmpty() || gapTooWide(plan, plan.cables[reuse.freed], meter))
            plan = untouched;
    }
}

} // namespace rackweave
