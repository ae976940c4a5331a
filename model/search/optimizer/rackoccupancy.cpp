#include "model/search/optimizer/rackoccupancy.h"

#include "model/edits/deviceedits.h"
#include "model/plan/assemblies.h"
#include "model/plan/geometry.h"

#include <span>

namespace rackweave::optimizer {
namespace {

constexpr double noLimit = 1e12;

/// Its cords end on the panels of its rack, or would need panels if it left.
bool dependsOnPanels(const Plan &plan, DeviceId device)
{
    return std::ranges::any_of(plan.linksOf(device), [&](LinkId id) {
        const Link &link = plan.links()[id];
        return !link.via.isEmpty() || (link.fabric && plan.fabrics[link.fabric].patchPanels);
    });
}

/// `leaves_in` or `spines_in` says which racks it belongs in.
bool isSitedByBrief(const Plan &plan, const Device &device)
{
    const auto sitesLeaves = [](const Fabric &fabric, const auto &test) {
        return test(fabric.leavesIn.kind)
            || std::ranges::any_of(fabric.groups, [&](const GroupSpec &group) { return test(group.leavesIn.kind); });
    };
    const auto isChosen = [](SiteKind kind) { return kind != SiteKind::Usual && kind != SiteKind::HostRacks; };
    if (device.fabric) {
        const Fabric &fabric = plan.fabrics[device.fabric];
        return device.role == Role::Leaf
            ? sitesLeaves(fabric, isChosen)
            : isChosen(fabric.spinesIn.kind) || fabric.leavesIn.kind == SiteKind::NetworkRacks;
    }
    return std::ranges::any_of(plan.linksOf(device.id), [&](LinkId link) {
        const FabricId fabric = plan.links()[link].fabric;
        return fabric && sitesLeaves(plan.fabrics[fabric], [](SiteKind kind) { return kind == SiteKind::EachRack; });
    });
}

/// Empty for gear that stays where it is.
std::optional<Item> itemOf(const Plan &plan, const Wiring &wiring, const Device &mounted)
{
    const DeviceType &type = plan.typeOf(mounted);
    if (type.halfWidth || type.halfUnits == 0 || mounted.role == Role::Panel || mounted.role == Role::Pdu
        || mounted.role == Role::Other || assemblyOf(plan, mounted))
        return std::nullopt;
    const UnitPosition home{mounted.place.rack, mounted.place.halfUnit};
    Item item{.device = mounted.id, .home = home, .position = home, .halfUnits = type.halfUnits, .depth = type.depth};
    for (const DeviceId id : hostsInChassis(plan, mounted.id) + QList{mounted.id}) {
        const Device &device = plan.devices()[id];
        if (wiring.isAnchored(device))
            return std::nullopt;
        item.powerW += powerOf(plan, device);
        item.staysInRack = item.staysInRack || wiring.dependsOnRackName(device) || isSitedByBrief(plan, device)
            || dependsOnPanels(plan, id);
        for (const int plug : wiring.plugsOfDevice[id.value]) {
            item.plugs.push_back(plug);
            item.wires.insert(item.wires.end(), wiring.plugs[plug].wires.begin(), wiring.plugs[plug].wires.end());
        }
    }
    return item;
}

} // namespace

RackOccupancy::RackOccupancy(const Plan &plan, const Catalog &catalog, const Wiring &wiring)
    : m_power(plan, catalog), m_racks(plan.racks.lastId() + 1)
{
    QStringList hostTypes;
    for (const Rack &rack : plan.racks)
        addRack(plan, wiring, rack, hostTypes);
    limitHosts(hostTypes.size());
}

void RackOccupancy::addRack(const Plan &plan, const Wiring &wiring, const Rack &rack, QStringList &hostTypes)
{
    const RackType &type = plan.typeOf(rack);
    const RackLoad load = loadOf(plan, rack.id);
    RackSpace &space = m_racks[rack.id.value];
    space = {.owners = std::vector<int>(size_t(type.units) * 2, vacant),
             .spareW = rack.powerLimitW > 0 ? rack.powerLimitW - load.powerW : noLimit,
             .spareKg = type.maxLoadKg > 0 ? type.maxLoadKg - load.weightKg : noLimit,
             .depth = type.depth};
    const auto unitsOf = [&](int first, int count) {
        const int size = int(space.owners.size());
        return std::span(space.owners.begin() + std::clamp(first, 0, size),
                         space.owners.begin() + std::clamp(first + count, 0, size));
    };
    for (const int unit : rack.occupiedUnits)
        std::ranges::fill(unitsOf(2 * unit - 2, 2), blocked);
    // Counts down once for each device, so gear that shares its units with other gear ends up below `blocked`.
    QList<DeviceId> mounted = plan.devicesIn(rack.id);
    mounted.removeIf([&](DeviceId id) { return bool(plan.devices()[id].chassis); });
    for (const DeviceId id : std::as_const(mounted))
        std::ranges::for_each(unitsOf(plan.devices()[id].place.halfUnit, plan.typeOf(id).halfUnits),
                              [](int &owner) { --owner; });

    if (!rack.assembly.isEmpty())
        std::ranges::fill(space.owners, blocked);

    int switchHalfUnits = 0;
    for (const DeviceId id : std::as_const(mounted)) {
        const Device &device = plan.devices()[id];
        const auto units = unitsOf(device.place.halfUnit, plan.typeOf(id).halfUnits);
        std::optional<Item> item = m_power.anchors(id) ? std::nullopt : itemOf(plan, wiring, device);
        const MountedWeight weight = mountedWeightOf(plan, device);
        m_hasHeavyGear = m_hasHeavyGear || isHeavy(weight.weightKg);
        if (!item || std::ranges::count(units, blocked) != item->halfUnits) {
            space.fixedWeights.append(weight);
            continue;
        }
        item->weightKg = weight.weightKg;
        if (isSwitch(device.role)) {
            switchHalfUnits += item->halfUnits;
        } else {
            if (!hostTypes.contains(device.type))
                hostTypes.append(device.type);
            item->hostKind = int(hostTypes.indexOf(device.type));
            space.hostCeiling = std::max(space.hostCeiling, device.place.halfUnit + item->halfUnits);
        }
        std::ranges::fill(units, int(items.size()));
        items.push_back(std::move(*item));
    }
    space.hostCeiling += switchHalfUnits;
}

/// A rack takes only hosts of the types that it has, and no more than the fullest rack: that keeps a brief's per_rack.
void RackOccupancy::limitHosts(qsizetype kinds)
{
    std::vector<int> most(kinds);
    for (RackSpace &space : m_racks)
        space.spareHosts.resize(kinds);
    for (const Item &item : items) {
        if (item.isHost())
            most[item.hostKind] =
                std::max(most[item.hostKind], ++m_racks[item.home.rack.value].spareHosts[item.hostKind]);
    }
    for (RackSpace &space : m_racks) {
        for (size_t kind = 0; kind < most.size(); ++kind)
            space.spareHosts[kind] = space.spareHosts[kind] > 0 ? most[kind] - space.spareHosts[kind] : 0;
    }
}

Shift RackOccupancy::insertion(int item, const UnitPosition &position, bool upward) const
{
    const RackSpace &space = m_racks[position.rack.value];
    const int size = int(space.owners.size());
    // Pushing down is pushing up in a rack that stands on its head.
    const auto turned = [&](int first, int count) { return upward ? first : size - first - count; };
    int at = turned(position.halfUnit, 2);
    if (const int there = space.owners[turned(at, 1)]; there >= 0)
        at = turned(items[there].position.halfUnit, items[there].halfUnits);

    Shift shift{{item, {position.rack, turned(at, items[item].halfUnits)}}};
    for (int end = at + items[item].halfUnits; at < end; ++at) {
        const int owner = at < size ? space.owners[turned(at, 1)] : blocked;
        if (owner <= blocked)
            return {};
        if (owner == vacant || owner == item || owner == shift.back().first)
            continue;
        const Item &pushed = items[owner];
        const int halfUnit = turned(end, pushed.halfUnits);
        if (pushed.isHost() && upward && halfUnit + pushed.halfUnits > space.hostCeiling)
            return {};
        shift.push_back({owner, {position.rack, halfUnit}});
        end += pushed.halfUnits;
    }
    return shift;
}

Shift RackOccupancy::toLowestGap(int item, RackId rack) const
{
    const std::vector<int> &owners = m_racks[rack.value].owners;
    const int height = items[item].halfUnits;
    for (int halfUnit = 0; halfUnit + height <= int(owners.size()); halfUnit += 2) {
        if (std::count(owners.begin() + halfUnit, owners.begin() + halfUnit + height, vacant) == height)
            return {{item, {rack, halfUnit}}};
    }
    return {};
}

qsizetype RackOccupancy::topHeavyCount(RackId rack, const Shift &shift) const
{
    const RackSpace &space = m_racks[rack.value];
    QList<MountedWeight> weights = space.fixedWeights;
    const auto add = [&](int index, int halfUnit) {
        weights.append({items[index].device, halfUnit, items[index].halfUnits, items[index].weightKg});
    };
    for (int halfUnit = 0; halfUnit < halfUnitsIn(rack); ++halfUnit) {
        const int owner = space.owners[halfUnit];
        if (owner >= 0 && items[owner].position.halfUnit == halfUnit
            && std::ranges::find(shift, owner, &Shift::value_type::first) == shift.end())
            add(owner, halfUnit);
    }
    for (const auto &[index, position] : shift) {
        if (position.rack == rack)
            add(index, position.halfUnit);
    }
    return topHeavyGear(weights, halfUnitsIn(rack)).size();
}

bool RackOccupancy::keepsHeavyGearLow(const Shift &shift) const
{
    RackId checked;
    for (const auto &[index, position] : shift) {
        const Item &item = items[index];
        const int highest = std::max(item.home.halfUnit, halfUnitsIn(position.rack) / 2 - item.halfUnits);
        if (!item.isHost() && isHeavy(item.weightKg) && position.halfUnit > highest)
            return false;
        if (std::exchange(checked, position.rack) != position.rack
            && topHeavyCount(position.rack, shift) > topHeavyCount(position.rack, {}))
            return false;
    }
    return true;
}

bool RackOccupancy::allows(const Shift &shift) const
{
    if (m_hasHeavyGear && !keepsHeavyGearLow(shift))
        return false;
    return std::ranges::all_of(shift, [&](const std::pair<int, UnitPosition> &move) {
        const Item &item = items[move.first];
        const RackId rack = move.second.rack;
        if (rack == item.position.rack)
            return true;
        int watts = item.powerW;
        double kilograms = item.weightKg;
        int hosts = int(item.isHost());
        for (const auto &[index, position] : shift) {
            if (const Item &leaving = items[index]; leaving.position.rack == rack && position.rack != rack) {
                watts -= leaving.powerW;
                kilograms -= leaving.weightKg;
                hosts -= int(leaving.hostKind == item.hostKind);
            }
        }
        const RackSpace &space = m_racks[rack.value];
        return !item.staysInRack && item.depth <= space.depth && watts <= std::max(0.0, space.spareW)
            && kilograms <= std::max(0.0, space.spareKg) && (!item.isHost() || hosts <= space.spareHosts[item.hostKind])
            && keepsWithinPdus(shift, rack);
    });
}

bool RackOccupancy::keepsWithinPdus(const Shift &shift, RackId rack) const
{
    if (m_power.isIdle())
        return true;
    QList<DeviceId> arriving;
    QList<DeviceId> leaving;
    for (const auto &[index, position] : shift) {
        if ((items[index].position.rack == rack) != (position.rack == rack))
            (position.rack == rack ? arriving : leaving).append(items[index].device);
    }
    return m_power.allows(rack, arriving, leaving);
}

void RackOccupancy::apply(const Shift &shift)
{
    for (const auto &move : shift)
        occupy(move.first, -1);
    for (const auto &[item, position] : shift) {
        m_power.move(items[item].device, items[item].position.rack, position.rack);
        items[item].position = position;
        occupy(item, 1);
    }
}

void RackOccupancy::occupy(int item, int sign)
{
    const Item &row = items[item];
    RackSpace &space = m_racks[row.position.rack.value];
    std::fill_n(space.owners.begin() + row.position.halfUnit, row.halfUnits, sign > 0 ? item : vacant);
    space.spareW -= sign * row.powerW;
    space.spareKg -= sign * row.weightKg;
    if (row.isHost())
        space.spareHosts[row.hostKind] -= sign;
}

} // namespace rackweave::optimizer
