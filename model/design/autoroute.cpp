#include "model/design/autoroute.h"

#include "model/design/design.h"
#include "model/design/straylegs.h"
#include "model/design/wiring/gearathand.h"
#include "model/edits/linkedits.h"
#include "model/plan/disturbance.h"
#include "model/plan/fabricspec.h"
#include "model/plan/lookup.h"
#include "model/plan/speclists.h"

#include <QSet>

namespace rackweave {
namespace {

FabricId fabricToRoute(Plan &plan, const RouteRequest &request)
{
    if (request.fabric)
        return request.fabric;
    for (const Device &device : plan.devices()) {
        if (isSwitch(device.role) && !device.fabric)
            return fabricFor(plan, protocolOf(plan.typeOf(device)), usualRoleOf(plan.typeOf(device)));
    }
    if (plan.fabrics.isEmpty())
        throw Error(Tr::tr("The plan has no switches to route. Drag some into a rack first."));
    return requireFabric(plan, {});
}

/// Turns a request into a change of the fabric's spec, and the terms on which to build it.
class RouteWish {
public:
    RouteWish(Plan &plan, FabricId fabric, const RouteRequest &request)
        : m_plan(plan), m_request(request), m_scope{fabric}
    {
        if (const Fabric &row = plan.fabrics[fabric]; !row.isTree()) {
            throw Error(
                Tr::tr("Fabric %1 is a %2, and auto-route builds fat trees. Change its brief and design it again.")
                    .arg(row.name, row.topology));
        }
        if ((request.ownLeaves || request.sharedLeaves) && request.hosts.isEmpty())
            throw Error(Tr::tr("Choose the hosts that are to form the group."));
        if (request.linksPerHost == allPorts && plan.fabrics[fabric].role != FabricRole::Management)
            throw Error(Tr::tr("Only a management fabric can take all ports of a host. Give a number of links."));
        if (request.railPods.value_or(false) && !request.rails.value_or(plan.fabrics[fabric].rails))
            throw Error(Tr::tr("Pods of one rail each need rails. Ask for rails too."));
        inferTiersOfFabric(plan, fabric);
        spec = specOf(plan, fabric);
        spec.wiredByHand = false;
        const Fabric was = spec;
        chooseHosts();
        terms.spare = spareSwitches(plan, fabric, m_hosts);
        terms.mayAddSwitches = request.addMissing;
        chooseTypes();
        if (request.ownLeaves)
            giveOwnLeaves();
        else
            applyToFabric();
        const auto rulesOf = [](const Fabric &each) { return std::pair(FabricRules(each), each.groups); };
        Fabric same = was;
        same.blocking = same.blocking.value_or(Ratio{});
        hasChanged = rulesOf(spec) != rulesOf(same);
    }

    Fabric spec;
    RouteTerms terms;
    bool hasChanged = false;

private:
    bool isLinked(DeviceId host) const { return !hostLinksOf(m_plan, m_scope, host).isEmpty(); }

    /// A switch with nothing linked yet is a second network, which all hosts are meant for.
    bool isWanted(const Device &device, const Fabric &ofAll, bool isSecondNetwork) const
    {
        if (isLinked(device.id) && !m_scope.hasSwitch(device))
            return true;
        const auto isOnAnother = [&](LinkId id) {
            const FabricId fabric = m_plan.links()[id].fabric;
            return fabric && m_plan.fabrics[fabric].role == spec.role;
        };
        const bool isMember = !m_plan.fabrics[spec.id].wiredByHand && isMeantFor(m_plan, spec, device);
        return hasPlace(device)
            && (isMember
                || (isMeantFor(m_plan, ofAll, device)
                    && (isSecondNetwork || std::ranges::none_of(m_plan.linksOf(device.id), isOnAnother))));
    }

    void chooseHosts()
    {
        const bool isSecondNetwork =
            spec.role == FabricRole::Data && tierOfFabric(m_plan, m_scope, Role::Leaf).isEmpty();
        Fabric ofAll = spec;
        ofAll.servesAllHosts = true;
        QList<DeviceId> wanted;
        for (const Device &device : m_plan.devices()) {
            if (isWanted(device, ofAll, isSecondNetwork))
                wanted.append(device.id);
        }
        m_hosts = m_request.hosts.isEmpty() ? wanted : inIdOrder(m_request.hosts);
        if (m_hosts.isEmpty())
            throw Error(Tr::tr("Fabric %1 has no hosts to link. Drag some servers into a rack first.").arg(spec.name));
        for (const DeviceId id : std::as_const(m_hosts)) {
            if (m_scope.hasSwitch(m_plan.devices()[id])
                || (isSwitch(m_plan.devices()[id].role) && spec.role == FabricRole::Data))
                throw Error(Tr::tr("%1 is a switch, and not a host.").arg(m_plan.devices()[id].name));
        }
        terms.hosts = m_hosts;
        if (m_request.hostSpeed > 0)
            terms.hostsOfNewSpeed = m_hosts;
        // Switches are kept for the hosts that are yet to be routed.
        terms.usesAllSpare = std::ranges::all_of(without(wanted, m_hosts), [&](DeviceId id) { return isLinked(id); });
        spec.exceptHosts = without(spec.exceptHosts, m_hosts);
        if (!spec.servesAllHosts)
            spec.hosts = inIdOrder(spec.hosts + m_hosts);
    }

    void chooseTypes()
    {
        const QList<DeviceId> leaves = tierOfFabric(m_plan, m_scope, Role::Leaf);
        const QList<DeviceId> &spare = terms.spare;
        if (leaves.isEmpty() && spare.isEmpty())
            throw Error(Tr::tr("Fabric %1 has no switches. Drag some into a rack first.").arg(spec.name));
        const auto typeOf = [&](DeviceId id) { return m_plan.devices()[id].type; };
        if (std::ranges::none_of(leaves, [&](DeviceId id) { return typeOf(id) == spec.switchType; }))
            spec.switchType = typeOf((leaves + spare).first());
        const QList<DeviceId> spines = tierOfFabric(m_plan, m_scope, Role::Spine);
        if (const QList<DeviceId> upper = spines.isEmpty() ? spare : spines.first(1);
            !upper.isEmpty() && typeOf(upper.last()) != spec.spineType())
            spec.spineSwitch = typeOf(upper.last());
    }

    /// What the request says of links; the rest stays.
    void applyLinks(LeafRules &rules) const
    {
        if (m_request.hostSpeed > 0 && m_request.hostSpeed != rules.hostSpeed) {
            rules.hostSpeed = m_request.hostSpeed;
            rules.adapter.clear();
        }
        if (m_request.linksPerHost != 0 && m_request.linksPerHost != std::max(1, rules.linksPerHost))
            rules.linksPerHost = m_request.linksPerHost;
        if (!m_request.adapter.isEmpty())
            rules.adapter = m_request.adapter;
    }

    GroupRules linksOfFabric() const
    {
        GroupRules rules{.sharesLeaves = true};
        rules.hostSpeed = spec.hostSpeed;
        rules.linksPerHost = std::max(1, spec.linksPerHost);
        rules.adapter = spec.adapter;
        return rules;
    }

    /// A few hosts that were routed first, such as the storage, do not set the rule for many of another type.
    void setApartThoseRoutedFirst()
    {
        QList<DeviceId> first;
        QSet<QString> theirTypes;
        for (const DeviceId id : membersOf(m_plan, spec)) {
            if (isLinked(id) && !groupOf(spec, id)) {
                first.append(id);
                theirTypes.insert(m_plan.devices()[id].type);
            }
        }
        const auto isOfAnotherType = [&](DeviceId id) {
            return !isLinked(id) && !theirTypes.contains(m_plan.devices()[id].type);
        };
        if (first.isEmpty() || std::ranges::count_if(m_hosts, isOfAnotherType) <= first.size()
            || spec.role == FabricRole::Management || spec.rails || spec.leafPairs
            || (spec.linksPerHost <= 1 && spec.hostSpeed == 0))
            return;
        regroup(spec, first, linksOfFabric());
        spec.linksPerHost = spec.hostSpeed = 0;
        spec.adapter.clear();
    }

    void applyToFabric()
    {
        setApartThoseRoutedFirst();
        const auto isOtherLinked = [&](DeviceId id) { return isLinked(id) && !groupOf(spec, id); };
        GroupRules group = linksOfFabric();
        applyLinks(group);
        if (m_request.sharedLeaves
            || (group != linksOfFabric()
                && std::ranges::any_of(without(membersOf(m_plan, spec), m_hosts), isOtherLinked)))
            regroup(spec, m_hosts, group);
        else
            applyLinks(spec);

        const bool hasNewRatio = !qFuzzyCompare(spec.blocking.value_or(Ratio{}).value(), m_request.blocking.value());
        if (hasNewRatio || !spec.blocking)
            spec.blocking = m_request.blocking;
        // Counts that were fixed for another ratio, or for fewer switches, would contradict what is asked now.
        if (hasNewRatio)
            spec.uplinks = 0;
        if ((hasNewRatio && spec.spines > 0 && spec.leavesPerPod == 0)
            || (!terms.spare.isEmpty() && spec.leavesPerPod == 0))
            spec.spines = 0;
        spec.rails = m_request.rails.value_or(spec.rails);
        spec.spareUplinks = m_request.spareUplinks.value_or(spec.spareUplinks && !hasNewRatio);
        spec.leafPairs = m_request.leafPairs.value_or(spec.leafPairs);
        spec.peerLinks = spec.leafPairs ? m_request.peerLinks.value_or(spec.peerLinks) : 0;
        spec.planes = m_request.planes.value_or(spec.planes);
        spec.leavesPerPod = m_request.leavesPerPod.value_or(spec.leavesPerPod);
        spec.railPods = spec.rails && m_request.railPods.value_or(spec.railPods);
        if (m_request.peerLinks > 0 && !spec.leafPairs)
            throw Error(Tr::tr("Peer links join the two leaves of a pair. Ask for leaf pairs too."));
    }

    /// Under standing spines, the free switches in the group's racks are meant as its leaves.
    void giveOwnLeaves()
    {
        spec.blocking = spec.blocking.value_or(ratioAsLinked(m_plan, spec.id));
        QSet<RackId> racks;
        for (const DeviceId host : std::as_const(m_hosts))
            racks.insert(m_plan.devices()[host].place.rack);
        for (const DeviceId id :
             tierOfFabric(m_plan, m_scope, Role::Spine).isEmpty() ? QList<DeviceId>() : terms.spare) {
            if (Device device = m_plan.devices()[id]; racks.contains(device.place.rack)) {
                device.role = Role::Leaf;
                device.fabric = spec.id;
                m_plan.updateDevice(std::move(device));
                terms.groupLeaves.append(id);
            }
        }
        terms.groupHost = m_hosts.first();
        const GroupSpec *old = groupOf(spec, m_hosts.first());
        GroupRules rules = old && !old->sharesLeaves ? GroupRules(*old) : GroupRules{};
        if (const QList<DeviceId> own = terms.groupLeaves + terms.spare; !own.isEmpty())
            rules.switchType = m_plan.devices()[own.first()].type;
        if (!old || old->sharesLeaves) {
            rules.hostSpeed =
                hostBank(m_plan.types.device(rules.switchType.isEmpty() ? spec.switchType : rules.switchType))
                    .kind.speed;
            rules.linksPerHost = std::max<int>(1, hostLinksOf(m_plan, {spec.id, 1}, m_hosts.first()).size());
            rules.rails = rules.leafPairs = false;
        }
        applyLinks(rules);
        rules.blocking = m_request.blocking;
        rules.rails = m_request.rails ? m_request.rails : rules.rails;
        rules.leafPairs = m_request.leafPairs ? m_request.leafPairs : rules.leafPairs;
        rules.peerLinks = m_request.peerLinks ? m_request.peerLinks : rules.peerLinks;
        regroup(spec, m_hosts, rules);
    }

    Plan &m_plan;
    const RouteRequest &m_request;
    const FabricScope m_scope;
    QList<DeviceId> m_hosts;
};

/// `wished` is `plan` with the fabric, and without the links that are to be made anew.
Plan routedPlan(const Plan &plan, Plan wished, FabricId id, const Catalog &types, const RouteRequest &request,
                const Progress &progress)
{
    const RouteWish wish(wished, id, request);
    // The user has laid out the switches, so a limit on their number has had its say.
    wished.fabrics.edit(id) = wish.spec;
    wished.fabrics.edit(id).maxSwitches = 0;
    Plan routed = buildPlan(plan, wished, types,
                            {.fabrics = {id},
                             .changed = wish.hasChanged ? QList{id} : QList<FabricId>(),
                             .supplies = rackSuppliesOf(plan, types),
                             .route = wish.terms},
                            progress);

    Fabric &spec = routed.fabrics.edit(id);
    spec.maxSwitches =
        wish.spec.maxSwitches > 0 ? std::max<int>(wish.spec.maxSwitches, switchesOf(routed, id).size()) : 0;
    // One management switch was all that the user gave it, so growth is not to put spines above it.
    if (wished.fabrics.lastId() > plan.fabrics.lastId() || plan.fabrics[id].wiredByHand) {
        if (spec.role == FabricRole::Management && tierOfFabric(routed, {id}, Role::Spine).isEmpty())
            spec.spines = noSpines;
    }
    return routed;
}

/// Gives hosts that their splitter cannot reach another port, if that takes no switch and moves nothing that is bought.
Plan withStrayLegsRewired(const Plan &plan, FabricId id, const Catalog &types, RouteRequest request,
                          const Progress &progress)
{
    Plan wished = plan;
    unplugStrayLegs(wished, id, request.hosts);
    if (wished.links().size() == plan.links().size())
        return plan;
    request.addMissing = false;
    try {
        Plan routed = routedPlan(plan, wished, id, types, request, progress);
        Plan again = routed;
        unplugStrayLegs(again, id, request.hosts);
        const bool isMended = again.links().size() >= plan.links().size();
        if (isMended && disturbanceBetween(plan, routed) == Disturbance{} && orderChanges(plan, routed).isEmpty())
            return routed;
        return plan;
    } catch (const Canceled &) {
        throw;
    } catch (const Error &) {
        // The leaves have no room, which strayLegsRemark() tells the user.
        return plan;
    }
}

} // namespace

FabricRole usualRoleOf(const DeviceType &switchType)
{
    return hostBank(switchType).kind.form == "rj45" ? FabricRole::Management : FabricRole::Data;
}

FabricId autoRoute(Plan &plan, const Catalog &catalog, const RouteRequest &request, const Progress &progress)
{
    const Catalog types = availableTypes(plan, catalog);
    Plan wished = plan;
    const FabricId id = fabricToRoute(wished, request);
    const Plan routed =
        withStrayLegsRewired(routedPlan(plan, wished, id, types, request, progress), id, types, request, progress);
    requireConsentToDisturb(plan, routed, request.consent);
    plan = routed;
    return id;
}

} // namespace rackweave
