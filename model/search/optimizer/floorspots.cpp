#include "model/search/optimizer/floorspots.h"

#include "model/cabling/traygraph.h"
#include "model/cabling/trays.h"
#include "model/core/text.h"
#include "model/plan/geometry.h"
#include "model/plan/namer.h"
#include "model/plan/roomfloor.h"
#include "model/power/autoplug.h"

#include <set>

namespace rackweave::optimizer {
namespace {

constexpr Length whereNoTrayLeads = Length::m(5'000);

/// Stands a copy of a planned rack in each free place of the grid that the planned racks span.
void fillGaps(Plan &plan, RoomId room)
{
    const FloorGrid grid = gridOf(plan, room);
    const RoomFloor floor(plan, room);
    std::set<int> rows;
    std::set<int> positions;
    std::optional<Rack> model;
    for (const Rack &rack : plan.racks) {
        const auto [row, position] = gridSpot(plan.typeOf(rack), rack.center, grid);
        if (rack.room != room || !isFree(rack) || (model && rack.type != model->type)
            || gridCenter(plan.typeOf(rack), row, position, grid) != rack.center || gridRotation(row) != rack.rotation)
            continue;
        model = rack;
        rows.insert(row);
        positions.insert(position);
    }
    for (const int row : rows) {
        for (const int position : positions) {
            const RackType &type = plan.typeOf(*model);
            const FloorPosition floorPosition{gridCenter(type, row, position, grid), gridRotation(row), room};
            if (floorPositionProblem(plan, type, floorPosition).isEmpty()
                && floor.suitsNewRack(type, floorPosition.center, floorPosition.rotation))
                plan.racks.add({.type = model->type,
                                .center = floorPosition.center,
                                .rotation = floorPosition.rotation,
                                .room = room});
        }
    }
}

QString templateName(const Plan &plan, const Rack &rack, int number)
{
    const auto [row, position] = gridSpot(plan.typeOf(rack), rack.center, gridOf(plan, rack.room));
    return fillTemplate(
        rackNamePattern(plan, rack.room),
        {{"row", rowLetters(row)}, {"position", QString::number(position)}, {"n", QString::number(number)}});
}

} // namespace

FloorSpots::FloorSpots(const Plan &plan)
{
    Plan full = plan;
    for (const Room &room : plan.rooms)
        fillGaps(full, room.id);
    layTrays(full);
    for (const Rack &rack : full.racks) {
        const RackType &type = full.typeOf(rack);
        spots.push_back({{rack.center, rack.rotation, rack.room},
                         plan.racks.contains(rack.id) ? rack.id : RackId{},
                         type.width,
                         type.depth});
    }
    TrayGraph trays(full);
    distances.reserve(spots.size() * spots.size());
    for (const Rack &from : full.racks) {
        for (const Rack &to : full.racks)
            distances.push_back(int(trays.distance(from.id, to.id).value_or(whereNoTrayLeads).um / 10'000));
    }
}

bool isNamedForItsSpot(const Plan &plan, const Rack &rack)
{
    const bool counts = templateName(plan, rack, 1) != templateName(plan, rack, 2);
    for (int number = 1; number <= (counts ? plan.racks.lastId() : 1); ++number) {
        if (templateName(plan, rack, number) == rack.name)
            return true;
    }
    return false;
}

void moveAndRenameRacks(Plan &plan, const Catalog &catalog, const QMap<RackId, FloorPosition> &moves)
{
    QList<RackId> renamed = moves.keys();
    renamed.removeIf([&](RackId id) { return !isNamedForItsSpot(plan, plan.racks[id]); });
    moveRacks(plan, catalog, moves);
    const auto spotOf = [&](RackId id) {
        return gridSpot(plan.typeOf(id), plan.racks[id].center, gridOf(plan, plan.racks[id].room));
    };
    std::ranges::sort(renamed, {}, spotOf);
    const Table<Rack> oldRacks = plan.racks;
    for (const RackId id : std::as_const(renamed))
        plan.racks.edit(id).name.clear();
    Namer namer(plan);
    for (const RackId id : std::as_const(renamed)) {
        const QString name = namer.rackName(spotOf(id).first, spotOf(id).second, plan.racks[id].room);
        plan.racks.edit(id).name = name;
    }
    renamePdusAfterRacks(plan, oldRacks);
}

} // namespace rackweave::optimizer
