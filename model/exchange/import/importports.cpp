#include "model/cabling/mating.h"
#include "model/core/text.h"
#include "model/edits/deviceedits.h"
#include "model/exchange/import/importrun.h"
#include "model/exchange/import/listedtypes.h"
#include "model/exchange/osnames.h"
#include "model/exchange/portnames.h"
#include "model/plan/ports.h"
#include "model/plan/splitrules.h"

#include <QRegularExpression>

#include <map>

namespace rackweave {
namespace {

struct ListedEnd {
    EndRecord *end = nullptr;
    const EndRecord *far = nullptr;
    const LinkRecord *link = nullptr;
};

struct LinkedDevice {
    DeviceId id;
    QList<ListedEnd> ends;
    /// Of each end's port.
    QStringList names;
};

class ListedPortFinder {
public:
    explicit ListedPortFinder(ImportRun &run) : m_run(run), m_plan(run.plan) {}

    void run()
    {
        std::vector<LinkedDevice> devices = linkedDevices();
        PortNames names(m_plan);
        for (auto &[id, ends, texts] : devices) {
            const DeviceType &type = m_plan.typeOf(id);
            texts.reserve(ends.size());
            for (const ListedEnd &listed : std::as_const(ends))
                texts.append(nameToFind(type, *listed.end));
            names.learn(id, texts);
        }
        for (const auto &[id, ends, texts] : devices) {
            const QList<std::optional<Port>> ports = names.find(id, texts);
            for (qsizetype index = 0; index < ports.size(); ++index)
                ends.at(index).end->found = legOf(*ends.at(index).end, ports.at(index));
        }
        divideListedCages(m_run);
        for (auto &[id, ends, texts] : devices) {
            if (m_plan.devices()[id].role == Role::Host && !isListedType(m_plan.typeOf(id)))
                completeHost(id, ends);
            for (const ListedEnd &listed : std::as_const(ends))
                divideAsListed(*listed.end);
        }
        m_run.remarkOn(m_inOrder,
                       Tr::tr("These hosts' ports are not listed by their faceplate names, so they were taken in "
                              "order. Check one by eye: %1."));
        m_run.remarkOn(m_perhapsMoved,
                       Tr::tr("These were taken for further ports, since the plan does not know their hosts' cabled "
                              "ports by such names. If a cable has moved, list its port by the faceplate name: %1."));
    }

private:
    /// In the order of their ids.
    std::vector<LinkedDevice> linkedDevices() const
    {
        std::vector<LinkedDevice> devices(m_plan.devices().lastId() + 1);
        const auto add = [&](const ListedEnd &listed) {
            const DeviceId id = listed.end->id;
            devices[id.value].id = id;
            devices[id.value].ends.append(listed);
        };
        for (LinkRecord &link : m_run.records.links) {
            add({&link.a, &link.b, &link});
            add({&link.b, &link.a, &link});
            for (HopRecord &hop : link.via)
                add({&hop.panel, &link.a, &link});
        }
        std::erase_if(devices, [](const LinkedDevice &device) { return device.ends.isEmpty(); });
        return devices;
    }

    /// A listed type has a port of its own for each leg of a breakout.
    QString nameToFind(const DeviceType &type, EndRecord &end) const
    {
        if (type.kind == DeviceKind::Host && m_run.has(end.where, Quirk::NumberedAdapters) && end.port.toInt() > 0
            && !isListedType(type))
            end.port = "mlx5_" + QString::number(end.port.toInt() - 1);
        return end.legs > 1 && !isListedType(type) ? end.undividedPort() : end.port;
    }

    /// The end's part of the port that was found for it; none if the cage cannot be divided so far.
    std::optional<Port> legOf(const EndRecord &end, const std::optional<Port> &found) const
    {
        if (!found || end.legs == 1 || isListedType(m_plan.typeOf(found->device)))
            return found;
        const QMap<int, QStringList> &names = cageOf(m_plan, *found).names;
        const QString name = portName(m_plan, *found);
        // Some makers give a whole port and its first part one name.
        auto whole = names.cbegin();
        while (!whole->contains(name) && whole.key() < found->ways)
            ++whole;
        const auto parts = names.lowerBound(
            std::max(whole.key() * end.legs, linkedDivisions(m_plan, found->device).value(found->cage)));
        if (parts == names.cend() || !whole->contains(name))
            return std::nullopt;
        const int first = int(whole->indexOf(name)) * parts.key() / whole.key();
        return Port{found->device, found->cage, first + end.leg, parts.key()};
    }

    void divideAsListed(EndRecord &end) const
    {
        if (!end.found || end.cagePorts == 0 || end.cagePorts == end.found->ways)
            return;
        const QStringList names = cageOf(m_plan, *end.found).names.value(end.cagePorts);
        if (const qsizetype index = names.indexOf(portName(m_plan, *end.found)); index >= 0)
            end.found = Port{end.found->device, end.found->cage, int(index), end.cagePorts};
    }

    void completeHost(DeviceId host, QList<ListedEnd> &ends)
    {
        const auto isFound = [](const ListedEnd &listed) { return listed.end->found.has_value(); };
        if (std::ranges::all_of(ends, isFound))
            return;
        static const QRegularExpression fitted(R"(^(hca|nic)[1-9]\d?$)", QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression systemName(
            R"(^(?:(?:mlx\d|hca|hfi|qib|mthca|ib|eth|en[opsx]|em|net|nic|rail|opa)[\w.-]*(?:[ /:]\w+)*|(?:p|port ?)?\d)$)",
            QRegularExpression::CaseInsensitiveOption);
        const auto isSystemName = [&](const QString &name) {
            return m_isSystemName(name, [&] { return name.contains(systemName); });
        };
        std::ranges::stable_sort(ends, naturalLess,
                                 [](const ListedEnd &each) -> const QString & { return each.end->port; });
        for (const ListedEnd &listed : std::as_const(ends)) {
            const QString &name = listed.end->port;
            if (listed.end->found || !m_isFitted(name, [&] { return name.contains(fitted); }))
                continue;
            const bool ethernet = listed.link->protocol == Protocol::Ethernet;
            if (ethernet != listed.end->port.startsWith("nic", Qt::CaseInsensitive))
                continue;
            while (!(listed.end->found = findPort(m_plan, host, listed.end->port)) && fitAdapterFor(host, listed)) {
            }
        }
        if (std::ranges::all_of(ends, isFound))
            return;
        QHash<QString, Port> given;
        for (const auto &[port, name] : keptPortNames(m_plan, host))
            given.insert(name.toLower(), port);
        for (const ListedEnd &listed : std::as_const(ends)) {
            if (!listed.end->found && isSystemName(listed.end->port) && !given.contains(listed.end->port.toLower()))
                listed.end->found = linkedAlready(host, listed);
            if (listed.end->found)
                given.insert(listed.end->port.toLower(), *listed.end->found);
        }
        for (const ListedEnd &listed : std::as_const(ends)) {
            const QString name = listed.end->port.toLower();
            if (listed.end->found || !isSystemName(name))
                continue;
            std::optional<Port> port = given.contains(name) ? given.value(name) : freePort(host, listed, given);
            if (!port && fitAdapterFor(host, listed))
                port = freePort(host, listed, given);
            listed.end->found = port;
            if (!port || given.contains(name))
                continue;
            given.insert(name, *port);
            keepPortName(m_plan, *port, listed.end->port);
            if (mayBeCabledAlready(host, listed, ends))
                m_perhapsMoved.append(listed.end->device + ' ' + listed.end->port);
            if (given.size() > 1 && !m_inOrder.endsWith(listed.end->device))
                m_inOrder.append(listed.end->device);
        }
    }

    /// The host has a link of that protocol on a port that the file does not name, and that might have this name.
    bool mayBeCabledAlready(DeviceId host, const ListedEnd &listed, const QList<ListedEnd> &ends) const
    {
        return std::ranges::any_of(m_plan.linksOf(host), [&](LinkId id) {
            const Link &link = m_plan.links()[id];
            const Port &port = link.portOn(host);
            return m_plan.fabrics[link.fabric].protocol == listed.link->protocol
                && cageOf(m_plan, port).use != CageUse::Management && !isNamedOtherwise(m_plan, port, listed.end->port)
                && std::ranges::none_of(ends, [&](const ListedEnd &each) { return each.end->found == port; });
        });
    }

    std::optional<Port> linkedAlready(DeviceId host, const ListedEnd &listed) const
    {
        for (const LinkId id : m_plan.linksOf(host)) {
            const Link &link = m_plan.links()[id];
            if (link.farFrom(host) == listed.far->found
                && !isNamedOtherwise(m_plan, link.portOn(host), listed.end->port))
                return link.portOn(host);
        }
        return std::nullopt;
    }

    std::optional<Port> freePort(DeviceId host, const ListedEnd &listed, const QHash<QString, Port> &given) const
    {
        for (const Port &port : portsSpeaking(m_plan, host, listed.link->protocol.value_or(Protocol::InfiniBand))) {
            if (cageOf(m_plan, port).use != CageUse::Management && !linkOn(m_plan, port)
                && std::find(given.begin(), given.end(), port) == given.end())
                return port;
        }
        return std::nullopt;
    }

    bool fitAdapterFor(DeviceId host, const ListedEnd &listed)
    {
        const Device &device = m_plan.devices()[host];
        if (m_plan.adapters[host].size() >= m_plan.typeOf(device).adapterSlots)
            return false;
        const std::optional<Port> &far = listed.far->found;
        const int speed = listed.link->speed > 0 || !far ? listed.link->speed : portSpeed(m_plan, *far);
        const QString key = adapterFor({listed.link->protocol.value_or(Protocol::InfiniBand), speed},
                                       far ? socketOf(m_plan, *far) : Socket{});
        if (key.isEmpty())
            return false;
        m_plan.adapters.add(host, {.type = useDeviceType(m_plan, m_run.catalog, key).key, .status = device.status});
        return true;
    }

    /// The slowest that is fast enough, and of those one that some cable joins to the far end.
    QString adapterFor(const Signal &signal, const Socket &far)
    {
        const auto [known, isNew] = m_adapters.try_emplace({signal, far});
        if (!isNew)
            return known->second;
        std::optional<std::tuple<bool, bool, int>> best;
        for (const DeviceType &type : std::as_const(m_run.catalog.devices)) {
            if (type.kind != DeviceKind::Adapter || type.cages.size() != 1 || type.cages.first().ports != 1
                || !type.cages.first().speaks(signal.protocol))
                continue;
            const Cage &cage = type.cages.first();
            const std::tuple rank(cage.speed < signal.speed, !canMate(m_run.catalog, socketOf(cage, 1), far, signal),
                                  std::abs(cage.speed - signal.speed));
            if (!best || rank < *best) {
                best = rank;
                known->second = type.key;
            }
        }
        return known->second;
    }

    ImportRun &m_run;
    Plan &m_plan;
    std::map<std::pair<Signal, Socket>, QString> m_adapters;
    QStringList m_inOrder;
    QStringList m_perhapsMoved;
    TextMemo<bool> m_isFitted;
    TextMemo<bool> m_isSystemName;
};

} // namespace

void findListedPorts(ImportRun &run)
{
    ListedPortFinder(run).run();
}

} // namespace rackweave
