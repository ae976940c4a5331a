#pragma once

#include "model/core/progress.h"
#include "model/plan/plan.h"

#include <functional>

namespace rackweave {

/// An option of a command or an export: `--name VALUE`, or a flag when valueName is empty.
struct Option {
    QString name;
    QString valueName;
    QString help;
};

struct ExportJob {
    Plan plan;
    Catalog catalog;
    QString path;
    /// The path's ending in lower case, or else the exporter's only format.
    QString format;
    /// The options that were given; a flag's value is empty.
    QMap<QString, QString> options;
    Progress progress;
};

/// One kind of export, for the menus and the command line alike.
struct Exporter {
    QString kind;
    QString title;
    /// File endings, the usual one first; empty for a folder.
    QStringList formats;
    QList<Option> options;
    /// Writes all or nothing, on any thread. Returns remarks for the user, such as text that did not fit.
    std::function<QStringList(const ExportJob &)> write;
    /// It paints, so it needs a QGuiApplication for these formats.
    QStringList paintedFormats;
};

/// Each file exports/NAME.cpp defines `Exporter NAMEExporter()`; the build lists them.
QList<Exporter> allExporters();

} // namespace rackweave
