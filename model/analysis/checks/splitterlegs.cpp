#include "model/analysis/checks/rules.h"
#include "model/cabling/runs.h"
#include "model/plan/cableends.h"
#include "model/plan/ports.h"

namespace rackweave {
namespace {

struct LegGap {
    Length length;
    Port a;
    Port b;
};

LegGap widestLegGap(const QList<CableEnd> &ends, RunMeter &meter)
{
    LegGap widest;
    // The first end is the head.
    for (int a = 1; a < ends.size(); ++a) {
        for (int b = a + 1; b < ends.size(); ++b) {
            const Length gap = meter.spread(ends[a].ports.first(), ends[b].ports.first()).value_or(Length{});
            if (gap > widest.length)
                widest = {gap, ends[a].ports.first(), ends[b].ports.first()};
        }
    }
    return widest;
}

} // namespace

QList<Finding> checkSplitterLegs(const CheckedPlan &checked)
{
    const Plan &plan = checked.plan;
    RunMeter meter(plan);
    FindingGroups groups;
    for (const Cable &cable : plan.cables) {
        const CableFamily *family = plan.linksOf(cable.id).size() > 1 ? plan.familyOf(cable) : nullptr;
        if (!family || family->legs() < 2 || family->legSpread == Length{})
            continue;
        const LegGap gap = widestLegGap(endsOf(plan, cable.id), meter);
        if (gap.length <= family->legSpread)
            continue;
        const Severity severity = cable.status == Status::Existing ? Severity::Warning : Severity::Error;
        const auto describe = [&] {
            return Finding{
                "splitter-legs", severity,
                Tr::tr("The legs of splitter %1 reach %2 apart, but %3 and %4 are %5 apart.")
                    .arg(cable.name, formatLength(family->legSpread), describePort(plan, gap.a),
                         describePort(plan, gap.b), formatLength(gap.length)),
                Tr::tr("Put the hosts of one splitter next to each other, or give them splitters of their own.")};
        };
        groups.add(keyword(severity) + cable.family, describe).cables.append(cable.id);
    }
    return groups.findings();
}

} // namespace rackweave
