#include "views/drawing/style/sketch.h"

#include "views/drawing/pages/svgwriter.h"
#include "views/drawing/pdf/pdfwriter.h"

#include <cmath>

namespace rackweave::canvas {
namespace {

/// Few that are larger can be in sight, and most of each is not.
constexpr qint64 mostStampPixels = 2'000'000;
/// Paper gets less detail than it could show: small holes print as a blur.
constexpr double paperDetail = 0.3;
constexpr double leastDotsPerInch = 600;

/// In a few steps, so that pages of different scales share their pictures.
QSize printedSize(const QPainter &painter, QSizeF scene, double scale)
{
    const double inches = scale * painter.combinedTransform().m11() / painter.device()->logicalDpiX();
    return (scene * std::exp2(std::ceil(std::log2(inches * leastDotsPerInch)))).toSize();
}

} // namespace

void Sketch::stamp(const QRectF &area, Stamps &stamps, QRgb color, const std::function<void(QPainter &, double)> &paint)
{
    const bool isPdf = !m_grid && paintsPdf(m_painter);
    const QRect pixels = m_grid ? m_grid->pixelsOf(m_camera.map(area))
                                : QRect({}, isPdf ? printedSize(m_painter, area.size(), scale()) : QSize());
    if (pixels.isEmpty() || qint64(pixels.width()) * pixels.height() > mostStampPixels) {
        m_painter.save();
        m_painter.translate(m_camera.map(area.topLeft()));
        m_painter.scale(scale(), scale());
        if (SvgWriter *svg = SvgWriter::of(m_painter)) {
            QByteArray &drawing = stamps.drawings[color];
            if (drawing.isEmpty())
                drawing = SvgWriter::drawing([&](QPainter &painter) { paint(painter, paperDetail); });
            svg->place(m_painter, drawing);
        } else {
            paint(m_painter, onPaper() ? paperDetail : scale());
        }
        m_painter.restore();
        return;
    }
    if (!isPdf && std::exchange(stamps.scale, scale()) != scale())
        stamps.images.clear();
    auto known = std::ranges::find_if(
        stamps.images, [&](const auto &each) { return each.first == color && each.second.size() == pixels.size(); });
    if (known == stamps.images.end()) {
        QImage image(pixels.size(), QImage::Format_RGB32);
        image.fill(color);
        QPainter painter(&image);
        painter.scale(pixels.width() / area.width(), pixels.height() / area.height());
        paint(painter, isPdf ? paperDetail : pixels.width() / area.width());
        painter.end();
        known = stamps.images.insert(stamps.images.cend(), {color, image});
    }
    if (m_grid)
        return m_grid->copy(pixels.topLeft(), known->second);
    m_painter.setRenderHint(QPainter::LosslessImageRendering);
    m_painter.drawImage(m_camera.map(area), known->second);
}

} // namespace rackweave::canvas
