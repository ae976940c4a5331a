#include "app/cli/command.h"
#include "model/analysis/fabricreport.h"
#include "model/storage/planfile.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rackweave {
namespace {

QJsonObject fabricReportsToJson(const QList<FabricReport> &reports)
{
    QJsonArray fabrics;
    for (const FabricReport &report : reports) {
        fabrics.append(QJsonObject{{"name", report.name},
                                   {"topology", report.topology},
                                   {"hosts", report.hosts},
                                   {"switches", report.switches},
                                   {"leaves", report.leaves},
                                   {"spines", report.spines},
                                   {"cores", report.cores},
                                   {"links", report.links},
                                   {"cables", report.cables},
                                   {"blocking", report.blocking},
                                   {"max_hops", report.maxHops},
                                   {"free_ports", report.freePorts},
                                   {"non_blocking_hosts", report.nonBlockingHosts},
                                   {"non_blocking_cores", report.nonBlockingCores},
                                   {"routing_engine", report.routingEngine}});
    }
    return {{"fabrics", fabrics}};
}

int runReport(const Invocation &call)
{
    const QList<FabricReport> reports = reportFabrics(loadPlan(call.arguments.first()), call.progress);
    if (call.has("json")) {
        printJson(fabricReportsToJson(reports));
        return 0;
    }
    if (reports.isEmpty())
        printLine(Tr::tr("The plan has no fabric."));
    for (const FabricReport &report : reports) {
        printLine(Tr::tr("Fabric %1").arg(report.name));
        for (const auto &[caption, value] : describeReport(report))
            printLine(QString("  %1  %2").arg(caption.leftJustified(26), value));
    }
    return 0;
}

} // namespace

Command reportCommand()
{
    return {"report",
            Tr::tr("Give each fabric's size, ratio, hops, free ports and largest non-blocking job"),
            {"PLAN"},
            {jsonOption()},
            runReport};
}

} // namespace rackweave
