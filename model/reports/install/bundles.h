#pragma once

#include "model/reports/install/scope.h"

namespace rackweave {

/// In the order of installation. A pod is one switch and its hosts; Uplinks are all links between switches
/// below the cores.
enum class InstallStage { Management, Trunks, Pods, Uplinks, Cores };
template <> const QStringList &keywords<InstallStage>();

/// Cables that are pulled together between two racks, or within one.
struct Bundle {
    /// From 1. It counts the whole plan's bundles, so it is the same in any scope.
    int number = 0;
    InstallStage stage = InstallStage::Pods;
    FabricId fabric;
    /// The switch's rack, or the lower tier's; none for unplaced gear.
    RackId from;
    RackId to;
    /// Pods only: the switch.
    DeviceId pod;
    /// By switch and port.
    QList<CableId> cables;
};

/// The one order of pull sheets and labels: management and trunks, then each fabric by stage, pair of racks and pod.
QList<Bundle> bundlesOf(const Plan &plan, const Scope &scope = {});

/// What one plug, or one leg of a splitter, joins.
struct Strand {
    QList<Port> from;
    QList<Port> to;
};

/// With `from` at the bundle's start.
QList<Strand> strandsOf(const Plan &plan, CableId cable);

/// Empty where the port's cage has none.
QString transceiverPartAt(const Plan &plan, const Port &port);

} // namespace rackweave
