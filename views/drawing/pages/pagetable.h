#pragma once

#include "views/drawing/pages/pageddocument.h"

class QColor;

namespace rackweave {

class PageFont;

/// A sheet laid out to a width, which can be painted a few rows at a time.
class PageTable {
public:
    PageTable(Sheet sheet, TableStyle style, double width);

    qsizetype rowCount() const { return m_sheet.rows.size(); }
    /// The header, and the band that is repeated when a piece starts at this row.
    double leadHeight(qsizetype firstRow) const;
    /// With the band that starts above it.
    double rowHeight(qsizetype row) const;
    void paint(QPainter &painter, QPointF topLeft, qsizetype firstRow, qsizetype endRow) const;

private:
    bool isBrochure() const { return m_style.look == PageLook::Brochure; }
    double paddingY() const { return isBrochure() ? 3.5 : m_style.dense ? 1 : 2; }
    void fitColumns();
    QStringList textsOf(qsizetype row) const;
    const PageFont &fontOf(qsizetype row) const;
    QString repeatedBand(qsizetype firstRow) const;
    double heightOfLines(qsizetype lines, const PageFont &font) const;
    double cellsHeight(const QStringList &texts, const PageFont &font) const;
    double bandHeight(const QString &band) const;
    double paintCells(QPainter &painter, QPointF topLeft, const QStringList &texts, const PageFont &font) const;
    double paintBand(QPainter &painter, QPointF topLeft, const QString &band) const;

    Sheet m_sheet;
    TableStyle m_style;
    double m_width;
    /// Of each column's text.
    QList<double> m_columnWidths;
    QList<bool> m_rightAligned;
};

} // namespace rackweave
