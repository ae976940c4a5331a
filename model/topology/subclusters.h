#pragma once

#include "model/topology/switchgraph.h"

namespace rackweave {

/// One part of a hybrid.
struct Subcluster {
    /// What it is built from, as if it were a fabric of its own.
    ShapeRequest request;
    /// Its hosts, as indexes into those of the whole fabric.
    QList<int> hosts;
};

/// Shares out the hosts. Subclusters that name none share those that no other names.
QList<Subcluster> divideIntoSubclusters(const ShapeRequest &request);

} // namespace rackweave
