#pragma once

#include "tests/support/testing.h"
#include "views/drawing/exporter.h"

#include <QRectF>

namespace rackweave::testing {

/// Rack A01 has the HDR switch sw1 at U20, and n1 and n2 at U1 and U2 on a splitter in its port 1.
/// Rack A02 has n3 at U1, on port 2.
Plan splitterPlan();

DeviceId deviceNamed(const Plan &plan, const QString &name);
CableId cableOfHost(const Plan &plan, const QString &name);

/// Runs the exporter as the command line would, and returns its remarks.
QStringList exportPaper(const QString &kind, const Plan &plan, const QString &path,
                        const QMap<QString, QString> &options = {});

struct PdfWord {
    QString text;
    /// From 0.
    int page = 0;
    /// In points.
    QRectF box;
};

QList<PdfWord> pdfWords(const QString &path);
/// The text of each page, with single spaces between its words.
QStringList pdfPages(const QString &path);
/// The cells under this header of a CSV file.
QStringList csvColumn(const QString &path, const QString &header);

} // namespace rackweave::testing
