#include "views/drawing/pages/pages.h"

#include "model/core/files.h"
#include "views/drawing/pages/pictures.h"
#include "views/drawing/pdf/pdfwriter.h"

#include <QPagedPaintDevice>
#include <QPainter>

#include <algorithm>

namespace rackweave {
namespace {

template <typename Device>
void paintPages(const Pages &pages, Device &device, const Progress &progress, int first, int end)
{
    QPainter painter;
    if (!painter.begin(&device))
        throw Error(Tr::tr("Printing could not start. Check the printer, or save a PDF instead."));
    painter.scale(device.logicalDpiX() / pointsPerInch, device.logicalDpiY() / pointsPerInch);
    for (int page = first; page < end; ++page) {
        progress.report(page - first, end - first);
        if (page > first)
            device.newPage();
        painter.save();
        pages.paint(painter, page);
        painter.restore();
    }
}

void writePdfPages(const Pages &pages, QIODevice &file, const Progress &progress)
{
    PdfWriter pdf(file, pages.size);
    paintPages(pages, pdf, progress, 0, pages.count);
    pdf.finish(pages.title, pages.isTrueSize);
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
    paintPages(pages, device, progress, first, last < 0 ? pages.count : std::min(last + 1, pages.count));
}

} // namespace rackweave
