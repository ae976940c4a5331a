#include "views/drawing/drawingexport.h"

#include "views/drawing/pages/pageddocument.h"

#include <QPainter>

#include <cmath>

namespace rackweave {
namespace {

/// A picture has no pages to turn, so they lie side by side as on a wall.
Pages sideBySide(const Pages &pages)
{
    const int columns = std::min(pages.count, int(std::ceil(std::sqrt(2.0 * pages.count))));
    const int rows = (pages.count + columns - 1) / columns;
    return {pages.title,
            {pages.size.width() * columns, pages.size.height() * rows},
            1,
            [pages, columns](QPainter &painter, int) {
                for (int page = 0; page < pages.count; ++page) {
                    const int row = page / columns;
                    painter.save();
                    painter.translate(page % columns * pages.size.width(), row * pages.size.height());
                    pages.paint(painter, page);
                    painter.restore();
                }
            }};
}

void writeSheets(const ExportJob &job, const QString &title, const QList<DrawingSheet> &sheets)
{
    constexpr int mostSheetsInAPng = 100;
    if (job.format == "png" && sheets.size() > mostSheetsInAPng) {
        throw Error(Tr::tr("%n page(s) would be too small to read in one picture. Choose PDF or SVG.", nullptr,
                           int(sheets.size())));
    }
    PagedDocument document(job.plan, title, sheets.first().aspect > 1 ? QPageLayout::Landscape : QPageLayout::Portrait);
    for (const DrawingSheet &sheet : sheets) {
        document.addSection(sheet.heading);
        document.addDrawing(sheet.paint);
    }
    writePages(job.format == "pdf" ? document.pages() : sideBySide(document.pages()), job.path, job.format,
               job.progress);
}

} // namespace

Exporter drawingExporter(const QString &kind, const QString &title, const QList<Option> &options,
                         const std::function<QList<DrawingSheet>(const ExportJob &)> &sheetsOf)
{
    const QStringList formats{"pdf", "svg", "png"};
    const auto write = [title, sheetsOf](const ExportJob &job) {
        writeSheets(job, title, sheetsOf(job));
        return QStringList();
    };
    return {kind, title, formats, options, write, formats};
}

} // namespace rackweave
