#include "model/layout/racking.h"

#include "model/core/arithmetic.h"
#include "model/core/error.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/edits/deviceedits.h"
#include "model/layout/floorgrid.h"
#include "model/plan/geometry.h"
#include "model/plan/mounting.h"
#include "model/plan/namer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rackweave {
namespace {

/// Above the level of any gear that stands already, which is its half unit.
constexpr double firstNewLevel = 2 * limits::rackUnits;
/// Past this many racks away, a new rack beside the hosts is the better place for a switch.
constexpr double nearbyRacks = 4;

/// Takes the first run of free units that is long enough; -1 if there is none.
int takeUnits(QList<bool> &taken, int units, bool fromTop)
{
    const int last = int(taken.size()) - units;
    for (int step = 0; step <= last; ++step) {
        const int unit = fromTop ? last - step : step;
        if (std::none_of(taken.cbegin() + unit, taken.cbegin() + unit + units, std::identity())) {
            std::fill_n(taken.begin() + unit, units, true);
            return unit;
        }
    }
    return -1;
}

} // namespace

RackDemand &RackDemand::operator+=(const RackDemand &other)
{
    heights += other.heights;
    powerW += other.powerW;
    weightKg += other.weightKg;
    draws += other.draws;
    return *this;
}

RackDemand demandOf(const DeviceType &type)
{
    return {type.chassis.isEmpty() ? QList{divideUp(type.halfUnits, 2)} : QList<int>(),
            type.powerW,
            type.weightKg,
            {drawOf(type)}};
}

RackDemand demandOf(const Plan &plan, const Device &device)
{
    RackDemand demand = demandOf(plan.typeOf(device));
    for (const Part &fitted : plan.adapters[device.id]) {
        const DeviceType &adapter = plan.types.device(fitted.type);
        demand += {{}, adapter.powerW, adapter.weightKg};
    }
    demand.draws.first().watts = demand.powerW;
    demand.draws.first().device = device.chassis ? device.chassis
        : demand.draws.first().inChassis         ? DeviceId{}
                                                 : device.id;
    return demand;
}

Racking::Racking(Plan &plan, const Catalog &catalog, RackSupplies supplies)
    : m_plan(plan), m_supplies(std::move(supplies)), m_lastLevel(firstNewLevel)
{
    if (std::ranges::any_of(plan.rooms, [](const Room &room) { return !room.power.pdu.isEmpty(); }) || hasPdus(plan))
        m_power.emplace(plan, catalog);
    QList<Rack> standing(plan.racks.begin(), plan.racks.end());
    std::stable_sort(standing.begin(), standing.end(), [](const Rack &a, const Rack &b) {
        return std::tie(a.room, a.center.y, a.center.x) < std::tie(b.room, b.center.y, b.center.x);
    });
    for (const Rack &rack : std::as_const(standing)) {
        enterRoom(rack.room);
        adopt(rack);
    }
    enterRoom(firstRoom);
}

void Racking::enterRoom(RoomId room)
{
    if (room) {
        m_room = room;
        m_supply = m_supplies.value(room);
    }
}

RoomId Racking::roomOfMost(const QList<DeviceId> &devices) const
{
    QMap<RoomId, int> counts;
    for (const DeviceId id : devices) {
        if (const RackSlot slot = slotOf(id))
            ++counts[roomOf(slot.rack)];
    }
    return counts.isEmpty() ? RoomId{} : std::max_element(counts.cbegin(), counts.cend()).key();
}

Racking::Space Racking::emptySpace(const RackType &type, int powerLimitW) const
{
    return {.room = m_room,
            .taken = QList<bool>(type.units),
            .freeUnits = type.units,
            .powerLeftW = powerLimitW > 0 ? powerLimitW : std::numeric_limits<int>::max(),
            .weightLeftKg = type.maxLoadKg > 0 ? type.maxLoadKg : std::numeric_limits<double>::max(),
            .order = m_lastOrder + 1};
}

void Racking::adopt(const Rack &rack)
{
    Space space = emptySpace(m_plan.typeOf(rack), rack.powerLimitW);
    m_lastOrder = space.order;
    space.id = rack.id;
    space.name = rack.name;
    space.assembly = rack.assembly;
    space.usable = canAddRacks() || m_supply.only.contains(rack.id);
    const auto take = [&](int first, int end) {
        for (int unit = std::max(first, 0); unit < std::min(end, int(space.taken.size())); ++unit)
            space.taken[unit] = true;
    };
    for (const int unit : rack.occupiedUnits)
        take(unit - 1, unit);
    for (const DeviceId id : m_plan.devicesIn(rack.id)) {
        const Device &device = m_plan.devices()[id];
        noteKind(space, device);
        take(device.place.halfUnit / 2, divideUp(device.place.halfUnit + halfUnitsOf(m_plan, device), 2));
        m_slots.edit(id.value) = {int(m_racks.size()), double(device.place.halfUnit)};
    }
    const RackLoad load = loadOf(m_plan, rack.id);
    space.freeUnits = int(space.taken.count(false));
    space.powerLeftW -= load.powerW;
    space.weightLeftKg -= load.weightKg;
    m_racks.append(space);
}

QList<int> Racking::racks() const
{
    QList<int> usable;
    for (int rack = 0; rack < m_racks.size(); ++rack) {
        if (m_racks.at(rack).usable && roomOf(rack) == m_room)
            usable.append(rack);
    }
    std::stable_sort(usable.begin(), usable.end(),
                     [&](int a, int b) { return m_racks.at(a).order < m_racks.at(b).order; });
    return usable;
}

bool Racking::isEmpty(int rack) const
{
    const Space &space = m_racks.at(rack);
    return space.bookings.isEmpty() && space.assembly.isEmpty() && (!space.id || m_plan.devicesIn(space.id).isEmpty());
}

double Racking::distance(int from, int to) const
{
    if (from < 0 || to < 0)
        return 0;
    const Space &a = m_racks.at(from);
    const Space &b = m_racks.at(to);
    if (a.room != b.room)
        return limits::switches;
    if (a.id && b.id)
        return gridDistance(m_plan.racks[a.id].center, m_plan.racks[b.id].center).meters() / floorTile.meters();
    // A central rack has no place in the order, and may end up anywhere.
    return std::abs(a.order - b.order) + (a.central != b.central ? nearbyRacks : 0);
}

int Racking::addRack(std::optional<int> after)
{
    Space space = emptySpace(m_supply.type, m_supply.powerLimitW);
    if (after && roomOf(*after) == m_room) {
        space.order = m_racks.at(*after).order + 0.5;
        space.central = m_racks.at(*after).central;
    } else {
        m_lastOrder = space.order;
    }
    m_racks.append(space);
    return int(m_racks.size()) - 1;
}

int Racking::addCentralRack()
{
    const int rack = addRack();
    m_racks[rack].central = true;
    return rack;
}

int Racking::addRackBesideLeaves(int leaves)
{
    const int rack = addRack(leaves);
    // Before the next host rack, which is only half a step after a network rack.
    m_racks[rack].order = m_racks.at(leaves).order + 0.25;
    m_racks[rack].besideLeaves = true;
    return rack;
}

int Racking::rackNamed(const QString &name)
{
    const auto found =
        std::find_if(m_racks.cbegin(), m_racks.cend(), [&](const Space &space) { return space.name == name; });
    if (found != m_racks.cend())
        return int(found - m_racks.cbegin());
    if (!canAddRacks())
        throw Error(Tr::tr("The room has no rack \"%1\". Add it to the room's racks.").arg(name));
    const int rack = addRack();
    m_racks[rack].name = name;
    return rack;
}

int Racking::panelUnits(int ports)
{
    // A panel has 48, but trunks come in sizes, so some of their ports stay dark.
    return divideUp(ports, 32);
}

bool Racking::fits(int rack, const RackDemand &demand, Holds respected) const
{
    const Space fresh = rack < 0 ? emptySpace(m_supply.type, m_supply.powerLimitW) : Space{};
    const Space &space = rack < 0 ? fresh : m_racks.at(rack);
    if (!hasRoom(space, demand, respected))
        return false;
    const std::optional<QList<int>> pdus = m_power ? m_power->pdusToAdd(keyOf(rack), demand.draws) : QList<int>();
    if (!pdus || pdus->isEmpty())
        return pdus.has_value();
    RackDemand withPdus = demand;
    for (qsizetype pdu = 0; pdu < pdus->size(); ++pdu)
        withPdus += demandOf(*m_power->pduType(keyOf(rack)));
    return hasRoom(space, withPdus, respected);
}

QString Racking::powerRefusal(int rack, const RackDemand &demand) const
{
    return m_power && !m_power->pdusToAdd(keyOf(rack), demand.draws) ? m_power->refusal(keyOf(rack), demand.draws)
                                                                     : QString();
}

bool Racking::hasRoom(const Space &space, const RackDemand &demand, Holds respected)
{
    const int held =
        (respected == Holds::None ? 0 : panelUnits(space.panelPorts)) + (respected == Holds::All ? space.heldUnits : 0);
    const int heldPowerW = respected == Holds::All ? space.heldPowerW : 0;
    if (!space.usable || !space.assembly.isEmpty() || demand.powerW > space.powerLeftW - heldPowerW
        || demand.weightKg > space.weightLeftKg
        || std::accumulate(demand.heights.begin(), demand.heights.end(), held) > space.freeUnits)
        return false;
    if (!space.id)
        return true;
    QList<int> heights = demand.heights;
    for (const Booking &booking : space.bookings)
        heights.append(booking.units);
    std::sort(heights.begin(), heights.end(), std::greater());
    QList<bool> taken = space.taken;
    return std::all_of(heights.cbegin(), heights.cend(),
                       [&](int units) { return units <= 1 || takeUnits(taken, units, false) >= 0; });
}

int Racking::nearestWithRoom(int rack, const RackDemand &demand, const QString &what,
                             const std::function<bool(int)> &isAllowed)
{
    if (roomOf(rack) == m_room && isAllowed(rack) && fits(rack, demand))
        return rack;
    std::optional<int> best;
    for (int other = 0; other < m_racks.size(); ++other) {
        const double away = distance(rack, other);
        if ((best ? away < distance(rack, *best) : away <= nearbyRacks || !canAddRacks()) && isAllowed(other)
            && roomOf(other) == m_room && fits(other, demand))
            best = other;
    }
    if (best)
        return *best;
    const QString needs =
        Tr::tr("%1 (%2 U, %3 kW)")
            .arg(what, QString::number(demand.heights.value(0)), QLocale().toString(demand.powerW / 1000.0));
    if (!canAddRacks())
        throw Error(
            (Tr::tr(
                 "The room's racks have no units, power or weight left for %1. Free some, or add a rack to the room.")
                 .arg(needs)
             + ' ' + powerRefusal(rack, demand))
                .trimmed());
    if (const QString refusal = powerRefusal(-1, demand); !refusal.isEmpty())
        throw Error(Tr::tr("Not even an empty rack can power %1. %2").arg(needs, refusal));
    if (!fits(-1, demand))
        throw Error(Tr::tr("Not even an empty %1 has the units, power and weight for %2. Choose a taller rack, or "
                           "raise rack_power_kw.")
                        .arg(m_supply.type.key, needs));
    return addRack(rack < 0 ? std::nullopt : std::optional(rack));
}

void Racking::noteKind(Space &space, const Device &device)
{
    space.holdsHosts = space.holdsHosts || device.role == Role::Host;
    if (device.role == Role::Spine || device.role == Role::Core)
        space.spinePlane = std::max(space.spinePlane, device.plane);
}

void Racking::charge(DeviceId device, const RackSlot &slot)
{
    noteKind(m_racks[slot.rack], m_plan.devices()[device]);
    const RackDemand demand = demandOf(m_plan, m_plan.devices()[device]);
    m_racks[slot.rack].powerLeftW -= demand.powerW;
    m_racks[slot.rack].weightLeftKg -= demand.weightKg;
    m_slots.edit(device.value) = slot;
    if (m_power)
        m_power->charge(keyOf(slot.rack), demand.draws);
}

RackSlot Racking::book(DeviceId device, int rack, std::optional<double> level)
{
    const RackSlot slot{rack, level ? *level : ++m_lastLevel};
    const int units = divideUp(m_plan.typeOf(device).halfUnits, 2);
    m_racks[rack].bookings.append(
        {device, units, slot.level, false, demandOf(m_plan, m_plan.devices()[device]).weightKg});
    m_racks[rack].freeUnits -= units;
    charge(device, slot);
    return slot;
}

void Racking::bookAtTop(DeviceId device, int rack, int gap)
{
    book(device, rack);
    Booking &booking = m_racks[rack].bookings.last();
    booking.fromTop = true;
    booking.gap = gap;
    booking.units += gap;
    m_racks[rack].freeUnits -= gap;
}

void Racking::rebook(DeviceId device, int rack)
{
    Space &old = m_racks[slotOf(device).rack];
    const RackDemand demand = demandOf(m_plan, m_plan.devices()[device]);
    old.freeUnits +=
        old.bookings.takeAt(std::ranges::find(old.bookings, device, &Booking::device) - old.bookings.begin()).units;
    old.powerLeftW += demand.powerW;
    old.weightLeftKg += demand.weightKg;
    bookAtTop(device, rack);
}

void Racking::bookInChassis(DeviceId host, DeviceId chassis, int bay)
{
    Device row = m_plan.devices()[host];
    row.chassis = chassis;
    row.place.slot = bay;
    m_plan.updateDevice(std::move(row));
    charge(host, slotOf(chassis));
    QList<Booking> &bookings = m_racks[slotOf(chassis).rack].bookings;
    if (const auto booking = std::ranges::find(bookings, chassis, &Booking::device); booking != bookings.end())
        booking->weightKg += demandOf(m_plan, m_plan.devices()[host]).weightKg;
}

QList<int> Racking::stack(const Space &space)
{
    const QList<Booking> &bookings = space.bookings;
    QList<int> order(bookings.size());
    std::iota(order.begin(), order.end(), 0);
    const auto hangs = [](const Booking &booking) { return booking.fromTop && !isHeavy(booking.weightKg); };
    // Heavy gear comes first. What hangs from the top is taken in reverse, so that names still rise from the bottom.
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
        const auto key = [&](const Booking &booking) {
            return std::tuple(isHeavy(booking.weightKg) ? -booking.weightKg : 0, hangs(booking),
                              hangs(booking) ? -booking.level : booking.level);
        };
        return key(bookings.at(a)) < key(bookings.at(b));
    });
    QList<int> units(bookings.size());
    const auto tryOrder = [&](int panels) {
        QList<bool> taken = space.taken;
        for (int panel = 0; panel < panels; ++panel)
            takeUnits(taken, 1, true);
        for (const int index : std::as_const(order))
            units[index] = takeUnits(taken, bookings.at(index).units, hangs(bookings.at(index)) && panels >= 0);
        return !units.contains(-1);
    };
    if (!tryOrder(std::min(panelUnits(space.panelPorts), space.freeUnits))) {
        // Between what stands there already, only the packing that fits() tried is sure to work.
        std::stable_sort(order.begin(), order.end(),
                         [&](int a, int b) { return bookings.at(a).units > bookings.at(b).units; });
        tryOrder(-1);
    }
    return units;
}

void Racking::standRacks()
{
    for (const RoomId room : m_plan.rooms.ids()) {
        enterRoom(room);
        standRacksOfRoom();
    }
}

void Racking::standRacksOfRoom()
{
    QList<int> added = racks();
    added.removeIf([&](int rack) { return m_racks.at(rack).id || isEmpty(rack); });
    if (added.isEmpty())
        return;
    QList<bool> central;
    QHash<int, int> placeOf;
    for (const int rack : std::as_const(added)) {
        placeOf.insert(rack, int(central.size()));
        central.append(m_racks.at(rack).central);
    }
    RackLinks links;
    for (auto link = m_links.cbegin(); link != m_links.cend(); ++link) {
        if (placeOf.contains(link.key().first) && placeOf.contains(link.key().second))
            links.insert({placeOf.value(link.key().first), placeOf.value(link.key().second)}, link.value());
    }
    const RackType grid = gridFor(added);
    const QList<GridSpot> spots = spotsForRacks(m_plan, grid, m_supply.racksPerRow, central, links, m_room);
    const FloorGrid rows = gridOf(m_plan, m_room);
    QMap<GridSpot, int> inReadingOrder;
    for (qsizetype index = 0; index < added.size(); ++index)
        inReadingOrder.insert(spots.at(index), added.at(index));

    m_plan.types.racks.insert(m_supply.type.key, m_supply.type);
    for (const auto &[spot, rack] : inReadingOrder.asKeyValueRange()) {
        m_racks[rack].id = m_plan.racks.add({.name = m_racks.at(rack).name,
                                             .type = m_supply.type.key,
                                             .center = gridCenter(grid, spot.row, spot.position, rows),
                                             .rotation = gridRotation(spot.row),
                                             .powerLimitW = m_supply.powerLimitW,
                                             .numberedFromTop = m_supply.numberedFromTop,
                                             .room = m_room});
    }
    Namer namer(m_plan);
    for (const auto &[spot, rack] : inReadingOrder.asKeyValueRange()) {
        if (m_racks.at(rack).name.isEmpty())
            m_plan.racks.edit(m_racks.at(rack).id).name = namer.rackName(spot.row, spot.position, m_room);
    }
}

void Racking::finish()
{
    standRacks();
    fillAssemblies();
    ChunkedArray<Placement> places;
    for (const Space &space : std::as_const(m_racks)) {
        const QList<int> units = stack(space);
        for (qsizetype index = 0; index < units.size(); ++index) {
            const DeviceId id = space.bookings.at(index).device;
            const DeviceType &type = m_plan.typeOf(id);
            places.edit(id.value) = {space.id, 2 * (units.at(index) + space.bookings.at(index).gap), defaultFace(type),
                                     type.halfWidth ? 1 : 0};
        }
    }
    Namer namer(m_plan);
    for (const DeviceId id : QList(m_plan.devicesIn({}))) {
        if (!slotOf(id))
            continue;
        Device device = m_plan.devices()[id];
        const int bay = device.place.slot;
        const DeviceId mount = device.chassis ? device.chassis : id;
        device.place = places.at(mount.value).rack ? places.at(mount.value) : m_plan.devices()[mount].place;
        if (device.chassis)
            device.place.slot = bay;
        if (device.role == Role::Pdu)
            placePdu(device, namer);
        m_plan.updateDevice(std::move(device));
    }
}

} // namespace rackweave
