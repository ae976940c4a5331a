#include "model/design/brieffile.h"

#include "model/core/files.h"
#include "model/core/hostlist.h"
#include "model/core/yamlfields.h"
#include "model/design/brieffilecheck.h"
#include "model/design/briefnode.h"
#include "model/edits/roomedits.h"
#include "model/plan/rooms.h"
#include "model/plan/rulekeys.h"
#include "model/power/powerspec.h"
#include "model/storage/planfile.h"

namespace rackweave {
namespace {

constexpr int mostRacksInRow = 10'000;

YamlCodec<QList<int>> briefUnits()
{
    return {[](const YamlNode &node) { return parseUnitList(hostListCodec().read(node)); },
            [](const QList<int> &units) { return YamlNode::scalar(unitListText(units)); }};
}

YamlCodec<QString> briefName()
{
    return yaml::finished(yaml::text(), [](QString &name) { name = name.trimmed(); });
}

void describeStandingRack(YamlFields &fields, StandingRack &rack)
{
    fields.required("name", rack.name, briefName());
    fields.optional("row", rack.row, yaml::whole(1, mostRacksInRow));
    fields.optional("position", rack.position, yaml::whole(1, mostRacksInRow));
    fields.optional("type", rack.type, yaml::word());
    fields.optional("power_kw", rack.powerKw, yaml::decimal(0.001, 10'000, "kW"));
    fields.optional("occupied", rack.occupied, briefUnits());
}

YamlCodec<std::optional<PowerSpec>> powerCodec()
{
    return yaml::maybe(yaml::finished(yaml::record<PowerSpec, describePowerSpec>(), [](const PowerSpec &power) {
        if (power.pdu.isEmpty())
            throw Error(missingKeyMessage("pdu"));
    }));
}

void describeRoomBrief(YamlFields &fields, RoomBrief &room)
{
    fields.optional("name", room.name, briefName());
    fields.optional("rack", room.rack, yaml::word());
    fields.optional("racks_per_row", room.racksPerRow, yaml::whole(1, mostRacksInRow));
    fields.optional("rack_power_kw", room.rackPowerKw, yaml::decimal(0.001, 10'000, "kW"));
    fields.optional("trays", room.trays, yaml::oneOf<TrayLevel>());
    fields.optional("cross_tray_every", room.crossTrayEvery, yaml::whole(1, mostRacksInRow));
    fields.optional("units_from_top", room.unitsFromTop, yaml::flag());
    fields.optional("slack", room.slackPerEnd, yaml::maybe(yaml::finished(yaml::length(), [](Length slack) {
                        if (slack > Length::m(10))
                            throw Error(Tr::tr("%1 at each end is over the limit of 10 m. Write it like 0.3 m or "
                                               "300 mm.")
                                            .arg(formatLength(slack)));
                    })));
    fields.optional("racks", room.racks, yaml::listOf(yaml::record<StandingRack, describeStandingRack>()));
    fields.optional("outline", room.outline,
                    yaml::scalar<QList<Point>>([](const QString &text) { return parseOutline(text); },
                                               [](const QList<Point> &outline) { return outlineText(outline); }));
    fields.optional("cold_aisle", room.coldAisle, yaml::maybe(yaml::finished(yaml::length(), checkedAisle)));
    fields.optional("hot_aisle", room.hotAisle, yaml::maybe(yaml::finished(yaml::length(), checkedAisle)));
    fields.optional("floor_load_kg_m2", room.floorLoad, yaml::whole(1, 100'000));
    fields.optional("power", room.power, powerCodec());
}

void describePathwayBrief(YamlFields &fields, PathwayBrief &pathway)
{
    fields.required("between", pathway.between, yaml::listOf(briefName()));
    fields.required("length", pathway.length, yaml::length());
}

void describeHostBrief(YamlFields &fields, HostBrief &hosts)
{
    fields.required("names", hosts.names, hostListCodec());
    fields.optional("type", hosts.type, yaml::word());
    fields.optional("room", hosts.room, briefName());
    fields.optional("per_rack", hosts.perRack, yaml::whole(1, limits::hosts));
    fields.optional("racks", hosts.racks, hostListCodec());
    fields.optional("status", hosts.status, yaml::oneOf<Status>());
    fields.optional("distance", hosts.distance, yaml::maybe(yaml::length()));
}

void describeGroupBrief(YamlFields &fields, GroupBrief &group)
{
    fields.required("hosts", group.hosts, hostListCodec());
    describeGroupRules(fields, group);
    fields.optional("leaves_in", group.leavesIn, hostListCodec());
}

void describeSubclusterBrief(YamlFields &fields, SubclusterBrief &part)
{
    fields.optional("hosts", part.hosts, hostListCodec());
    describeSubclusterRules(fields, part);
}

void describeFabricBrief(YamlFields &fields, FabricBrief &fabric)
{
    fields.required("name", fabric.name, briefName());
    fields.optional("role", fabric.role, yaml::oneOf<FabricRole>());
    fields.optional("hosts", fabric.hosts, hostListCodec());
    fields.optional("except_hosts", fabric.exceptHosts, hostListCodec());
    describeFabricRules(fields, fabric);
    fields.optional("leaves_in", fabric.leavesIn, hostListCodec());
    fields.optional("spines_in", fabric.spinesIn, hostListCodec());
    fields.optional("subnet_manager", fabric.subnetManager, hostListCodec());
    fields.optional("groups", fabric.groups, yaml::listOf(yaml::record<GroupBrief, describeGroupBrief>()));
    fields.optional("subclusters", fabric.subclusters,
                    yaml::listOf(yaml::record<SubclusterBrief, describeSubclusterBrief>()));
}

void describeBrief(YamlFields &fields, Brief &brief)
{
    fields.optional("name", brief.name, yaml::text());
    fields.optional("room", brief.room, yaml::record<RoomBrief, describeRoomBrief>());
    fields.optional("rooms", brief.rooms, yaml::listOf(yaml::record<RoomBrief, describeRoomBrief>()));
    fields.optional("pathways", brief.pathways, yaml::listOf(yaml::record<PathwayBrief, describePathwayBrief>()));
    fields.required("hosts", brief.hosts, yaml::listOf(yaml::record<HostBrief, describeHostBrief>()));
    fields.optional("fabrics", brief.fabrics, yaml::listOf(yaml::record<FabricBrief, describeFabricBrief>()));
    fields.optional("power", brief.power, powerCodec());
    fields.optional("naming", brief.naming, yaml::record<Naming, describeNaming>());
    fields.optional("spares_percent", brief.sparesPercent, yaml::decimal(0, 100, "%"));
    fields.optional("accessories", brief.accessories, accessoriesCodec());
}

} // namespace

void describeNaming(YamlFields &fields, Naming &naming)
{
    fields.optional("racks", naming.racks, yaml::text());
    fields.optional("leaves", naming.leaves, yaml::text());
    fields.optional("spines", naming.spines, yaml::text());
    fields.optional("cores", naming.cores, yaml::text());
    fields.optional("switches", naming.switches, yaml::text());
    fields.optional("cables", naming.cables, yaml::text());
}

Brief readBriefKeys(const YamlNode &root)
{
    return atYamlNode(root, [&] {
        if (root.isNull())
            throw Error(Tr::tr("The brief is empty. Give it hosts and fabrics."));
        return yaml::record<Brief, describeBrief>().read(root);
    });
}

Brief readBrief(const YamlNode &root, const Catalog &catalog)
{
    Brief brief = readBriefKeys(root);
    checkBriefFile(brief, root, catalog);
    return brief;
}

YamlNode fabricToNode(const FabricBrief &fabric)
{
    return yaml::record<FabricBrief, describeFabricBrief>().write(fabric);
}

YamlNode briefToNode(const Brief &brief)
{
    return yaml::record<Brief, describeBrief>().write(brief);
}

Brief parseBrief(const QString &yaml, const Catalog &catalog, const QString &source)
{
    return readYaml(yaml, source, [&](const YamlNode &root) { return readBrief(root, catalog); });
}

Brief loadBrief(const QString &path, const Catalog &catalog)
{
    if (isPlanFile(path))
        throw Error(Tr::tr("%1 is a plan, not a brief. A brief is a YAML file that describes the cluster.").arg(path));
    return parseBrief(readTextFile(path, limits::yamlBytes), catalog, path);
}

QString briefToYaml(const Brief &brief)
{
    return emitYaml(briefToNode(brief));
}

QList<int> parseUnitList(const QString &text, int firstUnit)
{
    QList<int> units;
    if (text.trimmed().isEmpty())
        return units;
    const YamlCodec<int> unit = yaml::whole(firstUnit, firstUnit + limits::rackUnits - 1);
    for (const QString &range : text.toUpper().remove('U').replace(QChar(0x2013), '-').split(',', Qt::SkipEmptyParts)) {
        const int first = unit.read(YamlNode::scalar(range.section('-', 0, 0)));
        const int last = range.contains('-') ? unit.read(YamlNode::scalar(range.section('-', 1))) : first;
        for (int each = std::min(first, last); each <= std::max(first, last); ++each) {
            if (!units.contains(each))
                units.append(each);
        }
    }
    std::sort(units.begin(), units.end());
    return units;
}

QString unitListText(const QList<int> &units)
{
    QStringList numbers;
    for (const int unit : units)
        numbers.append(QString::number(unit));
    return compressHostList(numbers).remove('[').remove(']');
}

} // namespace rackweave
