#pragma once

#include "model/design/wiring/builder.h"

namespace rackweave {

struct RouteRequest {
    /// None: the fabric of the switches that have none yet, or else the plan's first.
    FabricId fabric;
    Ratio blocking;
    /// Empty: the hosts on the fabric, and those on no fabric of its role that it does not leave out on purpose.
    QList<DeviceId> hosts;
    /// 0: as the hosts are linked now, or else the speed of the leaves' ports, and one link.
    int hostSpeed = 0;
    int linksPerHost = 0;
    /// Every optional that is empty stays as the fabric has it.
    std::optional<bool> rails;
    std::optional<bool> spareUplinks;
    /// Adds the switches that are missing instead of throwing GearMissing.
    bool addMissing = false;
    Consent consent = Consent::Withheld;
    /// For generic servers that need one; empty for the cheapest that fits.
    QString adapter;
    /// `hosts` are a group, on leaves of their own. The ratio, speed and links are theirs alone.
    bool ownLeaves = false;
    /// `hosts` are a group on free ports of the fabric's leaves.
    bool sharedLeaves = false;
    std::optional<bool> leafPairs;
    std::optional<int> peerLinks;
    std::optional<int> planes;
    /// 0 leaves it to the design.
    std::optional<int> leavesPerPod;
    std::optional<bool> railPods;
};

/// Copper ports serve management, since hosts have no others of that kind.
FabricRole usualRoleOf(const DeviceType &switchType);

/// Changes the fabric's spec as asked, and builds it with the gear that is there: hosts to near leaves and leaves
/// evenly to spines, around pinned cables. Switches without a tier get one. Returns the fabric.
FabricId autoRoute(Plan &plan, const Catalog &catalog, const RouteRequest &request, const Progress &progress = {});

} // namespace rackweave
