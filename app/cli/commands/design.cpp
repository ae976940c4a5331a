#include "model/design/design.h"
#include "app/cli/command.h"
#include "app/cli/plansummary.h"
#include "model/catalog/catalogfile.h"
#include "model/design/brieffile.h"
#include "model/storage/planfile.h"
#include "model/storage/revisions.h"

namespace rackweave {
namespace {

int runDesign(const Invocation &call)
{
    const QString output = outputOtherThan(call, call.arguments[0]);
    const Plan onto = call.has("onto") ? loadPlanOrRevision(call.required("onto")) : Plan();
    const Catalog catalog = loadCatalog();
    // A plan may hold types that this machine's catalog lacks.
    Catalog known = catalog;
    known.merge(onto.types);
    const Brief brief = loadBrief(call.arguments[0], known);
    try {
        const Consent consent = call.has("move-installed") ? Consent::Given : Consent::Withheld;
        const Plan plan = designPlan(brief, catalog, onto, consent, call.progress);
        const QString warning = growthWarning(onto, brief);
        savePlan(plan, output);
        printPlanSummary(plan, output);
        if (!warning.isEmpty())
            printRemark(warning);
    } catch (const ConsentNeeded &refusal) {
        throw Error(refusal.message() + '\n' + Tr::tr("To go ahead, add --move-installed."));
    }
    return 0;
}

} // namespace

Command designCommand()
{
    return {"design",
            Tr::tr("Place, wire and route the cluster that a brief describes."),
            {"BRIEF"},
            {outputOption("PLAN"),
             {"onto", "OLD", Tr::tr("Grow this plan to the brief, disturbing as little as possible.")},
             {"move-installed", {}, Tr::tr("Allow cables that are installed or existing to be moved.")}},
            runDesign};
}

} // namespace rackweave
