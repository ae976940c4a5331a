#include "views/dialogs/design/brieffields.h"

#include "model/plan/accessories.h"
#include "model/plan/assemblies.h"
#include "model/plan/lookup.h"
#include "model/topology/topologies.h"

#include <algorithm>

namespace rackweave {
namespace {

FormField switchField(const QString &key, const QString &label, const Catalog &catalog, const QString &none = {})
{
    FormField field = choiceField(key, label, deviceChoices(catalog, DeviceKind::Switch, none));
    field.kind = FormField::Kind::SwitchType;
    return field;
}

QList<FormChoice> rackChoices(const Catalog &catalog)
{
    QList<FormChoice> choices;
    for (const RackType &type : catalog.racks)
        choices.append({type.key, type.name.isEmpty() ? type.key : type.name});
    return choices;
}

QList<FormChoice> assemblyChoices(const Catalog &catalog)
{
    QList<FormChoice> choices;
    for (const AssemblyType &type : catalog.assemblies)
        choices.append({type.key, Tr::tr("%1 (whole racks)").arg(nameOf(type))});
    return choices;
}

/// Shows the field only while the topology that is chosen beside it has a use for its key.
FormField forItsTopologies(const FormField &field)
{
    const QString key = field.key.section('.', -1);
    const QString chooser = field.key.chopped(key.size()) + "topology";
    QStringList users;
    for (const Topology &topology : allTopologies()) {
        if (topology.briefKeys.contains(key))
            users.append(topology.key);
    }
    return field.shownIf([=](const YamlNode &record) {
        const QString chosen = valueAt(record, chooser).text;
        // A value that a file brought stays in sight, where it can be corrected.
        return users.contains(chosen.isEmpty() ? "fat-tree" : chosen) || !valueAt(record, field.key).isNull();
    });
}

std::function<bool(const YamlNode &)> hasTopology(const QString &key)
{
    return [=](const YamlNode &record) {
        const QString chosen = valueAt(record, "topology").text;
        return (chosen.isEmpty() ? "fat-tree" : chosen) == key;
    };
}

FormField topologyField(const QString &prefix, bool isWhole)
{
    static const QStringList onlyWhole{"flat-neighborhood", "dragonfly", "dragonfly-plus", "hybrid"};
    QList<FormChoice> choices;
    QStringList summaries;
    for (const Topology &topology : allTopologies()) {
        if (isWhole || !onlyWhole.contains(topology.key)) {
            choices.append({topology.key, topology.title});
            summaries.append(Tr::tr("%1: %2").arg(topology.title, topology.summary));
        }
    }
    return choiceField(prefix + "topology", Tr::tr("Topology"), choices, "fat-tree").withHelp(summaries.join('\n'));
}

QList<FormField> shapeFields(const QString &prefix)
{
    const QString fits = Tr::tr("Chosen to fit");
    QList<FormField> fields{textField(prefix + "switches", Tr::tr("Switches"), fits),
                            textField(prefix + "shape", Tr::tr("Shape"), Tr::tr("Chosen to fit, or like 4x4x4")),
                            textField(prefix + "dimensions", Tr::tr("Dimensions"), fits),
                            textField(prefix + "degree", Tr::tr("Degree"), fits),
                            textField(prefix + "diameter", Tr::tr("Diameter"), fits),
                            textField(prefix + "links_per_pair", Tr::tr("Links per pair"), "1")};
    std::transform(fields.begin(), fields.end(), fields.begin(), forItsTopologies);
    return fields;
}

FormField hostsPerLeafField(const QString &hint)
{
    return textField("hosts_per_leaf", Tr::tr("Hosts per leaf"), hint).withHelp(Tr::tr("An upper limit."));
}

FormField hostPortsField(const QString &hint)
{
    return listField("host_ports", Tr::tr("Host ports"), hint)
        .withHelp(Tr::tr("Which of a host's built-in ports to use, by name and between commas."));
}

FormField leavesInField(const QString &hint)
{
    return suggestingField("leaves_in", Tr::tr("Leaves go in"), {"host-racks", "each-rack", "network-racks"}, hint)
        .withHelp(Tr::tr("host-racks: amid their hosts. each-rack: every rack has its own. network-racks: racks "
                         "without hosts. Or name racks, like N[1-4]."));
}

FormField yesOrNoField(const QString &key, const QString &label)
{
    return choiceField(key, label, {{{}, Tr::tr("As the fabric")}, {"true", Tr::tr("Yes")}, {"false", Tr::tr("No")}});
}

FormField groupsField(const Catalog &catalog)
{
    const QString same = Tr::tr("As the fabric");
    return tabsField(
        "groups", Tr::tr("Add Group of Hosts"),
        {textField("hosts", Tr::tr("Hosts"), "oss[01-24]"),
         choiceField("leaves", Tr::tr("Leaves"),
                     {{"own", Tr::tr("Its own")}, {"shared", Tr::tr("Free ports of the fabric's")}}, "own"),
         switchField("switch", Tr::tr("Switch"), catalog, same), blockingField(same), hostSpeedField(same),
         textField("links_per_host", Tr::tr("Links per host"), same), hostsPerLeafField(same),
         textField("uplinks", Tr::tr("Uplinks per leaf"), same),
         choiceField("adapter", Tr::tr("Adapter"), deviceChoices(catalog, DeviceKind::Adapter, same)),
         hostPortsField(same), yesOrNoField("rails", Tr::tr("Rails")),
         yesOrNoField("leaf_pairs", Tr::tr("Leaves in pairs")), peerLinksField(same), leavesInField(same)},
        [](const YamlNode &group) { return valueAt(group, "hosts").text; });
}

QList<FormField> hybridFields()
{
    const QList<FormField> members =
        QList{textField("hosts", Tr::tr("Hosts"), Tr::tr("All the others")), textField("count", Tr::tr("Copies"), "1"),
              topologyField({}, false), forItsTopologies(blockingField())}
        + shapeFields({});
    FormField join = topologyField("joined_by.", false);
    join.choices.prepend({{}, Tr::tr("Full mesh, two links per pair")});
    join.hint.clear();
    QList<FormField> fields{headingField(Tr::tr("Subclusters")),
                            tabsField("subclusters", Tr::tr("Add Subcluster"), members,
                                      [](const YamlNode &part) { return valueAt(part, "hosts").text; }),
                            headingField(Tr::tr("Joined by")), join};
    for (FormField field : shapeFields("joined_by.")) {
        const bool servesAll = field.key.endsWith("switches") || field.key.endsWith("links_per_pair");
        field.isShown = [=, own = field.isShown](const YamlNode &record) {
            return !valueAt(record, "joined_by.topology").isNull() && (servesAll || own(record));
        };
        fields.append(field);
    }
    for (FormField &field : fields) {
        field.isShown = [own = field.isShown](const YamlNode &record) {
            return hasTopology("hybrid")(record) && (!own || own(record));
        };
    }
    return fields;
}

QList<FormField> fabricFields(const Catalog &catalog)
{
    const QString fewest = Tr::tr("As few as possible");
    QList<FormField> fields{
        textField("name", Tr::tr("Name")),
        topologyField({}, true),
        switchField("switch", Tr::tr("Switch"), catalog),
        forItsTopologies(switchField("spine_switch", Tr::tr("Spine switch"), catalog, Tr::tr("The same"))),
        forItsTopologies(blockingField()),
        textField("max_switches", Tr::tr("Switches available"), Tr::tr("No limit")),
        forItsTopologies(textField("pods", Tr::tr("Pods"), Tr::tr("Chosen to fit")))};
    fields += shapeFields({});
    fields += {
        forItsTopologies(textField("global_links", Tr::tr("Links between two pods"), Tr::tr("Chosen to fit"))),
        textField("hosts", Tr::tr("Hosts"), Tr::tr("All")),
        textField("except_hosts", Tr::tr("Except"), Tr::tr("None"))
            .withHelp(Tr::tr("Hosts that stay off this fabric.")),
        hostSpeedField(Tr::tr("The switch's port speed")),
        textField("links_per_host", Tr::tr("Links per host"), "1")
            .withHelp(Tr::tr("On a management fabric, \"all\" takes every management port.")),
        choiceField("adapter", Tr::tr("Adapter"), deviceChoices(catalog, DeviceKind::Adapter, Tr::tr("One that fits"))),
        forItsTopologies(hostsPerLeafField(Tr::tr("What the ratio allows"))),
        forItsTopologies(textField("uplinks", Tr::tr("Uplinks per leaf"), fewest)),
        forItsTopologies(
            textField("spines", Tr::tr("Spines"), fewest)
                .withHelp(Tr::tr("A number, or \"none\" where a network outside the plan joins the leaves."))),
        forItsTopologies(planesField()),
        forItsTopologies(leavesPerPodField()),
        forItsTopologies(peerLinksField("0")),
        leavesInField("host-racks"),
        suggestingField("spines_in", Tr::tr("Spines go in"), {"network-racks"}, Tr::tr("Together and central"))
            .withHelp(Tr::tr("network-racks, or racks by name, like S[1-2].")),
        hostPortsField(Tr::tr("The first that fit"))};
    fields += fabricSettingFields();
    fields += {forItsTopologies(railsField()), forItsTopologies(railPodsField()), forItsTopologies(leafPairsField()),
               forItsTopologies(spareUplinksField()), forItsTopologies(groupsField(catalog))};
    return fields + hybridFields();
}

FormField hostsField(const Catalog &catalog)
{
    QList<FormChoice> statuses;
    for (const QString &word : keywords<Status>())
        statuses.append({word, displayName(parseKeyword<Status>(word))});
    FormField field = tableField(
        "hosts", Tr::tr("Add Hosts"),
        {textField("names", Tr::tr("Names"), "gpu[01-16],head")
             .withHelp(Tr::tr("A host list as Slurm writes it, like node[001-050],head."))
             .widened(),
         choiceField("type", Tr::tr("Type"),
                     deviceChoices(catalog, DeviceKind::Host) + assemblyChoices(catalog)
                         + deviceChoices(catalog, DeviceKind::Other) + deviceChoices(catalog, DeviceKind::External),
                     "server-1u")
             .widened(),
         textField("room", Tr::tr("Room"), Tr::tr("The first")),
         textField("per_rack", Tr::tr("Per rack"), Tr::tr("What fits")),
         textField("racks", Tr::tr("In racks"), Tr::tr("Any")),
         choiceField("status", Tr::tr("Add as"), statuses, "planned")
             .withHelp(Tr::tr("The status of new hosts. Those in the plan keep theirs.")),
         decimalField("distance", Tr::tr("Distance"), Tr::tr("If external"))
             .withHelp(Tr::tr("Of gear outside the plan: the way to it from the trays, like 40 m."))});
    field.label = Tr::tr("Hosts");
    return field;
}

YamlNode nextStandingRack(const QList<YamlNode> &racks)
{
    const YamlNode last = racks.value(racks.size() - 1);
    const int position = racks.isEmpty() ? 1 : std::max(valueAt(last, "position").text.toInt(), 1) + 1;
    return recordOf({{"name", unusedName(QString("R%1").arg(racks.size() + 1), racks)},
                     {"row", valueAt(last, "row").text},
                     {"position", QString::number(position)},
                     {"type", valueAt(last, "type").text},
                     {"power_kw", valueAt(last, "power_kw").text}});
}

} // namespace

QList<FormField> clusterFields(const Catalog &catalog)
{
    FormField fabrics = tabsField("fabrics", Tr::tr("Add Fabric"), fabricFields(catalog),
                                  [](const YamlNode &fabric) { return valueAt(fabric, "name").text; });
    fabrics.newRecord = [](const QList<YamlNode> &others) {
        const bool hasManagement = std::any_of(others.begin(), others.end(), [](const YamlNode &fabric) {
            return valueAt(fabric, "role").text == "management";
        });
        if (others.isEmpty() || hasManagement)
            return recordOf({{"name", unusedName("ib", others)}, {"switch", "nvidia-qm8700"}});
        return recordOf({{"name", unusedName("oob", others)},
                         {"role", "management"},
                         {"switch", "nvidia-sn2201"},
                         {"spine_switch", "nvidia-sn3700"}});
    };
    return {textField("name", Tr::tr("Cluster name")), headingField(Tr::tr("Hosts")), hostsField(catalog),
            headingField(Tr::tr("Fabrics")), fabrics};
}

QList<FormField> oneRoomFields(const Catalog &catalog)
{
    FormField racks = tableField(
        "room.racks", Tr::tr("Add Existing Rack"),
        {textField("name", Tr::tr("Name")), textField("row", Tr::tr("Row"), "1"),
         textField("position", Tr::tr("Position"), "1"),
         choiceField("type", Tr::tr("Type"), QList<FormChoice>{{{}, Tr::tr("As the room")}} + rackChoices(catalog))
             .widened(),
         decimalField("power_kw", Tr::tr("Power (kW)")),
         textField("occupied", Tr::tr("Occupied units"), Tr::tr("None, or like 1-10,42")).widened()});
    racks.label = Tr::tr("Existing racks");
    racks.newRecord = nextStandingRack;
    return QList{choiceField("room.rack", Tr::tr("Rack type"), rackChoices(catalog), "rack-42u"),
                 textField("room.racks_per_row", Tr::tr("Racks per row"), Tr::tr("A square room")),
                 decimalField("room.rack_power_kw", Tr::tr("Power per rack (kW)"), Tr::tr("No limit")),
                 textField("room.name", Tr::tr("Name")),
                 decimalField("room.cold_aisle", Tr::tr("Cold aisle"), "1.2 m"),
                 decimalField("room.hot_aisle", Tr::tr("Hot aisle"), "0.9 m"),
                 textField("room.outline", Tr::tr("Corners (m)"), Tr::tr("Such as 0 0; 12 0; 12 8; 0 8")),
                 textField("room.floor_load_kg_m2", Tr::tr("Floor load (kg/m²)"), Tr::tr("No limit"))}
    + roomSettingFields() + QList{headingField(Tr::tr("Existing racks; gear goes only into these")), racks};
}

QList<FormField> roomFields(const Catalog &catalog)
{
    QList<FormField> fields;
    QList<FormField> members;
    for (FormField field : oneRoomFields(catalog)) {
        fields.append(field.shownIf([](const YamlNode &brief) { return valueAt(brief, "rooms").children.isEmpty(); }));
        field.key = field.key.section('.', 1);
        members.append(field);
    }
    FormField rooms = tabsField("rooms", Tr::tr("Add Room"), members,
                                [](const YamlNode &room) { return valueAt(room, "name").text; });
    rooms.label = Tr::tr("Rooms");
    rooms.newRecord = [](const QList<YamlNode> &others) {
        return recordOf({{"name", 'H' + QString::number(others.size() + 1)}});
    };
    FormField pathways = tableField("pathways", Tr::tr("Add Pathway"),
                                    {listField("between", Tr::tr("Between"), "H1, H2").widened(),
                                     decimalField("length", Tr::tr("Length"), "40 m")});
    pathways.label = Tr::tr("Pathways between rooms");
    return fields
        + QList{headingField(Tr::tr("Several rooms, in place of the one")), rooms, headingField(pathways.label),
                pathways};
}

QList<FormField> namingFields()
{
    const Naming usual;
    const QString help = Tr::tr("Fields: {n}, {fabric} and {rack}. {n:02} pads the number with zeros.");
    return {headingField(Tr::tr("Templates for new names")),
            textField("naming.racks", Tr::tr("Racks"), usual.racks)
                .withHelp(Tr::tr("Fields: {n}, {room}, {row} and {position}. {n:02} pads the number with zeros.")),
            textField("naming.cables", Tr::tr("Cable ids"), usual.cables).withHelp(help),
            textField("naming.leaves", Tr::tr("Leaves"), usual.leaves).withHelp(help),
            textField("naming.spines", Tr::tr("Spines"), usual.spines).withHelp(help),
            textField("naming.cores", Tr::tr("Cores"), usual.cores).withHelp(help),
            textField("naming.switches", Tr::tr("Other switches"), usual.switches).withHelp(help),
            headingField(Tr::tr("Spare cables and transceivers")),
            decimalField("spares_percent", Tr::tr("Spares (%)"), "2")};
}

QList<FormField> accessoryFields(const Catalog &catalog)
{
    return {headingField(Tr::tr("Accessories that follow a count, such as support and licenses")),
            tableField("accessories", Tr::tr("Add Accessory"),
                       {textField("part", Tr::tr("Part")).widened(),
                        textField("description", Tr::tr("Description")).widened(),
                        suggestingField("per", Tr::tr("For each"), countedThings(catalog)).widened(),
                        textField("quantity", Tr::tr("Quantity"), "1")})};
}

FormField blockingField(const QString &hint)
{
    return suggestingField("blocking", Tr::tr("Blocking ratio"), {"1:1", "3:2", "2:1", "3:1", "4:1", "5:1"}, hint)
        .withHelp(Tr::tr("A ceiling on a leaf's host bandwidth over its uplink bandwidth, like 2:1, 33:7 or 4.7."));
}

FormField hostSpeedField(const QString &hint)
{
    return suggestingField("host_speed", Tr::tr("Host speed (Gb/s)"), {"25", "50", "100", "200", "400", "800"}, hint)
        .withHelp(Tr::tr("A speed below that of the switch's ports means splitters."));
}

FormField railsField()
{
    return flagField("rails", Tr::tr("Rails"))
        .withHelp(Tr::tr("The first link of every host goes to a leaf of the first rail, and so on."));
}

FormField leafPairsField()
{
    return flagField("leaf_pairs", Tr::tr("Leaves in pairs"))
        .withHelp(
            Tr::tr("Each leaf of a pair gets half of a host's links, so that the host survives the loss of one."));
}

FormField peerLinksField(const QString &hint)
{
    return textField("peer_links", Tr::tr("Peer links"), hint)
        .withHelp(Tr::tr("Links between the two leaves of a pair. MLAG needs some, and EVPN none."));
}

FormField planesField()
{
    return textField("planes", Tr::tr("Planes"), "1")
        .withHelp(Tr::tr("Like trees that share no switch. Each host has its links in every plane."));
}

FormField leavesPerPodField()
{
    return textField("leaves_per_pod", Tr::tr("Leaves per pod"), Tr::tr("Pods only if needed"))
        .withHelp(Tr::tr("Makes three tiers. The number of spines then counts in each pod."));
}

FormField railPodsField()
{
    return flagField("rail_pods", Tr::tr("A pod holds one rail"));
}

FormField spareUplinksField()
{
    return flagField("spare_ports", Tr::tr("Spare ports become uplinks"), "uplinks");
}

QList<FormField> fabricSettingFields()
{
    return {
        choiceField("role", Tr::tr("Role"), {{"data", Tr::tr("Data")}, {"management", Tr::tr("Management")}}, "data")
            .withHelp(Tr::tr("A management fabric joins the management ports of hosts and of managed switches.")),
        textField("reserved_ports", Tr::tr("Reserved ports"), "0")
            .withHelp(Tr::tr("Left free on each switch that has hosts.")),
        textField("subnet_manager", Tr::tr("Subnet manager"), Tr::tr("A managed switch"))
            .withHelp(Tr::tr("The hosts or switches that run it, on InfiniBand.")),
        flagField("medium", Tr::tr("Optical cables only"), "optical"),
        flagField("patch_panels", Tr::tr("Fiber through patch panels"))
            .withHelp(Tr::tr("Fiber between racks runs as a cord, a trunk between two panels, and a cord."))};
}

QList<FormField> roomSettingFields()
{
    return {choiceField("room.trays", Tr::tr("Trays"),
                        {{"overhead", Tr::tr("Overhead")}, {"underfloor", Tr::tr("Under the floor")}}, "overhead"),
            textField("room.cross_tray_every", Tr::tr("Racks between cross trays"), "6"),
            decimalField("room.slack", Tr::tr("Slack at each end"), "0.3 m"),
            flagField("room.units_from_top", Tr::tr("Number units from the top"))};
}

QString unusedName(const QString &stem, const QList<YamlNode> &records)
{
    QStringList taken;
    for (const YamlNode &record : records)
        taken.append(valueAt(record, "name").text);
    QString name = stem;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = stem + QString::number(number);
    return name;
}

} // namespace rackweave
