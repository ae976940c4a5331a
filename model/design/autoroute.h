#pragma once

#include "model/core/progress.h"
#include "model/plan/plan.h"

namespace rackweave {

struct RouteRequest {
    /// None: the fabric of the switches that have none yet, or else the plan's first.
    FabricId fabric;
    Ratio blocking;
    /// Empty: the hosts on the fabric, and those on no fabric of its role.
    QList<DeviceId> hosts;
    /// 0: as the hosts are linked now, or else the speed of the leaves' ports, and one link.
    int hostSpeed = 0;
    int linksPerHost = 0;
    bool rails = false;
    bool spareUplinks = false;
    /// Adds the switches that are missing instead of throwing GearMissing.
    bool addMissing = false;
    Consent consent = Consent::Withheld;
    /// For generic servers that need one; empty for the cheapest that fits.
    QString adapter;
    /// `hosts` are a group, on leaves of their own. The ratio, speed and links are theirs alone.
    bool ownLeaves = false;
};

/// The gear cannot meet the ratio. The message says what is missing; RouteRequest::addMissing adds it.
class GearMissing : public Error {
public:
    using Error::Error;
};

/// Copper ports serve management, since hosts have no others of that kind.
FabricRole usualRoleOf(const DeviceType &switchType);

/// Links hosts to near leaves and leaves evenly to spines, around pinned cables, without moving gear.
/// Switches without a tier get one. Fabric::reservedPorts, opticalOnly, patchPanels and role, and a
/// leaf's own Device::blocking, are obeyed. Returns the fabric.
FabricId autoRoute(Plan &plan, const Catalog &catalog, const RouteRequest &request, const Progress &progress = {});

} // namespace rackweave
