#include "model/cabling/trays.h"

#include "model/cabling/traydetours.h"
#include "model/plan/geometry.h"
#include "model/plan/rooms.h"

#include <map>
#include <set>

namespace rackweave {
namespace {

bool spanCovers(const TraySpan &outer, const TraySpan &inner)
{
    return liesOnSpan(outer, inner.first) && liesOnSpan(outer, inner.second);
}

/// Drop points, turned so that most rows run along x.
struct DropPoints {
    bool transposed = false;
    /// For each row's y, the x of its racks.
    std::map<Length, std::set<Length>> rows;
    /// For each row that runs across the others, its x and its racks' y.
    std::map<Length, std::set<Length>> crossRows;
    Length pitch;
};

DropPoints gatherDropPoints(const Plan &plan, const QList<Rack> &racks)
{
    const auto isTurned = [](const Rack &rack) { return rack.rotation % 180 != 0; };
    DropPoints drops{.transposed = 2 * std::ranges::count_if(racks, isTurned) > racks.size(),
                     .pitch = plan.typeOf(racks.first()).width};
    for (const Rack &rack : racks) {
        Point drop = dropPoint(plan, rack);
        if (drops.transposed)
            std::swap(drop.x, drop.y);
        if (isTurned(rack) == drops.transposed)
            drops.rows[drop.y].insert(drop.x);
        else
            drops.crossRows[drop.x].insert(drop.y);
    }
    return drops;
}

QList<TraySpan> straightTrays(const DropPoints &drops, int crossTrayEvery)
{
    std::set<Length> ends;
    for (const auto &[y, racks] : drops.rows)
        ends.insert({*racks.begin(), *racks.rbegin()});
    const Length left = *ends.begin();
    const Length right = *ends.rbegin();

    // For each cross tray's x, the y that it must reach.
    std::map<Length, std::set<Length>> crosses = drops.crossRows;
    if (drops.rows.size() > 1) {
        const Length step = std::max(drops.pitch, floorTile) * std::max(1, crossTrayEvery);
        for (Length x = left; x < right; x += step)
            crosses[x];
        crosses[right];
    }

    QList<TraySpan> spans;
    for (auto [y, racks] : drops.rows) {
        for (const auto &crossRow : drops.crossRows)
            racks.insert(crossRow.first);
        // Every row's tray starts at the first cross tray, which joins them all, and ends at another.
        const Length from = std::min(left, *racks.begin());
        Length to = *racks.rbegin();
        if (const auto next = crosses.lower_bound(to); next != crosses.end())
            to = next->first;
        if (from != to)
            spans.append({Point{from, y}, Point{to, y}});
        for (auto cross = crosses.lower_bound(from); cross != crosses.upper_bound(to); ++cross)
            cross->second.insert(y);
    }
    for (const auto &[x, reach] : crosses) {
        if (reach.size() > 1)
            spans.append({Point{x, *reach.begin()}, Point{x, *reach.rbegin()}});
    }
    if (drops.transposed) {
        for (auto &[from, to] : spans) {
            std::swap(from.x, from.y);
            std::swap(to.x, to.y);
        }
    }
    return spans;
}

QList<TraySpan> wantedTrays(const Plan &plan, RoomId room)
{
    QList<Rack> racks;
    QList<Point> drops;
    for (const RackId id : racksIn(plan, room)) {
        racks.append(plan.racks[id]);
        drops.append(dropPoint(plan, racks.last()));
    }
    if (racks.isEmpty())
        return {};
    return withDetours(RoomFloor(plan, room), heightOf(plan, Tray{.room = room}),
                       straightTrays(gatherDropPoints(plan, racks), plan.rooms[room].crossTrayEvery), drops);
}

bool hasBoughtCables(const Plan &plan)
{
    return plan.cables.anyOf([](const Cable &cable) { return cable.status != Status::Planned; });
}

void layRoomTrays(Plan &plan, RoomId room, bool keepOld)
{
    if (!plan.rooms[room].automaticTrays)
        return;
    std::optional<bool> hasBought;
    QList<TraySpan> wanted = wantedTrays(plan, room);
    for (const TrayId id : plan.trays.ids()) {
        const TraySpan old{plan.trays[id].from, plan.trays[id].to};
        if (plan.trays[id].room != room || wanted.removeOne(old))
            continue;
        const auto longer =
            std::find_if(wanted.begin(), wanted.end(), [&](const TraySpan &span) { return spanCovers(span, old); });
        if (longer != wanted.end()) {
            Tray &tray = plan.trays.edit(id);
            std::tie(tray.from, tray.to) = *longer;
            wanted.erase(longer);
        } else if (keepOld || (hasBought ? *hasBought : hasBought.emplace(hasBoughtCables(plan)))) {
            wanted.removeIf([&](const TraySpan &span) { return spanCovers(old, span); });
        } else {
            plan.trays.remove(id);
        }
    }
    for (const auto &[from, to] : std::as_const(wanted))
        plan.trays.add({.from = from, .to = to, .room = room});
}

void followRoom(const Plan &before, Plan &plan, RoomId id, QList<RackId> moved, bool bringsTrays)
{
    const auto isHere = [&](const Plan &each, RackId rack) {
        return each.racks.contains(rack) && each.racks[rack].room == id;
    };
    moved.removeIf([&](RackId rack) { return !isHere(before, rack) && !isHere(plan, rack); });
    const bool isNew = !before.rooms.contains(id);
    const Room room = plan.rooms[id];
    const Room was = isNew ? Room() : before.rooms[id];
    const bool hasNewRule = was.crossTrayEvery != room.crossTrayEvery || was.automaticTrays != room.automaticTrays;
    const bool hasNewFloor =
        was.outline != room.outline || was.trayLevel != room.trayLevel || before.obstacles != plan.obstacles;
    const bool hasNewClearance = before.rules.trayClearance != plan.rules.trayClearance;
    // A room that only grows keeps the ways that its cables take.
    const bool hasOnlyGrown = std::ranges::none_of(moved, [&](RackId rack) { return isHere(before, rack); });
    if (!moved.isEmpty() || hasNewRule)
        layRoomTrays(plan, id, bringsTrays || (hasOnlyGrown && !hasNewRule && !before.cables.isEmpty()));
    else if (hasNewFloor && !isNew && !hasBoughtCables(plan) && wantedTrays(before, id) != wantedTrays(plan, id))
        layRoomTrays(plan, id, bringsTrays);
    if ((moved.isEmpty() && !hasNewRule && !hasNewClearance)
        || (room.trayHeight.um > 0 && room.trayHeight != was.trayHeight))
        return;

    const auto heightWith = [&](Length stored) {
        plan.rooms.edit(id).trayHeight = stored;
        return trayHeightOf(plan, id);
    };
    const Length following = heightWith({});
    const Length staying = isNew || hasNewClearance ? following : heightWith(trayHeightOf(before, id));
    const bool follows = following == staying || (room.automaticTrays && !hasBoughtCables(before));
    plan.rooms.edit(id).trayHeight = follows ? following : staying;
}

} // namespace

void layTrays(Plan &plan, bool keepOld)
{
    for (const RoomId room : plan.rooms.ids())
        layRoomTrays(plan, room, keepOld);
}

void followRacks(const Plan &before, Plan &plan)
{
    const QList<RackId> moved = racksMovedSince(before, plan);
    // An import may bring trays and their height along with its racks.
    const bool bringsTrays = plan.trays.lastId() > before.trays.lastId();
    for (const RoomId room : plan.rooms.ids())
        followRoom(before, plan, room, moved, bringsTrays);
}

QList<RackId> racksMovedSince(const Plan &before, const Plan &plan)
{
    QList<RackId> moved = plan.types.racks == before.types.racks
        ? plan.racks.changedSince(before.racks)
        : plan.racks.changedSince({}) + before.racks.changedSince(plan.racks);
    moved.removeIf([&](RackId id) {
        if (!before.racks.contains(id) || !plan.racks.contains(id))
            return false;
        const auto shape = [id](const Plan &each) {
            const RackType &type = each.typeOf(id);
            return std::tuple(each.racks[id].room, each.racks[id].center, each.racks[id].rotation, type.width,
                              type.depth, type.height);
        };
        return shape(before) == shape(plan);
    });
    return moved;
}

} // namespace rackweave
