#include "model/core/files.h"
#include "model/exchange/export/fieldfiles.h"
#include "model/plan/lookup.h"
#include "model/sheets/sheetwriter.h"
#include "views/drawing/exporter.h"

namespace rackweave {

Exporter p2pExporter()
{
    const auto write = [](const ExportJob &job) {
        const QString fabric = job.options.value("fabric");
        writeFile(job.path,
                  sheetsToXlsx(
                      pointToPointSheets(job.plan, fabric.isEmpty() ? FabricId{} : requireFabric(job.plan, fabric))));
        return QStringList();
    };
    return {"p2p",
            Tr::tr("NVIDIA point-to-point workbook"),
            {"xlsx"},
            {{"fabric", "NAME", Tr::tr("Only this fabric.")}},
            write};
}

} // namespace rackweave
