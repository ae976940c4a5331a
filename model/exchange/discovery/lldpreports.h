#pragma once

#include <QStringList>

namespace rackweave {

struct LldpNeighbor {
    QString localPort;
    QString name;
    QString chassisId;
    QString port;
    QString description;
    bool isSwitch = false;
    /// The port's address, where that is its id.
    QString address;
    /// The port goes by an id of the neighbor's own making, which may not be its name there.
    bool byLocalId = false;
};

/// What one device says of its neighbors.
struct LldpReport {
    QString device;
    bool named = false;
    QList<LldpNeighbor> neighbors;
};

/// In lower case and without its domain, since one device may go by either in different files.
QString lldpDeviceKey(const QString &name);

/// Drops the names of devices and ports that do not tell them apart, and gives a port that is seen from both ends
/// one name. Returns remarks on what stays in doubt.
QStringList reconcileLldpReports(QList<LldpReport> &reports);

} // namespace rackweave
