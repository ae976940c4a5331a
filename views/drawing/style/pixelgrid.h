#pragma once

#include <QHash>
#include <QImage>
#include <QLineF>

namespace rackweave::canvas {

/// One drawing as pixels, in each size and color that it has had at the present zoom.
struct Stamps {
    double scale = 0;
    QList<std::pair<QRgb, QImage>> images;
    /// The same as SVG, which suits every size.
    QHash<QRgb, QByteArray> drawings;
};

/// A small shape, such as a letter.
struct Stencil {
    struct Dot {
        QPoint place;
        /// How much it covers of the pixel's red, green and blue.
        QRgb cover = 0;
    };
    std::vector<Dot> dots;

    /// What is white on black in the image, with `origin` as its own.
    static Stencil of(const QImage &image, QPoint origin);
};

/// Fills rectangles straight in an opaque 32-bit image. A frame has tens of thousands that are a pixel or two wide,
/// and QPainter spends several times longer on each of their rows than on its pixels.
class PixelGrid {
public:
    explicit PixelGrid(QImage &image);

    /// A little wider: rows of an odd number of cache lines do not evict each other along an upright line.
    static QSize quickSizeFor(QSize size) { return {((size.width() + 15) / 16 | 1) * 16, size.height()}; }

    /// `share` is from 0 to 256.
    static QRgb tinted(QRgb under, QRgb color, uint share)
    {
        const auto mix = [&](QRgb mask) {
            return ((under & mask) * (256 - share) + (color & mask) * share) >> 8 & mask;
        };
        return 0xff000000 | mix(0xff00ff) | mix(0xff00);
    }

    /// `area` is in the widget's pixels. Whatever lies in the image is at least one of its pixels wide and high.
    void fill(const QRectF &area, QRgb color) const;
    /// With smooth corners. With a `rim`, only that many pixels along its edge.
    void fillRounded(const QRectF &area, double radius, double rim, QRgb color) const;
    /// A smooth line with flat ends.
    void stroke(const QLineF &line, double width, QRgb color, bool isDashed = false) const;
    /// One pixel wide, opaque and not smoothed.
    void strokeRoughly(const QLineF &line, QRgb color) const;
    /// Not smoothed.
    void fillConvex(const QList<QPointF> &corners, QRgb color) const;
    /// `origin` is in the image's own pixels.
    void fill(QPoint origin, const Stencil &stencil, QRgb color) const;
    /// The image's pixels to one of the widget's.
    double density() const { return m_density; }
    /// The image's own pixels for an area in the widget's. Areas of one width get one width.
    QRect pixelsOf(const QRectF &area) const;
    /// `picture` has the image's format.
    void copy(QPoint topLeft, const QImage &picture) const;

private:
    /// In the image's own pixels, and within it.
    void fillPixels(int left, int top, int width, int height, QRgb color) const;
    /// Null outside the image.
    QRgb *pixelAt(QPoint place) const
    {
        const bool isInside = uint(place.x()) < uint(m_size.width()) && uint(place.y()) < uint(m_size.height());
        return isInside ? m_pixels + place.y() * m_stride + place.x() : nullptr;
    }
    struct Walk;
    /// Empty where the line is out of sight.
    Walk walkAlong(const QLineF &line, double width) const;

    QRgb *m_pixels;
    qsizetype m_stride;
    QSize m_size;
    double m_density;
};

} // namespace rackweave::canvas
