#pragma once

#include "model/sheets/sheet.h"

#include <QHash>

namespace rackweave {

/// A finished table that sorts and filters a hall's cables in an instant: each column keeps its distinct
/// values once and in order, and each cell is the rank of its value. It refers to no plan, so it can be
/// built on any thread.
class IndexedTable {
public:
    struct Heading {
        QString title;
        /// For numbers: exactly this many, or if it is negative as many as needed.
        int decimals = -1;
    };

    explicit IndexedTable(const QList<Heading> &headings = {});
    /// Finished; each row's key is its index in the sheet.
    static IndexedTable fromSheet(const Sheet &sheet);

    /// `key` tells the owner what the row stands for, such as a cable's id.
    void addRow(int key, const QList<Cell> &cells);
    /// Call it once, after the last row.
    void finish();

    int rowCount() const { return int(m_keys.size()); }
    int columnCount() const { return int(m_columns.size()); }
    const QString &title(int column) const { return m_columns[column].heading.title; }
    bool isNumeric(int column) const { return m_columns[column].numeric; }
    const QString &longestText(int column) const { return m_columns[column].longest; }
    int key(int row) const { return m_keys[row]; }
    const QString &text(int row, int column) const { return valueAt(row, column).text; }

    /// The rows in which each word occurs in some cell, whatever its case; "title:word" looks in one column.
    QList<int> matchingRows(const QString &filter) const;
    /// Stable. Text is in natural order, and unknown values come first.
    void sortRows(QList<int> &rows, int column, Qt::SortOrder order) const;
    /// Tab-separated under the headings, for pasting into a spreadsheet.
    QString pasteText(const QList<int> &rows) const;

private:
    struct Value {
        Cell cell;
        QString text;
    };
    struct Column {
        Heading heading;
        bool numeric = false;
        QList<Value> values{Value{}};
        QString longest;
        QList<int> ranks;
        QHash<QString, int> knownTexts;
        QHash<double, int> knownNumbers;

        void add(const Cell &cell);
        void finish();
    };

    const Value &valueAt(int row, int column) const { return m_columns[column].values[m_columns[column].ranks[row]]; }

    QList<Column> m_columns;
    QList<int> m_keys;
};

} // namespace rackweave
