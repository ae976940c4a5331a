#include "model/exchange/import/netboxtypes.h"

#include "model/catalog/catalogfile.h"
#include "model/core/files.h"
#include "model/core/yamlfields.h"
#include "model/exchange/discovery/linkrate.h"
#include "model/exchange/import/listedtypes.h"

#include <QRegularExpression>

#include <cmath>

namespace rackweave {
namespace {

QString netBoxText(const YamlNode &node, const char *key)
{
    const YamlNode *child = node.find(QLatin1String(key));
    return child && !child->isNull() ? atYamlNode(*child, [&] { return yaml::scalarOf(*child).trimmed(); }) : QString();
}

double netBoxNumber(const YamlNode &node, const char *key, double most, double fallback = 0)
{
    if (netBoxText(node, key).isEmpty())
        return fallback;
    return atYamlNode(node.at(key), [&] { return yaml::decimal(0, most).read(node.at(key)); });
}

bool netBoxFlag(const YamlNode &node, const char *key, bool fallback)
{
    return netBoxText(node, key).isEmpty() ? fallback
                                           : atYamlNode(node.at(key), [&] { return yaml::flag().read(node.at(key)); });
}

QList<YamlNode> netBoxList(const YamlNode &node, const char *key)
{
    const YamlNode *child = node.find(QLatin1String(key));
    if (child && !child->isNull() && child->kind != YamlNode::Kind::List)
        throw YamlError(child->line, Tr::tr("A list belongs under %1.").arg(child->key));
    return child ? child->children : QList<YamlNode>();
}

/// Empty for an interface that takes no network cable.
std::optional<CageKind> cageOfInterface(const QString &name, const QString &type)
{
    static const QRegularExpression ethernet(R"(^([\d.]+)([gt]?)base-(?:x-)?(.*))");
    static const QRegularExpression infiniBandName(R"(^IB\d)", QRegularExpression::CaseInsensitiveOption);
    static const QMap<QString, QString> forms{
        {"t", "rj45"},         {"tx", "rj45"},          {"sfpp", "sfp+"},          {"qsfpp", "qsfp+"},
        {"qsfpdd", "qsfp-dd"}, {"osfp", "osfp-finned"}, {"osfp-rhs", "osfp-flat"}, {"sdr", "cx4"},
        {"ddr", "cx4"},        {"qdr", "qsfp+"},        {"fdr10", "qsfp+"},        {"fdr", "qsfp+"},
        {"edr", "qsfp28"},     {"hdr", "qsfp56"}};
    if (type.startsWith("infiniband-")) {
        const QString generation = type.section('-', 1);
        return CageKind{forms.value(generation), {Protocol::InfiniBand}, LinkRate{4, generation.toUpper()}.gbps()};
    }
    const QRegularExpressionMatch match = ethernet.match(type);
    if (!match.hasMatch())
        return type == "other" ? std::optional(CageKind{}) : std::nullopt;
    const double scale = QMap<QString, double>{{"g", 1}, {"t", 1000}}.value(match.captured(2), 0.001);
    const QString medium = type == "50gbase-x-sfp28" ? "qsfp28" : match.captured(3);
    // The library has many InfiniBand switches with Ethernet port types.
    return CageKind{forms.value(medium, type.contains("-x-") ? medium : QString()),
                    {name.contains(infiniBandName) ? Protocol::InfiniBand : Protocol::Ethernet},
                    int(std::clamp(match.captured(1).toDouble() * scale, 1.0, 100'000.0))};
}

void addNamedCage(DeviceType &type, const CageKind &kind, const QString &name)
{
    if (type.cageGroups.isEmpty() || CageKind(type.cageGroups.last()) != kind) {
        const int number =
            type.cageGroups.isEmpty() ? 1 : type.cageGroups.last().firstNumber + type.cageGroups.last().count;
        type.cageGroups.append({kind, 0, number});
    }
    type.cageGroups.last().names.append(name);
    ++type.cageGroups.last().count;
}

void readNetBoxPorts(const YamlNode &node, DeviceType &type)
{
    constexpr int mostHostPorts = 6;
    QList<std::pair<CageKind, QString>> data;
    QList<std::pair<CageKind, QString>> management;
    for (const YamlNode &port : netBoxList(node, "interfaces")) {
        const QString name = netBoxText(port, "name");
        if (std::optional<CageKind> cage = cageOfInterface(name, netBoxText(port, "type").toLower()))
            (netBoxFlag(port, "mgmt_only", false) ? management : data).append({*cage, name});
    }
    const auto slotCount = std::ranges::count_if(netBoxList(node, "module_bays"), [](const YamlNode &bay) {
        static const QRegularExpression card("pci|ocp|ndc|lom", QRegularExpression::CaseInsensitiveOption);
        return netBoxText(bay, "name").contains(card);
    });
    type.bays = int(netBoxList(node, "device_bays").size());
    if (data.size() > mostHostPorts && slotCount == 0)
        type.kind = DeviceKind::Switch;
    else if (type.bays > 0)
        type.kind = DeviceKind::Chassis;
    else if (!netBoxList(node, "power_outlets").isEmpty())
        type.kind = DeviceKind::Other;
    else if (!netBoxList(node, "front_ports").isEmpty() && data.isEmpty())
        type.kind = DeviceKind::Panel;
    else
        type.kind = data.size() + management.size() + slotCount > 0 ? DeviceKind::Host : DeviceKind::Other;
    type.bays = type.kind == DeviceKind::Chassis ? type.bays : 0;
    type.adapterSlots = type.kind == DeviceKind::Host ? std::clamp(int(slotCount), 1, 16) : 0;

    // Some entries do not mark a switch's one copper port as its management port.
    const auto isCopper = [](const auto &port) { return port.first.form == "rj45"; };
    if (type.kind == DeviceKind::Switch && management.isEmpty() && std::ranges::count_if(data, isCopper) == 1)
        management.append(data.takeAt(std::ranges::find_if(data, isCopper) - data.begin()));
    type.managed = type.kind == DeviceKind::Switch && !management.isEmpty();
    for (qsizetype index = 0; index < management.size(); ++index)
        management[index].first.use = index == 0 ? CageUse::Management : CageUse::Auxiliary;
    for (std::pair<CageKind, QString> &port : data += management) {
        port.first.face = type.kind == DeviceKind::Host ? Face::Rear : Face::Front;
        addNamedCage(type, port.first, port.second);
    }
    for (const YamlNode &port : type.kind == DeviceKind::Panel ? netBoxList(node, "front_ports") : QList<YamlNode>())
        addNamedCage(type, {netBoxText(port, "type").section('-', 0, 0).toLower()}, netBoxText(port, "name"));
    spreadCageGroups(type);
}

void readNetBoxPower(const YamlNode &node, DeviceType &type)
{
    // Supplies back each other up, so the device draws what one of them can.
    for (const YamlNode &port : netBoxList(node, "power_ports")) {
        const double watts = netBoxNumber(port, "maximum_draw", 1e6, netBoxNumber(port, "allocated_draw", 1e6));
        type.powerW = std::max(type.powerW, qRound(watts));
        if (const QString inlet = netBoxText(port, "type"); inlet.endsWith("-c14") || inlet.endsWith("-c20")) {
            type.powerInlet = inlet.right(3);
            ++type.powerInlets;
        }
    }
}

void readNetBoxType(const YamlNode &node, NetBoxTypes &types)
{
    static const QMap<QString, double> kilograms{
        {"", 1}, {"kg", 1}, {"g", 0.001}, {"lb", 0.45359237}, {"oz", 0.028349523}};
    const QString model = netBoxText(node, "model");
    const QString maker = netBoxText(node, "manufacturer");
    if (model.isEmpty() || maker.isEmpty())
        throw YamlError(node.line, Tr::tr("This is no NetBox device type: it lacks a manufacturer or a model."));
    const QString slug = netBoxText(node, "slug");
    DeviceType type{{listedKey(slug.isEmpty() ? maker + ' ' + model : slug).section('-', 1), maker + ' ' + model, maker,
                     netBoxText(node, "part_number")}};
    if (builtInCatalog().devices.contains(type.key))
        type.key += "-netbox";
    type.unconfirmed = "depth, port positions";

    const double units = netBoxNumber(node, "u_height", limits::rackUnits, 1);
    type.halfUnits = std::max(1, int(std::ceil(units * 2)));
    if (units == 0)
        types.remarks.append(
            Tr::tr("%1 takes no rack unit in NetBox. Here it takes half a unit, or can be left unplaced.")
                .arg(type.name));
    type.depth = netBoxFlag(node, "is_full_depth", true) ? Length{} : Length::mm(450);
    const QString weightUnit = netBoxText(node, "weight_unit").toLower();
    if (!kilograms.contains(weightUnit))
        throw YamlError(node.at("weight_unit").line,
                        Tr::tr("\"%1\" is not one of: %2.").arg(weightUnit, "kg, g, lb, oz"));
    type.weightKg = std::round(netBoxNumber(node, "weight", 1e7) * kilograms.value(weightUnit) * 100) / 100;
    if (const qsizetype airflow = keywords<Airflow>().indexOf(netBoxText(node, "airflow").toLower()); airflow > 0)
        type.airflowParts.insert(Airflow(airflow), type.partNumber);
    readNetBoxPower(node, type);
    readNetBoxPorts(node, type);
    types.catalog.devices.insert(type.key, type);
}

} // namespace

NetBoxTypes parseNetBoxTypes(const QString &yaml, const QString &source)
{
    static const QRegularExpression divider(R"(^---[ \t]*$)", QRegularExpression::MultilineOption);
    NetBoxTypes types;
    qsizetype line = 0;
    for (const QString &document : yaml.split(divider)) {
        // The blank lines keep the numbers in errors true.
        readYaml(QString(line, '\n') + document, source, [&](const YamlNode &root) {
            for (const YamlNode &node :
                 root.kind == YamlNode::Kind::List || root.isNull() ? root.children : QList{root})
                readNetBoxType(node, types);
        });
        line += document.count('\n');
    }
    if (types.catalog.devices.isEmpty())
        throw Error(Tr::tr("%1 holds no NetBox device type.").arg(source));
    return types;
}

NetBoxTypes importNetBoxTypes(const QStringList &paths)
{
    NetBoxTypes all;
    for (const QString &path : paths) {
        const NetBoxTypes types = parseNetBoxTypes(readTextFile(path, limits::yamlBytes), path);
        all.catalog.merge(types.catalog);
        all.remarks += types.remarks;
    }
    Catalog own = loadUserCatalog();
    for (const DeviceType &type : std::as_const(all.catalog.devices)) {
        // What the user added to it, such as a price, would be lost.
        if (own.devices.contains(type.key))
            all.remarks.append(Tr::tr("Your catalog has %1 already, and keeps it as it is.").arg(type.key));
    }
    all.catalog.devices.removeIf([&](const auto &type) { return own.devices.contains(type.key()); });
    own.merge(all.catalog);
    saveUserCatalog(own);
    return all;
}

} // namespace rackweave
