#include "model/exchange/discovery/lldpreports.h"

#include "model/core/error.h"
#include "model/core/text.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace rackweave {
namespace {

/// Returns the names that several chassis have, and that still count as one device.
QStringList dropSharedNames(QList<LldpReport> &reports)
{
    static const QStringList unset{"localhost", "(none)"};
    static const QStringList defaults{"cumulus", "sonic", "switch", "ubuntu", "debian", "fedora"};
    QHash<QString, QSet<QString>> chassis;
    QHash<QStringList, QSet<QString>> addresses;
    for (const LldpReport &report : std::as_const(reports)) {
        for (const LldpNeighbor &neighbor : report.neighbors) {
            if (!neighbor.chassisId.isEmpty())
                chassis[lldpDeviceKey(neighbor.name)].insert(neighbor.chassisId);
            if (!neighbor.address.isEmpty())
                addresses[QStringList{neighbor.chassisId, neighbor.port}].insert(neighbor.address);
        }
    }
    QStringList shared;
    for (LldpReport &report : reports) {
        for (LldpNeighbor &neighbor : report.neighbors) {
            // Some adapters describe every port by their model.
            if (!neighbor.address.isEmpty()
                && addresses.value(QStringList{neighbor.chassisId, neighbor.port}).size() > 1)
                neighbor.port = neighbor.address;
            const QString key = lldpDeviceKey(neighbor.name);
            const bool isShared = !key.isEmpty() && chassis.value(key).size() > 1;
            if (unset.contains(key) || (isShared && defaults.contains(key))) {
                neighbor.name.clear();
                if (neighbor.chassisId.isEmpty())
                    neighbor.chassisId = key + '-' + report.device + '-' + neighbor.localPort;
            } else if (isShared) {
                shared.append(neighbor.name);
            }
        }
    }
    shared.removeDuplicates();
    return shared;
}

/// The neighbor's own name for the port, if its report shows which one it is.
QString portAsItsOwnerNamesIt(const LldpReport &report, const LldpNeighbor &neighbor, const LldpReport &owner)
{
    QStringList facing;
    for (const LldpNeighbor &back : owner.neighbors) {
        if (back.localPort == neighbor.port)
            return neighbor.port;
    }
    for (const LldpNeighbor &back : owner.neighbors) {
        if (lldpDeviceKey(back.name) != lldpDeviceKey(report.device))
            continue;
        if (back.port == neighbor.localPort)
            return back.localPort;
        facing.append(back.localPort);
    }
    const auto links = std::ranges::count(report.neighbors, neighbor.name, &LldpNeighbor::name);
    return facing.size() == 1 && links == 1 ? facing.first() : QString();
}

/// Returns the ports whose neighbor has a report that does not show which of its ports is meant.
QStringList nameLocalIds(QList<LldpReport> &reports)
{
    const QList<LldpReport> given = reports;
    QHash<QString, const LldpReport *> byDevice;
    for (const LldpReport &report : given)
        byDevice.insert(lldpDeviceKey(report.device), &report);
    QStringList unmatched;
    for (LldpReport &report : reports) {
        for (LldpNeighbor &neighbor : report.neighbors) {
            const LldpReport *owner = neighbor.byLocalId ? byDevice.value(lldpDeviceKey(neighbor.name)) : nullptr;
            if (!owner)
                continue;
            if (const QString port = portAsItsOwnerNamesIt(report, neighbor, *owner); !port.isEmpty())
                neighbor.port = port;
            else
                unmatched.append(neighbor.name + ' ' + neighbor.port);
        }
    }
    return unmatched;
}

} // namespace

QString lldpDeviceKey(const QString &name)
{
    const bool hasDomain = name.contains('.') && name.back().isLetter();
    return (hasDomain ? name.section('.', 0, 0) : name).toLower();
}

QStringList reconcileLldpReports(QList<LldpReport> &reports)
{
    QStringList remarks;
    if (const QStringList shared = dropSharedNames(reports); !shared.isEmpty())
        remarks.append(Tr::tr("Several chassis have each of these names, so two devices may be taken for one: %1.")
                           .arg(listSome(shared)));
    if (const QStringList unmatched = nameLocalIds(reports); !unmatched.isEmpty())
        remarks.append(Tr::tr("These ports have other names in their own device's file, so their links may count "
                              "twice. Set the devices to send the interface name as the LLDP port id: %1.")
                           .arg(listSome(unmatched)));
    return remarks;
}

} // namespace rackweave
