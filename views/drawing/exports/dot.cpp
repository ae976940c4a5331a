#include "model/core/files.h"
#include "model/exchange/export/fieldfiles.h"
#include "model/plan/lookup.h"
#include "views/drawing/exporter.h"

namespace rackweave {

Exporter dotExporter()
{
    const auto write = [](const ExportJob &job) {
        const QString fabric = job.options.value("fabric");
        const FieldFile file = dotGraph(job.plan, fabric.isEmpty() ? FabricId{} : requireFabric(job.plan, fabric));
        writeFile(job.path, file.text.toUtf8());
        return file.remarks;
    };
    return {"dot", Tr::tr("Graphviz and PTM graph"), {"dot"}, {{"fabric", "NAME", Tr::tr("Only this fabric.")}}, write};
}

} // namespace rackweave
