#include "model/sheets/tablereader.h"

#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/numbers.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace rackweave {
namespace {

int columnNamed(const TextRow &row, const QStringList &names)
{
    static const QRegularExpression remark(R"(\s*[(\[].*)");
    QStringList keys;
    QStringList bareKeys;
    for (const QString &cell : row.cells) {
        keys.append(headerKey(cell));
        bareKeys.append(headerKey(QString(cell).remove(remark)));
    }
    for (const QString &name : names) {
        for (const QStringList *among : {&keys, &bareKeys}) {
            if (const qsizetype column = among->indexOf(headerKey(name)); column >= 0)
                return int(column);
        }
    }
    return -1;
}

/// The number without its currency and the spaces or apostrophes between its thousands.
QString bareNumber(QString text)
{
    static const QRegularExpression dressing(
        R"([\s\x{202F}\x{2009}'’]|[A-Z]{0,2}\p{Sc}|)"
        "USD|EUR|GBP|CHF|CAD|JPY|AUD|NZD|SGD|HKD|CNY|INR|KRW|BRL|SEK|NOK|DKK|PLN|CZK");
    return text.remove(dressing).replace(QChar(0x2212), '-');
}

} // namespace

const QString &TextRow::cell(int column) const
{
    static const QString none;
    return column >= 0 && column < cells.size() ? cells.at(column) : none;
}

bool isWorkbook(const QByteArray &bytes)
{
    return bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0");
}

QList<TextTable> readTables(const QString &path)
{
    QFile file(path);
    if (file.open(QIODevice::ReadOnly) && isWorkbook(file.peek(4)))
        return parseXlsx(readFile(path), path);
    return {parseCsv(readTextFile(path), path)};
}

QString describeRow(const TextTable &table, const TextRow &row)
{
    const QString number = QString::number(row.number);
    return table.name.isEmpty() ? Tr::tr("row %1").arg(number) : Tr::tr("sheet %1, row %2").arg(table.name, number);
}

QString headerKey(const QString &text)
{
    QString key;
    for (const QChar letter : text) {
        if (letter.isLetterOrNumber())
            key += letter.toLower();
    }
    return key;
}

std::optional<TableHeader> findHeader(const TextTable &table, const QList<QStringList> &wanted, int required)
{
    constexpr qsizetype mostTitleRows = 100;
    for (int row = 0; row < std::min(table.rows.size(), mostTitleRows); ++row) {
        TableHeader header{row, {}};
        for (const QStringList &names : wanted)
            header.columns.append(columnNamed(table.rows[row], names));
        if (!header.columns.mid(0, required).contains(-1))
            return header;
    }
    return std::nullopt;
}

QList<TextRow> rowsBelow(const TextTable &table, int headerRow)
{
    QList<TextRow> rows = table.rows.mid(headerRow + 1);
    const QStringList header = table.rows.value(headerRow).cells;
    rows.removeIf([&](const TextRow &row) { return row.cells == header; });
    return rows;
}

bool isBlankCell(const QString &text)
{
    static const QStringList marks{"-", "--", "–", "—", "?", "n/a", "#n/a", "n.a.", "na", "null", "none", "nan", "tbd"};
    if (text.isEmpty() || text.size() > 4 || text.back().isDigit())
        return text.isEmpty();
    const QChar first = text.front().toLower();
    return std::ranges::any_of(marks, [&](const QString &mark) {
        return mark.front() == first && mark.compare(text, Qt::CaseInsensitive) == 0;
    });
}

bool isTotalLabel(const QString &text)
{
    static const QStringList words{"total", "totals", "subtotal", "grandtotal", "totalgénéral", "soustotal"};
    return words.contains(headerKey(text));
}

RowWidths::RowWidths(const TextTable &table, int headerRow, qsizetype least)
{
    if (headerRow < 0 || headerRow >= table.rows.size())
        return;
    m_delimiter = table.delimiter;
    m_width = std::max<qsizetype>(table.rows.at(headerRow).width, least);
    const auto regular = std::count_if(table.rows.begin() + headerRow + 1, table.rows.end(),
                                       [&](const TextRow &row) { return row.width == m_width; });
    m_regular = 2 * regular >= table.rows.size() - headerRow - 1;
}

void RowWidths::check(const TextRow &row) const
{
    if (m_delimiter.isNull() || (m_regular ? row.width : row.cells.size()) <= m_width)
        return;
    throw Error(Tr::tr("It has %1 cells, and the header has %2. Put quotation marks around a cell that holds \"%3\", "
                       "or give every column a header.")
                    .arg(QString::number(row.width), QString::number(m_width), m_delimiter));
}

NumberColumn::NumberColumn(const TextTable &table, int column, Content content)
    : m_column(column), m_content(content), m_inWorksheet(table.delimiter.isNull())
{
    static const QRegularExpression unit(R"(\p{L}+$)");
    bool hasComma = false;
    for (const TextRow &row : table.rows) {
        const QString &cell = row.cell(column);
        if (std::ranges::none_of(cell, [](QChar letter) { return letter == '.' || letter == ','; }))
            continue;
        QString number = bareNumber(cell);
        hasComma = hasComma || (cell.contains(',') && number.front().isDigit());
        m_decimalMark = provenDecimalMark(number.remove(unit));
        if (!m_decimalMark.isNull())
            return;
    }
    // Spreadsheets divide by semicolons where the comma is the decimal mark, so a point is in doubt there.
    if (table.delimiter != ';' && (content != Money || m_inWorksheet) && !hasComma)
        m_decimalMark = '.';
}

std::optional<double> NumberColumn::read(const QString &text) const
{
    if (isBlankCell(text))
        return std::nullopt;
    const auto isBare = [](QChar letter) { return letter.isDigit() || letter == '.' || letter == ','; };
    const QString number = std::ranges::all_of(text, isBare) ? text : bareNumber(text);
    const double value = parseDecimal(number, m_decimalMark, text);
    // A worksheet's numbers prove nothing about a price that was typed as text among them.
    if (m_content == Money && m_inWorksheet && m_decimalMark == '.' && number.contains('.')
        && provenDecimalMark(number).isNull() && text != QString::number(value, 'g', 15))
        throw ambiguousNumberError(text);
    return value;
}

} // namespace rackweave
