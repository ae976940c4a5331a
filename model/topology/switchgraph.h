#pragma once

#include "model/plan/specs.h"

namespace rackweave {

/// Who links to whom in one fabric, with no geometry.
struct SwitchGraph {
    struct Node {
        Role role = Role::Switch;
        int pod = 0;
        std::optional<QPointF> diagramPosition;
    };

    /// In the order in which they are named and racked, so neighbors here stand near each other.
    QList<Node> switches;
    /// For each host, the switch of each of its links.
    QList<QList<int>> switchesOfHost;
    /// One for each link. Each switch gives out its ports in this order, after those of its hosts;
    /// all switches start at the same port.
    QList<std::pair<int, int>> links;
};

/// What a topology is built from.
struct ShapeRequest {
    /// Its name, for messages.
    QString fabric;
    FabricRules rules;
    /// Each with the hosts that it lists, as indexes into `hosts`.
    QList<std::pair<SubclusterRules, QList<int>>> subclusters;
    /// The fabric's hosts, in order of id.
    QStringList hosts;
    /// Unsplit logical ports on each switch.
    int ports = 0;
    /// Host links that share one of those through a splitter.
    int hostLinksPerPort = 1;
    /// A bank of further ports. Where there is one, it takes the links between switches, and only those.
    int uplinkPorts = 0;
    /// Only their ratio matters.
    int hostGbps = 1;
    int switchGbps = 1;

    int switchPorts() const { return uplinkPorts > 0 ? uplinkPorts : ports; }
};

/// Builds any topology but the fat tree. Bad keys, too few ports or a size past the limits are an Error.
SwitchGraph buildSwitchGraph(const ShapeRequest &request);

} // namespace rackweave
