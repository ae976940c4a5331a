#pragma once

#include "model/plan/specs.h"

// The sizing rules of docs/fat-trees.md, as arithmetic alone.

namespace rackweave {

/// Cages, each divided into `ways` links.
struct LaneCount {
    int cages = 0;
    int ways = 1;
    /// One cage can serve several far switches.
    bool fansOut = true;
    /// Of `cages`, those that the switch's split rules leave empty when all the others are divided so.
    int unusableCages = 0;

    int lanes() const { return (cages - unusableCages) * ways; }
    /// The cages that so many links take up, with those that they block.
    qint64 cagesFor(qint64 links) const;
    /// The links that fit beside so many cages that serve something else.
    int lanesBeside(qint64 takenCages) const;
};

/// Leaves that are alike: those of one group, or of all other hosts.
struct LeafDemand {
    /// In each pool: the leaves of one rail, or of one side of the pairs.
    int hostLinks = 0;
    int pools = 1;
    LaneCount down;
    LaneCount up;
    /// Unsplit ports in a cage of `down`.
    int portsPerCage = 1;
    /// `up` is a bank of its own; otherwise it is the same cages as `down`.
    bool uplinkBank = false;
    /// A spine's side of the uplinks.
    LaneCount spine;
    int reservedPorts = 0;
    int hostSpeed = 1;
    int uplinkSpeed = 1;
    Ratio blocking;
    /// 0 leaves each to the rules.
    int mostHostLinks = 0;
    int uplinks = 0;
    /// In each pool.
    int leastLeaves = 0;
    /// The lanes of `up` that the links to the other leaf of a pair take.
    int peerLanes = 0;
    /// Where hosts link only to leaves in their own rack: the host links of each rack.
    QList<int> linksByRack;
};

struct TreeDemand {
    QString fabric;
    /// The spines are counted for the first; the others follow.
    QList<LeafDemand> classes;
    /// Or noSpines.
    int spines = 0;
    int leastSpines = 0;
    int leastPodLeaves = 0;
    bool spareUplinks = false;
    /// A spine's and a core's ports, when spines link to cores.
    int spineUplinkPorts = 0;
    int corePorts = 0;
    /// A spine's uplinks take none of the ports that leaves use.
    bool spineUplinkBank = false;
    int leavesPerPod = 0;
    bool railPods = false;
    /// A ratio whose terms add up to a leaf's ports is taken as its split.
    bool obeysSpelledRatio = true;

    bool asksForPods() const { return leavesPerPod > 0 || railPods; }
};

struct LeafSize {
    /// In each pool.
    int leaves = 0;
    /// What one leaf takes.
    int hostLinks = 0;
    int uplinks = 0;
};

struct TreeSize {
    QList<LeafSize> classes;
    /// In each pod. Two tiers are one pod without cores.
    int spines = 0;
    int pods = 1;
    /// Three tiers: the ports of a spine that its pod's leaves may take, its uplinks, and the cores above it.
    int podPorts = 0;
    int spineUplinks = 0;
    int coresPerSpine = 0;

    int cores() const { return spines * coresPerSpine; }
};

/// An impossible demand is an Error with a remedy.
TreeSize sizeFatTree(const TreeDemand &demand);
/// None if it cannot be built with so many switches.
std::optional<TreeSize> sizeWithin(const TreeDemand &demand, int switches);

/// The demand itself says how a leaf's ports are split or how many spines there are, which turns rule 5 off.
bool choosesItsOwnSplit(const TreeDemand &demand);

/// The host links that a leaf with so many uplinks takes, within its ports, limit and ratio.
int hostLinksWith(const LeafDemand &leaf, int uplinks);
/// The same, whatever the ratio.
int hostLanesWith(const LeafDemand &leaf, int uplinks);
/// The ports of each spine that a leaf with this bundle takes.
int spineLanesFor(const LeafDemand &leaf, int bundle);
/// So many spines, in two tiers, have ports for all these leaves.
bool spinesHaveRoom(const TreeDemand &demand, const QList<LeafSize> &classes, int spines);
/// Turns ports that no host needs into uplinks, in equal bundles, while the spines have room.
void addSpareUplinks(const TreeDemand &demand, TreeSize &size);

int leafCount(const TreeDemand &demand, const TreeSize &size);
int switchCount(const TreeDemand &demand, const TreeSize &size);
double worstBlocking(const TreeDemand &demand, const TreeSize &size);

/// Says how many switches the demand takes, and what `maxSwitches` can do instead. The demand is one plane's.
QString tooFewSwitchesMessage(const TreeDemand &demand, const TreeSize &size, int maxSwitches, int planes);

} // namespace rackweave
