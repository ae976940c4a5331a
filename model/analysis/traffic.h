#pragma once

#include "model/analysis/fabricgraph.h"

namespace rackweave {

enum class Pattern { AllToAll, NearestNeighbor, RingAllReduce, LeafToLeaf, Matrix };
template <> const QStringList &keywords<Pattern>();
QString displayName(Pattern pattern);

/// Only the proportions between amounts matter.
struct Flow {
    int from = 0;
    int to = 0;
    double amount = 1;
};

/// An application's own traffic.
struct TrafficMatrix {
    /// Host names, or ranks that count the hosts in name order from 0.
    QStringList ends;
    /// Between those.
    std::vector<Flow> flows;
};

/// Reads a list with the columns from, to and amount, or a square with senders in its rows.
TrafficMatrix readTrafficMatrix(const QString &path);

/// A pattern as the user asks for it, for any fabric.
struct TrafficRequest {
    Pattern pattern = Pattern::AllToAll;
    /// Nearest neighbor: the sizes of the grid. Empty for the smallest cube that holds the hosts.
    QList<int> grid;
    /// Leaf to leaf: switch names. Empty for the fullest, and the slower of its nearest and farthest.
    QString from;
    QString to;
    TrafficMatrix matrix;
};

/// Reads "8x8x4".
QList<int> parseGrid(const QString &text);

/// A pattern among the hosts of one fabric.
struct Traffic {
    /// Translated.
    QString description;
    bool allToAll = false;
    /// Between hosts of the graph. Empty for all-to-all.
    std::vector<Flow> flows;
    /// What each host's links carry while the fabric is whole.
    std::vector<qint64> hostGbps;
};

Traffic makeTraffic(const Plan &plan, const FabricGraph &graph, const TrafficRequest &request);

} // namespace rackweave
