#include "model/plan/roomfloor.h"

#include "model/core/tr.h"
#include "model/plan/rooms.h"

namespace rackweave {
namespace {

/// The wall passes through the area, and not only along its edge.
bool wallCuts(Point a, Point b, const Footprint &area)
{
    double first = 0;
    double last = 1;
    for (const auto &[axis, size] : {std::pair(&Point::x, area.width), std::pair(&Point::y, area.depth)}) {
        const auto start = double((a.*axis - area.center.*axis).um);
        const auto step = double((b.*axis - a.*axis).um);
        const double half = double(size.um) / 2 - 1;
        if (step == 0 && std::abs(start) >= half)
            return false;
        if (step != 0) {
            first = std::max(first, std::min((-half - start) / step, (half - start) / step));
            last = std::min(last, std::max((-half - start) / step, (half - start) / step));
        }
    }
    return first < last;
}

} // namespace

Footprint aisleOf(const RackType &type, Point center, int rotation, Face side, Length width)
{
    const int quarter = (rotation / 90 % 4 + (side == Face::Front ? 4 : 6)) % 4;
    const Length away = (type.depth + width) / 2 * (quarter == 0 || quarter == 3 ? -1 : 1);
    return quarter % 2 == 0 ? Footprint{{center.x, center.y + away}, type.width, width}
                            : Footprint{{center.x + away, center.y}, width, type.width};
}

Aisles leastAisles(const Aisles &aisles)
{
    return {aisles.cold * 3 / 4, aisles.hot * 3 / 4};
}

Footprint boundsOf(const QList<Point> &outline)
{
    const auto [left, right] = std::ranges::minmax(outline, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Point::y);
    return {{(left.x + right.x) / 2, (top.y + bottom.y) / 2}, right.x - left.x, bottom.y - top.y};
}

RoomFloor::RoomFloor(const Plan &plan, RoomId room)
    : m_outline(plan.rooms[room].outline), m_aisles(plan.rooms[room].aisles)
{
    for (const Obstacle &obstacle : plan.obstacles) {
        if (obstacle.room == room && takesFloor(obstacle.kind))
            m_obstacles.append(obstacle);
    }
}

bool RoomFloor::isInside(const Footprint &area) const
{
    bool isInside = m_outline.isEmpty();
    const Point point = area.center;
    for (qsizetype index = 0; index < m_outline.size(); ++index) {
        const Point a = m_outline.at(index);
        const Point b = m_outline.at((index + 1) % m_outline.size());
        if (wallCuts(a, b, area))
            return false;
        if ((a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (b.x - a.x).scaled((point.y - a.y).meters() / (b.y - a.y).meters()))
            isInside = !isInside;
    }
    return isInside;
}

template <typename Test> std::optional<Hindrance> RoomFloor::obstacleIn(const Footprint &area, Test counts) const
{
    for (const Obstacle &obstacle : m_obstacles) {
        if (area.overlaps(footprintOf(obstacle)) && counts(obstacle))
            return Hindrance{obstacle.id};
    }
    return std::nullopt;
}

std::optional<Hindrance> RoomFloor::hindersRack(const Footprint &area) const
{
    return isInside(area) ? obstacleIn(area, [](const Obstacle &) { return true; }) : Hindrance{};
}

std::optional<Hindrance> RoomFloor::hindersAisle(const Footprint &area) const
{
    return isInside(area) ? obstacleIn(area, [](const Obstacle &each) { return each.kind != ObstacleKind::Door; })
                          : Hindrance{};
}

std::optional<Hindrance> RoomFloor::hindersTray(const Tray &tray, Length height) const
{
    Footprint line = boundsOf({tray.from, tray.to});
    // Only its middle line must be within the walls, since it may hang on one.
    const Length hair = Length::mm(1);
    if (!isInside({line.center, std::max(line.width, hair), std::max(line.depth, hair)}))
        return Hindrance{};
    for (Length *size : {&line.width, &line.depth})
        *size = size->um == 0 ? tray.width : *size;
    return obstacleIn(line, [&](const Obstacle &each) {
        return each.kind != ObstacleKind::Door && (each.height.um == 0 || (height.um > 0 && height < each.height));
    });
}

bool RoomFloor::suitsNewRack(const RackType &type, Point center, int rotation) const
{
    if (isOpen())
        return true;
    RackType withWalkways = type;
    withWalkways.width += m_aisles.hot * 2;
    return !hindersRack(footprintOf(type, center, rotation)) && isInside(footprintOf(withWalkways, center, rotation))
        && !hindersAisle(aisleOf(type, center, rotation, Face::Front, m_aisles.cold))
        && !hindersAisle(aisleOf(type, center, rotation, Face::Rear, m_aisles.hot));
}

std::pair<int, int> gridExtent(const RoomFloor &floor, const RackType &type, const FloorGrid &grid)
{
    if (floor.outline().isEmpty())
        return {std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
    const Footprint bounds = boundsOf(floor.outline());
    return gridSpot(type, {bounds.center.x + bounds.width / 2, bounds.center.y + bounds.depth / 2}, grid);
}

QString fullRoomMessage(const Room &room, int racksTooMany)
{
    return Tr::tr("%1 is full: there is no place for %n more rack(s). Enlarge its outline, narrow its aisles, fill "
                  "the racks more densely, or put some hosts in another room.",
                  nullptr, racksTooMany)
        .arg(roomName(room));
}

QString describeHindrance(const Plan &plan, const Hindrance &hindrance)
{
    if (!hindrance.obstacle)
        return Tr::tr("a wall");
    const Obstacle &obstacle = plan.obstacles[hindrance.obstacle];
    return Tr::tr("\"%1\"").arg(obstacle.name.isEmpty() ? displayName(obstacle.kind) : obstacle.name);
}

} // namespace rackweave
