#include "views/drawing/labels/labelpages.h"
#include "views/drawing/labels/zpl.h"
#include "views/drawing/paperoptions.h"

namespace rackweave {
namespace {

QStringList exportLabels(const ExportJob &job)
{
    const auto subject = parseKeyword<LabelSubject>(job.options.value("for", "cables"));
    const LabelJob labels = labelJobFrom(job, subject, scopeFrom(job.plan, job.options));
    const int dotsPerInch = wholeOption(job.options, "dpi", usualZplDotsPerInch, 150, 600);
    if (job.options.contains("test-page")) {
        writeLabelTestPage(labels, job.path, job.format, dotsPerInch);
        return {};
    }
    QStringList remarks = writeLabels(labels, job.path, job.format, dotsPerInch, job.progress);
    if (labels.run.count() == 0)
        remarks << Tr::tr("Nothing in the plan matches, so there are no labels.");
    const DiameterRange diameters = diametersOf(job.plan, labels.run.cables());
    if (!stockSuits(labels.stock, diameters) && job.format != "csv" && job.format != "xlsx")
        remarks << stockAdvice(labelStocksFor(job.plan, job.catalog), labels.stock, diameters);
    return remarks;
}

} // namespace

Exporter labelsExporter()
{
    const QList<Option> own{{"for", "cables|devices|racks", Tr::tr("What to label; cables unless given.")},
                            {"start", "CELL", Tr::tr("The first free cell of a used sheet, counted row by row.")},
                            {"dpi", "DOTS", Tr::tr("The resolution of a ZPL printer; 203 unless given.")},
                            {"test-page", {}, Tr::tr("Write a page for correcting the printer's offset and scale.")}};
    return {
        "labels",     Tr::tr("Labels"), {"pdf", "svg", "csv", "xlsx", "zpl"}, labelLookOptions() + own + scopeOptions(),
        exportLabels, {"pdf", "svg"}};
}

} // namespace rackweave
