#include "model/sheets/tablebuilder.h"

#include "model/core/error.h"

#include <algorithm>
#include <utility>

namespace rackweave {
namespace {

constexpr qint64 mostTableCells = 20'000'000;
constexpr int mostTableRows = 2'000'000;

QString withoutPadding(QString text)
{
    if (std::ranges::all_of(std::as_const(text), [](QChar letter) { return letter.unicode() < 0x80; }))
        return std::move(text).trimmed();
    // Text pasted from web pages brings spaces that cannot be seen.
    return text.remove(QChar(0x200B)).remove(QChar(0xFEFF)).replace(QChar::Nbsp, ' ').trimmed();
}

} // namespace

void TableBuilder::setCell(int row, int column, QString text)
{
    QString cell = withoutPadding(std::move(text));
    if (cell.isEmpty())
        return;
    // Shared text takes no more memory.
    if (const QString &above = cellAbove(row, column); above == cell)
        cell = above;
    placeOf(row, column) = std::move(cell);
}

bool TableBuilder::repeatCell(int row, int column, QByteArrayView text)
{
    const QString &above = cellAbove(row, column);
    const auto isSame = [](QChar letter, uchar byte) { return letter.unicode() < 0x80 && letter.unicode() == byte; };
    if (above.isEmpty() || !std::ranges::equal(above, text, isSame))
        return false;
    placeOf(row, column) = QString(above);
    return true;
}

QString &TableBuilder::placeOf(int row, int column)
{
    if (m_rows.isEmpty() || m_rows.last().number != row) {
        TextRow next{row, {}};
        if (!m_rows.isEmpty()) {
            // Rows of a list differ by a few cells at their end, and moving them costs more than those take.
            if (QStringList &last = m_rows.last().cells; last.capacity() > 2 * last.size())
                last.squeeze();
            next.cells.reserve(m_rows.last().cells.size());
        }
        m_rows.append(std::move(next));
    }
    widen(m_rows.last(), column);
    return m_rows.last().cells[column];
}

const QString &TableBuilder::cellAbove(int row, int column) const
{
    static const QString none;
    const qsizetype index = m_rows.size() - (!m_rows.isEmpty() && m_rows.last().number == row ? 2 : 1);
    return index >= 0 && column < m_rows.at(index).cells.size() ? m_rows.at(index).cells.at(column) : none;
}

void TableBuilder::endRow(int row, int width)
{
    if (!m_rows.isEmpty() && m_rows.last().number == row)
        m_rows.last().width = width;
}

void TableBuilder::fillDown(int firstRow, int lastRow, int column)
{
    auto row = std::ranges::lower_bound(m_rows, firstRow, {}, &TextRow::number);
    if (row == m_rows.end() || row->number != firstRow || row->cell(column).isEmpty())
        return;
    const QString text = row->cell(column);
    for (++row; row != m_rows.end() && row->number <= lastRow; ++row) {
        spend(1);
        widen(*row, column);
        row->cells[column] = text;
    }
}

void TableBuilder::append(TableBuilder below, int rowsBefore)
{
    for (TextRow &row : below.m_rows)
        row.number += rowsBefore;
    m_rows.append(std::move(below.m_rows));
    spend(below.m_cells);
}

TextTable TableBuilder::take(const QString &name, QChar delimiter)
{
    return {name, std::exchange(m_rows, {}), delimiter};
}

void TableBuilder::spend(qint64 cells)
{
    m_cells += cells;
    if (m_cells > mostTableCells || m_rows.size() > mostTableRows)
        throw Error(Tr::tr("%1 is past the limit of %2 rows or %3 cells. Divide it into several files.")
                        .arg(m_source, QString::number(mostTableRows), QString::number(mostTableCells)));
}

void TableBuilder::widen(TextRow &row, int column)
{
    if (column < row.cells.size())
        return;
    spend(column + 1 - row.cells.size());
    while (row.cells.size() <= column)
        row.cells.append(QString());
}

} // namespace rackweave
