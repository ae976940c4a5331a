#pragma once

#include "model/core/progress.h"

#include <QSizeF>
#include <QStringList>

#include <functional>

class QPagedPaintDevice;
class QPainter;

namespace rackweave {

constexpr double pointsPerInch = 72;

/// Finished pages, which the preview, a printer and every file format paint alike.
struct Pages {
    QString title;
    /// In points, as is all that `paint` draws, from the paper's top left corner.
    QSizeF size;
    int count = 0;
    std::function<void(QPainter &, int page)> paint;
    /// What to know before printing them: the letters that no installed font has.
    QStringList remarks = {};
    /// How many lie side by side in a picture, which has no pages to turn.
    int columns = 1;
    /// Fitting them to a printer's margins would spoil them, as it does labels.
    bool isTrueSize = false;
};

/// All or nothing. The format is "pdf", "svg" or "png"; the last two put all pages in one picture.
void writePages(const Pages &pages, const QString &path, const QString &format, const Progress &progress = {});

/// Gives a QPrinter the pages' paper, without margins.
void setUpPaper(const Pages &pages, QPagedPaintDevice &device);

/// Paints at true size on a device that was set up. Pages count from 0; a negative `last` means all the rest.
void printPages(const Pages &pages, QPagedPaintDevice &device, const Progress &progress = {}, int first = 0,
                int last = -1);

} // namespace rackweave
