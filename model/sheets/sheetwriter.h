#pragma once

#include "model/sheets/sheet.h"

namespace rackweave {

/// UTF-8 with one header row. Text that a spreadsheet would run as a formula gets a leading apostrophe.
QByteArray sheetToCsv(const Sheet &sheet);

/// Undoes that guard for a cell read from CSV.
QString unguardCsvText(const QString &text);

/// One worksheet for each, with a frozen header and filters.
QByteArray sheetsToXlsx(const QList<Sheet> &sheets);

/// CSV or XLSX by the path's ending, all or nothing.
void writeSheet(const Sheet &sheet, const QString &path);

} // namespace rackweave
