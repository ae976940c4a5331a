#pragma once

#include "views/drawing/exporter.h"

class QPainter;

namespace rackweave {

/// One drawing, which gets a page of its own.
struct DrawingSheet {
    QString heading;
    double aspect = 1;
    std::function<void(QPainter &, const QRectF &)> paint;
};

/// An export of drawings as PDF, SVG or PNG. `sheetsOf` throws an Error if there is nothing to draw.
Exporter drawingExporter(const QString &kind, const QString &title, const QList<Option> &options,
                         const std::function<QList<DrawingSheet>(const ExportJob &)> &sheetsOf);

} // namespace rackweave
