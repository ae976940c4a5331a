#pragma once

#include "views/drawing/style/camera.h"
#include "views/drawing/style/lettering.h"
#include "views/drawing/style/look.h"
#include "views/drawing/style/pixelgrid.h"

#include <QPainter>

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
};

/// Paints a scene in pixels, so that lines and text stay crisp at any zoom. Shapes are given in scene
/// units and line widths in pixels. Paper leaves no text out and snaps nothing.
class Sketch {
public:
    enum class Surface { Screen, Paper };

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
    bool sees(const QRectF &area) const;
    /// The scene length of so many pixels.
    double pixels(double count) const { return count / m_camera.scale; }

    /// Never thinner than a pixel.
    void fill(const QRectF &area, const QColor &color);
    void frame(const QRectF &area, const QColor &color, double width = 1);
    void box(const QRectF &area, const QColor &inside, const QColor &edge, double radius, double edgeWidth = 1);
    void hatch(const QRectF &area, const QColor &color);
    void line(const QList<QPointF> &points, const QColor &color, double width, Qt::PenStyle style = Qt::SolidLine);
    /// One pixel wide. When there are `many` in a frame, they are not smoothed.
    void hairlines(QList<QLineF> lines, const QColor &color, bool many);
    void polygon(const QList<QPointF> &corners, const QColor &color);
    /// A line whose pieces follow the axes: far quicker than line().
    void squareLine(std::span<const QPointF> points, const QColor &color, double width, QPointF origin = {});
    /// With corners rounded by up to `radius`.
    void bentLine(const QList<QPointF> &points, const QColor &color, double width, double radius, QPointF origin = {});
    void dot(QPointF center, double radiusPixels, const QColor &color);

    /// False if it would be too small to read, or too wide.
    bool text(const QRectF &area, const QString &text, const TextStyle &style);
    /// Cuts out the middle of a text that is too wide.
    bool elidedText(const QRectF &area, const QString &text, const TextStyle &style);
    /// Reading upward.
    bool uprightText(const QRectF &area, const QString &text, const TextStyle &style);
    /// A tag of constant size above a point, kept in sight and clear of earlier tags.
    void tag(QPointF point, const QString &text, const QColor &color);
    /// A row of swatches at the viewport's lower left.
    void legend(const Legend &entries);

private:
    QRectF clipped(const QRectF &pixels) const;
    void smooth(bool on);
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
    QList<QRectF> m_tags;
};

/// A small sign for each status but planned, told apart by shape; and one for a pin.
void paintStatusSign(Sketch &sketch, const QRectF &square, Status status);
void paintPinSign(Sketch &sketch, const QRectF &square, const QColor &color);

} // namespace rackweave::canvas
