#pragma once

#include "model/topology/switchgraph.h"

namespace rackweave {

/// Two tiers whose spines keep ports for links to other pods: a dragonfly+ group or a hybrid's subcluster.
struct PodSize {
    int leaves = 0;
    int spines = 0;
    /// Links from each leaf to each spine.
    int bundle = 0;
};

/// The most hosts that one leaf takes within the request's ratio; 0 if it takes none.
int hostsOnPodLeaf(const ShapeRequest &request);

/// The fewest switches for these hosts that leave `outwardLinks` ports on the spines; empty if there are none.
std::optional<PodSize> sizePod(const ShapeRequest &request, int hosts, qint64 outwardLinks);

/// Leaves and then spines, drawn as two rows.
SwitchGraph buildPod(const ShapeRequest &request, const PodSize &size);

} // namespace rackweave
