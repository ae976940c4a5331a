#include "model/edits/linkedits.h"
#include "model/exchange/import/importrun.h"
#include "model/exchange/portnames.h"
#include "model/plan/lookup.h"

#include <QRegularExpression>

#include <numeric>

namespace rackweave {
namespace {

/// What is known about switches that are linked to each other.
struct IslandClues {
    FabricId fabric;
    QMap<Protocol, qint64> protocolVotes;
    int managementLinks = 0;
    int hostLinks = 0;
};

struct LinkEnds {
    /// A link to a switch's management port does not make it a member.
    QVarLengthArray<DeviceId, 2> switches;
    bool manages = false;
};

std::optional<Protocol> protocolOfType(const DeviceType &type)
{
    for (const Cage &cage : type.cages) {
        if (cage.use == CageUse::Data)
            return cage.protocols.size() == 1 ? std::optional(cage.protocols.first()) : std::nullopt;
    }
    return std::nullopt;
}

class FabricAssigner {
public:
    explicit FabricAssigner(ImportRun &run) : m_run(run), m_plan(run.plan), m_parents(run.plan.devices().lastId() + 1)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    void run()
    {
        QList<LinkRecord> &links = m_run.records.links;
        QList<LinkEnds> ends;
        ends.reserve(links.size());
        for (const LinkRecord &link : std::as_const(links)) {
            if (const auto &switches = ends.emplace_back(endsOf(link)).switches; switches.size() == 2)
                m_parents[rootOf(switches.first())] = rootOf(switches.last());
        }
        for (qsizetype index = 0; index < links.size(); ++index)
            gatherClues(links.at(index), ends.at(index));
        for (const DeviceRecord &record : std::as_const(m_run.records.devices))
            takeListedFabric(record);
        for (const Device &device : m_plan.devices()) {
            if (device.fabric)
                m_clues[rootOf(device.id)].fabric = device.fabric;
        }
        // Rows that name their fabric speak for those that do not.
        for (const bool named : {true, false}) {
            for (qsizetype index = 0; index < links.size(); ++index) {
                if (links.at(index).fabric.isEmpty() != named)
                    assign(links[index], ends.at(index));
            }
        }
    }

private:
    int rootOf(DeviceId device)
    {
        int index = device.value;
        while (m_parents.at(index) != index)
            index = m_parents[index] = m_parents.at(m_parents.at(index));
        return index;
    }

    bool isManaged(DeviceId device, const QString &port) const
    {
        if (m_managementNames(port, [&] { return isManagementPortName(port); }))
            return true;
        // Such ports come last.
        const DeviceType &type = m_plan.typeOf(device);
        for (auto cage = type.cages.crbegin(); cage != type.cages.crend() && cage->use != CageUse::Data; ++cage) {
            if (cage->use == CageUse::Management && cage->names.first().contains(port, Qt::CaseInsensitive))
                return true;
        }
        return false;
    }

    LinkEnds endsOf(const LinkRecord &link) const
    {
        LinkEnds ends;
        for (const EndRecord *end : {&link.a, &link.b}) {
            const DeviceId id = end->id;
            if (isManaged(id, end->port))
                ends.manages = true;
            else if (isSwitch(m_plan.devices()[id].role))
                ends.switches.append(id);
        }
        return ends;
    }

    /// Links between hosts count as one island.
    IslandClues &cluesOf(const LinkEnds &ends)
    {
        return m_clues[ends.switches.isEmpty() ? 0 : rootOf(ends.switches.first())];
    }

    std::optional<Protocol> protocolOfPort(const QString &port) const
    {
        static const QRegularExpression ethernet(R"(^(?:eth?|swp|en[ops]|nic|gi|te|xe-|ge-|lan))",
                                                 QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression infiniBand(R"(^(?:ib|hca))", QRegularExpression::CaseInsensitiveOption);
        return m_portProtocols(port, [&]() -> std::optional<Protocol> {
            if (port.contains(infiniBand))
                return Protocol::InfiniBand;
            return port.contains(ethernet) ? std::optional(Protocol::Ethernet) : std::nullopt;
        });
    }

    void gatherClues(const LinkRecord &link, const LinkEnds &ends)
    {
        constexpr int certain = 1000;
        IslandClues &clues = cluesOf(ends);
        clues.managementLinks += ends.manages ? 1 : 0;
        clues.hostLinks += ends.switches.size() < 2 ? 1 : 0;
        std::optional<Protocol> known = link.protocol;
        for (const DeviceId id : ends.switches)
            known = known ? known : protocolOfType(m_plan.typeOf(id));
        if (known) {
            clues.protocolVotes[*known] += certain;
            return;
        }
        const std::array named{protocolOfPort(link.a.port), protocolOfPort(link.b.port)};
        const std::optional<Protocol> usual = m_run.ledger.profileOf(link.where).protocol;
        if (named[0] == Protocol::InfiniBand || named[1] == Protocol::InfiniBand)
            ++clues.protocolVotes[Protocol::InfiniBand];
        else if (ends.manages || link.speed == 1 || link.speed == 25 || named[0] || named[1])
            ++clues.protocolVotes[Protocol::Ethernet];
        else if (usual)
            ++clues.protocolVotes[*usual];
    }

    Protocol protocolOf(const IslandClues &clues) const
    {
        const auto most = std::max_element(clues.protocolVotes.cbegin(), clues.protocolVotes.cend());
        return m_run.options.protocol.value_or(most == clues.protocolVotes.cend() ? Protocol::InfiniBand : most.key());
    }

    static FabricRole roleOf(const IslandClues &clues)
    {
        return 2 * clues.managementLinks > clues.hostLinks ? FabricRole::Management : FabricRole::Data;
    }

    FabricId fabricNamed(const QString &name, Protocol protocol, FabricRole role)
    {
        return m_named(name, [&] {
            constexpr int mostFabrics = 1000;
            if (m_plan.fabrics.size() >= mostFabrics)
                throw Error(Tr::tr("The file names more than the limit of %1 fabrics.").arg(mostFabrics));
            const FabricId own = findByName(m_plan.fabrics, name);
            return own ? own : m_plan.fabrics.add({.name = name, .protocol = protocol, .role = role});
        });
    }

    void takeListedFabric(const DeviceRecord &record)
    {
        Device device = m_plan.devices()[m_run.deviceIds.value(record.name)];
        if (record.fabric.isEmpty() || !isSwitch(device.role))
            return;
        const IslandClues clues = m_clues.value(rootOf(device.id));
        const FabricId fabric =
            fabricNamed(record.fabric, protocolOfType(m_plan.typeOf(device)).value_or(protocolOf(clues)),
                        isManagementPortName(record.fabric) ? FabricRole::Management : roleOf(clues));
        if (device.fabric && device.fabric != fabric && !m_plan.linksOf(device.id).isEmpty()) {
            m_run.conflict(
                record.where,
                ImportRun::disagreement(record.name, "fabric", record.fabric, m_plan.fabrics[device.fabric].name));
            return;
        }
        device.fabric = fabric;
        m_plan.updateDevice(device);
    }

    /// A fabric that only a device list named has a protocol and a role that were guessed.
    void settleFabric(FabricId id, const LinkRecord &link, const IslandClues &clues)
    {
        if (std::exchange(m_settled[id], true) || !m_plan.fabrics[id].wiredByHand)
            return;
        const Table<Link> &links = m_run.before.links();
        if (std::any_of(links.begin(), links.end(), [&](const Link &each) { return each.fabric == id; }))
            return;
        Fabric &fabric = m_plan.fabrics.edit(id);
        if (link.protocol || !clues.protocolVotes.isEmpty())
            fabric.protocol = link.protocol.value_or(protocolOf(clues));
        fabric.role = link.fabricRole.value_or(fabric.role);
    }

    void assign(LinkRecord &link, const LinkEnds &ends)
    {
        IslandClues &clues = cluesOf(ends);
        const auto &switches = ends.switches;
        FabricId fabric = switches.isEmpty() ? FabricId{} : clues.fabric;
        for (const DeviceId id : switches)
            fabric = m_plan.devices()[id].fabric ? m_plan.devices()[id].fabric : fabric;
        const Protocol protocol = link.protocol.value_or(protocolOf(clues));
        if (const QString name = link.fabric.isEmpty() && !fabric ? m_run.options.fabric : link.fabric; !name.isEmpty())
            fabric = fabricNamed(name, protocol, roleOf(clues));
        if (!fabric)
            fabric = fabricFor(m_plan, protocol, roleOf(clues));
        settleFabric(fabric, link, clues);
        clues.fabric = clues.fabric ? clues.fabric : fabric;
        link.fabric = m_plan.fabrics[fabric].name;
        link.protocol = m_plan.fabrics[fabric].protocol;
        for (const DeviceId id : switches) {
            if (!m_plan.devices()[id].fabric) {
                Device device = m_plan.devices()[id];
                device.fabric = fabric;
                m_plan.updateDevice(device);
            }
        }
    }

    ImportRun &m_run;
    Plan &m_plan;
    QList<int> m_parents;
    QHash<int, IslandClues> m_clues;
    TextMemo<FabricId> m_named;
    QHash<FabricId, bool> m_settled;
    TextMemo<bool> m_managementNames;
    TextMemo<std::optional<Protocol>> m_portProtocols;
};

} // namespace

void assignFabrics(ImportRun &run)
{
    FabricAssigner(run).run();
}

} // namespace rackweave
