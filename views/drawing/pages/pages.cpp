#include "views/drawing/pages/pages.h"

#include "model/core/files.h"

#include <QBuffer>
#include <QImage>
#include <QImageWriter>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>

namespace rackweave {
namespace {

constexpr double pointsPerInch = 72;

QSizeF stackedSize(const Pages &pages)
{
    return {pages.size.width(), pages.size.height() * std::max(1, pages.count)};
}

void paintStacked(const Pages &pages, QPainter &painter, const Progress &progress)
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.fillRect(QRectF({}, stackedSize(pages)), Qt::white);
    for (int page = 0; page < pages.count; ++page) {
        progress.report(page, pages.count);
        painter.save();
        painter.translate(0, page * pages.size.height());
        pages.paint(painter, page);
        painter.restore();
    }
}

void writePdfPages(const Pages &pages, QIODevice &file, const Progress &progress)
{
    QPdfWriter pdf(&file);
    pdf.setTitle(pages.title);
    pdf.setCreator("Rackweave");
    setUpPaper(pages, pdf);
    printPages(pages, pdf, progress);
}

void writeSvgPages(const Pages &pages, QIODevice &file, const Progress &progress)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    // Qt 6.4 writes the title as it is given.
    svg.setTitle(pages.title.toHtmlEscaped());
    svg.setDescription("Rackweave");
    svg.setResolution(int(pointsPerInch));
    svg.setSize(stackedSize(pages).toSize());
    svg.setViewBox(QRect({}, svg.size()));
    QPainter painter(&svg);
    paintStacked(pages, painter, progress);
}

void writePngPages(const Pages &pages, QIODevice &file, const Progress &progress)
{
    // QPainter's coordinates end a little above this.
    constexpr double mostPixels = 32'000;
    const QSizeF size = stackedSize(pages);
    const double scale = std::min(200 / pointsPerInch, mostPixels / std::max(size.width(), size.height()));
    if (scale < 1) {
        throw Error(
            Tr::tr("%n page(s) would be too small to read in one picture. Choose PDF or SVG.", nullptr, pages.count));
    }
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintStacked(pages, painter, progress);
    painter.end();
    // Packed in memory, since Qt's PNG writer leaks when the disk is full.
    QBuffer packed;
    QImageWriter writer(&packed, "png");
    if (!writer.write(image))
        throw Error(Tr::tr("The picture could not be written: %1").arg(writer.errorString()));
    file.write(packed.data());
}

} // namespace

void writePages(const Pages &pages, const QString &path, const QString &format, const Progress &progress)
{
    const auto write = format == "svg" ? writeSvgPages : format == "png" ? writePngPages : writePdfPages;
    writeFile(path, [&](QIODevice &file) { write(pages, file, progress); });
}

void setUpPaper(const Pages &pages, QPagedPaintDevice &device)
{
    // Printers know the standard papers only upright, and a roll's labels only as they are fed.
    const bool turned = pages.size.width() > pages.size.height()
        && QPageSize::id(pages.size.transposed().toSize()) != QPageSize::Custom;
    const QPageSize paper(turned ? pages.size.transposed() : pages.size, QPageSize::Point);
    QPageLayout layout(paper, turned ? QPageLayout::Landscape : QPageLayout::Portrait, {});
    layout.setMode(QPageLayout::FullPageMode);
    device.setPageLayout(layout);
}

void printPages(const Pages &pages, QPagedPaintDevice &device, const Progress &progress, int first, int last)
{
    QPainter painter;
    if (!painter.begin(&device))
        throw Error(Tr::tr("Printing could not start. Check the printer, or save a PDF instead."));
    painter.scale(device.logicalDpiX() / pointsPerInch, device.logicalDpiY() / pointsPerInch);
    const int end = last < 0 ? pages.count : std::min(last + 1, pages.count);
    for (int page = first; page < end; ++page) {
        progress.report(page - first, end - first);
        if (page > first)
            device.newPage();
        painter.save();
        pages.paint(painter, page);
        painter.restore();
    }
}

} // namespace rackweave
