#pragma once

#include "model/power/plugtask.h"

namespace rackweave {

/// Tells how many PDUs a rack's gear needs, and remembers its answers, since a hall asks the same for rack after rack.
class PduBudget {
public:
    /// Where the spec names no PDU, racks get none and must do with those that they have.
    PduBudget(const Plan &plan, const Catalog &catalog, PowerSpec spec);

    /// Null where no PDU is added.
    const DeviceType *pduType() const { return m_pdu ? &*m_pdu : nullptr; }

    /// The feed of each PDU that must be added: the fewest that do, and as many on each feed.
    /// Empty if even the most that the spec allows fall short.
    std::optional<QList<int>> pdusToAdd(const PlugTask &task) const;

    /// As choosePlugs().
    PlugChoice plugsFor(const PlugTask &task) const;

    /// For a task that falls short: the circuit with its current and limit, and what would do.
    QString refusal(const PlugTask &task) const;

private:
    using Fingerprint = QList<qint64>;
    enum class Places { Count, Ignore };
    /// All that an answer depends on.
    Fingerprint fingerprintOf(const PlugTask &task, Places places) const;
    std::optional<Shortfall> shortfallWith(const PlugTask &task, const DeviceType *pdu, int perFeed) const;
    QList<int> missingPdus(const PlugTask &task, int perFeed) const;
    QStringList remedies(const PlugTask &task) const;

    PowerSpec m_spec;
    CordRange m_cords;
    std::optional<DeviceType> m_pdu;
    QList<DeviceType> m_otherPdus;
    /// Fingerprints name a type by its index here.
    mutable QList<PduType> m_typesSeen;
    mutable QHash<Fingerprint, std::optional<QList<int>>> m_answers;
    mutable QHash<Fingerprint, PlugChoice> m_choices;
};

} // namespace rackweave
