#pragma once

#include "model/plan/plan.h"

#include <QHash>

namespace rackweave {

/// Finds ports by the names that lists and other tools give them. Use one while the plan's types stay the same.
class PortNames {
public:
    explicit PortNames(const Plan &plan) : m_plan(plan) {}

    /// A port for each name, or none. Faceplate names come first. On a switch or panel, the other names
    /// are read in the one way that suits most of them: "1/7" or "7" or "Port 7" for IB1/7, or flat numbers.
    QList<std::optional<Port>> find(DeviceId device, const QStringList &names);

private:
    /// Some makers give a whole port and its first part one name.
    using Meanings = QList<Port>;
    struct Spellings {
        QHash<QString, Meanings> exact;
        QHash<QList<int>, Meanings> allNumbers;
        QHash<QList<int>, Meanings> lastNumbers;
    };

    const Spellings &spellingsOf(const DeviceType &type);
    void readLoosely(const DeviceType &type, const QStringList &names, QList<Meanings> &meanings);

    const Plan &m_plan;
    QHash<QString, Spellings> m_spellings;
};

/// "bmc", "IPMI", "mgmt0" and the like.
bool isManagementPortName(const QString &name);

} // namespace rackweave
