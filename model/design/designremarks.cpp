#include "model/design/designremarks.h"

#include "model/core/text.h"
#include "model/design/briefnode.h"
#include "model/design/design.h"
#include "model/design/wiring/treesizing.h"
#include "model/plan/assemblies.h"
#include "model/plan/lookup.h"
#include "model/power/loads.h"
#include "model/topology/topologies.h"

namespace rackweave {
namespace {

/// The keys that choose gear or places, which growth does not change.
QStringList changedGearKeys(const Fabric &was, const FabricBrief &is)
{
    QStringList keys;
    const auto compare = [&](const char *key, auto member) {
        if (was.*member != is.*member)
            keys.append(key);
    };
    compare("switch", &FabricRules::switchType);
    compare("spine_switch", &FabricRules::spineSwitch);
    compare("host_speed", &FabricRules::hostSpeed);
    compare("adapter", &FabricRules::adapter);
    compare("host_ports", &FabricRules::hostPorts);
    return keys;
}

QStringList keysWithoutEffect(const FabricBrief &fabric)
{
    QStringList ofSome;
    for (const Topology &topology : allTopologies())
        ofSome += topology.briefKeys;
    ofSome.removeAll("links_per_host");
    QStringList ofThis = requireTopology(fabric.topology).briefKeys;
    // These go by `switches` where their own keys leave the size open.
    if ((ofThis.contains("shape") && fabric.shape.isEmpty())
        || (ofThis.contains("dimensions") && fabric.dimensions == 0)
        || (ofThis.contains("degree") && (fabric.degree == 0 || fabric.diameter == 0)))
        ofThis.append("switches");
    // A hybrid hands these on to its subclusters.
    const QStringList handedOn =
        fabric.topology == "hybrid" ? QStringList{"blocking", "hosts_per_leaf"} : QStringList();
    QStringList keys;
    for (const YamlNode &node : fabricToNode(fabric).children) {
        if (ofSome.contains(node.key) && !ofThis.contains(node.key) && !handedOn.contains(node.key))
            keys.append(node.key);
    }
    const auto add = [&](bool isIdle, const char *key) {
        if (isIdle && !keys.contains(key))
            keys.append(key);
    };
    const auto hasLinks = [&](const GroupBrief &group) { return group.linksPerHost > 1 && !group.sharesLeaves; };
    add(fabric.rails && fabric.linksPerHost < 2 && std::ranges::none_of(fabric.groups, hasLinks), "rails");
    add(fabric.role == FabricRole::Management && !fabric.adapter.isEmpty(), "adapter");
    add(fabric.spines == noSpines && !fabric.spineSwitch.isEmpty(), "spine_switch");
    add(fabric.spines == noSpines && fabric.uplinks > 0, "uplinks");
    add(fabric.spines == noSpines && !fabric.spinesIn.isEmpty(), "spines_in");
    add(fabric.spareUplinks && (fabric.leavesPerPod > 0 || fabric.railPods), "spare_ports");
    for (const GroupBrief &group : fabric.groups) {
        const bool setsLeaves = !group.switchType.isEmpty() || group.blocking || group.uplinks > 0
            || group.hostsPerLeaf > 0 || group.rails || group.leafPairs || group.peerLinks || !group.leavesIn.isEmpty();
        add(group.sharesLeaves && setsLeaves, "groups: the keys for leaves, beside leaves: shared");
    }
    return keys;
}

/// Design takes out no PDU and no cord that is bought.
QString keptPowerRemark(const Plan &before, const Plan &after)
{
    QStringList racks;
    for (const Rack &rack : before.racks) {
        if (!after.racks.contains(rack.id))
            continue;
        const PowerSpec &was = powerSpecOf(before, rack.id);
        const PowerSpec &is = powerSpecOf(after, rack.id);
        if (is.pdu.isEmpty() || (is.pdu == was.pdu && is.feeds == was.feeds))
            continue;
        QSet<int> feeds;
        bool hasOtherType = false;
        for (const DeviceId pdu : pdusIn(after, rack.id)) {
            feeds.insert(after.devices()[pdu].feed);
            hasOtherType = hasOtherType || after.devices()[pdu].type != is.pdu;
        }
        if (hasOtherType || (!feeds.isEmpty() && feeds.size() != is.feeds))
            racks.append(rack.name);
    }
    return racks.isEmpty() ? QString()
                           : Tr::tr("These racks keep the PDUs and feeds that they have, although power was changed: "
                                    "%1. Replace the PDUs' type, or add and plug PDUs by hand.")
                                 .arg(listSome(racks));
}

/// Equal bundles allow only some numbers of spines, and the next can be far off.
QString spineLeapRemark(const Plan &before, const Plan &after, const Fabric &fabric)
{
    const auto count = [&](const Plan &plan, Role role) {
        const auto hasRole = [&](DeviceId id) { return plan.devices()[id].role == role; };
        return int(std::ranges::count_if(switchesOf(plan, fabric.id), hasRole));
    };
    const int was = count(before, Role::Spine);
    const int is = count(after, Role::Spine);
    if (!fabric.isTree() || fabric.spines != 0 || was == 0 || is < was + 4 || count(after, Role::Core) > 0
        || 2 * is * count(before, Role::Leaf) <= 3 * was * count(after, Role::Leaf))
        return {};
    return Tr::tr(
               "Fabric %1 goes from %2 to %3 spines, so that each leaf has equally many uplinks to each spine. To try "
               "fewer, set spines.")
        .arg(fabric.name, QString::number(was), QString::number(is));
}

} // namespace

QString briefWarning(const Plan &before, const Brief &brief)
{
    QStringList warnings{guessedPlacesWarning(before)};
    for (const FabricBrief &fabric : brief.fabrics) {
        if (const QStringList keys = keysWithoutEffect(fabric); !keys.isEmpty()) {
            warnings.append(Tr::tr("Fabric %1: these keys have no effect on this %2 as the brief describes it: %3.")
                                .arg(fabric.name, fabric.topology, keys.join(", ")));
        }
        const FabricId standing = findByName(before.fabrics, fabric.name);
        if (!standing || before.fabrics[standing].wiredByHand || switchesOf(before, standing).isEmpty())
            continue;
        if (const QStringList keys = changedGearKeys(before.fabrics[standing], fabric); !keys.isEmpty()) {
            warnings.append(Tr::tr("Fabric %1: what was changed (%2) applies only to what is added. To change the gear "
                                   "that the plan has, replace its type, or design the plan anew.")
                                .arg(fabric.name, keys.join(", ")));
        }
    }
    return warnings.join('\n').trimmed();
}

QString designRemarks(const Plan &before, const Brief &brief, const Plan &after, const Catalog &catalog)
{
    QStringList remarks{briefWarning(before, brief), keptPowerRemark(before, after)};
    QStringList unlinked;
    for (const Device &device : after.devices()) {
        const bool isNewHost = device.role == Role::Host && device.id.value > before.devices().lastId();
        if (isNewHost && !before.links().isEmpty() && after.linksOf(device.id).isEmpty())
            unlinked.append(device.name);
    }
    if (!unlinked.isEmpty()) {
        remarks.append(Tr::tr("These new hosts are on no fabric, so they have no cables: %1. To link them, add them to "
                              "a fabric's hosts.")
                           .arg(listSome(unlinked)));
    }
    for (const Fabric &fabric : after.fabrics) {
        remarks.append(before.fabrics.contains(fabric.id) ? spineLeapRemark(before, after, fabric)
                                                          : cheaperTreeNote(after, catalog, fabric.id));
    }
    const auto bypassesPanels = [&](const Link &link) {
        const Device &a = after.devices()[link.a.device];
        return after.fabrics[link.fabric].patchPanels && link.via.isEmpty() && assemblyOf(after, a)
            && a.place.rack != after.devices()[link.b.device].place.rack;
    };
    if (std::any_of(after.links().begin(), after.links().end(), bypassesPanels))
        remarks.append(Tr::tr("No patch panel can be added to an assembly, so its cables run directly."));
    remarks.removeAll({});
    return remarks.join('\n');
}

QString cheaperTreeNote(const Plan &plan, const Catalog &catalog, FabricId fabric)
{
    FabricWork work{FabricScope{fabric, 1}, plan.fabrics[fabric]};
    const Fabric &spec = work.spec;
    if (spec.wiredByHand || !spec.isTree() || spec.spines == noSpines || spec.leavesPerPod > 0 || spec.railPods
        || (spec.spines == 0 && spec.uplinks == 0 && spec.blocking.value_or(Ratio{}).up <= 1))
        return {};
    try {
        const Catalog types = availableTypes(plan, catalog);
        makeClasses(plan, types, work);
        TreeDemand given = treeDemandOf(plan, types, work);
        if (!choosesItsOwnSplit(given) || given.leastPodLeaves > 0)
            return {};
        given.leastSpines = 0;
        TreeDemand free = given;
        free.spines = 0;
        free.obeysSpelledRatio = free.spareUplinks = false;
        for (LeafDemand &leaf : free.classes) {
            leaf.uplinks = 0;
            // Splitters stay within a rack, which may be why there are so many leaves.
            leaf.leastLeaves = leaf.down.fansOut ? 0 : leaf.leastLeaves;
        }
        const TreeSize cheaper = sizeFatTree(free);
        const int saved = (switchCount(given, sizeFatTree(given)) - switchCount(free, cheaper)) * spec.planes;
        if (saved <= 0)
            return {};
        const QString keys = spec.spines > 0 && spec.uplinks > 0 ? QLocale().createSeparatedList({"uplinks", "spines"})
            : spec.spines > 0                                    ? "spines"
            : spec.uplinks > 0                                   ? "uplinks"
                                                                 : "blocking";
        return Tr::tr("Fabric %1 has %n switch(es) more than its ratio needs, because of what the brief sets for %2. "
                      "At %6, %3 with %4 each and %5 would be enough.",
                      nullptr, saved)
            .arg(spec.name, keys, Tr::tr("%n leaf switch(es)", nullptr, leafCount(free, cheaper) * spec.planes),
                 Tr::tr("%n uplink(s)", nullptr, cheaper.classes.first().uplinks),
                 Tr::tr("%n spine(s)", nullptr, cheaper.spines * spec.planes),
                 formatBlocking(worstBlocking(free, cheaper)));
    } catch (const Error &) {
        // Gear that was changed since may fit no tree at all, which other findings say.
        return {};
    }
}

} // namespace rackweave
