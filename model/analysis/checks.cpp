#include "model/analysis/checks.h"

#include "model/analysis/checks/rules.h"

#include <algorithm>
#include <array>

namespace rackweave {

template <> const QStringList &keywords<Severity>()
{
    static const QStringList words{"error", "warning", "note"};
    return words;
}

QString displayName(Severity severity)
{
    return QStringList{Tr::tr("Error"), Tr::tr("Warning"), Tr::tr("Note")}.at(int(severity));
}

namespace {

QList<Finding> runChecks(const Plan &plan, const Catalog &catalog, const Progress &progress, bool wantsTrayFill)
{
    constexpr std::array rules{
        checkIslands,          checkLeafRatios,     checkLeafLinks,        checkSpineLinks,       checkBundles,
        checkWeakPoints,       checkHostsOnFabric,  checkSubnetManagers,   checkManagement,       checkProtocols,
        checkLinkSpeeds,       checkCableParts,     checkSplitterLegs,     checkPolarity,         checkLossBudget,
        checkTrayFill,         checkRackPower,      checkRackWeight,       checkDeviceDepth,      checkAirflow,
        checkUnplacedGear,     checkCrowdedRacks,   checkHemmedLeaves,     checkPortsToConfigure, checkEmptyRacks,
        checkUnlinkedSwitches, checkPanelBypass,    checkNeedlessSwitches, checkSplitRules,       checkPins,
        checkTopHeavy,         checkCorrectedTypes, checkDuplicateSerials, checkCircuits,         checkSupplies,
        checkCordParts,        checkSingleHomed,    checkFarLeaves,        checkTrayWays,         checkClearances,
        checkFloorLoad,
    };

    CheckedPlan checked{plan, catalog};
    for (const Fabric &fabric : plan.fabrics)
        checked.graphs.push_back(graphOf(plan, fabric.id));
    QList<Finding> findings;
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        progress.report(qint64(rule), rules.size());
        if (wantsTrayFill || rules.at(rule) != checkTrayFill)
            findings.append(rules.at(rule)(checked));
    }
    std::stable_sort(findings.begin(), findings.end(),
                     [](const Finding &a, const Finding &b) { return a.severity < b.severity; });
    return findings;
}

} // namespace

QList<Finding> checkPlan(const Plan &plan, const Catalog &catalog, const Progress &progress)
{
    return runChecks(plan, catalog, progress, true);
}

QList<Finding> findErrors(const Plan &plan, const Catalog &catalog, const Progress &progress)
{
    // A full tray is only a warning, and takes a search from every rack to find.
    QList<Finding> findings = runChecks(plan, catalog, progress, false);
    findings.resize(countFindings(findings, Severity::Error));
    return findings;
}

int countFindings(const QList<Finding> &findings, Severity severity)
{
    return int(std::count_if(findings.begin(), findings.end(),
                             [severity](const Finding &finding) { return finding.severity == severity; }));
}

} // namespace rackweave
