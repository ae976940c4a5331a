#include "model/cabling/traygraph.h"

#include "model/plan/geometry.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

#include <map>
#include <set>
#include <unordered_map>

namespace rackweave {
namespace {

Point nearestOnTray(const Tray &tray, Point point)
{
    return {std::clamp(point.x, std::min(tray.from.x, tray.to.x), std::max(tray.from.x, tray.to.x)),
            std::clamp(point.y, std::min(tray.from.y, tray.to.y), std::max(tray.from.y, tray.to.y))};
}

} // namespace

struct TrayGraph::Private {
    struct TrayEdge {
        qint64 length = 0;
        int stretch = 0;
    };

    using JunctionGraph =
        boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property, TrayEdge>;

    struct Search {
        std::vector<qint64> distance;
        std::vector<int> previous;
    };

    int junction(Point point)
    {
        const auto [entry, isNew] = junctions.try_emplace(point, int(points.size()));
        if (isNew) {
            points.append(point);
            boost::add_vertex(graph);
        }
        return entry->second;
    }

    void join(Point from, Point to, TrayId tray)
    {
        const int a = junction(from);
        const int b = junction(to);
        if (a == b || boost::edge(a, b, graph).second)
            return;
        boost::add_edge(a, b, TrayEdge{gridDistance(from, to).um, int(stretches.size())}, graph);
        stretches.append({from, to, tray});
    }

    const Search &searchFrom(RackId rack)
    {
        const auto [entry, isNew] = searches.try_emplace(rack.value);
        Search &search = entry->second;
        if (isNew) {
            search.distance.resize(points.size());
            search.previous.resize(points.size());
            boost::dijkstra_shortest_paths_no_color_map(graph, junctionOfRack.at(rack.value),
                                                        boost::weight_map(boost::get(&TrayEdge::length, graph))
                                                            .distance_map(search.distance.data())
                                                            .predecessor_map(search.previous.data()));
        }
        return search;
    }

    QList<int> junctionsBetween(RackId from, RackId to)
    {
        const Search &search = searchFrom(from);
        QList<int> path{junctionOfRack.at(to.value)};
        while (search.previous[path.first()] != path.first())
            path.prepend(search.previous[path.first()]);
        return path.first() == junctionOfRack.at(from.value) ? path : QList<int>();
    }

    JunctionGraph graph;
    std::map<Point, int> junctions;
    QList<Point> points;
    QList<Stretch> stretches;
    QList<int> junctionOfRack;
    std::unordered_map<int, Search> searches;
};

TrayGraph::TrayGraph(const Plan &plan) : m_private(std::make_unique<Private>())
{
    const QList<Tray> trays(plan.trays.begin(), plan.trays.end());
    QList<std::set<Point>> stops(trays.size());
    for (int i = 0; i < trays.size(); ++i) {
        // Where two trays meet, the nearest point to an end of one lies on both. A tray meets itself at its ends.
        for (const Tray &other : trays) {
            for (const Point end : {other.from, other.to}) {
                if (const Point stop = nearestOnTray(trays[i], end); nearestOnTray(other, stop) == stop)
                    stops[i].insert(stop);
            }
        }
    }

    QList<std::pair<Point, Point>> spurs;
    m_private->junctionOfRack.resize(plan.racks.lastId() + 1);
    for (const Rack &rack : plan.racks) {
        const Point drop = dropPoint(plan, rack);
        m_private->junctionOfRack[rack.id.value] = m_private->junction(drop);
        const auto nearest = std::min_element(trays.begin(), trays.end(), [&](const Tray &a, const Tray &b) {
            return gridDistance(nearestOnTray(a, drop), drop) < gridDistance(nearestOnTray(b, drop), drop);
        });
        if (nearest != trays.end()) {
            spurs.append({drop, nearestOnTray(*nearest, drop)});
            stops[nearest - trays.begin()].insert(spurs.last().second);
        }
    }

    for (int i = 0; i < trays.size(); ++i) {
        for (auto stop = std::next(stops[i].begin()); stop != stops[i].end(); ++stop)
            m_private->join(*std::prev(stop), *stop, trays[i].id);
    }
    for (const auto &[drop, onTray] : std::as_const(spurs)) {
        const Point corner{onTray.x, drop.y};
        m_private->join(drop, corner, {});
        m_private->join(corner, onTray, {});
    }
}

TrayGraph::~TrayGraph() = default;

std::optional<Length> TrayGraph::distance(RackId from, RackId to)
{
    const qint64 um = m_private->searchFrom(from).distance[m_private->junctionOfRack.at(to.value)];
    return um == std::numeric_limits<qint64>::max() ? std::nullopt : std::optional(Length{um});
}

QList<int> TrayGraph::way(RackId from, RackId to)
{
    const QList<int> path = m_private->junctionsBetween(from, to);
    QList<int> stretches;
    for (int i = 1; i < path.size(); ++i)
        stretches.append(m_private->graph[boost::edge(path[i - 1], path[i], m_private->graph).first].stretch);
    return stretches;
}

QList<Point> TrayGraph::polyline(RackId from, RackId to)
{
    QList<Point> corners;
    for (const int junction : m_private->junctionsBetween(from, to)) {
        const Point point = m_private->points.at(junction);
        const qsizetype count = corners.size();
        if (count >= 2 && (corners[count - 2].x == point.x || corners[count - 2].y == point.y))
            corners.removeLast();
        corners.append(point);
    }
    return corners;
}

const QList<TrayGraph::Stretch> &TrayGraph::stretches() const
{
    return m_private->stretches;
}

} // namespace rackweave
