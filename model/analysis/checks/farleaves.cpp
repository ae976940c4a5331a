#include "model/analysis/checks/rules.h"
#include "model/plan/fabriclinks.h"
#include "model/plan/fabricspec.h"
#include "model/plan/geometry.h"
#include "model/plan/mounting.h"
#include "model/plan/placement.h"

namespace rackweave {
namespace {

/// Four racks along a row, or the next row: past that, copper seldom reaches.
constexpr Length farFromHosts = Length::m(2.4);

bool standsApartOnPurpose(const Plan &plan, const Device &leaf, DeviceId host)
{
    const Fabric &fabric = plan.fabrics[leaf.fabric];
    const GroupSpec *group = groupOf(fabric, host);
    const SiteKind site =
        group && group->leavesIn.kind != SiteKind::Usual ? group->leavesIn.kind : fabric.leavesIn.kind;
    // An assembly takes no other gear, so its leaves go to network racks.
    if (!plan.racks[plan.devices()[host].place.rack].assembly.isEmpty())
        return true;
    return site == SiteKind::NetworkRacks || site == SiteKind::GivenRacks || leaf.tiedToRack || leaf.pinned
        || leaf.status == Status::Existing;
}

Length meanDistance(const Plan &plan, RackId from, const QMap<RackId, int> &linksByRack)
{
    Length sum;
    int all = 0;
    for (const auto &[rack, links] : linksByRack.asKeyValueRange()) {
        sum += gridDistance(plan.racks[from].center, plan.racks[rack].center) * links;
        all += links;
    }
    return sum / all;
}

/// What keeps the leaf out of this rack, and what to do about it.
std::pair<QString, QString> obstacleIn(const Plan &plan, const Device &leaf, const Rack &rack)
{
    const RackLoad load = loadOf(plan, rack.id);
    const QString makeRoom = Tr::tr("Put fewer hosts in each rack (per_rack), or say where leaves go (leaves_in).");
    const double mostKg = plan.typeOf(rack).maxLoadKg;
    if (!findFreePlace(plan, plan.typeOf(leaf), rack.id))
        return {Tr::tr("Rack %1 has no free unit for it.").arg(rack.name), makeRoom};
    if (rack.powerLimitW > 0 && load.powerW + powerOf(plan, leaf) > rack.powerLimitW) {
        return {Tr::tr("It would take rack %1 over its limit of %2 kW.")
                    .arg(rack.name, roundedText(rack.powerLimitW / 1000.0, 3)),
                makeRoom};
    }
    if (mostKg > 0 && load.weightKg + mountedWeightOf(plan, leaf).weightKg > mostKg)
        return {Tr::tr("It would take rack %1 over its limit of %2 kg.").arg(rack.name, roundedText(mostKg)), makeRoom};
    return {Tr::tr("Rack %1 has the units for it now.").arg(rack.name),
            Tr::tr("Move it there, or optimize the plan. If it belongs where it is, set Keep in this rack.")};
}

} // namespace

QList<Finding> checkFarLeaves(const CheckedPlan &checked)
{
    const Plan &plan = checked.plan;
    FindingGroups groups;
    for (const Device &leaf : plan.devices()) {
        if ((leaf.role != Role::Leaf && leaf.role != Role::Switch) || !leaf.place.rack || !leaf.fabric)
            continue;
        QMap<RackId, int> linksByRack;
        DeviceId firstHost;
        for (const LinkId link : hostLinksOf(plan, {leaf.fabric}, leaf.id)) {
            const Device &host = plan.devices()[plan.links()[link].farFrom(leaf.id).device];
            // Each room has coordinates of its own.
            if (host.place.rack && plan.racks[host.place.rack].room == plan.racks[leaf.place.rack].room) {
                ++linksByRack[host.place.rack];
                firstHost = firstHost ? firstHost : host.id;
            }
        }
        if (!firstHost || linksByRack.contains(leaf.place.rack) || standsApartOnPurpose(plan, leaf, firstHost))
            continue;
        const RackId best = std::ranges::min(linksByRack.keys(), {},
                                             [&](RackId rack) { return meanDistance(plan, rack, linksByRack); });
        const Length away = meanDistance(plan, leaf.place.rack, linksByRack);
        if (away - meanDistance(plan, best, linksByRack) <= farFromHosts)
            continue;
        const std::pair<QString, QString> obstacle = obstacleIn(plan, leaf, plan.racks[best]);
        const auto describe = [&] {
            return Finding{"far-leaf", Severity::Note,
                           Tr::tr("%1 stands in rack %2, on average %3 from its hosts, which makes its cables long. %4")
                               .arg(leaf.name, plan.racks[leaf.place.rack].name, formatLength(away), obstacle.first),
                           obstacle.second};
        };
        groups.add(QString::number(leaf.fabric.value) + obstacle.second, describe).devices.append(leaf.id);
    }
    return groups.findings(checked.plan);
}

} // namespace rackweave
