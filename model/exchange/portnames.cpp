#include "model/exchange/portnames.h"

#include "model/exchange/flatports.h"
#include "model/exchange/import/listedtypes.h"
#include "model/plan/ports.h"

#include <QRegularExpression>

#include <array>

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

QList<Port> portsAtFlatNumber(const DeviceType &type, const FlatPorts &flat, const QList<int> &numbers)
{
    const std::optional<FlatPorts::Lane> lane = numbers.size() == 1 ? flat.laneAt(numbers.first()) : std::nullopt;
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

void PortNames::readLoosely(const DeviceType &type, const QStringList &names, QList<Meanings> &meanings)
{
    const Spellings &spellings = spellingsOf(type);
    const FlatPorts flat(type, 0);
    std::array<QList<Meanings>, 3> readings{meanings, meanings, meanings};
    for (int index = 0; index < names.size(); ++index) {
        const QList<int> numbers = dataPortNumbers(names.at(index));
        if (!meanings.at(index).isEmpty() || numbers.isEmpty())
            continue;
        readings[0][index] = spellings.allNumbers.value(numbers);
        readings[1][index] = spellings.lastNumbers.value(numbers);
        readings[2][index] = portsAtFlatNumber(type, flat, numbers);
    }
    meanings =
        *std::ranges::min_element(readings, {}, [](const QList<Meanings> &each) { return each.count(Meanings()); });
}

QList<std::optional<Port>> PortNames::find(DeviceId device, const QStringList &names)
{
    const Device &row = m_plan.devices()[device];
    const DeviceType &type = m_plan.typeOf(row);
    QList<Meanings> meanings;
    for (const QString &name : names) {
        Meanings found = spellingsOf(type).exact.value(name.toLower());
        if (found.isEmpty() && !row.adapters.isEmpty()) {
            if (const std::optional<Port> fitted = findPort(m_plan, device, name))
                found.append(*fitted);
        }
        if (found.isEmpty() && !isListedType(type) && isManagementPortName(name)) {
            const auto cage = std::ranges::find(type.cages, CageUse::Management, &Cage::use);
            if (cage != type.cages.end())
                found.append(Port{{}, int(cage - type.cages.begin()), 0, cage->ports});
        }
        meanings.append(found);
    }
    if (type.kind != DeviceKind::Host && meanings.contains(Meanings()))
        readLoosely(type, names, meanings);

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
