#include "model/reports/analysis/plansummary.h"

#include "model/analysis/fabricreport.h"
#include "model/analysis/failures.h"
#include "model/analysis/figures.h"
#include "model/core/ratio.h"
#include "model/plan/assemblies.h"
#include "model/plan/geometry.h"
#include "model/plan/lookup.h"
#include "model/power/loads.h"
#include "model/reports/floorfigures.h"
#include "model/reports/power/powerlists.h"
#include "model/topology/topologies.h"

#include <algorithm>
#include <set>

namespace rackweave {
namespace {

QString hostSpeedsText(const Plan &plan, FabricId fabric)
{
    std::set<int, std::greater<>> speeds;
    for (const Link &link : plan.links()) {
        const auto isAtSwitch = [&](const Port &port) { return plan.devices()[port.device].fabric == fabric; };
        if (link.fabric == fabric && link.speed > 0 && !(isAtSwitch(link.a) && isAtSwitch(link.b)))
            speeds.insert(link.speed);
    }
    QStringList texts;
    for (const int speed : speeds)
        texts.append(gbpsText(speed));
    return texts.join('\n');
}

QString switchModelsText(const Plan &plan, FabricId fabric)
{
    QMap<QString, int> counts;
    for (const DeviceId id : switchesOf(plan, fabric))
        ++counts[modelName(plan.typeOf(id))];
    QStringList texts;
    for (const auto &[model, count] : counts.asKeyValueRange())
        texts.append(roundedText(count) + " × " + model);
    return texts.join('\n');
}

QString failureCostText(const Plan &plan, const FabricReport &report, const Progress &progress)
{
    // A tenth of what the analysis tries: the hosts that are lost are exact either way.
    constexpr double mostSteps = 2e7;
    if (report.hosts < 2 || report.switches == 0)
        return {};
    const FabricGraph graph = graphOf(plan, report.fabric);
    const Traffic traffic = makeTraffic(plan, graph, {});
    const Throughput whole = measureThroughput(graph, traffic, progress);
    QStringList lines;
    for (const Loss &loss : findWorstLosses(plan, graph, traffic, whole, progress, mostSteps).byRole) {
        QString effect = Tr::tr("no host lost");
        if (loss.hostsLost > 0 && plan.fabrics[report.fabric].role == FabricRole::Management)
            effect = Tr::tr("%n device(s) without management", nullptr, loss.hostsLost);
        else if (loss.hostsLost > 0)
            effect = Tr::tr("%n host(s) lost", nullptr, loss.hostsLost);
        else if (loss.unreachablePairs > 0)
            effect = Tr::tr("%1 pairs without a path").arg(roundedText(double(loss.unreachablePairs)));
        else if (whole.share > 0)
            effect = Tr::tr("no host lost, %1 of the throughput left")
                         .arg(percentText(std::min(1.0, loss.throughput.share / whole.share)));
        lines.append(Tr::tr("%1: %2").arg(displayName(plan.devices()[loss.outage.switches.first()].role), effect));
    }
    return lines.join('\n');
}

} // namespace

PlanFigures figuresOf(const Plan &plan)
{
    PlanFigures figures{.racks = plan.racks.size(), .floorSquareMeters = floorAreaOf(plan)};
    RackServices all;
    for (const RackServices &rack : rackServicesOf(plan)) {
        all.watts += rack.watts;
        figures.liquidWatts += rack.liquidWatts;
        figures.weightKg += rack.weightKg;
    }
    for (const DeviceId id : plan.devicesIn({})) {
        const double watts = powerOf(plan, plan.devices()[id]) * (powerSpecOf(plan, {}).loadPercent / 100.0);
        all.watts += watts;
        figures.liquidWatts += watts * plan.typeOf(id).liquidPercent / 100;
        figures.weightKg += plan.typeOf(id).weightKg;
    }
    figures.watts = all.watts;
    figures.btuPerHour = all.airBtuPerHour();
    QMap<QString, int> models;
    for (const Device &device : plan.devices()) {
        if (device.role != Role::Host)
            continue;
        ++figures.hosts;
        figures.gpus += plan.typeOf(device).gpus;
        if (!assemblyOf(plan, device))
            ++models[modelName(plan.typeOf(device))];
    }
    for (const Rack &rack : plan.racks) {
        if (const AssemblyType *assembly = assemblyOf(plan, rack.id))
            ++models[modelName(*assembly)];
    }
    for (const auto &[model, count] : models.asKeyValueRange())
        figures.hostModels.append({model, count});
    std::ranges::stable_sort(figures.hostModels, std::greater(), &std::pair<QString, int>::second);
    return figures;
}

Sheet networksSheet(const Plan &plan, const Progress &progress)
{
    Sheet sheet{Tr::tr("Networks"),
                {Tr::tr("Network"), Tr::tr("Topology"), Tr::tr("Switches"), Tr::tr("Host links"), Tr::tr("Ratio"),
                 Tr::tr("If one switch fails, at worst")},
                {}};
    for (const FabricReport &report : reportFabrics(plan, progress)) {
        const std::optional<Topology> topology = findTopology(report.topology);
        // One switch has no shape, and no uplinks to have a ratio.
        const bool isSingle = report.switches == 1;
        sheet.rows.append({report.name,
                           isSingle       ? Tr::tr("Single switch")
                               : topology ? topology->title
                                          : QString(),
                           switchModelsText(plan, report.fabric), hostSpeedsText(plan, report.fabric),
                           isSingle ? Tr::tr("No uplinks") : formatBlocking(report.blocking),
                           failureCostText(plan, report, progress)});
    }
    return sheet;
}

QList<std::pair<QString, QString>> assumptionsOf(const Plan &plan)
{
    QStringList shares;
    for (const int load : loadPercentsOf(plan))
        shares.append(percentText(load / 100.0));
    return {
        {Tr::tr("Scope"),
         Tr::tr("The figures and drawings show the finished system, with any equipment that is already there. The bill "
                "holds only what is to be supplied.")},
        {Tr::tr("Power and heat"),
         Tr::tr("Equipment counts at %1 of its rated power, and all of that becomes heat. These are planning figures, "
                "which the site's engineers must confirm.")
             .arg(shares.join(" / "))},
        {Tr::tr("Floor and weight"),
         Tr::tr("The floor area is the rectangle around the racks and their aisles. Weights include the racks, but no "
                "cables, trays or coolant.")},
        {Tr::tr("Cabling"),
         Tr::tr("Cables are measured from port to port along the trays, with %1 of slack at each end, and rounded up "
                "to a stock length. Moving a rack changes them.")
             .arg(formatLength(plan.rules.slackPerEnd))},
        {Tr::tr("Spares"),
         Tr::tr("Quantities include %1 of spare cables, transceivers and power cords, rounded up for each part.")
             .arg(Tr::tr("%1%").arg(QLocale().toString(plan.sparesPercent)))},
        {Tr::tr("Networks"),
         Tr::tr("The ratio is that of host bandwidth to uplink bandwidth on the fullest leaf switch. Failures are "
                "calculated for traffic between all hosts, once routes have been worked out anew.")}};
}

} // namespace rackweave
