#pragma once

#include <QStringList>

#include <optional>

namespace rackweave {

struct TextRow {
    /// As a spreadsheet numbers it, from 1.
    int number = 0;
    /// Trimmed, and without the empty ones at the end.
    QStringList cells;
    /// How many cells a CSV file gives it, the empty ones too; 0 in a worksheet.
    int width = 0;

    /// Empty for a column that the row does not have, -1 included.
    const QString &cell(int column) const;
};

/// A CSV file or one worksheet, without its empty rows.
struct TextTable {
    /// The worksheet's name; empty for CSV.
    QString name;
    QList<TextRow> rows;
    /// Null for a worksheet.
    QChar delimiter;
};

/// The one table of a CSV file or the visible worksheets of an XLSX file, told apart by content.
QList<TextTable> readTables(const QString &path);

/// The bytes start as a workbook does, in today's format or the binary one before it.
bool isWorkbook(const QByteArray &bytes);

/// Takes text with "\n" line ends, divided by commas, semicolons, tabs or bars. `source` names it in errors.
TextTable parseCsv(const QString &text, const QString &source);

/// A formula gives its stored result, and a cell merged downward stands in each of its rows.
/// Cells read as CellFormat shows them.
QList<TextTable> parseXlsx(const QByteArray &bytes, const QString &source);

/// "row 7", or "sheet Spines, row 7", for messages.
QString describeRow(const TextTable &table, const TextRow &row);

/// Letters and digits alone, in lower case, so that "A Device" and "a_device" are one header.
QString headerKey(const QString &text);

struct TableHeader {
    /// An index into TextTable::rows.
    int row = 0;
    /// For each wanted column, where it is; -1 where the table lacks it.
    QList<int> columns;
};

/// The first row that has the first `required` of the `wanted` columns. Each is a list of the names that it
/// goes by, the best first. They compare by headerKey(), with or without a remark such as "(USD)".
std::optional<TableHeader> findHeader(const TextTable &table, const QList<QStringList> &wanted, int required);

/// The rows below the header, without those that repeat it.
QList<TextRow> rowsBelow(const TextTable &table, int headerRow);

/// Notices the rows of a CSV file whose cells were shifted by a delimiter outside quotes, as in 14,250.00.
class RowWidths {
public:
    /// `least` is the number of columns that are known to be there, whatever the header has.
    RowWidths(const TextTable &table, int headerRow, qsizetype least = 0);

    /// An Error for a row that is too wide; the caller adds which.
    void check(const TextRow &row) const;

private:
    QChar m_delimiter;
    qsizetype m_width = 0;
    /// Most rows are just as wide as the header, so even an empty cell too many tells.
    bool m_regular = false;
};

/// Reads one column's numbers as people type them: "1,5", "1 234.50", "1.234,50 €", "$12", "2e3".
/// Whether "1,234" has a decimal comma is settled by the column's other cells.
class NumberColumn {
public:
    /// Money seldom has three decimals, so "14.250" is in doubt there, where a length is not.
    enum Content { Measures, Money };

    NumberColumn(const TextTable &table, int column, Content content = Measures);

    /// Empty for an empty cell or a mark such as "-" or "n/a". Other text, and a number that can be
    /// read in two ways, is an Error that quotes the cell; the caller adds the row.
    std::optional<double> read(const TextRow &row) const { return read(row.cell(m_column)); }
    std::optional<double> read(const QString &text) const;

private:
    int m_column;
    Content m_content;
    bool m_inWorksheet;
    /// Null while nothing shows it.
    QChar m_decimalMark;
};

/// Empty, or what people type for "none": "-", "n/a", "null", "?".
bool isBlankCell(const QString &text);

/// "Total" and the like, which head the row or column that sums the others up.
bool isTotalLabel(const QString &text);

} // namespace rackweave
