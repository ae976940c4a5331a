#pragma once

#include "model/reports/install/installation.h"

namespace rackweave {

/// A piece of work that is verified before the next begins.
struct Milestone {
    QString title;
    QStringList steps;
    /// Its gear or its cables, a row for each rack, pod or pair of racks.
    Sheet items;
    QStringList checks;
    QList<CableId> cables;
};

/// Switches before hosts, then the management network, and each fabric pod by pod before its spines.
QList<Milestone> bringUpPlan(const Installation &work);

} // namespace rackweave
