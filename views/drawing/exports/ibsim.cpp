#include "model/core/files.h"
#include "model/exchange/export/fieldfiles.h"
#include "views/drawing/exporter.h"

namespace rackweave {

Exporter ibsimExporter()
{
    const auto write = [](const ExportJob &job) {
        const FieldFile file = ibsimNetFile(job.plan, requireInfiniBand(job.plan, job.options.value("fabric")));
        writeFile(job.path, file.text.toUtf8());
        return file.remarks;
    };
    return {"ibsim",
            Tr::tr("ibsim net file"),
            {"net"},
            {{"fabric", "NAME", Tr::tr("The fabric; by default the first.")}},
            write};
}

} // namespace rackweave
