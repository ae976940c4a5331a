#include "model/plan/validate.h"

#include "model/core/limits.h"
#include "model/plan/assemblies.h"
#include "model/plan/ownfields.h"
#include "model/plan/placement.h"
#include "model/plan/ports.h"
#include "model/plan/rooms.h"
#include "model/plan/speclists.h"

#include <QSet>

#include <bitset>
#include <future>

namespace rackweave {
namespace {

/// Far beyond any room, and small enough that no sum of lengths overflows.
constexpr Length longestLength = Length::m(1e6);

template <typename Number> bool isBetween(Number value, double lowest, double highest)
{
    return double(value) >= lowest && double(value) <= highest;
}

bool isSane(Length length)
{
    return length.um >= 0 && length <= longestLength;
}

bool isSane(Point point)
{
    return isSane(point.x.abs()) && isSane(point.y.abs());
}

bool isSane(const std::optional<Ratio> &ratio)
{
    return !ratio
        || (isBetween(ratio->down, 1e-6, 1e9) && isBetween(ratio->up, 1e-6, 1e9) && isBetween(ratio->decimals, 0, 6));
}

void requireSane(bool sane, const QString &name)
{
    if (!sane)
        throw Error(Tr::tr("%1 has a size, position or number that is out of range.").arg(name));
}

void requireKnown(bool known, const QString &name)
{
    if (!known)
        throw Error(Tr::tr("%1 refers to something that is not in the plan.").arg(name));
}

template <typename Type>
const Type &requireType(const QMap<QString, Type> &types, const QString &key, const QString &name)
{
    const auto found = types.constFind(key);
    if (found == types.cend())
        throw Error(Tr::tr("%1 needs the type \"%2\", which is not in the plan.").arg(name, key));
    return *found;
}

void requireNewName(QSet<QStringView> &names, const QString &name)
{
    const qsizetype before = names.size();
    names.insert(name);
    if (names.size() == before)
        throw Error(Tr::tr("The name %1 is given twice.").arg(name));
}

/// Returns the names, with room for so many more.
template <typename Row> QSet<QStringView> validateNames(const Table<Row> &table, int more = 0)
{
    QSet<QStringView> names;
    names.reserve(table.size() + more);
    for (const Row &row : table) {
        if (row.name.isEmpty())
            throw Error(Tr::tr("A rack, device, fabric or cable has no name."));
        requireNewName(names, row.name);
    }
    return names;
}

template <typename Row> void validateRecords(const Plan &plan, const Table<Row> &table)
{
    const QStringList keys = recordKeys(plan);
    for (const Row &row : table) {
        for (const auto &entry : row.record.values().asKeyValueRange())
            requireKnown(keys.contains(entry.first), row.name);
    }
}

void validateSettings(const Plan &plan)
{
    const CablingRules &rules = plan.rules;
    const auto all = [](const auto &values, auto test) { return std::all_of(values.begin(), values.end(), test); };
    const int lastId =
        std::max({plan.racks.lastId(), plan.fabrics.lastId(), plan.cables.lastId(), plan.trays.lastId(),
                  plan.obstacles.lastId(), plan.rooms.lastId(), plan.pathways.lastId(), plan.devices().lastId(),
                  plan.links().lastId(), plan.adapters.lastId(), plan.transceivers.lastId()});
    requireSane(lastId <= limits::rowId && isBetween(plan.sparesPercent, 0, 1e4) && isSane(rules.slackPerEnd)
                    && isSane(rules.trayClearance) && isBetween(rules.slackPercent, 0, 1e4)
                    && isBetween(rules.lossBudgetDb, 0, 1e6) && isBetween(rules.lossPerPanelDb, 0, 1e6)
                    && all(rules.allowedLengths, [](Length length) { return isSane(length); })
                    && all(plan.prices, [](Cents price) { return isBetween(price, -1e15, 1e15); })
                    && all(plan.cableCounters, [](int number) { return isBetween(number, 0, 2e9); }),
                Tr::tr("The plan"));
}

void validateRooms(const Plan &plan)
{
    requireKnown(plan.rooms.contains(firstRoom), Tr::tr("The plan"));
    if (plan.rooms.size() > 1)
        validateNames(plan.rooms);
    for (const Room &room : plan.rooms) {
        requireSane(isBetween(room.crossTrayEvery, 0, 1e6) && isSane(room.picture.topLeft) && isSane(room.picture.width)
                        && isSane(room.trayHeight) && isBetween(room.aisles.cold.meters(), 0, 100)
                        && isBetween(room.aisles.hot.meters(), 0, 100) && room.floorLoad >= 0
                        && isBetween(room.racks.racksPerRow, 0, limits::hosts) && room.racks.powerLimitW >= 0
                        && std::ranges::all_of(room.outline, [](Point corner) { return isSane(corner); }),
                    roomName(room));
        if (const QString problem = outlineProblem(room.outline); !problem.isEmpty())
            throw Error(problem);
    }
    for (const Pathway &pathway : plan.pathways) {
        for (const PathwayEnd &end : {pathway.a, pathway.b}) {
            requireKnown(plan.rooms.contains(end.room), Tr::tr("A pathway"));
            requireSane(isSane(end.entry.value_or(Point{})) && isSane(pathway.length) && pathway.length.um > 0,
                        Tr::tr("A pathway"));
        }
    }
}

void validateFloor(const Plan &plan)
{
    validateRooms(plan);
    for (const Rack &rack : plan.racks) {
        const RackType &type = requireType(plan.types.racks, rack.type, rack.name);
        requireSane(isBetween(type.units, 1, limits::rackUnits) && type.width.um > 0 && type.depth.um > 0
                        && isSane(rack.center) && rack.rotation % 90 == 0 && isBetween(rack.rotation, -360, 360)
                        && isBetween(rack.firstUnit, 0, highestUnitNumber) && rack.powerLimitW >= 0,
                    rack.name);
        requireKnown(plan.rooms.contains(rack.room), rack.name);
        for (const int unit : rack.occupiedUnits)
            requireSane(isBetween(unit, 1, limits::rackUnits), rack.name);
    }
    for (const Tray &tray : plan.trays) {
        const bool followsAnAxis = tray.from.x == tray.to.x || tray.from.y == tray.to.y;
        if (!followsAnAxis || !isSane(tray.from) || !isSane(tray.to) || !isSane(tray.width) || !isSane(tray.depth)
            || !plan.rooms.contains(tray.room) || !isSane(tray.height.value_or(Length{}).abs()))
            requireSane(false, Tr::tr("A tray"));
    }
    for (const Obstacle &obstacle : plan.obstacles)
        requireSane(isSane(obstacle.center) && isSane(obstacle.width.abs()) && isSane(obstacle.depth.abs())
                        && isSane(obstacle.height) && plan.rooms.contains(obstacle.room) && obstacle.rotation % 90 == 0
                        && isBetween(obstacle.rotation, 0, 270),
                    obstacle.name);
}

bool areCounts(std::initializer_list<int> values, int least = 0)
{
    return std::ranges::all_of(values, [&](int value) { return isBetween(value, least, limits::hosts); });
}

bool areSane(const LeafRules &rules)
{
    return isSane(rules.blocking) && areCounts({rules.hostSpeed, rules.hostsPerLeaf, rules.uplinks})
        && isBetween(rules.linksPerHost, allPorts, limits::portsPerDevice);
}

void validateFabric(const Plan &plan, const Fabric &fabric)
{
    bool sane = areSane(fabric) && isBetween(fabric.reservedPorts, 0, limits::portsPerDevice)
        && isBetween(fabric.planes, 1, limits::portsPerDevice) && areCounts({fabric.spines}, noSpines)
        && areCounts({fabric.maxSwitches, fabric.peerLinks, fabric.leavesPerPod, fabric.pods, fabric.globalLinks});
    for (const GroupSpec &group : fabric.groups)
        sane = sane && areSane(group) && areCounts({group.peerLinks.value_or(0)});
    for (const SubclusterSpec &part : fabric.subclusters)
        sane = sane && isSane(part.blocking) && isBetween(part.count, 1, limits::switches);
    requireSane(sane, fabric.name);
    for (const DeviceId manager : fabric.subnetManagers)
        requireKnown(plan.devices().contains(manager), fabric.name);
}

void validateSpecLists(Plan plan)
{
    const QString name = Tr::tr("The plan");
    for (const HostGroup &group : std::as_const(plan.hostGroups))
        requireSane(areCounts({group.perRack}), name);
    visitDeviceLists(plan, [&](const SpecList &, const QList<DeviceId> &devices) {
        requireKnown(std::ranges::all_of(devices, [&](DeviceId id) { return plan.devices().contains(id); }), name);
        requireSane(std::ranges::is_sorted(devices), name);
    });
    visitRackLists(plan, [&](const SpecList &, const QList<RackChoice> &choices) {
        for (const RackChoice &choice : choices)
            requireKnown(!choice.rack || plan.racks.contains(choice.rack), name);
    });
}

void validateDevice(const Plan &plan, const Device &device)
{
    requireType(plan.types.devices, device.type, device.name);
    requireKnown((!device.fabric || plan.fabrics.contains(device.fabric))
                     && (!device.place.rack || plan.racks.contains(device.place.rack))
                     && (!device.chassis || plan.devices().contains(device.chassis)),
                 device.name);
    const QPointF drawnAt = device.diagramPosition.value_or(QPointF());
    requireSane(isBetween(device.pod, 0, limits::hosts) && isBetween(device.rail, 0, limits::portsPerDevice)
                    && isBetween(device.place.halfUnit, 0, 2 * limits::rackUnits)
                    && isBetween(device.place.slot, 0, limits::portsPerDevice)
                    && isBetween(device.plane, 0, limits::portsPerDevice) && isBetween(device.pair, 0, limits::switches)
                    && isSane(device.distance) && (device.role != Role::External || !device.place.rack)
                    && isBetween(drawnAt.manhattanLength(), 0, 1e6)
                    && plan.adapters[device.id].size() <= limits::portsPerDevice,
                device.name);
    for (const Part &adapter : plan.adapters[device.id])
        requireType(plan.types.devices, adapter.type, device.name);

    const int cages = plan.transceivers[device.id].isEmpty() ? 0 : cageCount(plan, device);
    int previous = -1;
    for (const Part &transceiver : plan.transceivers[device.id]) {
        requireType(plan.types.transceivers, transceiver.type, device.name);
        requireSane(transceiver.cage > previous && transceiver.cage < cages, device.name);
        previous = transceiver.cage;
    }
}

void validateBays(const Plan &plan)
{
    QSet<std::pair<int, int>> taken;
    for (const Device &device : plan.devices()) {
        if (!device.chassis)
            continue;
        const Device &chassis = plan.devices()[device.chassis];
        const Placement bay{chassis.place.rack, chassis.place.halfUnit, chassis.place.face, device.place.slot};
        if (chassis.role != Role::Chassis || chassis.chassis || device.place != bay
            || !isBetween(bay.slot, 1, plan.typeOf(chassis).bays) || taken.contains({chassis.id.value, bay.slot}))
            throw Error(Tr::tr("%1 is not in a bay of its own in %2.").arg(device.name, chassis.name));
        taken.insert({chassis.id.value, bay.slot});
    }
}

void validateUnits(const Plan &plan, const Rack &rack)
{
    const int height = 2 * plan.typeOf(rack).units;
    std::bitset<size_t{2} * limits::rackUnits> used;
    for (const DeviceId id : plan.devicesIn(rack.id)) {
        const Device &device = plan.devices()[id];
        if (device.chassis)
            continue;
        const DeviceType &type = plan.typeOf(device);
        const int top = device.place.halfUnit + type.halfUnits;
        bool needsCloserLook = top > height || type.standsAtSide();
        for (int half = device.place.halfUnit; half < std::min(top, height); ++half) {
            needsCloserLook = needsCloserLook || used[half];
            used[half] = true;
        }
        const QString problem = needsCloserLook ? placementProblem(plan, type, device.place, {id}) : QString();
        if (!problem.isEmpty())
            throw Error(Tr::tr("%1 does not fit where it is: %2").arg(device.name, problem));
    }
}

void validatePort(const Plan &plan, const Device &device, int cages, const Port &port)
{
    const auto partsOfCage = [&] {
        const QMap<int, QStringList> &names = cageAt(plan, device, port.cage).names;
        const auto division = names.constFind(port.ways);
        return division == names.cend() ? 0 : division->size();
    };
    if (port.cage < 0 || port.cage >= cages || port.index < 0 || port.index >= partsOfCage())
        throw Error(Tr::tr("%1 has no such port.").arg(device.name));
}

/// `ports` is only a buffer, kept from one device to the next.
void validatePortUse(const Plan &plan, const Device &device, std::vector<Port> &ports)
{
    ports.clear();
    for (const LinkId id : plan.linksOf(device.id)) {
        const Link &link = plan.links()[id];
        ports.push_back(link.a);
        ports.push_back(link.b);
        for (const PanelHop &hop : link.via)
            ports.push_back(hop.port);
    }
    std::erase_if(ports, [&](const Port &port) { return port.device != device.id; });
    std::sort(ports.begin(), ports.end());
    const int cages = cageCount(plan, device);
    for (size_t i = 0; i < ports.size(); ++i) {
        const Port &port = ports[i];
        validatePort(plan, device, cages, port);
        if (i > 0 && ports[i - 1].sameCage(port)
            && (ports[i - 1].index == port.index || ports[i - 1].ways != port.ways))
            throw Error(Tr::tr("The port %1 is used twice.").arg(describePort(plan, port)));
    }
}

void validateLink(const Plan &plan, const Link &link)
{
    bool known = plan.fabrics.contains(link.fabric) && plan.cables.contains(link.cable)
        && plan.devices().contains(link.a.device) && plan.devices().contains(link.b.device);
    for (const PanelHop &hop : link.via)
        known = known && plan.devices().contains(hop.port.device) && plan.cables.contains(hop.cable);
    const bool sane = isBetween(link.speed, 0, 1e6);
    if (!known || !sane) {
        const QString name = Tr::tr("Link %1").arg(link.id.value);
        requireKnown(known, name);
        requireSane(sane, name);
    }
}

void validateCable(const Plan &plan, const Cable &cable)
{
    requireSane(isSane(cable.length) && isSane(cable.run) && isSane(cable.runOverride.value_or(Length{})), cable.name);
    if (!cable.trunk) {
        if (plan.linksOf(cable.id).isEmpty())
            throw Error(Tr::tr("The cable %1 is plugged into nothing.").arg(cable.name));
        return;
    }
    requireSane(isBetween(cable.trunk->ports, 1, limits::portsPerDevice), cable.name);
    for (const Port &first : {cable.trunk->a, cable.trunk->b}) {
        requireKnown(plan.devices().contains(first.device), cable.name);
        const Device &panel = plan.devices()[first.device];
        const int cages = cageCount(plan, panel);
        validatePort(plan, panel, cages, first);
        for (int offset = 0; offset < cable.trunk->ports; ++offset)
            validatePort(plan, panel, cages, {panel.id, first.cage + offset});
    }
}

void validatePowerSpec(const PowerSpec &power)
{
    requireSane(isBetween(power.feeds, 1, limits::feeds) && isBetween(power.pdusPerFeed, 1, limits::sidePdus)
                    && isBetween(power.loadPercent, 1, 100),
                Tr::tr("The plan"));
}

void validateCord(const Plan &plan, const Cord &cord, QSet<QStringView> &names)
{
    requireSane(isSane(cord.length) && isSane(cord.run) && cord.id.value <= limits::rowId, cord.name);
    // One in stock keeps the id that its labels show, which its successor may have too.
    if (cord.isPlugged()) {
        if (cord.name.isEmpty())
            requireKnown(false, Tr::tr("A cord"));
        requireNewName(names, cord.name);
    }
    if (!cord.family.isEmpty())
        requireType(plan.types.cords, cord.family, cord.name);
    if (cord.device || cord.pdu)
        requireKnown(plan.devices().contains(cord.device) && plan.devices().contains(cord.pdu), cord.name);
}

void validateSockets(const Plan &plan, const Device &device)
{
    const DeviceType &type = plan.typeOf(device);
    requireSane(isBetween(device.feed, 0, limits::feeds - 1)
                    && (device.role == Role::Pdu) == (type.kind == DeviceKind::Pdu)
                    && (device.role != Role::Pdu
                        || (type.pdu.input.volts > 0 && isBetween(type.pdu.outletCount(), 1, limits::portsPerDevice))),
                device.name);
    if (plan.cordsOf(device.id).isEmpty())
        return;
    const bool isPdu = device.role == Role::Pdu;
    QList<bool> used(isPdu ? type.pdu.outletCount() : type.powerInlets);
    for (const CordId id : plan.cordsOf(device.id)) {
        const Cord &cord = plan.cords()[id];
        const int socket = isPdu ? cord.outlet : cord.inlet;
        if ((isPdu ? cord.device : cord.pdu) == device.id || socket < 0 || socket >= used.size()
            || std::exchange(used[socket], true))
            throw Error(Tr::tr("The cord %1 has no inlet or outlet of its own on %2.").arg(cord.name, device.name));
    }
}

void validatePower(const Plan &plan, QSet<QStringView> cableNames)
{
    for (const Room &room : plan.rooms)
        validatePowerSpec(room.power);
    for (const Cord &cord : plan.cords())
        validateCord(plan, cord, cableNames);
    for (const Device &device : plan.devices())
        validateSockets(plan, device);
}

void validateStock(const Plan &plan)
{
    const QString stock = Tr::tr("The stock");
    for (const Part &adapter : plan.adapters.stock())
        requireType(plan.types.devices, adapter.type, stock);
    for (const Part &transceiver : plan.transceivers.stock())
        requireType(plan.types.transceivers, transceiver.type, stock);
    for (const Cable &cable : plan.looseCables)
        requireSane(isSane(cable.length) && !plan.cables.contains(cable.id) && cable.id.value <= plan.cables.lastId(),
                    stock);
}

} // namespace

void validatePlan(const Plan &plan)
{
    validateSettings(plan);
    auto cableNames = std::async([&] {
        validateNames(plan.racks);
        validateNames(plan.fabrics);
        validateNames(plan.devices());
        validateRecords(plan, plan.racks);
        validateRecords(plan, plan.devices());
        validateRecords(plan, plan.cables);
        return validateNames(plan.cables, plan.cords().size());
    });
    validateFloor(plan);
    for (const Fabric &fabric : plan.fabrics)
        validateFabric(plan, fabric);
    for (const Device &device : plan.devices())
        validateDevice(plan, device);
    validateSpecLists(plan);
    validateStock(plan);
    validateBays(plan);
    validateAssemblies(plan);
    for (const Rack &rack : plan.racks)
        validateUnits(plan, rack);
    for (const Link &link : plan.links())
        validateLink(plan, link);
    std::vector<Port> ports;
    for (const Device &device : plan.devices())
        validatePortUse(plan, device, ports);
    for (const Cable &cable : plan.cables)
        validateCable(plan, cable);
    validatePower(plan, cableNames.get());
}

} // namespace rackweave
