#pragma once

#include "model/exchange/import/lists/listmapping.h"
#include "model/exchange/import/lists/listwords.h"

namespace rackweave {

/// Reads one table's cells by field. A cell that makes no sense is an Error that quotes it.
class ListCells {
public:
    ListCells(const TextTable &table, const ListMapping &mapping);

    void moveTo(const TextRow &row) { m_row = &row; }

    /// It lasts until the field is read again.
    const QString &text(Field field) const;
    /// The parts of a cell that are divided by semicolons; none of an empty one.
    QStringList parts(Field field) const;
    /// Those that are divided by commas outside brackets; at least one.
    QStringList items(Field field) const;
    /// Without a unit such as "U" before or after it.
    std::optional<double> number(Field field, double least, double most) const;
    int whole(Field field, int most) const;
    /// "2", or a name such as "Node 2".
    int numbered(Field field) const;
    /// In the unit that the cell, the row or the header names, and otherwise in meters.
    std::optional<Length> length(Field field) const;
    /// Gb/s, from "100", "100G", "EDR", "4xEDR", or Mb/s such as "40000".
    int speed(Field field) const;
    int watts(Field field) const;
    std::optional<bool> flag(Field field) const;
    /// "1-10,42".
    QList<int> units(Field field) const;
    AssetRecord record() const;

private:
    /// The number, and the letters after it in lower case.
    using Quantity = std::pair<std::optional<double>, QString>;

    struct Source {
        QString field;
        QList<int> columns;
        QString fixed;
        /// In lower case, with the unit below it.
        QString title;
        QString lengthUnit;
        bool holdsPorts = false;
        std::optional<QRegularExpression> pattern;
        TextMemo<QString> matches;
        TextMemo<Quantity> quantities;
        /// The text that was last read, unless that is a cell as it stands.
        mutable QString made;
        /// Made when first needed, since that scans the column.
        mutable std::optional<NumberColumn> numbers;
    };

    bool isBlank(const QString &cell) const;
    const QString &joined(const Source &source) const;
    QString matched(const Source &source, const QString &text) const;
    Quantity quantity(Field field) const;
    int readSpeed(Field field) const;
    Error outOfRange(Field field) const;

    const TextTable &m_table;
    QStringList m_blank;
    /// By Field::index.
    QList<Source> m_sources;
    QList<Source> m_recordSources;
    TextMemo<int> m_speeds;
    TextMemo<int> m_numbered;
    TextMemo<Length> m_lengthUnits;
    /// The cell that each name lost its brackets from.
    mutable QHash<QString, QString> m_shortened;
    const TextRow *m_row = nullptr;
};

/// None for an empty text.
std::optional<bool> flagFromText(const QString &text, const QString &field);

} // namespace rackweave
