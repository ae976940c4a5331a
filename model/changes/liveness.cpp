#include "model/changes/liveness.h"

#include "model/plan/cableends.h"
#include "model/plan/ports.h"

#include <QSet>

namespace rackweave {

Liveness::Liveness(const Plan &before, const Plan &after, const PlanDiff &diff, const QList<CableId> &awaited)
{
    const int firstNew = before.devices().lastId() + 1;
    const int nodes = firstNew + after.devices().lastId() + 1;
    m_edgesOfSwitch.resize(nodes);
    m_hasHosts.resize(nodes);
    m_lastVisit.resize(nodes);
    const QSet<DeviceId> gone(diff.devices.removed.begin(), diff.devices.removed.end());
    for (const Link &link : before.links()) {
        const bool fromSwitch = forwardsTraffic(before, link.a);
        if (fromSwitch && forwardsTraffic(before, link.b)) {
            const int edge = addEdge(link.a.device.value, link.b.device.value, 0);
            for (const Segment &segment : segmentsOf(link))
                m_oldEdges[segment.cable].append(edge);
        } else if (!gone.contains(link.a.device) && !gone.contains(link.b.device)) {
            m_hasHosts[(fromSwitch ? link.a : link.b).device.value] = true;
        }
    }

    const QSet<CableId> isAwaited(awaited.begin(), awaited.end());
    const auto nodeOf = [&](DeviceId id) { return diff.devices.formerIds.value(id, {firstNew + id.value}).value; };
    for (const Link &link : after.links()) {
        QList<Segment> segments = segmentsOf(link);
        segments.removeIf([&](const Segment &segment) { return !isAwaited.contains(segment.cable); });
        if (segments.isEmpty() || !forwardsTraffic(after, link.a) || !forwardsTraffic(after, link.b))
            continue;
        const int edge = addEdge(nodeOf(link.a.device), nodeOf(link.b.device), int(segments.size()));
        for (const Segment &segment : std::as_const(segments))
            m_newEdges[segment.cable].append(edge);
    }
}

bool Liveness::wouldCut(CableId before)
{
    QList<int> edges = m_oldEdges.value(before);
    edges.removeIf([&](int edge) { return m_edges[edge].missingCables > 0; });
    change(edges, 1);
    const bool cuts = std::ranges::any_of(edges, [&](int edge) {
        const int a = m_edges[edge].a;
        const int b = m_edges[edge].b;
        return searchFrom(a, b).value_or(false) && searchFrom(b, a).value_or(false);
    });
    change(edges, -1);
    return cuts;
}

bool Liveness::wouldCut(DeviceId before)
{
    if (m_hasHosts[before.value])
        return true;
    QList<int> edges = m_edgesOfSwitch[before.value];
    edges.removeIf([&](int edge) { return m_edges[edge].missingCables > 0; });
    change(edges, 1);
    const int firstVisit = m_visit + 1;
    const auto startsAPartWithHosts = [&](int edge) {
        const int far = m_edges[edge].a == before.value ? m_edges[edge].b : m_edges[edge].a;
        return m_lastVisit[far] < firstVisit && searchFrom(far, before.value).value_or(false);
    };
    const bool cuts = std::ranges::count_if(edges, startsAPartWithHosts) > 1;
    change(edges, -1);
    return cuts;
}

void Liveness::unplug(CableId before)
{
    change(m_oldEdges.value(before), 1);
}

void Liveness::plugIn(CableId after)
{
    change(m_newEdges.value(after), -1);
}

int Liveness::addEdge(int a, int b, int missingCables)
{
    const int edge = int(m_edges.size());
    m_edges.append({a, b, missingCables});
    m_edgesOfSwitch[a].append(edge);
    m_edgesOfSwitch[b].append(edge);
    return edge;
}

void Liveness::change(const QList<int> &edges, int by)
{
    for (const int edge : edges)
        m_edges[edge].missingCables += by;
}

std::optional<bool> Liveness::searchFrom(int start, int goal)
{
    QList<int> reached{start};
    m_lastVisit[start] = ++m_visit;
    for (qsizetype next = 0; next < reached.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
        const int node = reached.at(next);
        for (const int index : m_edgesOfSwitch.at(node)) {
            const Edge &edge = m_edges.at(index);
            const int far = edge.a == node ? edge.b : edge.a;
            if (edge.missingCables > 0 || std::exchange(m_lastVisit[far], m_visit) == m_visit)
                continue;
            if (far == goal)
                return std::nullopt;
            reached.append(far);
        }
    }
    return std::ranges::any_of(reached, [&](int node) { return m_hasHosts.at(node); });
}

} // namespace rackweave
