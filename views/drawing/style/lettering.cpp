#include "views/drawing/style/lettering.h"

#include "views/drawing/pages/printable.h"
#include "views/drawing/pages/scripts.h"
#include "views/drawing/pdf/pdfwriter.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace rackweave::canvas {
namespace {

constexpr int referencePixels = 48;
constexpr int mostShapes = 4'000;
constexpr int mostWidths = 50'000;
/// The places within a pixel where a letter may start.
constexpr int letterPhases = 4;
constexpr char16_t ellipsis = 0x2026;
/// Latin with its first extension. The slot of the null character is the ellipsis's.
constexpr size_t letterSlots = 0x180;

bool standsAlone(QChar letter)
{
    const char16_t code = letter.unicode();
    return (code >= ' ' && code <= '~') || (code > 0xad && code < letterSlots) || code == ellipsis;
}

size_t slotOf(QChar letter)
{
    return letter == ellipsis ? 0 : letter.unicode();
}

/// Its box is around the start of the baseline.
Stencil stencilOfLetter(QFont font, QChar letter, int phase, double density)
{
    const int em = qRound(font.pixelSize() * density);
    const QPoint origin(em / 2, em * 3 / 2);
    QImage image(5 * em / 2, 2 * em + 2, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    font.setPixelSize(em);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(origin + QPointF(double(phase) / letterPhases, 0), letter);
    painter.end();
    return Stencil::of(image, origin);
}

} // namespace

Lettering::Lettering(const QFont &font)
{
    for (const bool bold : {false, true}) {
        Weight &weight = m_weights.at(bold);
        weight.reference = font;
        weight.reference.setBold(bold);
        // Without hinting across, widths are in proportion to the size.
        weight.reference.setHintingPreference(QFont::PreferVerticalHinting);
        // Without kerning and ligatures, a text is as wide as its letters together.
        weight.reference.setKerning(false);
        weight.reference.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
        weight.reference.setPixelSize(referencePixels);
        weight.letterWidths.resize(letterSlots);
    }
}

double Lettering::Weight::widthOf(QChar letter)
{
    double &width = letterWidths[slotOf(letter)];
    if (width == 0)
        width = QFontMetricsF(reference).horizontalAdvance(letter) / referencePixels;
    return width;
}

Lettering::Size &Lettering::Weight::sizeOf(int pixels)
{
    pixels = std::clamp(pixels, 1, largestPixels);
    std::optional<Size> &size = sizes.at(pixels);
    if (!size) {
        size = Size{.font = reference};
        size->font.setPixelSize(pixels);
    }
    return *size;
}

double Lettering::widthOf(const QString &text, bool bold)
{
    Weight &weight = m_weights.at(bold);
    if (std::ranges::all_of(text, standsAlone)) {
        double sum = 0;
        for (const QChar letter : text)
            sum += weight.widthOf(letter);
        return sum;
    }
    if (weight.widths.size() > mostWidths)
        weight.widths.clear();
    double &width = weight.widths[text];
    if (width == 0)
        width = QFontMetricsF(fontForScript(weight.reference, text)).horizontalAdvance(text) / referencePixels;
    return width;
}

bool Lettering::stencil(const PixelGrid &grid, QPointF leftMiddle, const QString &text, int pixels, bool bold,
                        QRgb color)
{
    if (qAlpha(color) < 255 || !std::ranges::all_of(text, standsAlone))
        return false;
    Weight &weight = m_weights.at(bold);
    Size &size = weight.sizeOf(pixels);
    const double density = grid.density();
    if (std::exchange(size.density, density) != density) {
        const QFontMetricsF metrics(size.font);
        size.height = std::ceil(metrics.height());
        size.ascent = metrics.ascent();
        size.stencils.assign(letterSlots * letterPhases, std::nullopt);
    }
    const double em = size.font.pixelSize() * density;
    const int baseline = qRound((qRound(leftMiddle.y() - size.height / 2) + size.ascent) * density);
    double x = std::round(qRound(leftMiddle.x()) * density);
    for (const QChar letter : text) {
        const double column = std::floor(x);
        const int phase = int((x - column) * letterPhases);
        std::optional<Stencil> &stencil = size.stencils[slotOf(letter) * letterPhases + phase];
        if (!stencil)
            stencil = stencilOfLetter(size.font, letter, phase, density);
        grid.fill({int(column), baseline}, *stencil, color);
        x += weight.widthOf(letter) * em;
    }
    return true;
}

void Lettering::paintQuickly(QPainter &painter, QPointF leftMiddle, const QString &text, int pixels, bool bold)
{
    Size &size = m_weights.at(bold).sizeOf(pixels);
    if (size.shapes.size() > mostShapes)
        size.shapes.clear();
    const QFont font = fontForScript(size.font, text);
    QStaticText &shape = size.shapes[text];
    if (shape.text().isEmpty()) {
        shape.setTextFormat(Qt::PlainText);
        shape.setText(inLeftToRightOrder(text));
        shape.prepare(painter.deviceTransform(), font);
    }
    if (painter.font() != font)
        painter.setFont(font);
    painter.drawStaticText(QPointF(qRound(leftMiddle.x()), qRound(leftMiddle.y() - shape.size().height() / 2)), shape);
}

void Lettering::paintExactly(QPainter &painter, QPointF leftMiddle, const QString &text, double pixels, bool bold)
{
    constexpr double middleToBaseline = 0.35;
    const QTransform before = painter.transform();
    painter.translate(leftMiddle.x(), leftMiddle.y() + pixels * middleToBaseline);
    painter.scale(pixels / referencePixels, pixels / referencePixels);
    const QString printable = printableText(painter, text);
    if (printable != text)
        painter.scale(widthOf(text, bold) / widthOf(printable, bold), 1);
    paintPageText(painter, {}, printable, m_weights.at(bold).reference);
    painter.setTransform(before);
}

} // namespace rackweave::canvas
