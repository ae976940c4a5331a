#include "views/drawing/pages/pictures.h"

#include "model/core/arithmetic.h"
#include "views/drawing/pages/pngwriter.h"
#include "views/drawing/pages/svgwriter.h"

#include <QImage>
#include <QPainter>

#include <algorithm>

namespace rackweave {
namespace {

QSizeF wallSize(const Pages &pages)
{
    return {pages.size.width() * pages.columns,
            pages.size.height() * std::max(1, divideUp(pages.count, pages.columns))};
}

QRectF placeOnWall(const Pages &pages, int page)
{
    const int row = page / pages.columns;
    return {{page % pages.columns * pages.size.width(), row * pages.size.height()}, pages.size};
}

void paintOnWall(const Pages &pages, int page, QPainter &painter)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(placeOnWall(pages, page).topLeft());
    pages.paint(painter, page);
    painter.restore();
}

} // namespace

void writeSvgPages(const Pages &pages, QIODevice &file, const Progress &progress)
{
    SvgWriter svg(file, pages.title, wallSize(pages));
    svg.add([&](QPainter &painter) { painter.fillRect(QRectF({}, wallSize(pages)), Qt::white); });
    for (int page = 0; page < pages.count; ++page) {
        progress.report(page, pages.count);
        svg.add([&](QPainter &painter) { paintOnWall(pages, page, painter); });
    }
    svg.finish();
}

void writePngPages(const Pages &pages, QIODevice &file, const Progress &progress)
{
    // QPainter's coordinates end a little above this.
    constexpr double longestSide = 32'000;
    constexpr int pixelsInAStrip = 12'000'000;
    const QSizeF wall = wallSize(pages);
    const double scale = std::min(200 / pointsPerInch, longestSide / std::max(wall.width(), wall.height()));
    if (scale < 1) {
        throw Error(
            Tr::tr("%n page(s) would be too small to read in one picture. Choose PDF or SVG.", nullptr, pages.count));
    }
    const QSize size = (wall * scale).toSize();
    PngWriter png(file, size);
    for (int top = 0; top < size.height();) {
        progress.report(top, size.height());
        QImage strip(size.width(), std::min(pixelsInAStrip / size.width(), size.height() - top), QImage::Format_RGB32);
        strip.fill(Qt::white);
        QPainter painter(&strip);
        painter.translate(0, -top);
        painter.scale(scale, scale);
        for (int page = 0; page < pages.count; ++page) {
            if (painter.transform().mapRect(placeOnWall(pages, page)).intersects(strip.rect()))
                paintOnWall(pages, page, painter);
        }
        painter.end();
        top += strip.height();
        png.addRows(std::move(strip));
    }
}

} // namespace rackweave
