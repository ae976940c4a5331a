#pragma once

#include "model/sheets/tablereader.h"

namespace rackweave {

/// Collects the cells of one file's tables, within the limit on their number.
class TableBuilder {
public:
    explicit TableBuilder(QString source) : m_source(std::move(source)) {}

    /// Rows come in order. Rows count from 1 and columns from 0.
    void setCell(int row, int column, QString text);
    /// The quick way for most cells: sets one whose plain ASCII is that of the cell above. False for any other.
    bool repeatCell(int row, int column, QByteArrayView text);
    /// Notes how many cells a row of a CSV file had.
    void endRow(int row, int width);
    /// Repeats a cell in the rows below it that hold anything else.
    void fillDown(int firstRow, int lastRow, int column);
    /// `rowsBefore` is added to the numbers of its rows.
    void append(TableBuilder below, int rowsBefore);
    TextTable take(const QString &name, QChar delimiter = {});

private:
    /// In the last row before this one.
    const QString &cellAbove(int row, int column) const;
    QString &placeOf(int row, int column);
    void spend(qint64 cells);
    void widen(TextRow &row, int column);

    QString m_source;
    QList<TextRow> m_rows;
    qint64 m_cells = 0;
};

} // namespace rackweave
