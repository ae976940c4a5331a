#include "model/analysis/checks.h"
#include "model/core/tasks.h"
#include "model/design/design.h"
#include "model/plan/lookup.h"
#include "model/reports/analysis/analysis.h"
#include "model/search/compare/alternatives.h"
#include "model/topology/topologies.h"

#include <algorithm>
#include <atomic>

namespace rackweave {
namespace {

QString sizeInWords(const FabricBrief &fabric, const FabricReport &report, const FabricGraph &graph)
{
    QStringList parts;
    for (const SubclusterBrief &part : fabric.subclusters)
        parts.append(QString("%1 × %2").arg(QString::number(part.count), requireTopology(part.topology).title));
    if (fabric.subclusters.isEmpty() && !fabric.shape.isEmpty()) {
        QStringList sizes;
        for (const int size : fabric.shape)
            sizes.append(QString::number(size));
        parts.append(sizes.join(" × "));
    } else if (fabric.subclusters.isEmpty() && report.spines > 0) {
        parts.append({report.leaves == 1 ? Tr::tr("1 leaf") : Tr::tr("%1 leaves").arg(report.leaves),
                      Tr::tr("%n spine(s)", nullptr, report.spines)});
        if (report.cores > 0)
            parts.append(Tr::tr("%n core(s)", nullptr, report.cores));
        parts.append(formatBlocking(report.blocking));
    } else {
        parts.append(Tr::tr("%n switch(es)", nullptr, report.switches));
        if (graph.isDragonfly)
            parts.append(Tr::tr("%n pod(s)", nullptr, graph.switches.back().pod));
    }
    if (fabric.degree > 0)
        parts.append(Tr::tr("degree %1").arg(fabric.degree));
    if (fabric.linksPerPair > 1)
        parts.append(Tr::tr("%n link(s) a pair", nullptr, fabric.linksPerPair));
    if (graph.switchLinks.empty() && fabric.linksPerHost > 1)
        parts.append(Tr::tr("%n link(s) a host", nullptr, fabric.linksPerHost));
    return parts.join(", ");
}

void addResilience(Candidate &candidate, const Plan &plan, const WorstLosses &worst)
{
    candidate.hostsLost = worst.byRole.first().hostsLost;
    candidate.harmlessSwitches = worst.harmlessSwitches;
    for (const Loss &loss : worst.byRole) {
        candidate.strands = candidate.strands || loss.hostsStranded > 0 || loss.unreachablePairs > 0;
        const Role role = plan.devices()[loss.outage.switches.first()].role;
        if ((role == Role::Spine || role == Role::Core) && !candidate.hostsLostWithSpine) {
            candidate.hostsLostWithSpine = loss.hostsLost;
            candidate.hostGbpsWithoutSpine = loss.throughput.hostGbps;
        }
    }
}

Candidate measureCandidate(const Brief &brief, const FabricBrief &fabric, const Plan &plan,
                           const TrafficRequest &request)
{
    // Few switches of each role are tried: those of a design are much alike.
    constexpr double failureSteps = 2e6;
    const FabricGraph graph = withoutExternalGear(plan, graphOf(plan, findByName(plan.fabrics, fabric.name)));
    const FabricReport report = reportFabric(plan, graph.fabric);
    const Traffic traffic = makeTraffic(plan, graph, request);
    const Throughput throughput = measureThroughput(graph, traffic);
    const Latency latency = measureLatency(plan, graph);
    Candidate candidate{
        .brief = brief,
        .topology = fabric.topology,
        .switchType = fabric.switchType,
        .title = Tr::tr("%1: %2").arg(requireTopology(fabric.topology).title, sizeInWords(fabric, report, graph)),
        .routingEngine = report.routingEngine,
        .switches = report.switches,
        .links = report.links,
        .maxHops = report.maxHops,
        .meanHops = countHops(graph).mean(),
        .meanLatencyNs = latency.all.mean.total(),
        .worstLatencyNs = latency.all.most,
        .share = throughput.share,
        .hostGbps = throughput.hostGbps,
        .totals = totalsOf(plan, graph.fabric),
    };
    addResilience(candidate, plan,
                  findWorstLosses(plan, graph, traffic, throughput, {}, failureSteps, ThroughputsOf::SpinesAndCores));
    return candidate;
}

/// Empty, with the reason, if there is no room for it or its checks find an error.
std::optional<Plan> buildablePlan(const Brief &brief, const Catalog &catalog, const Plan &settings, QString &reason)
{
    try {
        Plan plan = designPlan(brief, catalog, settings);
        const QList<Finding> errors = findErrors(plan, catalog);
        if (errors.isEmpty())
            return plan;
        reason = errors.first().message;
    } catch (const Error &error) {
        reason = error.message();
    }
    return {};
}

/// Stops at the first exception, and passes it on.
void forEachInParallel(qsizetype count, const std::function<void(qsizetype)> &work)
{
    QList<Task> tasks;
    for (qsizetype index = 0; index < count; ++index)
        tasks.append({1, [&, index](const Progress &) { work(index); }});
    runTasks(tasks, {});
}

} // namespace

QList<Candidate> findCandidates(const CompareRequest &request, const Catalog &catalog, const Progress &progress)
{
    const Alternatives alternatives = listAlternatives(request, catalog);
    const qsizetype count = alternatives.briefs.size();
    std::vector<std::optional<Candidate>> measured(count);
    std::vector<QString> reasons(count);
    forEachInParallel(count, [&](qsizetype index) {
        progress.report(index, count);
        const Brief &brief = alternatives.briefs.at(index);
        if (const std::optional<Plan> plan = buildablePlan(brief, catalog, request.settings, reasons[index]))
            measured[index] = measureCandidate(brief, brief.fabrics.at(alternatives.fabric), *plan, request.traffic);
    });
    QList<Candidate> candidates;
    for (std::optional<Candidate> &candidate : measured) {
        if (candidate && request.switchTypes.size() > 1)
            candidate->title += QString(" (%1)").arg(candidate->switchType);
        if (candidate)
            candidates.append(std::move(*candidate));
    }
    const QString reason = reasons.empty() ? alternatives.refusal : reasons.back();
    if (candidates.isEmpty())
        throw Error(Tr::tr("No design can be built from these hosts and switches. %1").arg(reason).trimmed());
    return candidates;
}

} // namespace rackweave
