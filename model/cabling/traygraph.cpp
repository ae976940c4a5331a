#include "model/cabling/traygraph.h"

#include "model/cabling/traynetwork.h"
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <unordered_map>

namespace rackweave {

TrayUse cargoOf(Medium medium)
{
    return isOptical(medium) ? TrayUse::Fiber : TrayUse::Copper;
}

TrayUse cargoOf(const Plan &plan, const Cable &cable)
{
    const CableFamily *family = plan.familyOf(cable);
    return family ? cargoOf(family->medium) : TrayUse::Any;
}

bool hasDedicatedTrays(const Plan &plan)
{
    return std::any_of(plan.trays.begin(), plan.trays.end(), [](const Tray &tray) { return tray.use != TrayUse::Any; });
}

struct TrayGraph::Private {
    struct TrayEdge {
        qint64 length = 0;
        int stretch = 0;
    };

    using JunctionGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, TrayEdge,
                                                             boost::no_property, int, int>;

    struct Search {
        std::vector<qint64> distance;
        std::vector<int> previous;
    };

    /// Of the stretches that this cargo may take.
    JunctionGraph &graphFor(TrayUse cargo)
    {
        const TrayUse standIn = network.standIn(cargo);
        if (const auto known = graphs.find(standIn); known != graphs.end())
            return known->second;
        std::vector<std::pair<int, int>> ends;
        std::vector<TrayEdge> edges;
        for (int index = 0; index < network.edges.size(); ++index) {
            if (const TrayNetwork::Edge &edge = network.edges.at(index);
                (edge.cargoes & TrayNetwork::bitOf(standIn)) != 0) {
                ends.insert(ends.end(), {{edge.a, edge.b}, {edge.b, edge.a}});
                edges.insert(edges.end(), 2, {network.stretches.at(index).length.um, index});
            }
        }
        return graphs
            .try_emplace(standIn, boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), edges.begin(),
                         int(network.junctions.size()))
            .first->second;
    }

    const Search &searchFrom(int junction, TrayUse cargo)
    {
        const auto [entry, isNew] = searches.try_emplace(4 * junction + int(network.standIn(cargo)));
        Search &search = entry->second;
        if (isNew) {
            JunctionGraph &graph = graphFor(cargo);
            search.distance.resize(network.junctions.size());
            search.previous.resize(network.junctions.size());
            boost::dijkstra_shortest_paths_no_color_map(graph, junction,
                                                        boost::weight_map(boost::get(&TrayEdge::length, graph))
                                                            .distance_map(search.distance.data())
                                                            .predecessor_map(search.previous.data()));
        }
        return search;
    }

    QList<int> junctionsBetween(int from, int to, TrayUse cargo)
    {
        const Search &search = searchFrom(from, cargo);
        QList<int> path{to};
        while (search.previous[path.first()] != path.first())
            path.prepend(search.previous[path.first()]);
        return path.first() == from ? path : QList<int>();
    }

    TrayNetwork network;
    std::map<TrayUse, JunctionGraph> graphs;
    std::unordered_map<int, Search> searches;
};

TrayGraph::TrayGraph(const Plan &plan) : m_private(std::make_unique<Private>(Private{TrayNetwork(plan), {}, {}})) {}

TrayGraph::~TrayGraph() = default;

const QList<TrayGraph::Exit> &TrayGraph::exitsOf(RackId rack, TrayUse cargo) const
{
    return m_private->network.exits.at(size_t(m_private->network.standIn(cargo))).at(rack.value);
}

std::optional<Length> TrayGraph::distance(const Exit &from, const Exit &to, TrayUse cargo)
{
    const qint64 um = m_private->searchFrom(from.junction, cargo).distance[to.junction];
    return um == std::numeric_limits<qint64>::max() ? std::nullopt : std::optional(Length{um});
}

std::optional<std::pair<TrayGraph::Exit, TrayGraph::Exit>> TrayGraph::nearestExits(RackId from, RackId to,
                                                                                   TrayUse cargo)
{
    std::optional<std::pair<Exit, Exit>> nearest;
    Length least;
    for (const Exit &a : exitsOf(from, cargo)) {
        for (const Exit &b : exitsOf(to, cargo)) {
            if (const std::optional<Length> length = distance(a, b, cargo); length && (!nearest || *length < least)) {
                nearest = {a, b};
                least = *length;
            }
        }
    }
    return nearest;
}

std::optional<Length> TrayGraph::distance(RackId from, RackId to)
{
    const auto exits = nearestExits(from, to, TrayUse::Any);
    return exits ? distance(exits->first, exits->second, TrayUse::Any) : std::nullopt;
}

QList<int> TrayGraph::way(const Exit &from, const Exit &to, TrayUse cargo)
{
    const QList<int> path = m_private->junctionsBetween(from.junction, to.junction, cargo);
    const Private::JunctionGraph &graph = m_private->graphFor(cargo);
    QList<int> stretches;
    for (int i = 1; i < path.size(); ++i)
        stretches.append(graph[boost::edge(path[i - 1], path[i], graph).first].stretch);
    return stretches;
}

QList<int> TrayGraph::way(RackId from, RackId to, TrayUse cargo)
{
    const auto exits = nearestExits(from, to, cargo);
    return exits ? way(exits->first, exits->second, cargo) : QList<int>();
}

QList<std::pair<RoomId, Point>> TrayGraph::polyline(RackId from, RackId to, TrayUse cargo)
{
    const auto exits = nearestExits(from, to, cargo);
    if (!exits)
        return {};
    QList<std::pair<RoomId, Point>> corners;
    for (const int junction : m_private->junctionsBetween(exits->first.junction, exits->second.junction, cargo)) {
        const auto [room, point] = m_private->network.junctions.at(junction);
        const qsizetype count = corners.size();
        if (count >= 2 && corners[count - 2].first == room
            && (corners[count - 2].second.x == point.x || corners[count - 2].second.y == point.y))
            corners.removeLast();
        corners.append({room, point});
    }
    return corners;
}

const QList<TrayGraph::Stretch> &TrayGraph::stretches() const
{
    return m_private->network.stretches;
}

const TrayNetwork &TrayGraph::network() const
{
    return m_private->network;
}

Point TrayGraph::entryOf(PathwayId pathway, RoomId room) const
{
    return m_private->network.entries.at({pathway, room});
}

} // namespace rackweave
