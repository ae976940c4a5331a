#pragma once

#include "model/layout/racking.h"

namespace rackweave {

/// Books a switch into the rack of most of its hosts, or the nearest with room. There it sits amid them, so
/// that copper reaches, unless `atTop`. `leaning` (0 to 1) picks among racks that hold equally many.
void rackAmidHosts(const Plan &plan, Racking &racking, DeviceId device, const QList<DeviceId> &hosts, bool atTop,
                   double leaning = 0.5);

enum class Site { MiddleOfRoom, AmidThoseBelow };

/// Books spines or cores together: with those of their kind that stand already, in a rack of those below
/// them if the cluster is small, or else in racks of their own. Each needs so many patch-panel ports.
void rackTogether(const Plan &plan, Racking &racking, const QList<DeviceId> &switches, const QList<DeviceId> &below,
                  Site site, int panelPorts = 0);

} // namespace rackweave
