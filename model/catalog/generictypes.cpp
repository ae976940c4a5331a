#include "model/catalog/generictypes.h"

#include "model/catalog/catalogcheck.h"
#include "model/core/arithmetic.h"
#include "model/core/limits.h"

#include <QRegularExpression>

#include <cmath>

namespace rackweave {
namespace {

constexpr auto genericForm = "generic";

/// Prices grow with speed, though more slowly; `dollars` is the price at 100 Gb/s.
Cents genericPrice(double dollars, int speed)
{
    return 100 * std::max<qint64>(qRound64(dollars * std::sqrt(speed / 100.0)), 1);
}

Product genericProduct(const QString &key, const QString &name, Price price)
{
    return {.key = key, .name = name, .price = price, .illustrativePrice = true, .unconfirmed = "generic figures"};
}

QString genericKey(const GenericSwitch &wanted, const QString &what)
{
    return QString("generic-%1-%2").arg(keyword(wanted.protocol), what);
}

/// Catalog names are data, and stay English like those of the built-in entries.
QString genericName(const GenericSwitch &wanted, int speed, const QString &what)
{
    static const QStringList protocols{"InfiniBand", "Ethernet", "Omni-Path"};
    return QString("Generic %1 Gb/s %2 %3").arg(QString::number(speed), protocols.at(int(wanted.protocol)), what);
}

/// The ways that leave whole speeds.
QList<int> genericWays(int speed)
{
    QList<int> ways{1, 2, 4};
    ways.removeIf([=](int each) { return speed % each != 0; });
    return ways;
}

QList<int> genericSpeeds(int speed, int leastWays)
{
    QList<int> speeds;
    for (const int ways : genericWays(speed)) {
        if (ways >= leastWays)
            speeds.append(speed / ways);
    }
    return speeds;
}

DeviceType genericSwitchType(const GenericSwitch &wanted)
{
    DeviceType type{genericProduct(wanted.key(),
                                   genericName(wanted, wanted.speed, QString("switch, %1 ports").arg(wanted.ports)),
                                   genericPrice(1000 + 300.0 * wanted.ports, wanted.speed))};
    type.kind = DeviceKind::Switch;
    type.depth = Length::mm(600);
    type.weightKg = 10;
    type.powerW = 50 + 8 * wanted.ports;
    type.powerInlets = 2;
    type.powerInlet = "c14";
    type.latencyNs = wanted.protocol == Protocol::Ethernet ? 500 : 130;
    type.managed = true;

    const bool isRj45 = wanted.protocol == Protocol::Ethernet && wanted.speed == 1;
    CageGroup data{{.form = isRj45 ? "rj45" : genericForm, .protocols = {wanted.protocol}, .speed = wanted.speed},
                   wanted.ports};
    for (const int ways : genericWays(wanted.speed))
        data.portNames.insert(ways, ways == 1 ? "{n}" : "{n}/{i}");
    type.flatPortsPerSplitCage = data.portNames.size() > 1 ? data.portNames.lastKey() : 0;
    data.rows = wanted.ports > 12 ? std::max(2, divideUp(wanted.ports, 48)) : 1;
    data.area = {0.04, 0.12, std::min(0.86, 0.045 * divideUp(wanted.ports, data.rows)), 0.76};
    CageGroup management{{"rj45", {Protocol::Ethernet}, 1, 1, CageUse::Management, Face::Front, {{1, "mgmt0"}}}};
    management.area = {0.92, 0.3, 0.035, 0.4};
    type.cageGroups = {data, management};
    expandCages(type);
    return type;
}

DeviceType genericAdapter(const GenericSwitch &wanted, int speed)
{
    DeviceType type{genericProduct(genericKey(wanted, QString("adapter-%1").arg(speed)),
                                   genericName(wanted, speed, "adapter"), genericPrice(700, speed))};
    type.kind = DeviceKind::Adapter;
    type.halfUnits = 0;
    type.latencyNs = wanted.protocol == Protocol::Ethernet ? 1000 : 400;
    type.cageGroups = {{{.form = genericForm, .protocols = {wanted.protocol}, .speed = speed, .face = Face::Rear}}};
    expandCages(type);
    return type;
}

CableFamily genericCable(const GenericSwitch &wanted, Medium medium, int ways)
{
    const bool copper = medium == Medium::Dac;
    const QString split = ways == 1 ? QString() : QString("-1x%1").arg(ways);
    const QString kind = copper ? "passive copper" : "active optical";
    CableFamily family{genericProduct(
        genericKey(wanted, QString("%1-%2%3").arg(keyword(medium), QString::number(wanted.speed), split)),
        genericName(wanted, wanted.speed, ways == 1 ? kind + " cable" : kind + QString(" 1:%1 splitter").arg(ways)),
        {})};
    family.medium = medium;
    family.protocols = {wanted.protocol};
    family.speeds = genericSpeeds(wanted.speed, ways);
    family.headForms = family.tailForms = {genericForm};
    family.headWays = ways;
    family.legSpread = ways == 1 ? Length{} : Length::m(copper ? 1 : 2);
    family.diameter = Length::mm(copper ? 7 : 3);
    const QList<double> lengths = copper ? QList<double>{0.5, 1, 1.5, 2, 2.5, 3}
                                         : QList<double>{3, 5, 7, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200, 300};
    for (const double meters : lengths) {
        const double dollars = (copper ? 50 + 20 * meters : 300 + 4 * meters) * (ways + 1) / 2;
        family.stock.append({.length = Length::m(meters), .price = genericPrice(dollars, wanted.speed)});
    }
    completeStock(family);
    return family;
}

/// Lets a switch of up to 10 Gb/s serve the RJ45 ports of gigabit switches, and management ports.
CableFamily genericTwistedPair(const GenericSwitch &wanted)
{
    CableFamily family{genericProduct(genericKey(wanted, "rj45-1"), genericName(wanted, 1, "twisted pair"), {})};
    family.medium = Medium::TwistedPair;
    family.protocols = {wanted.protocol};
    family.speeds = {1};
    family.headForms = {genericForm};
    family.tailForms = {"rj45"};
    family.diameter = Length::mm(6);
    for (const double meters : {1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 100})
        family.stock.append({.length = Length::m(meters), .price = genericPrice(20 + 20 * meters, 1)});
    completeStock(family);
    return family;
}

/// For links through patch panels, which no cable with fixed ends can make.
TransceiverType genericTransceiver(const GenericSwitch &wanted)
{
    TransceiverType module{genericProduct(genericKey(wanted, QString("transceiver-%1").arg(wanted.speed)),
                                          genericName(wanted, wanted.speed, "transceiver"),
                                          genericPrice(400, wanted.speed))};
    module.forms = {genericForm};
    module.protocols = {wanted.protocol};
    module.speeds = genericSpeeds(wanted.speed, 1);
    module.optic = "mpo12-upc-multimode";
    module.reach = Length::m(100);
    return module;
}

template <typename Type> void addUnlessKnown(QMap<QString, Type> &types, const Type &type)
{
    if (!types.contains(type.key))
        types.insert(type.key, type);
}

} // namespace

QString GenericSwitch::key() const
{
    return genericKey(*this, QString("%1x%2").arg(ports).arg(speed));
}

std::optional<GenericSwitch> parseGenericSwitchKey(const QString &key)
{
    static const QRegularExpression form("^generic-([a-z-]+)-([1-9][0-9]{0,3})x([1-9][0-9]{0,5})$");
    const QRegularExpressionMatch match = form.match(key.trimmed().toLower());
    const qsizetype protocol = keywords<Protocol>().indexOf(match.captured(1));
    const GenericSwitch found{match.captured(2).toInt(), match.captured(3).toInt(),
                              Protocol(std::max<qsizetype>(protocol, 0))};
    if (protocol < 0 || found.ports >= limits::portsPerDevice || found.speed > 100'000)
        return std::nullopt;
    return found;
}

void addGenericTypes(Catalog &catalog, const QString &key)
{
    const std::optional<GenericSwitch> wanted = parseGenericSwitchKey(key);
    if (!wanted)
        return;
    addUnlessKnown(catalog.devices, genericSwitchType(*wanted));
    addUnlessKnown(catalog.transceivers, genericTransceiver(*wanted));
    if (wanted->protocol == Protocol::Ethernet && wanted->speed <= 10)
        addUnlessKnown(catalog.cables, genericTwistedPair(*wanted));
    for (const int ways : genericWays(wanted->speed)) {
        addUnlessKnown(catalog.devices, genericAdapter(*wanted, wanted->speed / ways));
        addUnlessKnown(catalog.cables, genericCable(*wanted, Medium::Dac, ways));
        addUnlessKnown(catalog.cables, genericCable(*wanted, Medium::Aoc, ways));
    }
}

} // namespace rackweave
