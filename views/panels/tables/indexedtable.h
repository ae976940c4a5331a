#pragma once

#include "model/sheets/sheet.h"

#include <QHash>
#include <QSet>

namespace rackweave {

/// A finished table that sorts and filters a hall's cables in an instant: each column keeps its distinct
/// values once and in order, and each cell is the rank of its value. It refers to no plan, so it can be
/// built on any thread.
class IndexedTable {
public:
    enum class Input {
        None,
        Text,
        /// Filling down counts on, since no two may be the same.
        Series
    };

    struct Heading {
        QString title;
        /// For numbers: exactly this many, or if it is negative as many as needed.
        int decimals = -1;
        /// The same in every language; empty for the title.
        QString id;
        Input input = Input::None;
        /// Offered while a cell is edited.
        QStringList choices;
        /// The id of a column that gives this one its meaning, as a rack does a unit.
        QString within;

        bool operator==(const Heading &) const = default;
    };

    explicit IndexedTable(const QList<Heading> &headings = {});
    /// Finished; each row's key is its index in the sheet.
    static IndexedTable fromSheet(const Sheet &sheet);

    /// `key` tells the owner what the row stands for, such as a cable's id, and `subKey` which part of that.
    void addRow(int key, const QList<Cell> &cells, int subKey = 0);
    /// Call it once, after the last row.
    void finish();

    int rowCount() const { return int(m_keys.size()); }
    int columnCount() const { return int(m_columns.size()); }
    const Heading &heading(int column) const { return m_columns[column].heading; }
    /// -1 if there is none.
    int columnWithId(const QString &id) const;
    const QString &title(int column) const { return m_columns[column].heading.title; }
    bool isNumeric(int column) const { return m_columns[column].numeric; }
    const QString &longestText(int column) const { return m_columns[column].longest; }
    int key(int row) const { return m_keys[row].first; }
    int subKey(int row) const { return m_keys[row].second; }
    bool hasRowsOf(const IndexedTable &other) const { return m_keys == other.m_keys; }
    bool hasColumnsOf(const IndexedTable &other) const;
    const QString &text(int row, int column) const { return valueAt(row, column).text; }

    /// The rows in which each word occurs in some cell, whatever its case; "title:word" looks in one column.
    QList<int> matchingRows(const QString &filter) const;
    /// The different texts that these rows have in a column, in order.
    QStringList distinctTexts(const QList<int> &rows, int column) const;
    void keepRowsWith(QList<int> &rows, int column, const QSet<QString> &texts) const;
    /// Stable. Text is in natural order, and unknown values come first.
    void sortRows(QList<int> &rows, int column, Qt::SortOrder order) const;
    /// As a person would type it: a number has no group separators.
    QString typedText(int row, int column) const;
    /// Tab-separated, for pasting into a spreadsheet.
    QString pasteText(const QList<int> &rows, const QList<int> &columns, bool withTitles) const;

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
    QList<std::pair<int, int>> m_keys;
};

/// The rows and cells of what pasteText() or a spreadsheet put on the clipboard.
QList<QStringList> pastedCells(const QString &text);

} // namespace rackweave
