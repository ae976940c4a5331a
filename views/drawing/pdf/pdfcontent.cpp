#include "views/drawing/pdf/pdfcontent.h"

#include "views/drawing/pdf/pdffile.h"

#include <algorithm>
#include <cmath>

namespace rackweave {

void PdfContent::append(std::initializer_list<double> numbers, QByteArrayView word, int decimals)
{
    for (const double number : numbers)
        appendPdfNumber(m_bytes, number, decimals);
    m_bytes.append(word).append('\n');
}

void PdfContent::appendPath(const QPainterPath &path, const QTransform &toPage)
{
    const int count = path.elementCount();
    QPointF start;
    for (int index = 0; index < count; ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        const QPointF point = toPage.map(element);
        if (element.isMoveTo()) {
            start = element;
            append({point.x(), point.y()}, "m");
            continue;
        }
        const bool endsCurve = index >= 2 && path.elementAt(index - 2).isCurveTo();
        append({point.x(), point.y()}, element.isLineTo() ? "l" : endsCurve ? "c" : "");
        // Only a closed outline gets a corner where it starts.
        if (QPointF(element) == start && (index + 1 == count || path.elementAt(index + 1).isMoveTo()))
            append({}, "h");
    }
}

void PdfContent::useAlpha(int alpha)
{
    if (std::exchange(m_state.alpha, alpha) == alpha)
        return;
    if (!m_alphas.contains(alpha))
        m_alphas.append(alpha);
    m_bytes += "/A";
    append({double(alpha)}, "gs");
}

void PdfContent::useColor(QRgb color, QRgb &current, QByteArrayView word)
{
    useAlpha(qAlpha(color));
    if (((std::exchange(current, color) ^ color) & RGB_MASK) != 0)
        append({qRed(color) / 255.0, qGreen(color) / 255.0, qBlue(color) / 255.0}, word);
}

void PdfContent::usePen(const QPen &pen)
{
    if (std::exchange(m_state.pen, pen) == pen)
        return;
    append({pen.widthF()}, "w");
    append({}, pen.capStyle() == Qt::FlatCap ? "0 J" : pen.capStyle() == Qt::RoundCap ? "1 J" : "2 J");
    append({}, pen.joinStyle() == Qt::RoundJoin ? "1 j" : pen.joinStyle() == Qt::BevelJoin ? "2 j" : "0 j");
    m_bytes += '[';
    for (const double dash : pen.dashPattern())
        appendPdfNumber(m_bytes, std::max(dash * pen.widthF(), 0.001));
    append({}, "] 0 d");
}

void PdfContent::clip(const std::optional<QPainterPath> &path, const QTransform &toPage)
{
    endText();
    append({}, "Q q");
    m_state = {};
    if (!path)
        return;
    if (path->isEmpty())
        append({0, 0, 0, 0}, "re");
    else
        appendPath(*path, toPage);
    append({}, path->fillRule() == Qt::WindingFill ? "W n" : "W* n");
}

void PdfContent::fill(const QRectF &rectangle, QRgb color, const QTransform &toPage)
{
    if (toPage.isRotating()) {
        QPainterPath path;
        path.addRect(rectangle);
        return fill(path, color, toPage);
    }
    endText();
    useColor(color, m_state.fill, "rg");
    const QRectF area = toPage.mapRect(rectangle);
    append({area.x(), area.y(), area.width(), area.height()}, "re f");
}

void PdfContent::fill(const QPainterPath &path, QRgb color, const QTransform &toPage)
{
    endText();
    useColor(color, m_state.fill, "rg");
    appendPath(path, toPage);
    append({}, path.fillRule() == Qt::WindingFill ? "f" : "f*");
}

void PdfContent::stroke(const QPainterPath &path, const QPen &pen, QRgb color, const QTransform &toPage)
{
    constexpr double hairline = 0.1;
    endText();
    useColor(color, m_state.stroke, "RG");
    QPen onPage = pen;
    onPage.setWidthF(pen.isCosmetic() ? hairline : pen.widthF() * std::sqrt(std::abs(toPage.determinant())));
    usePen(onPage);
    appendPath(path, toPage);
    append({}, "S");
}

void PdfContent::place(int picture, const QRectF &area, int alpha, const QTransform &toPage)
{
    endText();
    useAlpha(alpha);
    if (!m_pictures.contains(picture))
        m_pictures.append(picture);
    const QTransform unit = QTransform(area.width(), 0, 0, -area.height(), area.left(), area.bottom()) * toPage;
    append({}, "q");
    append({unit.m11(), unit.m12(), unit.m21(), unit.m22(), unit.dx(), unit.dy()}, "cm");
    m_bytes += "/P";
    append({double(picture)}, "Do Q");
}

void PdfContent::startGlyphs(const PdfGlyph &first, QPointF at)
{
    if (const std::pair font(first.font, first.size); std::exchange(m_state.font, font) != font) {
        m_bytes += "/F";
        append({double(first.font), first.size}, "Tf");
    }
    // Steps between rounded places do not add up their errors.
    const QPointF start(std::round(at.x() * 1000) / 1000, std::round(at.y() * 1000) / 1000);
    append({start.x() - m_lineStart.x(), m_lineStart.y() - start.y()}, "Td");
    m_lineStart = start;
    m_bytes += "[(";
}

void PdfContent::write(QPointF baseline, const QString &text, const PdfLine &line, QRgb color, const QTransform &toPage)
{
    // In ems. Qt rounds the widths of small letters, and a viewer does not.
    constexpr double mostDrift = 0.02;
    if (line.glyphs.empty())
        return;
    useColor(color, m_state.fill, "rg");
    if (!line.spellsItsText) {
        endText();
        append({}, "/Span<</ActualText" + pdfText(text) + ">>BDC");
    }
    if (!m_textToPage)
        append({}, "BT");
    if (std::exchange(m_textToPage, toPage) != toPage) {
        append({toPage.m11(), toPage.m12(), -toPage.m21(), -toPage.m22(), toPage.dx(), toPage.dy()}, "Tm", 6);
        m_lineStart = {};
    }
    const PdfGlyph *last = nullptr;
    double pen = 0;
    for (const PdfGlyph &glyph : line.glyphs) {
        if (!last || glyph.font != last->font || glyph.size != last->size || glyph.place.y() != last->place.y()) {
            if (last)
                append({}, ")]TJ");
            startGlyphs(glyph, baseline + glyph.place);
            pen = glyph.place.x();
        } else if (const double drift = (pen - glyph.place.x()) / glyph.size; std::abs(drift) > mostDrift) {
            m_bytes += ')';
            appendPdfNumber(m_bytes, drift * 1000, 0);
            m_bytes += '(';
            pen = glyph.place.x();
        }
        if (glyph.code == '(' || glyph.code == ')' || glyph.code == '\\' || glyph.code == '\r')
            m_bytes += '\\';
        m_bytes += glyph.code == '\r' ? 'r' : glyph.code;
        pen += glyph.width;
        last = &glyph;
    }
    append({}, ")]TJ");
    if (!line.spellsItsText) {
        endText();
        append({}, "EMC");
    }
}

void PdfContent::endText()
{
    if (std::exchange(m_textToPage, std::nullopt))
        append({}, "ET");
}

QByteArray PdfContent::finish()
{
    endText();
    return m_bytes += 'Q';
}

QByteArray PdfContent::resources() const
{
    QByteArray entries = "/XObject<<";
    for (const int picture : m_pictures)
        entries += "/P" + QByteArray::number(picture) + ' ' + pdfReference(picture);
    entries += ">>/ExtGState<<";
    for (const int alpha : m_alphas) {
        const QByteArray share = pdfNumbers({alpha / 255.0});
        entries += "/A" + QByteArray::number(alpha) + "<</CA " + share + "/ca " + share + ">>";
    }
    return entries + ">>";
}

} // namespace rackweave
