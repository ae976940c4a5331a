#include "model/analysis/traffic.h"

#include "model/analysis/shortestpaths.h"
#include "model/analysis/throughput.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/plan/namefinder.h"

#include <QRegularExpression>

#include <algorithm>

namespace rackweave {
namespace {

std::vector<int> hostsInNameOrder(const Plan &plan, const FabricGraph &graph)
{
    std::vector<int> hosts;
    for (int host = 0; host < graph.hostCount(); ++host) {
        if (!graph.hosts[host].links.empty())
            hosts.push_back(host);
    }
    const auto byName = [&](int a, int b) {
        return naturalLess(plan.devices()[graph.hosts[a].device].name, plan.devices()[graph.hosts[b].device].name);
    };
    if (!std::ranges::is_sorted(hosts, byName))
        std::ranges::sort(hosts, byName);
    return hosts;
}

void addGridFlows(Traffic &traffic, const std::vector<int> &hosts, QList<int> grid)
{
    if (grid.isEmpty()) {
        grid = {1, 1, 1};
        for (int next = 0; qint64(grid[0]) * grid[1] * grid[2] < qint64(hosts.size()); ++next)
            ++grid[next % 3];
    }
    qint64 used = 1;
    QStringList sizes;
    for (const int size : std::as_const(grid)) {
        used = std::min(used * size, qint64(hosts.size()));
        sizes.append(QString::number(size));
    }
    qint64 stride = 1;
    for (const int size : std::as_const(grid)) {
        for (qint64 rank = 0; rank < used && stride < used; ++rank) {
            const qint64 place = rank / stride % size;
            const qint64 next = place + 1 < size && rank + stride < used ? rank + stride : rank - place * stride;
            if (next != rank)
                traffic.flows.insert(traffic.flows.end(), {{hosts[rank], hosts[next]}, {hosts[next], hosts[rank]}});
        }
        stride = std::min(stride * size, used);
    }
    traffic.description = Tr::tr("Hosts in name order exchange with their neighbors on a grid of %1 that wraps around.")
                              .arg(sizes.join(" × "));
}

int namedLeaf(const Plan &plan, const FabricGraph &graph, const QString &name)
{
    const DeviceId named = NameFinder(plan.devices()).find(name);
    for (int index = 0; index < graph.switchCount(); ++index) {
        if (graph.switches[index].hosts > 0 && graph.switches[index].device == named)
            return index;
    }
    throw Error(Tr::tr("Fabric %1 has no switch \"%2\" with hosts. Name one of its leaves.")
                    .arg(plan.fabrics[graph.fabric].name, name));
}

enum class Reach { Farthest, Nearest };

/// The farthest or nearest switch with hosts, and of those the fullest. With no `other`, just the fullest.
int oppositeLeaf(const FabricGraph &graph, int other, Reach reach = Reach::Farthest)
{
    ShortestPaths paths(graph);
    if (other >= 0)
        paths.searchFrom({{{}, other, 1}});
    std::vector<double> shares;
    std::pair<int, int> most;
    int best = other;
    for (int index = 0; index < graph.switchCount(); ++index) {
        const int hops = paths.arriveAt({{{}, index, 1}}, shares);
        const std::pair rank(reach == Reach::Nearest && hops > 0 ? graph.switchCount() + 1 - hops : hops,
                             graph.switches[index].hosts);
        if (index != other && rank.second > 0 && rank > most) {
            most = rank;
            best = index;
        }
    }
    return best;
}

Traffic withLeafFlows(Traffic traffic, const Plan &plan, const FabricGraph &graph, const std::vector<int> &hosts,
                      int from, int to)
{
    const auto hostsOn = [&](int index) {
        std::vector<int> found;
        std::copy_if(hosts.begin(), hosts.end(), std::back_inserter(found), [&](int host) {
            const HostLinks &links = graph.hosts[host].links;
            return std::any_of(links.begin(), links.end(), [&](const auto &link) { return link.switchIndex == index; });
        });
        return found;
    };
    const std::vector<int> senders = hostsOn(from);
    std::vector<int> receivers = hostsOn(to);
    // With one switch, or with rails, both leaves have the same hosts.
    if (senders == receivers)
        std::rotate(receivers.begin(), receivers.begin() + 1, receivers.end());
    for (std::size_t pair = 0; pair < std::min(senders.size(), receivers.size()); ++pair) {
        if (senders[pair] != receivers[pair])
            traffic.flows.push_back({senders[pair], receivers[pair]});
    }
    traffic.description =
        Tr::tr("%n host(s) on %1 send to as many on %2.", nullptr, int(traffic.flows.size()))
            .arg(plan.devices()[graph.switches[from].device].name, plan.devices()[graph.switches[to].device].name);
    return traffic;
}

void addLeafFlows(Traffic &traffic, const Plan &plan, const FabricGraph &graph, const std::vector<int> &hosts,
                  const TrafficRequest &request)
{
    const int to = request.to.isEmpty() ? -1 : namedLeaf(plan, graph, request.to);
    const int from = request.from.isEmpty() ? oppositeLeaf(graph, to) : namedLeaf(plan, graph, request.from);
    if (to >= 0) {
        traffic = withLeafFlows(traffic, plan, graph, hosts, from, to);
        return;
    }
    // In a ring or torus a neighbor is the slowest to reach, since only one shortest path leads there.
    const Traffic far = withLeafFlows(traffic, plan, graph, hosts, from, oppositeLeaf(graph, from));
    const Traffic near = withLeafFlows(traffic, plan, graph, hosts, from, oppositeLeaf(graph, from, Reach::Nearest));
    const bool nearIsSlower =
        !near.flows.empty() && measureThroughput(graph, near).share < measureThroughput(graph, far).share - 1e-9;
    traffic = nearIsSlower ? near : far;
}

void addMatrixFlows(Traffic &traffic, const Plan &plan, const FabricGraph &graph, const std::vector<int> &hosts,
                    const TrafficMatrix &matrix)
{
    if (matrix.flows.empty())
        throw Error(Tr::tr("The matrix pattern needs a traffic matrix. Choose a CSV file."));
    QHash<QString, int> hostByName;
    for (std::size_t rank = 0; rank < hosts.size(); ++rank)
        hostByName.insert(QString::number(rank), hosts[rank]);
    for (const int host : hosts)
        hostByName.insert(plan.devices()[graph.hosts[host].device].name.toLower(), host);
    for (const int host : hosts)
        hostByName.insert(plan.devices()[graph.hosts[host].device].name, host);

    std::vector<int> hostOfEnd;
    for (const QString &end : matrix.ends) {
        if (hostOfEnd.emplace_back(hostByName.value(end, hostByName.value(end.toLower(), -1))) < 0) {
            throw Error(Tr::tr("The traffic matrix names \"%1\", which is no host on fabric %2. Use host names, or "
                               "ranks from 0 to %3.")
                            .arg(end, plan.fabrics[graph.fabric].name, QString::number(hosts.size() - 1)));
        }
    }
    for (const Flow &flow : matrix.flows) {
        if (hostOfEnd[flow.from] != hostOfEnd[flow.to])
            traffic.flows.push_back({hostOfEnd[flow.from], hostOfEnd[flow.to], flow.amount});
    }
    traffic.description = Tr::tr("%n flow(s) from the traffic matrix.", nullptr, int(traffic.flows.size()));
}

} // namespace

template <> const QStringList &keywords<Pattern>()
{
    static const QStringList words{"all-to-all", "nearest-neighbor", "ring-all-reduce", "leaf-to-leaf", "matrix"};
    return words;
}

QString displayName(Pattern pattern)
{
    const QStringList names{Tr::tr("All-to-all"), Tr::tr("Nearest neighbor"), Tr::tr("Ring all-reduce"),
                            Tr::tr("One leaf to another"), Tr::tr("Matrix from a file")};
    return names.at(int(pattern));
}

QList<int> parseGrid(const QString &text)
{
    static const QRegularExpression times("[xX×*,]");
    QList<int> grid;
    for (const QString &size : text.split(times)) {
        grid.append(size.toInt());
        if (grid.last() < 1 || grid.last() > limits::hosts)
            throw Error(Tr::tr("\"%1\" is not a grid. Write its sizes like 8x8x4.").arg(text));
    }
    return grid;
}

Traffic makeTraffic(const Plan &plan, const FabricGraph &graph, const TrafficRequest &request)
{
    const std::vector<int> hosts = hostsInNameOrder(plan, graph);
    if (hosts.size() < 2) {
        throw Error(Tr::tr("Fabric %1 has fewer than two hosts on its switches, so there is no traffic to analyze. "
                           "Link some hosts first.")
                        .arg(plan.fabrics[graph.fabric].name));
    }
    Traffic traffic;
    for (const FabricGraph::Host &host : graph.hosts)
        traffic.hostGbps.push_back(host.gbps());
    switch (request.pattern) {
    case Pattern::AllToAll:
        traffic.allToAll = true;
        traffic.description = Tr::tr("Every host sends as much to every other.");
        break;
    case Pattern::NearestNeighbor:
        addGridFlows(traffic, hosts, request.grid);
        break;
    case Pattern::RingAllReduce:
        for (std::size_t rank = 0; rank < hosts.size(); ++rank)
            traffic.flows.push_back({hosts[rank], hosts[(rank + 1) % hosts.size()]});
        traffic.description = Tr::tr("Each host sends to the next in name order, and the last to the first.");
        break;
    case Pattern::LeafToLeaf:
        addLeafFlows(traffic, plan, graph, hosts, request);
        break;
    case Pattern::Matrix:
        addMatrixFlows(traffic, plan, graph, hosts, request.matrix);
        break;
    }
    return traffic;
}

} // namespace rackweave
