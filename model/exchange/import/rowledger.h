#pragma once

#include "model/exchange/import/lists/listmapping.h"

#include <QJsonObject>

namespace rackweave {

/// A row of a list, or a link of a discovered fabric.
struct RowRef {
    int index = -1;

    bool operator==(const RowRef &) const = default;
};

/// A later one outranks an earlier one: a breakout with one new leg is added, and one bad cell makes a conflict.
enum class RowFate { Open, PassedOver, Known, Added, Conflict };

/// A column that tells ports or places apart, at one end of a cable.
struct PlaceColumn {
    /// The same for both ends.
    QString key;
    int side = 0;
    int column = 0;
    QString title;
};

/// What became of each row of a file.
class RowLedger {
public:
    struct Sheet {
        QString name;
        ListMapping mapping;
        QList<PlaceColumn> places;
    };

    /// The rows that follow are on it.
    void beginSheet(const Sheet &sheet) { m_sheets.append(sheet); }
    RowRef addRow(const TextRow &row);
    /// For a file that is no list; `place` is such as "line 7".
    RowRef addPlace(const QString &place);

    /// A ledger for the rows that follow the next `rows`, so that another thread can read them.
    RowLedger after(qsizetype rows) const;
    /// Takes the rows of such a ledger, once those before them are added here.
    void continueWith(RowLedger later);

    void settle(RowRef row, RowFate fate);
    /// The reason is a few words that are the same for all such rows.
    void passOver(RowRef row, const QString &reason);
    void conflict(RowRef row, const QString &message);
    /// The row is part of the link that starts in `leader`, and shares its fate.
    void follow(RowRef row, RowRef leader);

    /// "row 7", or "sheet Spines, row 7".
    QString describe(RowRef row) const;
    const ListProfile &profileOf(RowRef row) const;
    /// The title of a PlaceColumn in which two rows differ at these ends; empty if there is none.
    QString differingPlace(RowRef one, int oneSide, RowRef other, int otherSide) const;
    /// Only differingPlace() needs them.
    QList<QStringList> takeCells() { return std::exchange(m_cells, {}); }

    int size() const { return int(m_rows.size()); }
    RowFate fateOf(RowRef row) const;
    int count(RowFate fate) const;
    /// In the order of their rows, and each starting with its row.
    QStringList conflicts() const;
    /// One for each reason, with its first rows.
    QStringList passedOver(int mostRows = 5) const;
    /// A sentence for each profile that was used, and one with the counts.
    QStringList account() const;
    QJsonObject toJson() const;

private:
    struct Row {
        int sheet = -1;
        int number = 0;
        RowFate fate = RowFate::Open;
        RowRef leader;
        QString place;
        QString reason;
    };

    const Row &deciding(RowRef row) const;
    QJsonObject rowToJson(RowRef row, const char *key, const QString &text) const;

    QList<Sheet> m_sheets;
    QList<Row> m_rows;
    /// Of each row.
    QList<QStringList> m_cells;
    /// By row.
    QMap<int, QStringList> m_conflicts;
};

} // namespace rackweave
