#include "model/exchange/portnames.h"

#include "model/exchange/flatports.h"
#include "model/exchange/import/listedtypes.h"
#include "model/exchange/osnames.h"
#include "model/exchange/portspelling.h"
#include "model/plan/ports.h"

#include <QRegularExpression>

#include <algorithm>

namespace rackweave {
namespace {

/// Its numbers, unless its letters show that it is some other kind of port.
QList<int> dataPortNumbers(const QString &name)
{
    static const QRegularExpression plain(R"(^(?:ib|p|port|swp?|e|et|eth|ethernet|#)?[ _-]?\d+(?:[/:._sp-]\d+)*$)",
                                          QRegularExpression::CaseInsensitiveOption);
    // Scripts write a column of port numbers that has gaps as "7.0".
    static const QRegularExpression decimal(R"(^(\d+)\.0$)");
    return plain.match(name).hasMatch() ? numbersInName(QString(name).replace(decimal, "\\1")) : QList<int>();
}

/// SONiC names a port after its first lane, counted from 0 across the switch. On NVIDIA's switches, whose ports
/// are otherwise called "swp", every cage for a module counts at least four.
std::optional<FlatPorts::Lane> sonicLane(const DeviceType &type, const QString &name)
{
    static const QRegularExpression byLane(R"(^Ethernet(\d{1,4})$)");
    const QRegularExpressionMatch match = byLane.match(name);
    int lane = match.captured(1).toInt();
    for (int index = 0; match.hasMatch() && index < type.cages.size(); ++index) {
        const Cage &cage = type.cages.at(index);
        if (!cage.names.value(cage.ports).value(0).startsWith("swp"))
            continue;
        const bool eight = cage.form.startsWith("osfp") || cage.form == "qsfp-dd";
        const int span = cage.form == "rj45" ? 1 : (eight ? 8 : 4);
        if (lane < span)
            return FlatPorts::Lane{index, lane, span};
        lane -= span;
    }
    return std::nullopt;
}

QList<Port> portsAtLane(const DeviceType &type, const std::optional<FlatPorts::Lane> &lane)
{
    QList<Port> ports;
    if (!lane)
        return ports;
    for (const int ways : type.cages.at(lane->cage).names.keys()) {
        if (ways <= lane->span && lane->lane * ways % lane->span == 0)
            ports.append(Port{{}, lane->cage, lane->lane * ways / lane->span, ways});
    }
    return ports;
}

/// The ways that each cage is divided for certain: by its links, or by a name with one meaning.
QHash<int, int> certainDivisions(const Plan &plan, DeviceId device, const QList<QList<Port>> &meanings)
{
    QHash<int, int> ways;
    for (const QList<Port> &ports : meanings) {
        if (!ports.isEmpty())
            ways[ports.first().cage] = std::max(ways.value(ports.first().cage), ports.first().ways);
    }
    ways.insert(linkedDivisions(plan, device));
    return ways;
}

} // namespace

bool isManagementPortName(const QString &name)
{
    static const QRegularExpression words(R"(^(?:bmc|ipmi|i?drac|ilo|imm|xcc|oob|mgmt|mgt|management)(?![a-z]))",
                                          QRegularExpression::CaseInsensitiveOption);
    return words.match(name).hasMatch();
}

const PortNames::Spellings &PortNames::spellingsOf(const DeviceType &type)
{
    if (const auto known = m_spellings.constFind(type.key); known != m_spellings.cend())
        return *known;
    Spellings &spellings = m_spellings[type.key];
    for (int index = 0; index < type.cages.size(); ++index) {
        const Cage &cage = type.cages.at(index);
        for (auto division = cage.names.cbegin(); division != cage.names.cend(); ++division) {
            for (int part = 0; part < division->size(); ++part) {
                const Port port{{}, index, part, division.key()};
                const QString &name = division->at(part);
                spellings.exact[name.toLower()].append(port);
                spellings.byKey[portKey(name)].append(port);
                if (cage.use == CageUse::Management || cage.use == CageUse::Auxiliary || isListedType(type))
                    continue;
                const QList<int> numbers = numbersInName(name);
                spellings.allNumbers[numbers].append(port);
                // The 1 of "IB1/7" is the same on every port.
                if (name.startsWith("IB1/") && type.cagesPerModule == 0)
                    spellings.lastNumbers[numbers.mid(1)].append(port);
            }
        }
    }
    return spellings;
}

PortNames::Readings PortNames::readLoosely(const DeviceType &type, const QStringList &names,
                                           const QList<Meanings> &exact)
{
    const Spellings &spellings = spellingsOf(type);
    const FlatPorts flat(type, 0);
    Readings readings{exact, exact, exact, exact};
    for (int index = 0; index < names.size(); ++index) {
        const QList<int> numbers = exact.at(index).isEmpty() ? dataPortNumbers(names.at(index)) : QList<int>();
        if (numbers.isEmpty())
            continue;
        readings[AllNumbers][index] = spellings.allNumbers.value(numbers);
        readings[LastNumbers][index] = spellings.lastNumbers.value(numbers);
        readings[FlatNumbers][index] =
            portsAtLane(type, numbers.size() == 1 ? flat.laneAt(numbers.first()) : std::nullopt);
        readings[LaneNumbers][index] = portsAtLane(type, sonicLane(type, names.at(index)));
    }
    return readings;
}

QList<PortNames::Meanings> PortNames::bestReading(const DeviceType &type, const QStringList &names,
                                                  const QList<Meanings> &exact)
{
    const Readings readings = readLoosely(type, names, exact);
    // "Ethernet4" and "Ethernet8" suit a count of ports too, but only lanes go in such steps.
    const bool inSteps = std::ranges::all_of(names, [&](const QString &name) {
        const std::optional<FlatPorts::Lane> lane = sonicLane(type, name);
        return !lane || (lane->span > 1 && lane->lane == 0);
    });
    const auto flaws = [&](int notation) {
        return std::tuple(readings.at(notation).count(Meanings()), m_misses.value(type.key).at(notation),
                          inSteps != (notation == LaneNumbers));
    };
    const std::array notations{AllNumbers, LastNumbers, FlatNumbers, LaneNumbers};
    return readings.at(*std::ranges::min_element(notations, {}, flaws));
}

QList<PortNames::Meanings> PortNames::readExactly(DeviceId device, const QStringList &names)
{
    const Device &row = m_plan.devices()[device];
    const DeviceType &type = m_plan.typeOf(row);
    const QList<std::optional<Port>> byOsName = findByOsNames(m_plan, device, names);
    const Spellings &spellings = spellingsOf(type);
    QList<Meanings> meanings;
    meanings.reserve(names.size());
    for (const QString &name : names) {
        Meanings found = spellings.exact.value(name.toLower());
        if (found.isEmpty())
            found = spellings.byKey.value(m_keys(name, [&] { return portKey(name); }));
        if (found.isEmpty() && !m_plan.adapters[row.id].isEmpty()) {
            if (const std::optional<Port> fitted = findPort(m_plan, device, name))
                found.append(*fitted);
        }
        if (const std::optional<Port> &port = byOsName.at(meanings.size()); found.isEmpty() && port)
            found.append(*port);
        if (found.isEmpty() && !isListedType(type)
            && m_isManagement(name, [&] { return isManagementPortName(name); })) {
            const auto cage = std::ranges::find(type.cages, CageUse::Management, &Cage::use);
            if (cage != type.cages.end())
                found.append(Port{{}, int(cage - type.cages.begin()), 0, cage->ports});
        }
        meanings.append(std::move(found));
    }
    return meanings;
}

void PortNames::learn(DeviceId device, const QStringList &names)
{
    const DeviceType &type = m_plan.typeOf(device);
    if (type.kind == DeviceKind::Host)
        return;
    const QList<Meanings> exact = readExactly(device, names);
    if (!exact.contains(Meanings()))
        return;
    const Readings readings = readLoosely(type, names, exact);
    for (int notation = 0; notation < Notations; ++notation)
        m_misses[type.key].at(notation) += readings.at(notation).count(Meanings());
}

QList<std::optional<Port>> PortNames::find(DeviceId device, const QStringList &names)
{
    const DeviceType &type = m_plan.typeOf(device);
    QList<Meanings> meanings = readExactly(device, names);
    if (type.kind != DeviceKind::Host && meanings.contains(Meanings()))
        meanings = bestReading(type, names, meanings);

    const QHash<int, int> divisions = certainDivisions(m_plan, device, meanings);
    QList<std::optional<Port>> ports;
    for (const Meanings &all : std::as_const(meanings)) {
        std::optional<Port> chosen;
        for (Port port : all) {
            port.device = device;
            if (!chosen || port.ways == divisions.value(port.cage))
                chosen = port;
        }
        ports.append(chosen);
    }
    return ports;
}

} // namespace rackweave
