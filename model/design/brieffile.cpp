#include "model/design/brieffile.h"

#include "model/catalog/generictypes.h"
#include "model/core/files.h"
#include "model/core/hostlist.h"
#include "model/core/yamlfields.h"
#include "model/design/brieffilecheck.h"
#include "model/design/briefnode.h"

#include <QRegularExpression>

namespace rackweave {
namespace {

constexpr int mostRacksInRow = 10'000;

YamlCodec<int> briefPortCount(int least = 1)
{
    return yaml::whole(least, limits::portsPerDevice);
}

/// Text with commas, which people also write as a YAML list.
YamlCodec<QString> briefList()
{
    return {[](const YamlNode &node) { return yaml::listOf(yaml::text()).read(node).join(','); }, YamlNode::scalar};
}

YamlCodec<QList<int>> briefUnits()
{
    return {[](const YamlNode &node) { return parseUnitList(briefList().read(node)); },
            [](const QList<int> &units) { return YamlNode::scalar(unitListText(units)); }};
}

/// A YAML list, or one piece of text whose items `separators` divides.
template <typename Value> YamlCodec<QList<Value>> briefItems(const YamlCodec<Value> &codec, const char *separators)
{
    const YamlCodec<QList<Value>> list = yaml::listOf(codec);
    return {[=](const YamlNode &node) {
                if (node.kind != YamlNode::Kind::Scalar)
                    return list.read(node);
                QList<Value> values;
                for (const QString &item : node.text.split(QRegularExpression(separators), Qt::SkipEmptyParts))
                    values.append(codec.read(YamlNode::scalar(item.trimmed())));
                return values;
            },
            list.write};
}

YamlCodec<QString> briefSwitch()
{
    const YamlCodec<GenericSwitch> generic = yaml::record<GenericSwitch, describeGenericSwitch>();
    return {[=](const YamlNode &node) {
                return node.kind == YamlNode::Kind::Map ? generic.read(node).key() : yaml::word().read(node);
            },
            [=](const QString &key) {
                const std::optional<GenericSwitch> parsed = parseGenericSwitchKey(key);
                return parsed ? generic.write(*parsed) : YamlNode::scalar(key);
            }};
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

void describeRoomBrief(YamlFields &fields, RoomBrief &room)
{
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
}

void describeHostBrief(YamlFields &fields, HostBrief &hosts)
{
    fields.required("names", hosts.names, briefList());
    fields.optional("type", hosts.type, yaml::word());
    fields.optional("per_rack", hosts.perRack, yaml::whole(1, limits::hosts));
    fields.optional("racks", hosts.racks, briefList());
    fields.optional("status", hosts.status, yaml::oneOf<Status>());
}

void describeHostLinks(YamlFields &fields, LeafBrief &leaf)
{
    fields.optional("blocking", leaf.blocking, yaml::maybe(yaml::ratio()));
    fields.optional("host_speed", leaf.hostSpeed, yaml::gigabits(1));
    fields.optional("links_per_host", leaf.linksPerHost, briefPortCount());
    fields.optional("hosts_per_leaf", leaf.hostsPerLeaf, yaml::whole(1, limits::hosts));
    fields.optional("uplinks", leaf.uplinks, briefPortCount());
    fields.optional("adapter", leaf.adapter, yaml::word());
    fields.optional("host_ports", leaf.hostPorts, briefItems(yaml::text(), ","));
}

void describeLeafGroup(YamlFields &fields, LeafBrief &group)
{
    fields.required("hosts", group.hosts, briefList());
    fields.optional("switch", group.switchType, briefSwitch());
    describeHostLinks(fields, group);
}

void describeShapeBrief(YamlFields &fields, ShapeBrief &shape)
{
    fields.optional("topology", shape.topology, yaml::finished(yaml::word(), [](QString &key) {
                        key.replace(' ', '-').replace('_', '-').replace("+", "-plus").replace("bour", "bor");
                    }));
    fields.optional("switches", shape.switches, yaml::whole(1, limits::switches));
    fields.optional("shape", shape.shape, briefItems(yaml::whole(1, limits::switches), "[,xX×]"));
    fields.optional("dimensions", shape.dimensions, yaml::whole(1, 16));
    fields.optional("degree", shape.degree, briefPortCount());
    fields.optional("diameter", shape.diameter, yaml::whole(1, 64));
    fields.optional("links_per_pair", shape.linksPerPair, briefPortCount());
}

/// Its topology is always written, since a hybrid without the key is joined by a mesh and not by a tree.
YamlCodec<ShapeBrief> briefJoin()
{
    const YamlCodec<ShapeBrief> shape = yaml::record<ShapeBrief, describeShapeBrief>();
    return {shape.read, [=](const ShapeBrief &join) {
                YamlNode node = shape.write(join);
                if (join.topology == ShapeBrief().topology)
                    node.children.prepend({YamlNode::Kind::Scalar, join.topology, {}, "topology"});
                return node;
            }};
}

void describeSubcluster(YamlFields &fields, SubclusterBrief &part)
{
    fields.optional("hosts", part.hosts, briefList());
    fields.optional("count", part.count, yaml::whole(1, limits::switches));
    describeShapeBrief(fields, part);
    fields.optional("blocking", part.blocking, yaml::maybe(yaml::ratio()));
}

void describeFabricBrief(YamlFields &fields, FabricBrief &fabric)
{
    fields.required("name", fabric.name, briefName());
    fields.optional("role", fabric.role, yaml::oneOf<FabricRole>());
    fields.required("switch", fabric.switchType, briefSwitch());
    fields.optional("spine_switch", fabric.spineSwitch, briefSwitch());
    fields.optional("hosts", fabric.hosts, briefList());
    describeShapeBrief(fields, fabric);
    describeHostLinks(fields, fabric);
    fields.optional("spines", fabric.spines, yaml::whole(1, limits::switches));
    fields.optional("pods", fabric.pods, yaml::whole(1, limits::switches));
    fields.optional("spare_ports", fabric.spareUplinks, yaml::either("free", "uplinks"));
    fields.optional("rails", fabric.rails, yaml::flag());
    fields.optional("medium", fabric.opticalOnly, yaml::either("cheapest", "optical"));
    fields.optional("max_switches", fabric.maxSwitches, yaml::whole(1, limits::switches));
    fields.optional("reserved_ports", fabric.reservedPorts, briefPortCount(0));
    fields.optional("subnet_manager", fabric.subnetManager, briefList());
    fields.optional("patch_panels", fabric.patchPanels, yaml::flag());
    fields.optional("groups", fabric.groups, yaml::listOf(yaml::record<LeafBrief, describeLeafGroup>()));
    fields.optional("subclusters", fabric.subclusters,
                    yaml::listOf(yaml::record<SubclusterBrief, describeSubcluster>()));
    fields.optional("joined_by", fabric.joinedBy, yaml::maybe(briefJoin()));
}

void describeBrief(YamlFields &fields, Brief &brief)
{
    fields.optional("name", brief.name, yaml::text());
    fields.optional("room", brief.room, yaml::record<RoomBrief, describeRoomBrief>());
    fields.required("hosts", brief.hosts, yaml::listOf(yaml::record<HostBrief, describeHostBrief>()));
    fields.optional("fabrics", brief.fabrics, yaml::listOf(yaml::record<FabricBrief, describeFabricBrief>()));
    fields.optional("naming", brief.naming, yaml::record<Naming, describeNaming>());
    fields.optional("spares_percent", brief.sparesPercent, yaml::decimal(0, 100, "%"));
}

} // namespace

void describeGenericSwitch(YamlFields &fields, GenericSwitch &generic)
{
    fields.required("ports", generic.ports, yaml::whole(2, limits::portsPerDevice - 1));
    fields.required("speed", generic.speed, yaml::gigabits(1));
    fields.optional("protocol", generic.protocol, yaml::oneOf<Protocol>());
}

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
    return parseBrief(readTextFile(path, limits::yamlBytes), catalog, path);
}

QString briefToYaml(const Brief &brief)
{
    return emitYaml(briefToNode(brief));
}

QList<int> parseUnitList(const QString &text)
{
    QList<int> units;
    if (text.trimmed().isEmpty())
        return units;
    const YamlCodec<int> unit = yaml::whole(1, limits::rackUnits);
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
