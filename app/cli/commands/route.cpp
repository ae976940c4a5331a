#include "app/cli/command.h"
#include "app/cli/plansummary.h"
#include "model/cabling/portbanks.h"
#include "model/catalog/catalogfile.h"
#include "model/design/autoroute.h"
#include "model/design/straylegs.h"
#include "model/plan/disturbance.h"
#include "model/plan/lookup.h"
#include "model/plan/namefinder.h"

namespace rackweave {
namespace {

/// A name that the plan does not know starts a fabric, if there are switches that have none.
FabricId fabricToRoute(Plan &plan, const QString &name)
{
    const QList<DeviceId> idle = switchesOf(plan, {});
    if (idle.isEmpty() || NameFinder(plan.fabrics).find(name))
        return requireFabric(plan, name);
    const DeviceType &type = plan.typeOf(idle.first());
    Fabric fabric{.name = name};
    fabric.protocol = protocolOf(type);
    fabric.role = usualRoleOf(type);
    return plan.fabrics.add(std::move(fabric));
}

RouteRequest routeRequestOf(const Invocation &call, Plan &plan)
{
    const auto flag = [&](const char *name) { return call.has(name) ? std::optional(true) : std::nullopt; };
    const auto count = [&](const char *name) {
        return call.has(name) ? std::optional(call.count(name)) : std::nullopt;
    };
    RouteRequest request{.hostSpeed = call.count("host-speed"),
                         .linksPerHost =
                             call.options.value("links-per-host") == "all" ? allPorts : call.count("links-per-host"),
                         .rails = flag("rails"),
                         .spareUplinks = flag("spare-uplinks"),
                         .addMissing = call.has("add-missing"),
                         .consent = call.has("move-installed") ? Consent::Given : Consent::Withheld,
                         .ownLeaves = call.has("own-leaves"),
                         .sharedLeaves = call.has("shared-leaves"),
                         .leafPairs = flag("leaf-pairs"),
                         .planes = count("planes"),
                         .leavesPerPod = count("leaves-per-pod"),
                         .railPods = flag("rail-pods")};
    if (call.has("peer-links"))
        request.peerLinks = call.options["peer-links"] == "0" ? 0 : call.count("peer-links");
    if (call.has("fabric"))
        request.fabric = fabricToRoute(plan, call.required("fabric"));
    if (call.has("hosts"))
        request.hosts = NameFinder(plan.devices()).requireAll(call.required("hosts"));
    if (call.has("adapter"))
        request.adapter = call.required("adapter").toLower();
    request.blocking = parseRatio(call.required("blocking"));
    return request;
}

int runRoute(const Invocation &call)
{
    PlanOutput output(call.required("output"));
    Plan plan = output.load(call.arguments[0]);
    const Plan before = plan;
    FabricId fabric;
    try {
        fabric = autoRoute(plan, loadCatalog(), routeRequestOf(call, plan), call.progress);
    } catch (const GearMissing &refusal) {
        throw Error(refusal.message() + '\n' + Tr::tr("To have the missing switches added, use --add-missing."));
    } catch (const ConsentNeeded &refusal) {
        throw Error(refusal.message() + '\n' + Tr::tr("To go ahead, add --move-installed."));
    }
    saveResult(output, plan);
    printPlanSummary(plan, output.path());
    if (const QString changes = orderChanges(before, plan); !changes.isEmpty())
        printRemark(changes);
    if (const QString stray = strayLegsRemark(plan, fabric); !stray.isEmpty())
        printRemark(stray);
    return 0;
}

} // namespace

Command routeCommand()
{
    return {"route",
            Tr::tr("Link the gear in a plan as a leaf-spine fabric."),
            {"PLAN"},
            {outputOption("NEW"),
             {"blocking", "RATIO", Tr::tr("The worst ratio that a leaf may have, such as 2:1 or non-blocking.")},
             {"fabric", "NAME", Tr::tr("The fabric to route. A new name takes the switches that have none.")},
             {"hosts", "LIST", Tr::tr("Only these hosts, such as n[001-050].")},
             {"own-leaves", {}, Tr::tr("Give these hosts leaves of their own; the other leaves keep their ratio.")},
             {"shared-leaves", {}, Tr::tr("Give these hosts free ports, each link on another leaf.")},
             {"adapter", "TYPE", Tr::tr("The adapter for generic servers that need one.")},
             {"host-speed", "GBPS", Tr::tr("The speed of a host link; below the port's speed it means splitters.")},
             {"links-per-host", "N", Tr::tr("How many links each host gets.")},
             {"rails", {}, Tr::tr("Send link k of every host to a leaf of rail k.")},
             {"leaf-pairs", {}, Tr::tr("Give half of a host's links to each leaf of a pair.")},
             {"peer-links", "N", Tr::tr("Links between the two leaves of a pair.")},
             {"planes", "N", Tr::tr("Make this many like trees that share no switch.")},
             {"leaves-per-pod", "N", Tr::tr("Make three tiers, with pods of this many leaves.")},
             {"rail-pods", {}, Tr::tr("Let a pod hold the leaves of one rail only.")},
             {"spare-uplinks", {}, Tr::tr("Use leaf ports without a host as more uplinks.")},
             {"add-missing", {}, Tr::tr("Add the switches that the ratio needs.")},
             {"move-installed", {}, Tr::tr("Allow cables that are installed or existing to be moved.")}},
            runRoute};
}

} // namespace rackweave
