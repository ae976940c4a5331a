#include "model/changes/gearwork.h"

#include "model/plan/geometry.h"

#include <set>

namespace rackweave {
namespace {

bool ridesInItsChassis(const Comparison &comparison, const Counterparts<Device> &device)
{
    const Device &was = comparison.before.devices()[device.before];
    const Device &is = comparison.after.devices()[device.after];
    return was.chassis && was.chassis == comparison.diff.devices.formerIds.value(is.chassis)
        && was.place.slot == is.place.slot;
}

/// For each move, the moves that wait for it to leave its old units.
QList<QList<int>> waitingMoves(const Comparison &comparison, const QList<Counterparts<Device>> &moves)
{
    const auto &[before, after, diff] = comparison;
    QHash<RackId, QList<int>> leaving;
    for (int index = 0; index < moves.size(); ++index) {
        if (const RackId rack = before.devices()[moves[index].before].place.rack)
            leaving[rack].append(index);
    }
    QList<QList<int>> waiting(moves.size());
    for (int index = 0; index < moves.size(); ++index) {
        const Device &device = after.devices()[moves[index].after];
        for (const int other : leaving.value(diff.racks.formerIds.value(device.place.rack))) {
            const QRectF taken = deviceArea(before, before.devices()[moves[other].before], Face::Front);
            if (other != index && taken.intersects(deviceArea(after, device, Face::Front)))
                waiting[other].append(index);
        }
    }
    return waiting;
}

} // namespace

QList<DeviceId> gearInTheWay(const Comparison &comparison)
{
    const Plan &before = comparison.before;
    const Plan &after = comparison.after;
    QHash<RackId, RackId> newerRacks;
    for (const auto &[newer, older] : comparison.diff.racks.formerIds.asKeyValueRange())
        newerRacks.insert(older, newer);
    QList<DeviceId> gear = comparison.diff.devices.removed;
    gear.removeIf([&](DeviceId id) {
        const Device &old = before.devices()[id];
        if (!old.place.rack)
            return true;
        if (!newerRacks.contains(old.place.rack)) {
            const Footprint spot = footprintOf(before, before.racks[old.place.rack]);
            return std::none_of(after.racks.begin(), after.racks.end(),
                                [&](const Rack &rack) { return footprintOf(after, rack).overlaps(spot); });
        }
        // A chassis that must go cannot leave some of its hosts behind.
        const bool losesChassis = std::ranges::binary_search(comparison.diff.devices.removed, old.chassis);
        const QRectF area = deviceArea(before, losesChassis ? before.devices()[old.chassis] : old, Face::Front);
        return std::ranges::none_of(after.devicesIn(newerRacks[old.place.rack]), [&](DeviceId other) {
            const Device &device = after.devices()[other];
            return device.role != Role::Chassis && deviceArea(after, device, Face::Front).intersects(area);
        });
    });
    return gear;
}

QList<GearStep> orderGearMoves(const Comparison &comparison)
{
    QList<Counterparts<Device>> moves = comparison.diff.devices.moved;
    moves.removeIf([&](const Counterparts<Device> &device) { return ridesInItsChassis(comparison, device); });
    const QList<QList<int>> waiting = waitingMoves(comparison, moves);
    QList<int> blockers(moves.size());
    std::set<int> inTheWay;
    for (int index = 0; index < moves.size(); ++index) {
        for (const int other : waiting[index]) {
            ++blockers[other];
            inTheWay.insert(index);
        }
    }
    std::set<int> ready;
    for (int index = 0; index < moves.size(); ++index) {
        if (blockers[index] == 0)
            ready.insert(index);
    }

    QList<GearStep> steps;
    QList<bool> isAside(moves.size());
    while (!ready.empty() || !inTheWay.empty()) {
        const bool isStuck = ready.empty();
        const int index = isStuck ? *inTheWay.begin() : *ready.begin();
        const bool wasAside = std::exchange(isAside[index], isStuck);
        using enum GearStep::Kind;
        steps.append({moves[index], isStuck ? SetAside : wasAside ? MountAgain : Move});
        ready.erase(index);
        for (const int other : inTheWay.erase(index) > 0 ? waiting[index] : QList<int>()) {
            if (--blockers[other] == 0)
                ready.insert(other);
        }
    }
    return steps;
}

} // namespace rackweave
