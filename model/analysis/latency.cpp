#include "model/analysis/latency.h"

#include "model/analysis/twins.h"
#include "model/plan/cableends.h"

#include <algorithm>
#include <limits>

namespace rackweave {
namespace {

/// Gathers alternatives: the extremes of all, and their weighted mean.
class DelayMix {
public:
    void add(const DelayRange &range, double weight)
    {
        m_least = std::min(m_least, range.least);
        m_most = std::max(m_most, range.most);
        m_sum.add(range.mean, weight);
        m_weight += weight;
    }

    void add(const DelayMix &other)
    {
        if (other.m_weight > 0)
            add(other.range(), other.m_weight);
    }

    DelayRange range() const
    {
        if (m_weight == 0)
            return {};
        DelayRange result{m_least, {}, m_most};
        result.mean.add(m_sum, 1 / m_weight);
        return result;
    }

private:
    double m_least = std::numeric_limits<double>::infinity();
    double m_most = 0;
    Delay m_sum;
    double m_weight = 0;
};

DelayRange inSeries(DelayRange first, const DelayRange &second)
{
    first.least += second.least;
    first.most += second.most;
    first.mean.add(second.mean);
    return first;
}

DelayRange exactDelay(const Delay &delay)
{
    return {delay.total(), delay, delay.total()};
}

/// The delay of each part of one fabric.
class PartDelays {
public:
    PartDelays(const Plan &plan, FabricId fabric)
        : m_plan(plan), m_ethernet(plan.fabrics[fabric].protocol == Protocol::Ethernet)
    {
    }

    DelayRange ofSwitch(DeviceId device)
    {
        const DeviceType &type = m_plan.typeOf(device);
        // Most paths through a director cross a line card, a fabric card and another line card.
        return exactDelay({.switches = (type.chipPorts > 0 ? 3 : 1) * latencyOf(type, m_ethernet ? 500 : 150)});
    }

    /// With the adapter of `host`, if one is given.
    DelayRange ofLink(LinkId id, DeviceId host = {})
    {
        const Link &link = m_plan.links()[id];
        Delay delay;
        for (const Segment &segment : segmentsOf(link)) {
            const Cable &cable = m_plan.cables[segment.cable];
            const CableFamily *family = m_plan.familyOf(cable);
            const bool twinax = family && (family->medium == Medium::Dac || family->medium == Medium::Acc);
            delay.cables += laidLength(cable).meters() * (twinax ? 4.5 : 5);
        }
        if (host)
            delay.adapters = latencyOf(adapterAt(link.portOn(host)), m_ethernet ? 1000 : 400);
        return exactDelay(delay);
    }

    const QStringList &assumedTypes() const { return m_assumed; }

private:
    /// For a built-in port, the host's own type.
    const DeviceType &adapterAt(const Port &port) const
    {
        const Device &host = m_plan.devices()[port.device];
        const DeviceType *type = &m_plan.typeOf(host);
        qsizetype cage = port.cage;
        for (const Part &adapter : m_plan.adapters[host.id]) {
            if ((cage -= type->cages.size()) < 0)
                break;
            type = &m_plan.types.device(adapter.type);
        }
        return *type;
    }

    double latencyOf(const DeviceType &type, int typical)
    {
        if (type.latencyNs == 0 && !m_assumed.contains(type.key))
            m_assumed.append(type.key);
        return type.latencyNs > 0 ? type.latencyNs : typical;
    }

    const Plan &m_plan;
    bool m_ethernet;
    QStringList m_assumed;
};

class LatencySearch {
public:
    LatencySearch(const Plan &plan, const FabricGraph &graph)
        : m_graph(graph), m_parts(plan, graph.fabric), m_paths(graph), m_upTo(graph.switches.size())
    {
        for (const FabricGraph::Switch &node : graph.switches)
            m_switches.push_back(m_parts.ofSwitch(node.device));
        std::vector<DelayMix> arcs(graph.arcCount);
        for (const FabricGraph::SwitchLink &switchLink : graph.switchLinks) {
            const DelayRange delay = m_parts.ofLink(switchLink.link);
            arcs[graph.neighbor(switchLink.a, switchLink.b).arc].add(delay, switchLink.gbps);
            arcs[graph.neighbor(switchLink.b, switchLink.a).arc].add(delay, switchLink.gbps);
        }
        for (const DelayMix &arc : arcs)
            m_arcs.push_back(arc.range());
        for (const std::vector<int> &hosts : graph.hostClasses)
            addClass(hosts);
    }

    /// Of the hosts of `sources`, which are twins, with those of `targets`.
    void addPairs(const std::vector<int> &sources, const std::vector<int> &targets, int mostHops = INT_MAX)
    {
        if (targets.empty())
            return;
        walkFrom(sources, mostHops);
        const auto senders = double(hostsIn(m_graph, sources));
        std::vector<double> shares;
        for (const int target : targets) {
            const ClassEnds &its = m_ends[target];
            const int hops = m_paths.arriveAt(its.links, shares);
            for (std::size_t link = 0; link < shares.size(); ++link) {
                if (shares[link] > 0)
                    record(hops, inSeries(m_upTo[its.links[link].switchIndex], its.delays[link]),
                           senders * its.hosts * shares[link]);
            }
        }
    }

    Latency result() const
    {
        DelayMix all;
        QList<DelayRange> byHops;
        for (const DelayMix &mix : m_byHops) {
            all.add(mix);
            byHops.append(mix.range());
        }
        return {all.range(), byHops, m_parts.assumedTypes()};
    }

private:
    struct ClassEnds {
        HostLinks links;
        double hosts = 0;
        /// For each link: its adapter and cable, over the class' hosts.
        std::vector<DelayRange> delays;
    };

    void record(int hops, const DelayRange &range, double pairs)
    {
        if (hops >= std::ssize(m_byHops))
            m_byHops.resize(hops + 1);
        m_byHops[hops].add(range, pairs);
    }

    /// Notes each link's delays, and records the pairs within the class: each host with those before it.
    void addClass(const std::vector<int> &hosts)
    {
        const HostLinks &links = m_graph.hosts[hosts.front()].links;
        const auto forEachTurn = [&](const auto &visit) {
            for (std::size_t a = 0; a < links.size(); ++a) {
                for (std::size_t b = 0; b < links.size(); ++b) {
                    if (links[a].switchIndex == links[b].switchIndex)
                        visit(a, b, double(links[a].gbps) * links[b].gbps);
                }
            }
        };
        double allTurns = 0;
        forEachTurn([&](std::size_t, std::size_t, double weight) { allTurns += weight; });

        std::vector<DelayMix> earlier(links.size());
        std::vector<DelayRange> own(links.size());
        for (std::size_t count = 0; count < hosts.size(); ++count) {
            const FabricGraph::Host &host = m_graph.hosts[hosts[count]];
            for (std::size_t link = 0; link < links.size(); ++link)
                own[link] = m_parts.ofLink(host.links[link].link, host.device);
            forEachTurn([&](std::size_t a, std::size_t b, double weight) {
                if (count > 0) {
                    record(1, inSeries(inSeries(own[a], m_switches[links[a].switchIndex]), earlier[b].range()),
                           double(count) * weight / allTurns);
                }
            });
            for (std::size_t link = 0; link < links.size(); ++link)
                earlier[link].add(own[link], 1);
        }
        std::vector<DelayRange> &ends = m_ends.emplace_back(ClassEnds{links, double(hosts.size())}).delays;
        for (const DelayMix &mix : earlier)
            ends.push_back(mix.range());
    }

    void walkFrom(const std::vector<int> &sources, int mostHops)
    {
        const HostLinks links = linksTogether(m_graph, sources);
        m_paths.searchFrom(links, mostHops);
        m_waysInto.assign(m_graph.switches.size(), {});
        auto link = links.begin();
        for (const int source : sources) {
            for (const DelayRange &delay : m_ends[source].delays) {
                m_waysInto[link->switchIndex].add(delay, link->gbps);
                ++link;
            }
        }
        const std::span steps = m_paths.steps();
        auto step = steps.begin();
        for (const int index : m_paths.order()) {
            const DelayRange upTo = m_upTo[index] = inSeries(m_waysInto[index].range(), m_switches[index]);
            for (; step != steps.end() && step->from == index; ++step)
                m_waysInto[step->to].add(inSeries(upTo, m_arcs[step->arc]), step->flow);
        }
    }

    const FabricGraph &m_graph;
    PartDelays m_parts;
    ShortestPaths m_paths;
    std::vector<DelayRange> m_switches;
    std::vector<DelayRange> m_arcs;
    std::vector<ClassEnds> m_ends;
    std::vector<DelayMix> m_waysInto;
    /// From the source to the far side of each switch.
    std::vector<DelayRange> m_upTo;
    std::vector<DelayMix> m_byHops;
};

} // namespace

Length laidLength(const Cable &cable)
{
    return cable.length > Length{} ? cable.length : cable.neededRun();
}

Latency measureLatency(const Plan &plan, const FabricGraph &graph, const Progress &progress)
{
    LatencySearch search(plan, graph);
    std::vector<int> done;
    for (const Twins &twins : twinsOf(graph)) {
        progress.report(std::ssize(done), graph.classCount());
        search.addPairs(twins.classes, done);
        std::vector<int> earlier;
        for (const int source : twins.classes) {
            search.addPairs({source}, earlier, Twins::mostHops);
            earlier.push_back(source);
        }
        done.insert(done.end(), earlier.begin(), earlier.end());
    }
    return search.result();
}

} // namespace rackweave
