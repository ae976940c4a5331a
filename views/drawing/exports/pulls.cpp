#include "model/sheets/sheetwriter.h"
#include "views/drawing/paperoptions.h"
#include "views/drawing/paperwork/installpapers.h"

namespace rackweave {

Exporter pullsExporter()
{
    const auto write = [](const ExportJob &job) {
        const QList<Bundle> bundles = bundlesOf(job.plan, scopeFrom(job.plan, job.options));
        if (job.format == "pdf")
            pullSheetPages(job.plan, bundles).write(job.path, job.format, job.progress);
        else
            writeSheet(pullSheet(job.plan, bundles), job.path);
        return QStringList();
    };
    return {"pulls", Tr::tr("Pull sheets"), {"pdf", "csv", "xlsx"}, scopeOptions(), write, {"pdf"}};
}

} // namespace rackweave
