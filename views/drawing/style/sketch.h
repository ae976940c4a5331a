#pragma once

#include "views/drawing/style/camera.h"
#include "views/drawing/style/lettering.h"
#include "views/drawing/style/look.h"
#include "views/drawing/style/pixelgrid.h"

#include <QPainter>

#include <functional>
#include <set>
#include <span>

namespace rackweave::canvas {

struct TextStyle {
    /// In scene units.
    double size = 0;
    QColor color;
    Qt::Alignment align = Qt::AlignHCenter;
    bool bold = false;
    /// On screen it stays readable from afar, as long as it fits across its area.
    bool keepReadable = false;
    int largestPixels = 16;
    /// If valid, it is painted behind the text, over whatever passes there.
    QColor ground = {};
};

/// Paints a scene in pixels, so that lines and text stay crisp at any zoom. Shapes are given in scene
/// units and line widths in pixels. Paper leaves no text out and snaps nothing.
class Sketch {
public:
    enum class Surface { Screen, Paper };
    static constexpr int smallestTextPixels = 8;

    Sketch(QPainter &painter, const Camera &camera, const QRectF &viewport, const Look &look, Lettering &lettering,
           Surface surface);

    QPainter &painter() const { return m_painter; }
    const Camera &camera() const { return m_camera; }
    const Look &look() const { return m_look; }
    const Theme &theme() const { return m_look.theme; }
    double scale() const { return m_camera.scale; }
    bool onPaper() const { return m_surface == Surface::Paper; }
    /// The part of the scene in sight.
    const QRectF &visible() const { return m_visible; }
    bool sees(const QRectF &area) const
    {
        return area.left() <= m_visible.right() && area.right() >= m_visible.left() && area.top() <= m_visible.bottom()
            && area.bottom() >= m_visible.top();
    }
    /// The scene length of so many pixels.
    double pixels(double count) const { return count / m_camera.scale; }

    /// Never thinner than a pixel.
    void fill(const QRectF &area, const QColor &color) { fillRgb(area, color.rgba()); }
    /// For the many small things of a frame. `color` has an alpha.
    void fillRgb(const QRectF &area, QRgb color)
    {
        if (!sees(area))
            return;
        if (m_grid)
            m_grid->fill(m_camera.map(area), color);
        else
            m_painter.fillRect(m_camera.map(area), QColor::fromRgba(color));
    }
    void fillAll(QList<QRectF> areas, QRgb color);
    void frame(const QRectF &area, const QColor &color, double width = 1);
    void box(const QRectF &area, const QColor &inside, const QColor &edge, double radius, double edgeWidth = 1);
    void hatch(const QRectF &area, const QColor &color);
    void line(const QList<QPointF> &points, const QColor &color, double width, Qt::PenStyle style = Qt::SolidLine);
    /// One pixel wide. When there are `many` in a frame, they are not smoothed.
    void hairlines(QList<QLineF> lines, const QColor &color, bool many);
    /// It must be convex.
    void polygon(const QList<QPointF> &corners, const QColor &color);
    /// A line whose pieces follow the axes: far quicker than line().
    void squareLine(std::span<const QPointF> points, const QColor &color, double width, QPointF origin = {});
    void squareLineRgb(std::span<const QPointF> points, QRgb color, double width, QPointF origin);
    /// Like line(), but on a screen without round ends and joints, and far quicker.
    void plainLine(std::span<const QPointF> points, const QColor &color, double width, QPointF origin = {},
                   bool isDashed = false);
    /// With corners rounded by up to `radius`.
    void bentLine(std::span<const QPointF> points, const QColor &color, double width, double radius,
                  QPointF origin = {});
    void dot(QPointF center, double radiusPixels, const QColor &color);
    /// `paint` covers an area of this size from the origin on, in scene units, and is told the pixels to each. On a
    /// screen, in a PDF or in an SVG it runs once for each `color` and size, and `stamps` keeps the result.
    void stamp(const QRectF &area, Stamps &stamps, QRgb color, const std::function<void(QPainter &, double)> &paint);

    /// At a size of one pixel.
    double widthOf(const QString &text, bool bold) { return m_lettering.widthOf(text, bold); }
    /// Text of this size in scene units is large enough to read.
    bool showsText(double size) const { return onPaper() || size * scale() >= smallestTextPixels; }
    /// At a size in pixels, whether it fits or not.
    void label(QPointF leftMiddle, const QString &text, double pixels, const QColor &color, bool bold);
    /// False if it would be too small to read, or too wide.
    bool text(const QRectF &area, const QString &text, const TextStyle &style);
    /// Cuts out the middle of a text that is too wide.
    bool elidedText(const QRectF &area, const QString &text, const TextStyle &style);
    /// Reading upward.
    bool uprightText(const QRectF &area, const QString &text, const TextStyle &style);
    /// A tag of constant size above a point, kept in sight and clear of earlier tags.
    void tag(QPointF point, const QString &text, const QColor &color);
    /// A tag beside `subject`, or else above or below its `spot`.
    void callout(const QRectF &subject, QPointF spot, const QString &text, const QColor &color);
    /// No later tag covers this.
    void keepClear(const QRectF &area) { m_tags.append(m_camera.map(area)); }
    /// The legend is to explain this status's sign.
    void noteSign(Status status) { m_signs.insert(status); }
    /// Rows at the viewport's lower left: a swatch for each of `areas` and each sign in sight, and a stroke for each
    /// of `lines`.
    void legend(const Legend &areas, const Legend &lines = {});

private:
    QRectF clipped(const QRectF &pixels) const;
    void smooth(bool on);
    QSizeF tagSize(const QString &text);
    bool isClear(const QRectF &pixels) const;
    /// Moves the box into sight and clear of earlier tags.
    void placeTag(QRectF box, const QString &text, const QColor &color);
    void write(QPointF leftMiddle, const QString &text, double pixels, const QColor &color, bool bold);

    QPainter &m_painter;
    Camera m_camera;
    QRectF m_viewport;
    QRectF m_visible;
    const Look &m_look;
    Lettering &m_lettering;
    Surface m_surface;
    /// Where it paints on an image for the screen.
    std::optional<PixelGrid> m_grid;
    bool m_smooth = true;
    bool m_isTurned = false;
    QList<QRectF> m_tags;
    std::set<Status> m_signs;
};

/// A small sign for each status but planned, told apart by shape; and one for a pin.
void paintStatusSign(Sketch &sketch, const QRectF &square, Status status);
void paintPinSign(Sketch &sketch, const QRectF &square, const QColor &color);

} // namespace rackweave::canvas
