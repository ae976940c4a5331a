#pragma once

#include "model/topology/switchgraph.h"

namespace rackweave {

struct Topology {
    /// As the brief spells it.
    QString key;
    QString title;
    /// One translated sentence on what it is.
    QString summary;
    /// The keys of a brief's fabric that size it, such as "links_per_pair". Those left out are chosen to fit.
    QStringList briefKeys;
    /// The OpenSM engine that routes it free of credit loops.
    QString routingEngine;
    /// Null for the fat tree, which has a sizing of its own. Call it through buildSwitchGraph().
    SwitchGraph (*build)(const ShapeRequest &) = nullptr;
};

/// The fat tree first.
QList<Topology> allTopologies();
QStringList topologyKeys();

/// Ignores letter case.
std::optional<Topology> findTopology(const QString &key);

/// An unknown key is an Error that names the nearest known one.
Topology requireTopology(const QString &key);

} // namespace rackweave
