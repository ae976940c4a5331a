#include "views/drawing/racks/faceart.h"
#include "views/drawing/style/camera.h"
#include "views/drawing/style/theme.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace rackweave::canvas {
namespace {

struct PartPainting {
    QPainter &painter;
    QColor metal;
    double scale = 1;
    QColor hollow = shade(shows(9) ? 0.82 : 0.55);
    QColor lamp{0x57e389};

    QColor shade(double share) const { return blend(metal, 0x080a0e, share); }
    QColor shine(double share) const { return blend(metal, Qt::white, share); }
    /// A detail of this size can be seen.
    bool shows(double millimeters) const { return millimeters * scale >= 1.6; }

    void box(const QRectF &area, const QColor &color, double radius = 0) const
    {
        painter.setBrush(color);
        if (shows(radius))
            painter.drawRoundedRect(area, radius, radius);
        else
            painter.drawRect(area);
    }

    void disc(QPointF center, double radius, const QColor &color) const
    {
        painter.setBrush(color);
        painter.drawEllipse(center, radius, radius);
    }

    void holes(const QRectF &area, double pitch, const QColor &color) const
    {
        const QTransform toPixels = painter.transform();
        const bool isStamp = painter.paintEngine()->type() == QPaintEngine::Raster && pitch * toPixels.m11() >= 3;
        const QRectF field = isStamp ? toPixels.mapRect(area) : area;
        // On whole pixels they are many times quicker, and all alike.
        const auto fitted = [isStamp](double length) { return isStamp ? std::round(length) : length; };
        const double step = fitted(isStamp ? pitch * toPixels.m11() : pitch);
        const double side = fitted(step * 0.62);
        const int columns = int(field.width() / step);
        const int rows = int(field.height() / step);
        const QPointF first =
            grown(rectAround(field.center(), columns * step, rows * step), (side - step) / 2).topLeft();
        QList<QRectF> cells;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns - row % 2; ++column)
                cells.append({fitted(first.x()) + column * step + fitted(row % 2 * step / 2),
                              fitted(first.y()) + row * step, side, side});
        }
        painter.save();
        if (isStamp) {
            painter.resetTransform();
            painter.setRenderHint(QPainter::Antialiasing, false);
        }
        painter.setBrush(color);
        painter.drawRects(cells);
        painter.restore();
    }

    void vents(const QRectF &area) const
    {
        box(area, shade(shows(2.5) ? 0.14 : 0.32), 2);
        if (shows(2.5))
            holes(area, 5.5, shade(0.62));
    }

    void drive(const QRectF &cell) const
    {
        const QRectF carrier = grown(cell, -std::min(1.3, cell.height() / 10));
        const bool upright = carrier.height() > carrier.width();
        box(cell, hollow);
        box(carrier, shade(0.42), 1.5);
        box(partOf(carrier, upright ? QRectF(0, 0.76, 1, 0.24) : QRectF(0, 0, 0.2, 1)), shine(0.15), 1.5);
        if (!shows(2.5))
            return;
        holes(partOf(carrier, upright ? QRectF(0.1, 0.14, 0.8, 0.58) : QRectF(0.24, 0.1, 0.62, 0.8)), 4, shade(0.72));
        disc(partOf(carrier, upright ? QRectF(0.5, 0.07, 0, 0) : QRectF(0.93, 0.5, 0, 0)).topLeft(), 1.3, lamp);
    }

    void rotor(QPointF center, double radius) const
    {
        disc(center, radius, hollow);
        if (shows(radius / 9)) {
            QPainterPath blades;
            for (int blade = 0; blade < 7; ++blade) {
                blades.moveTo(center);
                blades.arcTo(rectAround(center, 1.8 * radius, 1.8 * radius), blade * 360.0 / 7, 27);
            }
            painter.fillPath(blades, shade(0.5));
        }
        disc(center, radius * 0.34, shade(0.2));
    }

    void fan(const QRectF &cell) const
    {
        const QRectF housing = grown(cell, -1);
        box(housing, shade(0.28), 3);
        rotor(housing.center(), std::min(housing.width(), housing.height()) * 0.45);
    }

    void supply(const QRectF &cell) const
    {
        const QRectF unit = grown(cell, -1.2);
        box(cell, hollow, 2);
        box(unit, blend(metal, 0xb4bac2, 0.7), 1.5);
        const double height = std::min(unit.height() * 0.56, unit.width() * 0.32);
        const QRectF inlet = rectAround(unit.center(), height * 1.35, height);
        const double radius = std::min(unit.height() * 0.42, (inlet.left() - unit.left()) * 0.42);
        if (radius > 6)
            rotor({(unit.left() + inlet.left()) / 2, unit.center().y()}, radius);
        box(inlet, 0x14171c, 2.5);
        if (!shows(2.5))
            return;
        for (const double x : {0.26, 0.5, 0.74})
            box(partOf(inlet, {x - 0.04, x == 0.5 ? 0.22 : 0.42, 0.08, 0.34}), 0xb4bac2);
        const double handle = (inlet.right() + unit.right()) / 2;
        box(rectAround({handle, unit.center().y() + 2}, 3, unit.height() * 0.5), 0x30353d, 1.5);
        disc({handle, unit.top() + 4.5}, 1.3, lamp);
    }

    void bezel(const QRectF &cell) const
    {
        box(cell, shade(0.45), 4);
        const QRectF panel = grown(cell, -3);
        QLinearGradient sheen(panel.topLeft(), panel.bottomRight());
        sheen.setStops({{0, shine(0.25)}, {0.5, metal}, {1, shade(0.22)}});
        painter.setBrush(sheen);
        painter.drawRect(panel);
        if (panel.height() > 100) {
            for (const double x : {0.0, 0.955})
                box(partOf(panel, {x, 0, 0.045, 1}), shade(0.3));
            box(rectAround(partOf(panel, {0.5, 0.86, 0, 0}).topLeft(), 90, 14), shade(0.55), 3);
        }
        if (shows(4))
            holes(grown(panel, -2), shows(1.6) ? 5 : 9, translucent(shade(0.7), 0.45));
    }

    void slot(const QRectF &cell) const
    {
        const QRectF cover = cell.adjusted(2, 1.5, -2, -1.5);
        box(cover, shade(0.4), 1.5);
        box(grown(cover, -1), shade(0.08), 1.5);
        if (shows(2.5))
            holes(grown(cover, -3), 6, shade(0.5));
    }

    void module(const QRectF &cell) const
    {
        const QRectF tray = grown(cell, -std::max(1.0, 0.4 / scale));
        box(cell, shade(0.6));
        box(tray, metal, 1.5);
        for (const double x : {tray.left() + 6, tray.right() - 6})
            box(rectAround({x, tray.center().y()}, 4, tray.height() * 0.6), shade(0.55), 2);
    }

    void screen(const QRectF &cell) const
    {
        box(cell, hollow, 2);
        box(grown(cell, -2.5), 0x1d6f9c, 1);
        for (const double y : {0.3, 0.58})
            box(partOf(cell, {0.16, y, 0.8 - y * 0.5, 0.12}), 0xa8e1ff);
    }

    void ring(const QRectF &cell) const
    {
        const QRectF hoop = rectAround(cell.center(), std::min(14.0, cell.width() / 2), cell.height());
        box(hoop.translated(2, 0), shade(0.55), 4);
        box(hoop, shine(0.22), 4);
        box(rectAround(hoop.center(), hoop.width(), 3), shade(0.55));
    }

    void paint(const FaceArt::Part &part) const
    {
        using Painter = void (PartPainting::*)(const QRectF &) const;
        static constexpr std::array<Painter, 9> painters{
            &PartPainting::drive,  &PartPainting::fan,    &PartPainting::supply,
            &PartPainting::vents,  &PartPainting::bezel,  &PartPainting::slot,
            &PartPainting::module, &PartPainting::screen, &PartPainting::ring};
        (this->*painters.at(size_t(part.kind)))(part.area);
    }
};

/// A shelf has dozens of like fans and supplies, and copying one is many times quicker than painting it.
void paintParts(const PartPainting &painting, const QList<FaceArt::Part> &parts)
{
    QPainter &painter = painting.painter;
    const QTransform toPixels = painter.transform();
    const bool isBitmap =
        painter.paintEngine()->type() == QPaintEngine::Raster && painter.deviceTransform() == toPixels;
    FaceArt::Part copied;
    QImage copy;
    for (const FaceArt::Part &part : parts) {
        const QRectF pixels = toPixels.mapRect(part.area);
        const bool hasRotor = part.kind == FaceplatePart::Fans || part.kind == FaceplatePart::Supplies;
        if (!isBitmap || !hasRotor || pixels.height() < 12 || pixels.width() > 500 || pixels.height() > 500) {
            painting.paint(part);
            continue;
        }
        if (part.kind != copied.kind || part.area.size() != copied.area.size()) {
            copied = {part.kind, {{}, part.area.size()}};
            copy = QImage(pixels.size().toSize() + QSize(1, 1), QImage::Format_ARGB32_Premultiplied);
            copy.fill(Qt::transparent);
            QPainter once(&copy);
            once.setRenderHint(QPainter::Antialiasing);
            once.setPen(Qt::NoPen);
            once.scale(toPixels.m11(), toPixels.m22());
            PartPainting{once, painting.metal, painting.scale}.paint(copied);
        }
        painter.resetTransform();
        painter.drawImage(pixels.topLeft().toPoint(), copy);
        painter.setTransform(toPixels);
    }
}

} // namespace

void paintFaceArt(QPainter &painter, const FaceArt &art, const QColor &metal, double scale)
{
    const PartPainting parts{painter, metal.rgb(), scale};
    const QRectF plate({}, art.size);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    parts.box(plate, parts.metal);
    if (art.picture.isNull()) {
        paintParts(parts, art.parts);
    } else {
        // The painter's own smoothing skips pixels when it shrinks a picture far.
        const QSize wanted = (art.size * scale * 2).toSize().expandedTo({1, 1});
        painter.drawImage(plate,
                          wanted.width() < art.picture.width()
                              ? art.picture.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              : art.picture);
        if (metal.alpha() < 255)
            parts.box(plate, metal);
    }
    for (const QRectF &adapter : art.adapters) {
        parts.box(adapter, parts.hollow, 2);
        parts.box(grown(adapter, -0.8), 0xd5dae0, 2);
    }
    // From afar, black ports would sink a switch into its dark rack.
    const QColor socket = parts.shows(9) ? QColor(0x0d1014) : parts.shade(0.3);
    for (const QRectF &cage : art.cages) {
        if (parts.shows(3))
            parts.box(cage, parts.shine(0.45));
        parts.box(grown(cage, -std::min(1.0, cage.height() / 8)), socket);
    }
    const double seam = std::max(1.2, std::min(1 / scale, plate.height() / 4));
    parts.box({0, plate.bottom() - seam, plate.width(), seam}, parts.hollow);
    if (parts.shows(4))
        parts.box({0, 0, plate.width(), 1}, parts.shine(0.35));
}

} // namespace rackweave::canvas
