#pragma once

#include "model/sheets/sheet.h"

#include <QMap>

namespace rackweave {

/// A sheet with what only a workbook can hold. Rows count from 0, below the header.
struct Worksheet {
    Sheet sheet;
    /// By row and column. The sheet's cell is the stored result, for readers that do not calculate.
    QMap<std::pair<qsizetype, int>, QString> formulas;
    QList<int> moneyColumns;
    QList<qsizetype> boldRows;
    /// At the foot of each printed page.
    QString footer;
};

QByteArray worksheetsToXlsx(const QList<Worksheet> &worksheets);

/// "C2" for the first row below the header and the third column.
QString cellAddress(qsizetype row, int column);

} // namespace rackweave
