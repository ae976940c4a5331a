#include "model/core/text.h"
#include "model/exchange/import/import.h"
#include "model/exchange/import/lists/listends.h"
#include "model/exchange/import/lists/listlimits.h"
#include "model/exchange/import/lists/listreader.h"
#include "model/exchange/import/lists/listunits.h"
#include "model/plan/ownfields.h"

#include <future>

namespace rackweave {
namespace {

/// Which column is read as what, and which are not. Empty for a list with nothing but Rackweave's own headers.
QString describeColumns(const QStringList &titles, const ListMapping &mapping)
{
    const auto titleOf = [&](int column) {
        return titles.value(column).isEmpty() ? rowLetters(column + 1) : titles.at(column).simplified().left(40);
    };
    bool own = mapping.profile.has(Quirk::OwnList);
    QStringList read;
    QSet<int> used;
    for (const QString &field : listFields(*mapping.kind) + ownFieldKeys(mapping)) {
        QStringList names;
        for (const int column : mapping.columns.value(field)) {
            names.append(titleOf(column));
            used.insert(column);
        }
        if (!names.isEmpty())
            read.append(field + '=' + names.join('+'));
        own = own && (names.isEmpty() || names.join('+') == field);
    }
    QStringList ignored;
    for (int column = 0; column < titles.size(); ++column) {
        if (!used.contains(column) && !titles.at(column).isEmpty())
            ignored.append(titleOf(column));
    }
    const auto isDerived = [&](const QString &title) { return mapping.profile.ignored.contains(title); };
    if (own && std::ranges::all_of(ignored, isDerived))
        return {};
    const QString text = Tr::tr("The columns were read as %1.").arg(read.join(", "));
    return ignored.isEmpty() ? text : text + ' ' + Tr::tr("These were ignored: %1.").arg(listSome(ignored, 30));
}

void requireNeededColumns(const ListMapping &mapping)
{
    const QString missing = missingFields(mapping).join(", ");
    if (missing.isEmpty())
        return;
    if (mapping.profile.hint.isEmpty())
        throw Error(Tr::tr("No column was found for: %1. Map the columns.").arg(missing));
    throw Error(Tr::tr("This is the list \"%1\", and it has no column for: %2.").arg(mapping.profile.title, missing)
                + ' ' + mapping.profile.hint);
}

std::unique_ptr<ListReader> listReaderFor(const TextTable &table, const ListMapping &mapping, Records &records,
                                          const QString &fileName)
{
    if (mapping.kind == ListKind::Racks)
        return rackListReader(table, mapping, records);
    if (mapping.kind == ListKind::Devices)
        return deviceListReader(table, mapping, records, fileName);
    return mapping.kind == ListKind::Power ? cordListReader(table, mapping, records)
                                           : cableListReader(table, mapping, records);
}

/// A table's rows, apart from its header.
class ListRows {
public:
    ListRows(const TextTable &table, const ListMapping &mapping, qsizetype titles)
        : m_rows(table.rows), m_headerRow(mapping.headerRow),
          m_widths(table, m_headerRow, std::max(titles, mappedWidth(mapping))),
          m_header(table.rows.value(m_headerRow).cells), m_upperHeader(table.rows.value(m_headerRow - 1).cells),
          m_rowOfUnits(unitsRow(table, m_headerRow).number)
    {
        if (m_headerRow >= 0 && m_headerRow < m_rows.size())
            m_rows.removeAt(m_headerRow);
    }

    qsizetype count() const { return m_rows.size(); }

    void read(ListReader &reader, RowLedger &ledger, qsizetype first, qsizetype end, const Progress &progress) const
    {
        for (qsizetype index = first; index < end; ++index) {
            const TextRow &row = m_rows.at(index);
            const RowRef where = ledger.addRow(row);
            progress.report(index, 4 * end);
            try {
                if (index < m_headerRow) {
                    ledger.passOver(where, Tr::tr("above the header"));
                } else if (row.cells == m_header || row.cells == m_upperHeader || row.number == m_rowOfUnits) {
                    ledger.passOver(where, Tr::tr("part of a header"));
                } else {
                    m_widths.check(row);
                    reader.read(row, where);
                }
            } catch (const Error &error) {
                // Its label may be in any column, and its sums make no sense as ports or units.
                if (isTotalLabel(*std::ranges::find_if_not(row.cells, &QString::isEmpty)))
                    ledger.passOver(where, Tr::tr("a total"));
                else
                    ledger.conflict(where, error.message());
            }
        }
    }

private:
    static qsizetype mappedWidth(const ListMapping &mapping)
    {
        qsizetype width = 0;
        for (const QList<int> &columns : mapping.columns) {
            for (const int column : columns)
                width = std::max<qsizetype>(width, column + 1);
        }
        return width;
    }

    QList<TextRow> m_rows;
    int m_headerRow;
    RowWidths m_widths;
    QStringList m_header;
    QStringList m_upperHeader;
    int m_rowOfUnits;
};

void readList(const TextTable &table, const ListMapping &mapping, const QString &fileName, Records &records,
              const Progress &progress)
{
    requireNeededColumns(mapping);
    requireListWithinLimits(table.rows.mid(mapping.headerRow + 1), mapping);
    const QStringList titles = columnTitles(table, mapping.headerRow);
    if (const QString columns = describeColumns(titles, mapping);
        !columns.isEmpty() && !records.remarks.contains(columns))
        records.remarks.append(columns);
    for (const QString &key : ownFieldKeys(mapping))
        records.ownFields.append(recordTitle(key));

    records.ledger.beginSheet({table.name, mapping, placeColumns(titles, mapping)});
    const std::unique_ptr<ListReader> reader = listReaderFor(table, mapping, records, fileName);
    const ListRows rows(table, mapping, titles.size());
    if (reader->sharesRows()) {
        const qsizetype middle = rows.count() / 2;
        Records later{.ledger = records.ledger.after(middle)};
        const std::unique_ptr<ListReader> helper = listReaderFor(table, mapping, later, fileName);
        auto helped = std::async([&] { rows.read(*helper, later.ledger, middle, rows.count(), {}); });
        rows.read(*reader, records.ledger, 0, middle, progress);
        helped.get();
        reader->continueWith(*helper);
    } else {
        rows.read(*reader, records.ledger, 0, rows.count(), progress);
    }
    reader->finish();
    reader->remarkOnStatuses();
}

} // namespace

Records listRecords(const QList<TextTable> &tables, const QList<ListMapping> &mappings, const QString &fileName,
                    const Progress &progress)
{
    Records records;
    QStringList unread;
    for (qsizetype index = 0; index < tables.size(); ++index) {
        const TextTable &table = tables.at(index);
        if (mappings.at(index).kind) {
            readList(table, mappings.at(index), fileName, records, progress);
        } else if (!table.rows.isEmpty()) {
            unread.append(table.name);
            records.ledger.beginSheet({table.name});
            const QString reason = Tr::tr("on a sheet that was not read");
            for (const TextRow &row : table.rows)
                records.ledger.passOver(records.ledger.addRow(row), reason);
        }
    }
    if (!unread.isEmpty())
        records.remarks.append(Tr::tr("These sheets were not read: %1.").arg(listSome(unread, 20)));
    return records;
}

} // namespace rackweave
