#include "model/core/files.h"
#include "model/exchange/export/fieldfiles.h"
#include "model/plan/lookup.h"
#include "views/drawing/exporter.h"

namespace rackweave {

Exporter slurmExporter()
{
    const auto write = [](const ExportJob &job) {
        const FieldFile file = slurmTopology(job.plan, requireFabric(job.plan, job.options.value("fabric")),
                                             job.format == "yaml" ? SlurmFormat::Yaml : SlurmFormat::Conf);
        writeFile(job.path, file.text.toUtf8());
        return file.remarks;
    };
    return {"slurm",
            Tr::tr("Slurm topology"),
            {"conf", "yaml"},
            {{"fabric", "NAME", Tr::tr("The fabric; by default the first.")}},
            write};
}

} // namespace rackweave
