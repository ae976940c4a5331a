#pragma once

#include "views/drawing/labels/labelface.h"
#include "views/drawing/pages/pages.h"

#include <memory>

namespace rackweave {

/// The sheets. Painting one adds its faults to `faults`, if that is given.
Pages labelPages(const LabelJob &job, const std::shared_ptr<LabelFaults> &faults = {});

/// The faults that printing would find.
LabelFaults findLabelFaults(const LabelJob &job, const Progress &progress = {});

/// Outlines to hold against a sheet of the stock, and rulers to measure.
Pages labelTestPage(const LabelJob &job);

/// Writes "pdf", "svg" or "zpl".
void writeLabelTestPage(const LabelJob &job, const QString &path, const QString &format, int zplDotsPerInch);

/// The sheet before it is printed, for a preview: its labels, their clear tails, and the cells that are used up.
void paintLabelStock(QPainter &painter, const LabelJob &job);

/// In points on the page. Cells count from 0, row by row.
QRectF labelCell(const LabelStock &stock, int cell);

/// Writes "pdf", "svg", "csv", "xlsx" or "zpl", all or nothing, and returns remarks for the user.
QStringList writeLabels(const LabelJob &job, const QString &path, const QString &format, int zplDotsPerInch,
                        const Progress &progress = {});

} // namespace rackweave
