#include "model/core/limits.h"
#include "model/edits/deviceedits.h"
#include "model/exchange/import/importrun.h"
#include "model/exchange/import/listedtypes.h"
#include "model/exchange/portspelling.h"
#include "model/plan/ports.h"
#include "model/power/circuits.h"

#include <QRegularExpression>

namespace rackweave {
namespace {

DeviceKind kindForRole(Role role)
{
    static const QMap<Role, DeviceKind> kinds{
        {Role::Host, DeviceKind::Host}, {Role::Chassis, DeviceKind::Chassis},   {Role::Panel, DeviceKind::Panel},
        {Role::Pdu, DeviceKind::Pdu},   {Role::External, DeviceKind::External}, {Role::Other, DeviceKind::Other}};
    return kinds.value(role, DeviceKind::Switch);
}

/// From its name, its ports' names and their number. None if nothing tells.
std::optional<Role> guessRole(const DeviceRecord &record, const QStringList &ports)
{
    const auto pattern = [](const char *text) {
        return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression panel = pattern("panel|(?<![a-z])pp(?![a-z])");
    static const QRegularExpression other = pattern("(?<![a-z])(?:pdu|ups|kvm)(?![a-z])");
    static const QRegularExpression named =
        pattern("switch|leaf|spine|(?<![a-z])(?:(?:(?:ib|eth)?sw|tor|core)(?![a-z])|(?-i:[Ss]w[A-Z]))");
    static const QRegularExpression switchPort =
        pattern(R"(^(?:swp\d|ethernet\d|ib\d+/\d|(?:eth?|gi|te|xe-|ge-|et-)\d+/\d))");
    static const QRegularExpression hostPort = pattern(R"(^(?:mlx|hca|hfi|nic|rail|en[ops]|ib\d+$|ibp|bmc|ipmi))");
    constexpr int mostHostLinks = 12;
    const QString words = record.name + ' ' + record.type;
    if (words.contains(panel))
        return Role::Panel;
    if (words.contains(other))
        return Role::Other;
    if (!ports.filter(hostPort).isEmpty())
        return Role::Host;
    if (words.contains(named) || !ports.filter(switchPort).isEmpty() || ports.size() > mostHostLinks)
        return Role::Switch;
    return std::ranges::any_of(ports, isLinuxInterface) ? std::optional(Role::Host) : std::nullopt;
}

class DeviceImporter {
public:
    explicit DeviceImporter(ImportRun &run) : m_run(run), m_plan(run.plan), m_finder(run.catalog) {}

    void run()
    {
        findShallowGear();
        // Generic adapters come with their switch.
        for (const DeviceRecord &record : std::as_const(m_run.records.devices))
            m_finder.find(record.type);
        for (const DeviceRecord &record : std::as_const(m_run.records.devices)) {
            if (!record.chassis.isEmpty())
                m_bays[record.chassis] = std::max(m_bays[record.chassis] + 1, record.slot);
        }
        for (const DeviceRecord &record : std::as_const(m_run.records.devices))
            take(record);
        for (auto each = m_modelPorts.cbegin(); each != m_modelPorts.cend(); ++each)
            addListedPorts(m_plan.types.devices[each.key()], each.value());
        if (!m_lifted.isEmpty())
            m_run.records.links = m_lifted + m_run.records.links;
        m_unknownRoles.removeDuplicates();
        m_run.remarkOn(m_unknownRoles,
                       Tr::tr("These roles are not known, so their devices have the role \"other\": %1."));
        m_run.remarkOn(m_takenForHosts,
                       Tr::tr("Nothing tells what these devices are, so they were taken for hosts. If they are not, "
                              "import a list of devices with their role or type: %1."));
        m_run.remarkOn(m_newModels,
                       Tr::tr("These types are not in the catalog, so they have only the listed ports, and no "
                              "weight or power: %1."));
    }

private:
    using PortSpeeds = QMap<QString, int>;

    /// Gathered when first needed, which is never for a list of known types and roles.
    PortSpeeds portsOf(const DeviceRecord &record)
    {
        if (!std::exchange(m_hasPorts, true))
            gatherPorts();
        return m_ports.value(record.name);
    }

    void gatherPorts()
    {
        const auto add = [&](const EndRecord &end, int speed) {
            int &known = m_ports[end.device][end.port];
            known = std::max(known, speed);
        };
        for (const LinkRecord &link : std::as_const(m_run.records.links)) {
            add(link.a, link.speed);
            add(link.b, link.speed);
            for (const HopRecord &hop : link.via)
                add(hop.panel, 0);
        }
        for (const DeviceRecord &record : std::as_const(m_run.records.devices)) {
            if (record.ports.isEmpty())
                continue;
            // Its ports are all alike, whatever some links run at.
            const PortSpeeds linked = m_ports.value(record.name);
            const int speed = linked.isEmpty() ? 0 : *std::ranges::max_element(linked);
            for (const QString &port : record.ports)
                add({record.name, port}, speed);
        }
    }

    /// Devices of one model are alike.
    static const QString &modelOrName(const DeviceRecord &record)
    {
        return record.type.isEmpty() || isUnknownType(record.type) ? record.name : record.type;
    }

    /// A list gives no depths, but gear that has other gear behind it cannot fill the rack.
    void findShallowGear()
    {
        QHash<std::pair<QString, int>, const DeviceRecord *> taken;
        for (const Face face : {Face::Front, Face::Rear}) {
            for (const DeviceRecord &record : std::as_const(m_run.records.devices)) {
                if (record.face != face || !record.unit || !record.chassis.isEmpty())
                    continue;
                for (int half = 0; half < (record.halfUnits > 0 ? record.halfUnits : 2); ++half) {
                    const std::pair spot(record.rack, qRound(*record.unit * 2) + half);
                    if (face == Face::Front)
                        taken.insert(spot, &record);
                    else if (const DeviceRecord *inFront = taken.value(spot))
                        m_shallow << modelOrName(record) << modelOrName(*inFront);
                }
            }
        }
    }

    void take(const DeviceRecord &record)
    {
        const DeviceId id = m_run.deviceIds.value(record.name);
        Device device = id ? m_plan.devices()[id] : Device{.name = record.name, .status = Status::Existing};
        if (record.status)
            m_run.settle(record.where, record.name, "status", device.status, *record.status, Status::Existing,
                         keyword<Status>);
        chooseType(record, device);
        const DeviceType &type = m_plan.typeOf(device);
        if (record.role && *record.role != Role::Switch && kindForRole(*record.role) == type.kind)
            device.role = *record.role;
        else if (!id || kindForRole(device.role) != type.kind)
            device.role = roleForKind(type.kind);
        if (!id)
            device.place.face = defaultFace(type);
        device.fabric = isSwitch(device.role) ? device.fabric : FabricId{};
        device.pod = record.pod > 0 ? record.pod : device.pod;
        device.rail = record.rail > 0 ? record.rail : device.rail;
        if (isSwitch(device.role)) {
            device.plane = record.plane > 0 ? record.plane : device.plane;
            device.pair = record.pair > 0 ? record.pair : device.pair;
        } else if (device.role == Role::External) {
            device.distance = record.distance.value_or(device.distance);
        }
        device.airflow = record.airflow == Airflow::Unknown ? device.airflow : record.airflow;
        if (record.feed && device.role == Role::Pdu && id)
            m_run.settle(record.where, record.name, "feed", device.feed, *record.feed, -1, feedName);
        else if (device.role == Role::Pdu)
            device.feed = record.feed.value_or(device.feed);
        device.pinned = record.pinned.value_or(device.pinned);
        device.guids += record.guids;
        device.guids.removeDuplicates();
        m_run.settleRecord(record.where, record.name, device.record, record.asset);

        if (!record.mentioned)
            m_run.account(record.where, m_run.before.devices().contains(id));
        if (id)
            m_plan.updateDevice(device);
        else
            m_run.deviceIds.insert(record.name, device.id = m_plan.insertDevice(device));
        fitAdapters(record, device);
        if (device.role == Role::Switch && !portsOf(record).isEmpty())
            m_run.withoutRole.insert(m_run.deviceIds.value(record.name));
    }

    void chooseType(const DeviceRecord &record, Device &device)
    {
        QString key = m_finder.find(record.type);
        if (!key.isEmpty() && m_run.catalog.device(key).kind == DeviceKind::Adapter)
            key.clear();
        const bool provisional = !device.id || isListedType(m_plan.typeOf(device));
        if (key.isEmpty() && provisional) {
            giveListedType(record, device);
        } else if (!key.isEmpty() && key != device.type) {
            const bool carriesTrunks = device.id && device.role == Role::Panel && !m_plan.linksOf(device.id).isEmpty();
            if ((!provisional && !m_run.options.update) || carriesTrunks) {
                m_run.conflict(record.where, ImportRun::disagreement(record.name, "type", key, device.type));
                return;
            }
            liftLinks(record, device);
            device.type = useDeviceType(m_plan, m_run.catalog, key).key;
        }
    }

    /// A role that is not known is no reason to take gear for a host. A cable list may still show it to be a switch.
    DeviceKind kindWithoutRole(const DeviceRecord &record, const QStringList &ports)
    {
        const std::optional<Role> clue = guessRole(record, ports);
        const Role guess = clue.value_or(Role::Host);
        if (!clue && record.unknownRole.isEmpty())
            m_takenForHosts.append(record.name);
        if (record.unknownRole.isEmpty() || (record.mentioned && guess != Role::Host))
            return kindForRole(guess);
        m_unknownRoles.append(record.unknownRole);
        return DeviceKind::Other;
    }

    void giveListedType(const DeviceRecord &record, Device &device)
    {
        PortSpeeds ports = portsOf(record);
        if (ports.size() > limits::portsPerDevice)
            throw Error(Tr::tr("%1 has more than the limit of %2 ports.")
                            .arg(record.name, QString::number(limits::portsPerDevice)));
        const bool hadModel = device.id && !isUnknownType(device.type);
        const bool hasModel = !record.type.isEmpty() && !isUnknownType(record.type);
        DeviceType type = device.id ? m_plan.typeOf(device) : DeviceType{{.unconfirmed = "all figures"}};
        const int bays = m_bays.value(record.name);
        if (bays > 0)
            type.kind = DeviceKind::Chassis;
        else if (record.role)
            // A list tells nothing of a PDU's input and banks.
            type.kind = kindForRole(*record.role == Role::Pdu ? Role::Other : *record.role);
        else if (!device.id || (type.kind == DeviceKind::Host && type.cages.isEmpty()))
            type.kind = kindWithoutRole(record, ports.keys());
        type.bays = type.kind == DeviceKind::Chassis ? std::max({1, bays, type.bays}) : 0;
        type.halfUnits = record.halfUnits > 0 ? record.halfUnits : type.halfUnits;
        if (!device.id && m_shallow.contains(modelOrName(record)))
            type.depth = Length::mm(300);
        type.managed = type.kind == DeviceKind::Switch;

        // Devices of one model have the same ports, so all that any of them shows. Others keep their own.
        QStringList signature{keyword(type.kind), QString::number(type.halfUnits), QString::number(type.bays),
                              device.type, QString::number(type.depth.um)};
        if (hadModel || hasModel) {
            type.name = hadModel ? type.name : record.type;
            signature.append(listedKey(type.name));
        } else {
            type.name = QString("Unknown %1").arg(type.kind == DeviceKind::Other ? "device" : keyword(type.kind));
            for (auto port = ports.cbegin(); port != ports.cend(); ++port)
                signature += QStringList{port.key(), QString::number(port.value())};
        }
        if (!m_listedKeys.contains(signature)) {
            if (!hadModel && !hasModel)
                addListedPorts(type, ports);
            if (hasModel && !hadModel && !m_newModels.contains(record.type))
                m_newModels.append(record.type);
            const QString stem = hadModel || hasModel ? listedKey(type.name) : type.name.toLower().replace(' ', '-');
            // A site has many such types, and the catalog lists them by name.
            if (!hadModel && !hasModel && !type.cages.isEmpty())
                type.name += QString(", %1-port").arg(type.cages.size());
            m_listedKeys.insert(signature, storeListedType(type, stem, hadModel || hasModel));
        }
        device.type = m_listedKeys.value(signature);
        if (hadModel || hasModel) {
            PortSpeeds &all = m_modelPorts[device.type];
            for (auto port = ports.cbegin(); port != ports.cend(); ++port)
                all[port.key()] = std::max(all.value(port.key()), port.value());
        }
    }

    /// Under the key that it has, unless it differs from the plan's type of that key.
    QString storeListedType(DeviceType type, const QString &stem, bool isModel)
    {
        if (type.key.isEmpty() || (isModel && isUnknownType(type.key)))
            type.key = stem;
        while (m_plan.types.devices.contains(type.key)) {
            const DeviceType &own = m_plan.types.device(type.key);
            if (own == type
                || (isModel && type.cages.isEmpty() && own.kind == type.kind && own.halfUnits == type.halfUnits
                    && own.bays >= type.bays))
                return type.key;
            type.key = stem + '-' + QString::number(++m_copies[stem] + 1);
        }
        m_plan.types.devices.insert(type.key, type);
        return type.key;
    }

    /// Takes its links out of the plan, to be put back on the ports of the same names.
    void liftLinks(const DeviceRecord &record, const Device &device)
    {
        if (!device.id)
            return;
        const auto endAt = [&](const Port &port) {
            return EndRecord{m_plan.devices()[port.device].name, portName(m_plan, port)};
        };
        for (const LinkId id : QList(m_plan.linksOf(device.id))) {
            const Link link = m_plan.links()[id];
            m_lifted.append({.where = record.where,
                             .a = endAt(link.a),
                             .b = endAt(link.b),
                             .speed = link.speed,
                             .fabric = m_plan.fabrics[link.fabric].name,
                             .lifted = link});
            m_plan.eraseLink(id);
        }
        m_plan.transceivers.edit(device.id).clear();
    }

    /// Where the file says nothing, an adapter that had its host's status follows the host.
    void updateAdapterStatus(const DeviceRecord &record, const Device &device)
    {
        QList<Part> adapters = m_plan.adapters[device.id];
        for (qsizetype slot = 0; slot < adapters.size(); ++slot) {
            Status &status = adapters[slot].status;
            if (const std::optional<Status> listed = record.adapterStatus.value(slot))
                m_run.settle(record.where, record.name, "adapter_status", status, *listed, Status::Existing,
                             keyword<Status>);
            else if (status == m_run.before.devices()[device.id].status)
                status = device.status;
        }
        if (adapters != m_plan.adapters[device.id])
            m_plan.adapters.edit(device.id) = adapters;
    }

    void fitAdapters(const DeviceRecord &record, const Device &device)
    {
        QList<Part> adapters;
        for (const QString &name : record.adapters) {
            const QString key = m_finder.find(name);
            if (key.isEmpty() || m_run.catalog.device(key).kind != DeviceKind::Adapter) {
                m_run.conflict(record.where, Tr::tr("The catalog has no adapter \"%1\".").arg(name));
                return;
            }
            const Status status = record.adapterStatus.value(adapters.size()).value_or(device.status);
            adapters.append({.type = useDeviceType(m_plan, m_run.catalog, key).key, .status = status});
        }
        if (adapters.isEmpty())
            return;
        if (haveSameTypes(adapters, m_plan.adapters[device.id])) {
            updateAdapterStatus(record, device);
            return;
        }
        if (adapters.size() > m_plan.typeOf(device).adapterSlots && !isListedType(m_plan.typeOf(device))) {
            m_run.conflict(record.where, Tr::tr("%1 has no slots for so many adapters.").arg(record.name));
            return;
        }
        // A listed type may gain ports, which would shift those of its adapters.
        if (isListedType(m_plan.typeOf(device)))
            return;
        liftLinks(record, device);
        m_plan.adapters.edit(device.id).clear();
        for (const Part &adapter : std::as_const(adapters))
            m_plan.adapters.add(device.id, adapter);
    }

    ImportRun &m_run;
    Plan &m_plan;
    TypeFinder m_finder;
    /// By device name.
    QHash<QString, PortSpeeds> m_ports;
    bool m_hasPorts = false;
    QHash<QString, int> m_bays;
    QSet<QString> m_shallow;
    /// By type key.
    QMap<QString, PortSpeeds> m_modelPorts;
    QHash<QStringList, QString> m_listedKeys;
    QHash<QString, int> m_copies;
    QStringList m_newModels;
    QStringList m_unknownRoles;
    QStringList m_takenForHosts;
    QList<LinkRecord> m_lifted;
};

} // namespace

void importDevices(ImportRun &run)
{
    DeviceImporter(run).run();
}

void identifyEnds(ImportRun &run)
{
    for (LinkRecord &link : run.records.links) {
        link.a.id = run.deviceIds.value(link.a.device);
        link.b.id = run.deviceIds.value(link.b.device);
        for (HopRecord &hop : link.via)
            hop.panel.id = run.deviceIds.value(hop.panel.device);
    }
}

} // namespace rackweave
