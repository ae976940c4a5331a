#include "model/cabling/leggap.h"

#include "model/plan/cableends.h"

namespace rackweave {

std::optional<LegGap> gapTooWide(const Plan &plan, const Cable &cable, RunMeter &meter)
{
    const CableFamily *family = plan.linksOf(cable.id).size() > 1 ? plan.familyOf(cable) : nullptr;
    if (!family || family->legs() < 2 || family->legSpread == Length{})
        return std::nullopt;
    const QList<CableEnd> ends = endsOf(plan, cable.id);
    LegGap widest;
    // The first end is the head.
    for (int a = 1; a < ends.size(); ++a) {
        for (int b = a + 1; b < ends.size(); ++b) {
            const Length gap = meter.spread(ends[a].ports.first(), ends[b].ports.first()).value_or(Length{});
            if (gap > widest.length)
                widest = {gap, ends[a].ports.first(), ends[b].ports.first()};
        }
    }
    return widest.length > family->legSpread ? std::optional(widest) : std::nullopt;
}

} // namespace rackweave
