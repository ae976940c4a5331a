#pragma once

#include "model/exchange/discovery/discovery.h"
#include "model/plan/plan.h"

namespace rackweave {

/// Which of the plan's links to expect. Left as it is: all in the fabrics that the discovery shows.
struct VerifyScope {
    FabricId fabric;
    /// If not empty, only links with an end on one of these.
    QList<DeviceId> devices;
    /// Passes over links to switches that were not found at all.
    bool skipDark = false;
};

/// The switches of that pod. An Error if there is no such pod.
QList<DeviceId> devicesInPod(const Plan &plan, int pod);
/// The devices and the gear in the racks that a host list names. An Error for an unknown name.
QList<DeviceId> devicesListed(const Plan &plan, const QString &hostList);

enum class Fault { Miswired, Missing, Unexpected, Degraded };
template <> const QStringList &keywords<Fault>();
QString displayName(Fault fault);

/// An end of a link, whether the plan knows it or not.
struct SeenEnd {
    DeviceId device;
    std::optional<Port> port;
    QString deviceName;
    QString portName;
};

SeenEnd plannedEnd(const Plan &plan, const Port &port);

struct Difference {
    Fault fault = Fault::Missing;
    /// None if it is unexpected.
    LinkId link;
    /// What was found, unless it is missing. `a` stands for the planned link's `a` end.
    SeenEnd a;
    SeenEnd b;
    LinkRate rate;
    /// In an installer's words. Links that one step mends have the same.
    QString fix;
};

struct Verification {
    QList<LinkId> matched;
    /// In order of fault, and then of rack, device and port.
    QList<Difference> differences;
    /// Links in the verified fabrics that are out of scope.
    int unchecked = 0;
    /// Those of real gear that differ from what the plan remembers.
    QMap<DeviceId, QStringList> newGuids;
    QStringList remarks;

    int count(Fault fault) const;
};

Verification verifyPlan(const Plan &plan, const Discovery &found, const VerifyScope &scope = {});

void rememberGuids(Plan &plan, const Verification &result);

/// Planned or ordered cables all of whose links matched, and through panels the whole chain.
QList<CableId> cablesToMarkInstalled(const Plan &plan, const Verification &result);

} // namespace rackweave
