#include "model/design/planbrief.h"

#include "model/analysis/fabricreport.h"
#include "model/core/hostlist.h"
#include "model/design/brieffile.h"
#include "model/design/briefnode.h"
#include "model/design/roomedits.h"
#include "model/plan/lookup.h"
#include "model/plan/ports.h"

#include <algorithm>

namespace rackweave {
namespace {

/// Leaves the list as it was typed unless a name goes. False if none is left.
template <typename Keep> bool pruneHostList(QString &list, const Keep &keep)
{
    QStringList names = expandHostList(list);
    if (names.removeIf([&](const QString &name) { return !keep(name); }) > 0)
        list = compressHostList(names);
    return !names.isEmpty();
}

void followPlanHosts(Brief &brief, const Plan &plan)
{
    QHash<QString, QString> unlisted;
    for (const Device &device : plan.devices()) {
        if (device.role == Role::Host)
            unlisted.insert(device.name, device.type);
    }
    QList<HostBrief> groups;
    for (HostBrief group : std::as_const(brief.hosts)) {
        if (pruneHostList(group.names, [&](const QString &name) {
                return unlisted.value(name) == group.type && unlisted.remove(name);
            }))
            groups.append(group);
    }
    QMap<std::pair<QString, Status>, QStringList> others;
    for (const Device &device : plan.devices()) {
        if (unlisted.contains(device.name))
            others[{device.type, device.status == Status::Existing ? Status::Existing : Status::Planned}] +=
                device.name;
    }
    for (auto each = others.cbegin(); each != others.cend(); ++each)
        groups.append({.names = compressHostList(*each), .type = each.key().first, .status = each.key().second});
    brief.hosts = groups;
}

/// How the hosts hang on a fabric that no brief describes.
void describeHostLinksOf(FabricBrief &brief, const Plan &plan, FabricId fabric)
{
    QList<DeviceId> hosts;
    int allHosts = 0;
    for (const Device &host : plan.devices()) {
        if (host.role != Role::Host)
            continue;
        ++allHosts;
        int links = 0;
        for (const LinkId id : plan.linksOf(host.id)) {
            const Link &link = plan.links()[id];
            const Port &far = link.farFrom(host.id);
            if (link.fabric != fabric || !isSwitch(plan.devices()[far.device].role))
                continue;
            ++links;
            brief.switchType = plan.devices()[far.device].type;
            brief.hostSpeed = isSplit(plan, far) ? link.speed : brief.hostSpeed;
            brief.rails = brief.rails || plan.devices()[far.device].rail > 0;
        }
        if (links > 0)
            hosts.append(host.id);
        brief.linksPerHost = std::max(brief.linksPerHost, links > 1 ? links : 0);
    }
    if (!hosts.isEmpty() && hosts.size() < allHosts)
        brief.hosts = hostListOf(plan, hosts);
}

FabricBrief briefOfFabric(const Plan &plan, const Fabric &fabric)
{
    FabricBrief brief;
    brief.name = fabric.name;
    for (const DeviceId id : switchesOf(plan, fabric.id)) {
        const Device &device = plan.devices()[id];
        (device.role == Role::Spine ? brief.spineSwitch : brief.switchType) = device.type;
    }
    describeHostLinksOf(brief, plan, fabric.id);
    if (brief.spineSwitch == brief.switchType)
        brief.spineSwitch.clear();
    brief.blocking = fabric.blocking;
    if (!brief.blocking && fabric.role == FabricRole::Data) {
        const double measured = reportFabric(plan, fabric.id).blocking;
        if (measured > 1 && measured < 1000)
            brief.blocking = parseRatio(QString::number(measured, 'f', 2));
    }
    return brief;
}

void followPlanFabrics(Brief &brief, const Plan &plan)
{
    const QHash<QString, DeviceId> devices = idsByName(plan.devices());
    const auto exists = [&](const QString &name) { return devices.contains(name); };
    QList<FabricBrief> fabrics;
    for (const Fabric &fabric : plan.fabrics) {
        const auto known = std::find_if(brief.fabrics.cbegin(), brief.fabrics.cend(),
                                        [&](const FabricBrief &each) { return each.name == fabric.name; });
        FabricBrief wanted = known == brief.fabrics.cend() ? briefOfFabric(plan, fabric) : *known;
        if (wanted.switchType.isEmpty())
            continue;
        pruneHostList(wanted.hosts, exists);
        for (LeafBrief &group : wanted.groups)
            pruneHostList(group.hosts, exists);
        wanted.groups.removeIf([](const LeafBrief &group) { return group.hosts.isEmpty(); });
        if (fabric.blocking && *fabric.blocking != wanted.blocking.value_or(Ratio{}))
            wanted.blocking = fabric.blocking;
        wanted.role = fabric.role;
        wanted.opticalOnly = fabric.opticalOnly;
        wanted.patchPanels = fabric.patchPanels;
        wanted.reservedPorts = fabric.reservedPorts;
        const QString managers = hostListOf(plan, fabric.subnetManagers);
        if (managers != compressHostList(expandHostList(wanted.subnetManager)))
            wanted.subnetManager = managers;
        fabrics.append(wanted);
    }
    brief.fabrics = fabrics;
}

void followPlanSettings(Brief &brief, const Plan &plan)
{
    const RoomSettings settings = roomSettingsOf(plan);
    brief.name = plan.name;
    brief.naming = settings.naming;
    brief.sparesPercent = settings.sparesPercent;
    brief.room.trays = settings.trayLevel;
    brief.room.crossTrayEvery = std::max(settings.crossTrayEvery, 1);
    brief.room.unitsFromTop = settings.unitsFromTop;
    if (settings.rules.slackPerEnd != brief.room.slackPerEnd.value_or(CablingRules().slackPerEnd))
        brief.room.slackPerEnd = settings.rules.slackPerEnd;
}

} // namespace

QString currentBriefText(const Plan &plan)
{
    Brief remembered;
    try {
        remembered = readBriefKeys(parseYaml(plan.brief));
    } catch (const YamlError &) {
        // The gear says what a missing or damaged brief cannot.
        remembered.room.rack = plan.racks.isEmpty() ? RoomBrief().rack : plan.racks.begin()->type;
    }
    Brief brief = remembered;
    followPlanHosts(brief, plan);
    if (brief.hosts.isEmpty())
        return plan.brief;
    followPlanFabrics(brief, plan);
    followPlanSettings(brief, plan);
    return brief == remembered ? plan.brief : briefToYaml(brief);
}

int countPastPlanning(const Plan &plan)
{
    const auto countIn = [](const auto &table) {
        return std::count_if(table.begin(), table.end(), [](const auto &row) { return row.status != Status::Planned; });
    };
    return int(countIn(plan.racks) + countIn(plan.devices()) + countIn(plan.cables));
}

Plan withoutGear(const Plan &plan)
{
    Plan bare;
    bare.rules = plan.rules;
    bare.rules.slackPerEnd = CablingRules().slackPerEnd;
    bare.room.picture = plan.room.picture;
    bare.currency = plan.currency;
    bare.prices = plan.prices;
    bare.reportSettings = plan.reportSettings;
    bare.revisions = plan.revisions;
    return bare;
}

QString hostListOf(const Plan &plan, const QList<DeviceId> &devices)
{
    QStringList names;
    for (const DeviceId id : devices)
        names.append(plan.devices()[id].name);
    return compressHostList(names);
}

} // namespace rackweave
