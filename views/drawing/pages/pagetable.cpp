#include "views/drawing/pages/pagetable.h"

#include "views/drawing/pages/pagestyle.h"
#include "views/drawing/pdf/pdfwriter.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rackweave {
namespace {

constexpr double cellPaddingX = 4;
constexpr double tickColumnWidth = 14;

QString shownCellText(const Cell &cell)
{
    const auto *number = std::get_if<double>(&cell);
    // Most are units and ports, which no locale writes otherwise.
    const bool isPlain = !number || (*number >= 0 && *number < 1000 && *number == std::floor(*number));
    return isPlain ? cellText(cell) : QLocale().toString(*number, 'g', 12);
}

/// The width above which columns must wrap, so that all of them fit in `room`.
double widestColumn(QList<double> widths, double room)
{
    std::sort(widths.begin(), widths.end());
    for (qsizetype i = 0; i < widths.size(); ++i) {
        const double share = room / double(widths.size() - i);
        if (widths[i] > share)
            return share;
        room -= widths[i];
    }
    return widths.value(widths.size() - 1);
}

} // namespace

PageTable::PageTable(Sheet sheet, TableStyle style, double width)
    : m_sheet(std::move(sheet)), m_style(std::move(style)), m_width(width)
{
    fitColumns();
}

void PageTable::fitColumns()
{
    const auto measure = [&](const QStringList &texts, const PageFont &font) {
        m_columnWidths.resize(std::max(m_columnWidths.size(), texts.size()));
        for (qsizetype column = 0; column < texts.size(); ++column) {
            if (font.fits(texts[column], m_columnWidths[column] - 0.1))
                continue;
            for (const QString &line : texts[column].split('\n'))
                m_columnWidths[column] = std::max(m_columnWidths[column], font.width(line) + 0.1);
        }
    };
    measure(m_sheet.columns, pageStyle().boldCell);
    for (qsizetype row = 0; row < rowCount(); ++row)
        measure(textsOf(row), fontOf(row));

    const auto columns = int(m_columnWidths.size());
    const double room = m_width - (m_style.tickBoxes ? tickColumnWidth : 0) - columns * 2 * cellPaddingX;
    const double widest = widestColumn(m_columnWidths, room);
    const double spare = std::max(0.0, room - std::accumulate(m_columnWidths.cbegin(), m_columnWidths.cend(), 0.0));
    // A column of signs, such as "*", stays beside what it marks.
    const auto isSigns = [&](int column) { return column > 0 && m_sheet.columns.value(column, "-").isEmpty(); };
    int growing = 0;
    for (int column = 0; column < columns; ++column)
        growing += int(!isSigns(column));
    for (int column = 0; column < columns; ++column) {
        m_columnWidths[column] = std::min(m_columnWidths[column], widest) + (isSigns(column) ? 0 : spare / growing);
        m_rightAligned.append(m_style.rightAligned.contains(column)
                              || std::any_of(m_sheet.rows.cbegin(), m_sheet.rows.cend(), [&](const QList<Cell> &row) {
                                     return column < row.size() && std::holds_alternative<double>(row[column]);
                                 }));
    }
}

QStringList PageTable::textsOf(qsizetype row) const
{
    QStringList texts;
    texts.reserve(m_sheet.rows[row].size());
    for (const Cell &cell : m_sheet.rows[row])
        texts.append(shownCellText(cell));
    return texts;
}

const PageFont &PageTable::fontOf(qsizetype row) const
{
    return m_style.boldRows.contains(row) ? pageStyle().boldCell : pageStyle().cell;
}

QString PageTable::repeatedBand(qsizetype firstRow) const
{
    auto band = m_style.bands.lowerBound(firstRow);
    // A total under the last band's name would read as that band's.
    if (band == m_style.bands.cbegin() || m_style.bands.contains(firstRow) || m_style.boldRows.contains(firstRow))
        return {};
    return Tr::tr("%1 (continued)").arg(*--band);
}

double PageTable::heightOfLines(qsizetype lines, const PageFont &font) const
{
    return lines == 0 ? 0 : double(lines) * font.lineHeight() + 2 * paddingY();
}

double PageTable::cellsHeight(const QStringList &texts, const PageFont &font) const
{
    qsizetype lines = 0;
    for (qsizetype column = 0; column < texts.size(); ++column) {
        const double width = m_columnWidths[column];
        lines = std::max(lines, font.fits(texts[column], width) ? 1 : font.wrap(texts[column], width).size());
    }
    return heightOfLines(lines, font);
}

double PageTable::bandHeight(const QString &band) const
{
    if (band.isEmpty())
        return 0;
    const PageFont &font = pageStyle().boldCell;
    return heightOfLines(font.wrap(band, m_width - 2 * cellPaddingX).size(), font);
}

double PageTable::leadHeight(qsizetype firstRow) const
{
    return cellsHeight(m_sheet.columns, pageStyle().boldCell) + bandHeight(repeatedBand(firstRow));
}

double PageTable::rowHeight(qsizetype row) const
{
    return bandHeight(m_style.bands.value(row)) + cellsHeight(textsOf(row), fontOf(row));
}

double PageTable::paintCells(QPainter &painter, QPointF topLeft, const QStringList &texts, const PageFont &font) const
{
    double x = topLeft.x() + (m_style.tickBoxes ? tickColumnWidth : 0) + cellPaddingX;
    qsizetype mostLines = 0;
    for (qsizetype column = 0; column < texts.size(); ++column) {
        const double width = m_columnWidths[column];
        double y = topLeft.y() + paddingY() + font.baseline();
        const QStringList lines = font.wrap(texts[column], width);
        for (const QString &line : lines) {
            paintPageText(painter, {m_rightAligned[column] ? x + width - font.width(line) : x, y}, line, font.font());
            y += font.lineHeight();
        }
        mostLines = std::max(mostLines, lines.size());
        x += width + 2 * cellPaddingX;
    }
    return heightOfLines(mostLines, font);
}

double PageTable::paintBand(QPainter &painter, QPointF topLeft, const QString &band) const
{
    if (band.isEmpty())
        return 0;
    const PageFont &font = pageStyle().boldCell;
    painter.fillRect(QRectF(topLeft, QSizeF(m_width, bandHeight(band))), pageStyle().bandFill);
    QPointF start = topLeft + QPointF(cellPaddingX, paddingY() + font.baseline());
    for (const QString &line : font.wrap(band, m_width - 2 * cellPaddingX)) {
        paintPageText(painter, start, line, font.font());
        start.ry() += font.lineHeight();
    }
    return bandHeight(band);
}

void PageTable::paint(QPainter &painter, QPointF topLeft, qsizetype firstRow, qsizetype endRow) const
{
    const PageStyle &style = pageStyle();
    painter.fillRect(QRectF(topLeft, QSizeF(m_width, cellsHeight(m_sheet.columns, style.boldCell))),
                     isBrochure() ? style.deep : style.headerFill);
    painter.setPen(isBrochure() ? Qt::white : style.ink);
    topLeft.ry() += paintCells(painter, topLeft, m_sheet.columns, style.boldCell);
    painter.setPen(style.ink);
    topLeft.ry() += paintBand(painter, topLeft, repeatedBand(firstRow));
    QList<QPointF> tickBoxes;
    QPainterPath rules;
    for (qsizetype row = firstRow; row < endRow; ++row) {
        topLeft.ry() += paintBand(painter, topLeft, m_style.bands.value(row));
        if (m_style.tickBoxes)
            tickBoxes.append(topLeft + QPointF(cellPaddingX, paddingY() + 1.2));
        topLeft.ry() += paintCells(painter, topLeft, textsOf(row), fontOf(row));
        rules.moveTo(topLeft);
        rules.lineTo(topLeft + QPointF(m_width, 0));
    }
    painter.strokePath(rules, QPen(style.rule, 0.4));
    paintTickBoxes(painter, tickBoxes);
}

} // namespace rackweave
