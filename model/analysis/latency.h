#pragma once

#include "model/analysis/fabricgraph.h"
#include "model/core/progress.h"

namespace rackweave {

/// Nanoseconds one way for a small message on an idle fabric, by where they are spent.
struct Delay {
    double adapters = 0;
    double switches = 0;
    double cables = 0;

    double total() const { return adapters + switches + cables; }
    void add(const Delay &other, double factor = 1)
    {
        adapters += other.adapters * factor;
        switches += other.switches * factor;
        cables += other.cables * factor;
    }
};

/// Over some paths, or over the shortest paths of some pairs of hosts.
struct DelayRange {
    double least = 0;
    Delay mean;
    double most = 0;
};

struct Latency {
    DelayRange all;
    /// Element n is for the pairs that are n hops apart.
    QList<DelayRange> byHops;
    /// The types that the catalog gives no latency for, so that a typical one was taken.
    QStringList assumedTypes;
};

Latency measureLatency(const Plan &plan, const FabricGraph &graph, const Progress &progress = {});

/// What a signal travels: the stock length, or while there is no part, the run. Zero where both are unknown.
Length laidLength(const Cable &cable);

} // namespace rackweave
