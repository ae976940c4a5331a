#include "model/layout/floorgrid.h"

#include "model/core/arithmetic.h"
#include "model/plan/geometry.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rackweave {
namespace {

/// Up to here, one row needs shorter cables than two with an aisle between them.
constexpr int longestSingleRow = 8;

int squareRowLength(const Plan &plan, const RackType &type, int added)
{
    const int racks = plan.racks.size() + added;
    const double rowPitch = (gridCenter(type, 3, 1).y - gridCenter(type, 1, 1).y).meters() / 2;
    const int rows =
        racks <= longestSingleRow ? 1 : std::max(1, qRound(std::sqrt(racks * type.width.meters() / rowPitch)));
    int length = divideUp(racks, rows);
    for (const Rack &rack : plan.racks)
        length = std::max(length, gridSpot(type, rack.center).second);
    return length;
}

QList<GridSpot> freeSpots(const Plan &plan, const RackType &type, int racksPerRow, bool winds, qsizetype count)
{
    QList<Footprint> inTheWay;
    for (const Rack &rack : plan.racks)
        inTheWay.append(footprintOf(plan, rack));
    for (const Obstacle &obstacle : plan.obstacles)
        inTheWay.append({obstacle.center, obstacle.width, obstacle.depth});

    QList<GridSpot> spots;
    for (int row = 1; spots.size() < count; ++row) {
        const qsizetype rowStart = spots.size();
        for (int position = 1; position <= racksPerRow && spots.size() < count; ++position) {
            const Footprint wanted = footprintOf(type, gridCenter(type, row, position), gridRotation(row));
            if (std::none_of(inTheWay.cbegin(), inTheWay.cend(),
                             [&](const Footprint &other) { return wanted.overlaps(other); }))
                spots.append({row, position});
        }
        if (winds && row % 2 == 0)
            std::reverse(spots.begin() + rowStart, spots.end());
    }
    return spots;
}

Point middleOfRoom(const Plan &plan, const RackType &type, const QList<GridSpot> &spots)
{
    Point sum;
    const auto add = [&](Point center) { sum = {sum.x + center.x, sum.y + center.y}; };
    for (const Rack &rack : plan.racks)
        add(rack.center);
    for (const GridSpot &spot : spots)
        add(gridCenter(type, spot.row, spot.position));
    const qint64 racks = plan.racks.size() + spots.size();
    return {sum.x / racks, sum.y / racks};
}

QList<GridSpot> spotsInRows(const Plan &plan, const RackType &type, int rowLength, bool winds,
                            const QList<bool> &central)
{
    const QList<GridSpot> spots = freeSpots(plan, type, rowLength, winds, central.size());
    const Point middle = middleOfRoom(plan, type, spots);
    const auto offCenter = [&](int index) {
        return gridDistance(middle, gridCenter(type, spots.at(index).row, spots.at(index).position));
    };
    QList<int> order(spots.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return offCenter(a) < offCenter(b); });
    auto inner = order.begin();
    auto outer = inner + central.count(true);
    std::sort(inner, outer);
    std::sort(outer, order.end());

    QList<GridSpot> chosen;
    for (const bool isCentral : central)
        chosen.append(spots.at(isCentral ? *inner++ : *outer++));
    return chosen;
}

/// Squares, since one long cable needs optics where two of half its length do not.
double sumOfSquaredRuns(const RackType &type, const QList<GridSpot> &spots, const RackLinks &links)
{
    const auto center = [&](int rack) { return gridCenter(type, spots.at(rack).row, spots.at(rack).position); };
    double sum = 0;
    for (auto link = links.cbegin(); link != links.cend(); ++link)
        sum += link.value() * std::pow(gridDistance(center(link.key().first), center(link.key().second)).meters(), 2);
    return sum;
}

} // namespace

QList<GridSpot> spotsForRacks(const Plan &plan, const RackType &type, int racksPerRow, const QList<bool> &central,
                              const RackLinks &links)
{
    const int usual = racksPerRow > 0 ? racksPerRow : squareRowLength(plan, type, int(central.size()));
    QList<GridSpot> best = spotsInRows(plan, type, usual, true, central);
    if (links.isEmpty() || !plan.racks.isEmpty() || central.size() <= usual)
        return best;

    // A small gain is not worth a room of another shape.
    double least = 0.9 * sumOfSquaredRuns(type, best, links);
    const int stretch = racksPerRow > 0 ? 1 : 2;
    for (int length = divideUp(usual, stretch); length <= usual * stretch; ++length) {
        for (const bool winds : {true, false}) {
            const QList<GridSpot> spots = spotsInRows(plan, type, length, winds, central);
            if (const double sum = sumOfSquaredRuns(type, spots, links); sum < least) {
                least = sum;
                best = spots;
            }
        }
    }
    return best;
}

} // namespace rackweave
