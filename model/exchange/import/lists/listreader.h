#pragma once

#include "model/exchange/import/lists/listcells.h"
#include "model/exchange/import/records.h"

#include <memory>

namespace rackweave {

/// Turns the rows of one table into records. There is one for each kind of list.
class ListReader {
public:
    ListReader(const TextTable &table, const ListMapping &mapping, Records &records);
    virtual ~ListReader() = default;

    /// Adds the row's records or passes it over. A row that cannot be read is an Error.
    void read(const TextRow &row, RowRef where);
    /// Another reader may read the later rows meanwhile, into records of its own.
    virtual bool sharesRows() const { return false; }
    /// Takes what that reader found, with the result of having read its rows here.
    virtual void continueWith(ListReader &later);
    /// After the last row.
    virtual void finish() {}
    void remarkOnStatuses();

protected:
    virtual void readRow() = 0;

    void passOver(const QString &reason) { m_records.ledger.passOver(m_where, reason); }
    /// Does so for an empty name, a rule drawn with dashes, or the row that sums a list up.
    bool passOverUnnamed(const QString &name);
    bool meansName(const QString &text, QLatin1String meaning) const;

    /// With its type and role. Some lists have "Host" or "Switch" for a type.
    DeviceRecord describeDevice(const QString &name, const QString &type, const QString &role) const;
    /// "12", "U12", or the span "12-13".
    void readUnits(Field field, DeviceRecord &device) const;
    std::optional<int> readFeed() const;
    std::optional<Status> readStatus();
    CableRecord readCable();

    const ListProfile &m_profile;
    ListCells m_cells;
    ListWords m_words;
    Records &m_records;
    RowRef m_where;

private:
    void noteInexactStatus(const QString &pair);

    /// "Offline = existing".
    QStringList m_inexactStatuses;
};

std::unique_ptr<ListReader> rackListReader(const TextTable &table, const ListMapping &mapping, Records &records);
/// `fileName` is for the rack of a list that is one rack.
std::unique_ptr<ListReader> deviceListReader(const TextTable &table, const ListMapping &mapping, Records &records,
                                             const QString &fileName);
std::unique_ptr<ListReader> cableListReader(const TextTable &table, const ListMapping &mapping, Records &records);
std::unique_ptr<ListReader> cordListReader(const TextTable &table, const ListMapping &mapping, Records &records);

} // namespace rackweave
