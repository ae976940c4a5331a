#include "app/cli/command.h"
#include "model/analysis/checks.h"
#include "model/catalog/catalogfile.h"
#include "model/storage/revisions.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rackweave {
namespace {

template <typename Row> QJsonArray namesInFinding(const Table<Row> &table, const QList<Id<Row>> &ids)
{
    QJsonArray names;
    for (const Id<Row> id : ids)
        names.append(table[id].name);
    return names;
}

QJsonObject findingsToJson(const Plan &plan, const QList<Finding> &findings)
{
    QJsonArray list;
    for (const Finding &finding : findings) {
        list.append(QJsonObject{{"code", finding.code},
                                {"severity", keyword(finding.severity)},
                                {"message", finding.message},
                                {"remedy", finding.remedy},
                                {"racks", namesInFinding(plan.racks, finding.racks)},
                                {"devices", namesInFinding(plan.devices(), finding.devices)},
                                {"cables", namesInFinding(plan.cables, finding.cables)}});
    }
    return {{"findings", list}};
}

void printFindings(const QList<Finding> &findings)
{
    for (const Finding &finding : findings) {
        printLine(QString("%1 [%2]: %3").arg(displayName(finding.severity), finding.code, finding.message));
        printLine("    " + finding.remedy);
    }
    printLine(Tr::tr("Errors: %1, warnings: %2, notes: %3")
                  .arg(countFindings(findings, Severity::Error))
                  .arg(countFindings(findings, Severity::Warning))
                  .arg(countFindings(findings, Severity::Note)));
}

int runCheck(const Invocation &call)
{
    const Plan plan = loadPlanOrRevision(call.arguments.first());
    const QList<Finding> findings = checkPlan(plan, loadCatalog(), call.progress);
    if (call.has("json"))
        printJson(findingsToJson(plan, findings));
    else
        printFindings(findings);
    return countFindings(findings, Severity::Error) > 0 ? 1 : 0;
}

} // namespace

Command checkCommand()
{
    return {"check",
            Tr::tr("List what is wrong or unwise in a plan; exit with 1 on an error."),
            {"PLAN"},
            {jsonOption()},
            runCheck};
}

} // namespace rackweave
