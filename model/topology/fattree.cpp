#include "model/topology/fattree.h"

#include "model/core/arithmetic.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/topology/pods.h"

#include <algorithm>
#include <optional>

namespace rackweave {
namespace {

/// With one uplink, one cable's loss cuts off a whole leaf.
constexpr int leastUplinks = 2;

int linksPerPort(const LeafDemand &leaf)
{
    return std::max(1, leaf.down.ways / leaf.portsPerCage);
}

LeafSize leavesWith(const LeafDemand &leaf, int uplinks)
{
    const int hostLinks = hostLinksWith(leaf, uplinks);
    if (hostLinks == 0)
        return {0, 0, uplinks};
    int rackByRack = 0;
    for (const int links : leaf.linksByRack)
        rackByRack += divideUp(links, hostLinks);
    return {std::max({1, leaf.leastLeaves, rackByRack, divideUp(leaf.hostLinks, hostLinks)}), hostLinks, uplinks};
}

/// Rule 2, among the uplink counts from `first` on in steps of `step`.
LeafSize fullestLeaf(const LeafDemand &leaf, int first, int step)
{
    if (leaf.uplinks > 0)
        return leavesWith(leaf, leaf.uplinks);
    LeafSize best;
    for (int uplinks = first; uplinks <= leaf.up.lanes(); uplinks += step) {
        if (const LeafSize size = leavesWith(leaf, uplinks); size.hostLinks > best.hostLinks)
            best = size;
    }
    return best;
}

void requireHosts(const TreeDemand &demand, const LeafDemand &leaf, const LeafSize &size, int uplinks)
{
    if (size.hostLinks > 0)
        return;
    throw Error(
        Tr::tr("Fabric %1: with %2 uplinks, %3 reserved ports and a blocking of %4, a leaf of %5 ports has "
               "none left for hosts. Loosen the blocking, change uplinks, or choose a larger switch.")
            .arg(demand.fabric, QString::number(leaf.uplinks > 0 ? leaf.uplinks : uplinks),
                 QString::number(leaf.reservedPorts), leaf.blocking.toString(),
                 QString::number(leaf.down.cages * leaf.portsPerCage + (leaf.uplinkBank ? leaf.up.lanes() : 0))));
}

/// Which groups get no more uplinks than their hosts need, instead of those of a full leaf.
enum class Thrift { None, SingleLeaves, All };

/// The first class as given, and the groups with uplinks that so many spines share evenly. Empty if one cannot.
QList<LeafSize> withGroups(const TreeDemand &demand, const LeafSize &first, int spines, Thrift thrift = Thrift::None)
{
    QList<LeafSize> classes{first};
    const int least = roundUp(leastUplinks, spines);
    for (const LeafDemand &leaf : demand.classes.mid(1)) {
        LeafSize size = fullestLeaf(leaf, least, spines);
        if (size.hostLinks == 0 || size.uplinks < spines)
            return {};
        const bool saves =
            leaf.uplinks == 0 && (thrift == Thrift::All || (thrift == Thrift::SingleLeaves && size.leaves == 1));
        for (int uplinks = least; saves && uplinks < size.uplinks; uplinks += spines) {
            if (const LeafSize leaner = leavesWith(leaf, uplinks); leaner.leaves == size.leaves)
                size = leaner;
        }
        classes.append(size);
    }
    return classes;
}

/// Rule 4.
std::optional<TreeSize> twoTiers(const TreeDemand &demand, const LeafSize &first, Thrift thrift = Thrift::None)
{
    std::optional<TreeSize> unequal;
    const int least = std::max(demand.leastSpines, std::min(2, first.uplinks));
    for (int spines = least; spines <= first.uplinks; ++spines) {
        // Spines that stand already are kept, even if their bundles differ.
        if (first.uplinks % spines != 0 && spines != demand.leastSpines)
            continue;
        const QList<LeafSize> classes = withGroups(demand, first, spines, thrift);
        if (classes.isEmpty() || !spinesHaveRoom(demand, classes, spines))
            continue;
        const auto isEven = [&](const LeafSize &size) { return size.uplinks % spines == 0; };
        if (spines == demand.leastSpines || std::all_of(classes.begin(), classes.end(), isEven))
            return TreeSize{classes, spines};
        if (!unequal)
            unequal = TreeSize{classes, spines};
    }
    return unequal;
}

/// Rule 7.
TreeSize threeTiers(const TreeDemand &demand, const LeafSize &first)
{
    const int spines = spinesInPod(demand, first.uplinks);
    TreeSize size{withGroups(demand, first, spines), spines};
    if (size.classes.isEmpty() || first.uplinks < spines) {
        throw Error(
            Tr::tr("Fabric %1: some leaves have too few uplinks to reach each of the %2 spines of a pod. Give "
                   "them more uplinks or a larger switch, or set spines to %3 or fewer.")
                .arg(demand.fabric, QString::number(spines), QString::number(std::min(first.uplinks, spines - 1))));
    }
    if (addPods(demand, size))
        return size;
    const LeafDemand &leaf = demand.classes.first();
    if (const QString problem = podKeysProblem(demand, size); !problem.isEmpty())
        throw Error(problem);
    QString message = Tr::tr("Fabric %1: %2 leaves are too many for three tiers of spines with %3 ports at %4 Gb/s. "
                             "Set spine_switch to a type with more such ports; two tiers take at least %2.")
                          .arg(demand.fabric, QString::number(leafCount(demand, size)),
                               QString::number(leaf.spine.lanes()), QString::number(leaf.uplinkSpeed));
    if (first.hostLinks < hostLanesWith(leaf, leaf.uplinks > 0 ? leaf.uplinks : leastUplinks))
        message += ' ' + Tr::tr("A looser blocking takes fewer leaves.");
    throw Error(message);
}

TreeSize withGivenSpines(const TreeDemand &demand, const LeafSize &first)
{
    const QList<LeafSize> classes = withGroups(demand, first, demand.spines);
    if (classes.isEmpty() || first.uplinks < demand.spines) {
        throw Error(Tr::tr("Fabric %1: a leaf has too few uplinks to reach each of %2 spines. Ask for fewer spines "
                           "or more uplinks.")
                        .arg(demand.fabric, QString::number(demand.spines)));
    }
    TreeSize size{classes, demand.spines};
    if (!spinesHaveRoom(demand, classes, demand.spines)) {
        throw Error(Tr::tr("Fabric %1: %2 spines of %3 ports cannot take the uplinks of %4 leaves. Ask for more "
                           "spines, leave their number out, or choose a larger spine_switch.")
                        .arg(demand.fabric, QString::number(demand.spines),
                             QString::number(demand.classes.first().spine.lanes()),
                             QString::number(leafCount(demand, size))));
    }
    return size;
}

/// Rule 5.
TreeSize withFewestSwitches(const TreeDemand &demand, const TreeSize &usual)
{
    const auto cost = [&](const TreeSize &size) {
        int links = 0;
        for (qsizetype index = 0; index < size.classes.size(); ++index)
            links += size.classes.at(index).leaves * demand.classes.at(index).pools * size.classes.at(index).uplinks;
        const bool isUneven = size.classes.first().uplinks % size.spines != 0;
        return std::tuple(switchCount(demand, size), isUneven, links);
    };
    const LeafDemand &leaf = demand.classes.first();
    const LeafSize &full = usual.classes.first();
    const bool hasSingleLeaves = full.leaves == 1 && (leaf.pools > 1 || demand.classes.size() > 1);
    TreeSize best = usual;
    for (int uplinks = leastUplinks; uplinks <= leaf.up.lanes(); ++uplinks) {
        const LeafSize first = leavesWith(leaf, uplinks);
        for (const Thrift thrift : {Thrift::SingleLeaves, Thrift::All}) {
            const std::optional<TreeSize> other = first.hostLinks > 0 ? twoTiers(demand, first, thrift) : std::nullopt;
            const bool linksSuffice = thrift == Thrift::SingleLeaves && (hasSingleLeaves || uplinks == full.uplinks);
            if (other && (linksSuffice || switchCount(demand, *other) < switchCount(demand, usual))
                && cost(*other) < cost(best))
                best = *other;
            if (demand.classes.size() == 1)
                break;
        }
    }
    return best;
}

TreeSize withoutSpines(const TreeDemand &demand)
{
    TreeSize size;
    for (LeafDemand leaf : demand.classes) {
        leaf.blocking = {1e9, 1};
        leaf.uplinkBank = true;
        size.classes.append(leavesWith(leaf, 1));
        size.classes.last().uplinks = 0;
        requireHosts(demand, leaf, size.classes.last(), 0);
    }
    return size;
}

bool fitsOneSwitch(const TreeDemand &demand)
{
    const LeafDemand &leaf = demand.classes.first();
    return demand.classes.size() == 1 && demand.spines + demand.leastSpines + leaf.uplinks + leaf.mostHostLinks == 0
        && leaf.pools == 1 && leaf.leastLeaves <= 1 && leaf.linksByRack.size() <= 1 && !demand.asksForPods()
        && leaf.hostLinks <= hostLanesWith(leaf, 0);
}

} // namespace

bool choosesItsOwnSplit(const TreeDemand &demand)
{
    const LeafDemand &leaf = demand.classes.first();
    const int usablePorts = leaf.down.cages * leaf.portsPerCage - leaf.reservedPorts;
    return demand.spines > 0 || leaf.uplinks > 0
        || (demand.obeysSpelledRatio && qFuzzyCompare(leaf.blocking.down + leaf.blocking.up, usablePorts));
}

qint64 LaneCount::cagesFor(qint64 links) const
{
    return divideUp(qint64(divideUp(links, ways)) * cages, std::max(1, cages - unusableCages));
}

int LaneCount::lanesBeside(qint64 takenCages) const
{
    return int((cages - takenCages) * (cages - unusableCages) / std::max(1, cages)) * ways;
}

int hostLanesWith(const LeafDemand &leaf, int uplinks)
{
    if (uplinks + leaf.peerLanes > leaf.up.lanes())
        return 0;
    const int shared = leaf.uplinkBank ? 0 : uplinks + leaf.peerLanes;
    // Hosts and uplinks share a cage only if they divide it alike and run at one speed.
    const bool alike = leaf.down.ways == leaf.up.ways && leaf.hostSpeed == leaf.uplinkSpeed && leaf.down.fansOut;
    const int lanes = alike ? leaf.down.lanes() - shared : leaf.down.lanesBeside(leaf.up.cagesFor(shared));
    const int left = std::max(0, lanes - leaf.reservedPorts * linksPerPort(leaf));
    return leaf.mostHostLinks > 0 ? std::min(left, leaf.mostHostLinks) : left;
}

int hostLinksWith(const LeafDemand &leaf, int uplinks)
{
    const int step = linksPerPort(leaf);
    const auto admits = [&](int links) {
        return leaf.blocking.admits(qint64(links) * leaf.hostSpeed, qint64(uplinks) * leaf.uplinkSpeed);
    };
    const int lanes = hostLanesWith(leaf, uplinks);
    if (admits(lanes))
        return lanes;
    int links = int(std::min<double>(lanes, leaf.blocking.value() * uplinks * leaf.uplinkSpeed / leaf.hostSpeed));
    while (admits(links + 1))
        ++links;
    while (links > 0 && !admits(links))
        --links;
    return links < step ? links : links / step * step;
}

int spineLanesFor(const LeafDemand &leaf, int bundle)
{
    return leaf.spine.fansOut ? bundle : roundUp(bundle, leaf.spine.ways);
}

bool spinesHaveRoom(const TreeDemand &demand, const QList<LeafSize> &classes, int spines)
{
    qint64 cages = 0;
    for (qsizetype index = 0; index < classes.size(); ++index) {
        const LeafDemand &leaf = demand.classes.at(index);
        const qint64 leaves = qint64(classes.at(index).leaves) * leaf.pools;
        const int uplinks = classes.at(index).uplinks;
        // The links that are left over after equal bundles go to each spine in turn.
        const int largerBundles = divideUp(leaves * (uplinks % spines), spines);
        const qint64 lanes = largerBundles * qint64(spineLanesFor(leaf, uplinks / spines + 1))
            + (leaves - largerBundles) * spineLanesFor(leaf, uplinks / spines);
        cages += leaf.spine.cagesFor(lanes);
    }
    return cages <= demand.classes.first().spine.cages;
}

void addSpareUplinks(const TreeDemand &demand, TreeSize &size)
{
    for (qsizetype index = 0; size.spines > 0 && size.cores() == 0 && index < size.classes.size(); ++index) {
        LeafDemand leaf = demand.classes.at(index);
        leaf.mostHostLinks = 0;
        const LeafSize usual = size.classes.at(index);
        const int evenLoad =
            std::min(usual.hostLinks, roundUp(divideUp(leaf.hostLinks, usual.leaves), linksPerPort(leaf)));
        QList<LeafSize> more = size.classes;
        for (int uplinks = roundUp(usual.uplinks + 1, size.spines); uplinks <= leaf.up.lanes();
             uplinks += size.spines) {
            more[index] = {usual.leaves, std::min(usual.hostLinks, hostLanesWith(leaf, uplinks)), uplinks};
            if (more.at(index).hostLinks < evenLoad || !spinesHaveRoom(demand, more, size.spines))
                break;
            size.classes = more;
        }
    }
}

TreeSize sizeFatTree(const TreeDemand &demand)
{
    const LeafDemand &leaf = demand.classes.first();
    if (demand.spines == noSpines)
        return withoutSpines(demand);
    if (fitsOneSwitch(demand))
        return {{{1, hostLanesWith(leaf, 0), 0}}};
    const int least = std::max({leastUplinks, demand.spines, demand.leastSpines});
    for (const LeafDemand &each : demand.classes)
        requireHosts(demand, each, fullestLeaf(each, least, 1), least);
    const LeafSize first = fullestLeaf(leaf, least, 1);
    const bool hasPods = demand.asksForPods() || demand.leastPodLeaves > 0;
    TreeSize size;
    if (demand.spines > 0 && !demand.asksForPods())
        size = withGivenSpines(demand, first);
    else if (const std::optional<TreeSize> usual = hasPods ? std::nullopt : twoTiers(demand, first))
        size = choosesItsOwnSplit(demand) ? *usual : withFewestSwitches(demand, *usual);
    else
        size = threeTiers(demand, first);
    if (demand.spareUplinks)
        addSpareUplinks(demand, size);
    return size;
}

std::optional<TreeSize> sizeWithin(const TreeDemand &demand, int switches)
{
    try {
        if (const TreeSize size = sizeFatTree(demand); switchCount(demand, size) <= switches)
            return size;
    } catch (const Error &) { // NOLINT(bugprone-empty-catch): a variant that cannot be built is no offer
    }
    return std::nullopt;
}

int leafCount(const TreeDemand &demand, const TreeSize &size)
{
    int leaves = 0;
    for (qsizetype index = 0; index < size.classes.size(); ++index)
        leaves += size.classes.at(index).leaves * demand.classes.at(index).pools;
    return leaves;
}

int switchCount(const TreeDemand &demand, const TreeSize &size)
{
    return leafCount(demand, size) + size.pods * size.spines + size.cores();
}

double worstBlocking(const TreeDemand &demand, const TreeSize &size)
{
    double worst = size.spines > 0 ? 0 : 1;
    for (qsizetype index = 0; size.spines > 0 && index < size.classes.size(); ++index) {
        const LeafDemand &leaf = demand.classes.at(index);
        const LeafSize &sized = size.classes.at(index);
        worst = std::max(worst,
                         double(std::min(sized.hostLinks, leaf.hostLinks)) * leaf.hostSpeed
                             / (double(sized.uplinks) * leaf.uplinkSpeed));
    }
    return worst;
}

QString tooFewSwitchesMessage(const TreeDemand &demand, const TreeSize &size, int maxSwitches, int planes)
{
    const int atHand = maxSwitches / planes;
    const LeafDemand &leaf = demand.classes.first();
    QStringList said{Tr::tr("Fabric %1 takes %2 switches at %3, but max_switches is %4.")
                         .arg(demand.fabric, QString::number(switchCount(demand, size) * planes),
                              leaf.blocking.toString(), QString::number(maxSwitches))};
    for (int uplinks = leaf.up.lanes(); uplinks >= leastUplinks; --uplinks) {
        TreeDemand looser = demand;
        LeafDemand &first = looser.classes.first();
        first.blocking = {double(hostLanesWith(leaf, uplinks)) * leaf.hostSpeed, double(uplinks) * leaf.uplinkSpeed};
        first.uplinks = uplinks;
        if (const std::optional<TreeSize> other = sizeWithin(looser, atHand)) {
            said.append(Tr::tr("That many switches can link all hosts at %1.")
                            .arg(formatBlocking(worstBlocking(looser, *other))));
            break;
        }
    }
    int fits = 0;
    for (int step = leaf.hostLinks; step > 0; step /= 2) {
        TreeDemand smaller = demand;
        for (smaller.classes.first().hostLinks = fits + step;
             fits + step < leaf.hostLinks && sizeWithin(smaller, atHand); smaller.classes.first().hostLinks += step)
            fits += step;
    }
    if (fits > 0 && demand.classes.size() == 1)
        said.append(Tr::tr("At %1 they can take %n host link(s).", nullptr, fits * leaf.pools * planes)
                        .arg(leaf.blocking.toString()));
    if (said.size() == 1)
        said.append(Tr::tr("Raise it, or choose a larger switch."));
    return said.join(' ');
}

} // namespace rackweave
