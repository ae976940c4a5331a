#include "model/topology/fattree.h"

#include "model/core/arithmetic.h"
#include "model/core/error.h"
#include "model/core/tr.h"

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
    return {hostLinks > 0 ? std::max({1, leaf.leastLeaves, divideUp(leaf.hostLinks, hostLinks)}) : 0, hostLinks,
            uplinks};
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

/// The first class as given, and the groups with uplinks that so many spines share evenly. Empty if one cannot.
QList<LeafSize> withGroups(const TreeDemand &demand, const LeafSize &first, int spines)
{
    QList<LeafSize> classes{first};
    for (qsizetype index = 1; index < demand.classes.size(); ++index) {
        classes.append(fullestLeaf(demand.classes.at(index), roundUp(leastUplinks, spines), spines));
        if (classes.last().hostLinks == 0 || classes.last().uplinks < spines)
            return {};
    }
    return classes;
}

/// Rule 4.
std::optional<TreeSize> twoTiers(const TreeDemand &demand, const LeafSize &first)
{
    std::optional<TreeSize> unequal;
    const int least = std::max(demand.leastSpines, std::min(2, first.uplinks));
    for (int spines = least; spines <= first.uplinks; ++spines) {
        // Spines that stand already are kept, even if their bundles differ.
        if (first.uplinks % spines != 0 && spines != demand.leastSpines)
            continue;
        const QList<LeafSize> classes = withGroups(demand, first, spines);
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

/// Sets the cores above pods that take so many ports of each spine. False if they do not fit.
bool addCores(const TreeDemand &demand, TreeSize &size)
{
    const int ports = demand.classes.first().spine.lanes();
    const int room = demand.spineUplinkBank ? demand.spineUplinkPorts : ports - size.podPorts;
    for (size.coresPerSpine = 1; size.coresPerSpine <= room; ++size.coresPerSpine) {
        size.spineUplinks = roundUp(size.podPorts, size.coresPerSpine);
        if (size.spineUplinks <= room && qint64(size.pods) * size.spineUplinks / size.coresPerSpine <= demand.corePorts)
            return true;
    }
    return false;
}

/// Rule 7. Every leaf has a link, or a group's bundle, to each spine of its pod.
TreeSize threeTiers(const TreeDemand &demand, const LeafSize &first)
{
    TreeSize size{withGroups(demand, first, first.uplinks), first.uplinks};
    if (size.classes.isEmpty()) {
        throw Error(Tr::tr("Fabric %1: a group's leaves have too few uplinks to reach each of %2 spines. Give the "
                           "group more uplinks or a larger switch.")
                        .arg(demand.fabric, QString::number(first.uplinks)));
    }
    const int ports = demand.classes.first().spine.lanes();
    const int most = demand.spineUplinkBank ? std::min(ports, demand.spineUplinkPorts) : ports / 2;
    const auto podsOf = [&](int podPorts) {
        int pods = 1;
        int used = 0;
        for (qsizetype index = 0; index < size.classes.size(); ++index) {
            const LeafDemand &leaf = demand.classes.at(index);
            const int weight = spineLanesFor(leaf, divideUp(size.classes.at(index).uplinks, size.spines));
            if (weight > podPorts)
                return std::numeric_limits<int>::max();
            for (int each = 0; each < size.classes.at(index).leaves * leaf.rails; ++each) {
                pods += used + weight > podPorts ? 1 : 0;
                used = used + weight > podPorts ? weight : used + weight;
            }
        }
        return pods;
    };
    size.pods = podsOf(most);
    // The smallest pods that are as few, which keeps them alike.
    size.podPorts = most;
    while (size.podPorts > std::max(1, demand.leastPodLeaves) && podsOf(size.podPorts - 1) == size.pods)
        --size.podPorts;
    if (size.pods > demand.corePorts || !addCores(demand, size)) {
        const LeafDemand &leaf = demand.classes.first();
        QString message =
            Tr::tr("Fabric %1: %2 leaves are too many for three tiers of spines with %3 ports at %4 Gb/s. "
                   "Set spine_switch to a type with more such ports; two tiers take at least %2.")
                .arg(demand.fabric, QString::number(leafCount(demand, size)), QString::number(ports),
                     QString::number(leaf.uplinkSpeed));
        if (first.hostLinks < hostLanesWith(leaf, leaf.uplinks > 0 ? leaf.uplinks : leastUplinks))
            message += ' ' + Tr::tr("A looser blocking takes fewer leaves.");
        throw Error(message);
    }
    return size;
}

bool choosesItsOwnSplit(const TreeDemand &demand)
{
    const LeafDemand &leaf = demand.classes.first();
    const int usablePorts = leaf.down.cages * leaf.portsPerCage - leaf.reservedPorts;
    return demand.classes.size() > 1 || leaf.uplinks > 0 || leaf.mostHostLinks > 0 || leaf.rails > 1
        || qFuzzyCompare(leaf.blocking.down + leaf.blocking.up, usablePorts);
}

/// Rule 5.
TreeSize withFewestSwitches(const TreeDemand &demand, const TreeSize &usual)
{
    const LeafDemand &leaf = demand.classes.first();
    const auto cost = [&](const TreeSize &size) {
        return std::pair(switchCount(demand, size), size.classes.first().leaves * size.classes.first().uplinks);
    };
    TreeSize best = usual;
    for (int uplinks = leastUplinks; uplinks <= leaf.up.lanes(); ++uplinks) {
        const LeafSize first = leavesWith(leaf, uplinks);
        const std::optional<TreeSize> other = first.hostLinks > 0 ? twoTiers(demand, first) : std::nullopt;
        if (other && cost(*other).first < cost(usual).first && cost(*other) < cost(best))
            best = *other;
    }
    return best;
}

bool fitsOneSwitch(const TreeDemand &demand)
{
    const LeafDemand &leaf = demand.classes.first();
    return demand.classes.size() == 1 && demand.spines + demand.leastSpines + leaf.uplinks + leaf.mostHostLinks == 0
        && leaf.rails == 1 && leaf.leastLeaves <= 1 && leaf.hostLinks <= hostLanesWith(leaf, 0);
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

} // namespace

int hostLanesWith(const LeafDemand &leaf, int uplinks)
{
    if (uplinks > leaf.up.lanes())
        return 0;
    const int shared = leaf.uplinkBank ? 0 : uplinks;
    // Hosts and uplinks share a cage only if they divide it alike and run at one speed.
    const bool alike = leaf.down.ways == leaf.up.ways && leaf.hostSpeed == leaf.uplinkSpeed && leaf.down.fansOut;
    const int lanes =
        alike ? leaf.down.lanes() - shared : (leaf.down.cages - divideUp(shared, leaf.up.ways)) * leaf.down.ways;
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
        const qint64 leaves = qint64(classes.at(index).leaves) * leaf.rails;
        const int uplinks = classes.at(index).uplinks;
        // The links that are left over after equal bundles go to each spine in turn.
        const int largerBundles = divideUp(leaves * (uplinks % spines), spines);
        const qint64 lanes = largerBundles * qint64(spineLanesFor(leaf, uplinks / spines + 1))
            + (leaves - largerBundles) * spineLanesFor(leaf, uplinks / spines);
        cages += divideUp(lanes, leaf.spine.ways);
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
    if (fitsOneSwitch(demand))
        return {{{1, hostLanesWith(leaf, 0), 0}}};
    const int least = std::max({leastUplinks, demand.spines, demand.leastSpines});
    for (const LeafDemand &each : demand.classes)
        requireHosts(demand, each, fullestLeaf(each, least, 1), least);
    const LeafSize first = fullestLeaf(leaf, least, 1);
    TreeSize size;
    if (demand.spines > 0)
        size = withGivenSpines(demand, first);
    else if (const std::optional<TreeSize> usual = demand.leastPodLeaves > 0 ? std::nullopt : twoTiers(demand, first))
        size = choosesItsOwnSplit(demand) ? *usual : withFewestSwitches(demand, *usual);
    else
        size = threeTiers(demand, first);
    if (demand.spareUplinks)
        addSpareUplinks(demand, size);
    return size;
}

int leafCount(const TreeDemand &demand, const TreeSize &size)
{
    int leaves = 0;
    for (qsizetype index = 0; index < size.classes.size(); ++index)
        leaves += size.classes.at(index).leaves * demand.classes.at(index).rails;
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

QString tooFewSwitchesMessage(const TreeDemand &demand, const TreeSize &size, int atHand)
{
    const LeafDemand &leaf = demand.classes.first();
    QStringList said{Tr::tr("Fabric %1 takes %2 switches at %3, but max_switches is %4.")
                         .arg(demand.fabric, QString::number(switchCount(demand, size)), leaf.blocking.toString(),
                              QString::number(atHand))};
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
        said.append(
            Tr::tr("At %1 they can take %n host link(s).", nullptr, fits * leaf.rails).arg(leaf.blocking.toString()));
    if (said.size() == 1)
        said.append(Tr::tr("Raise it, or choose a larger switch."));
    return said.join(' ');
}

} // namespace rackweave
