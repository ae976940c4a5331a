#include "model/plan/lookup.h"
#include "views/drawing/drawingexport.h"
#include "views/drawing/drawings.h"

namespace rackweave {
namespace {

QList<DrawingSheet> topologySheets(const ExportJob &job)
{
    const QString name = job.options.value("fabric");
    QList<DrawingSheet> sheets;
    for (const FabricId fabric : name.isEmpty() ? job.plan.fabrics.ids() : QList{requireFabric(job.plan, name)}) {
        sheets.append({Tr::tr("Fabric %1").arg(job.plan.fabrics[fabric].name), topologyAspect(job.plan, fabric),
                       [&plan = job.plan, fabric](QPainter &painter, const QRectF &area) {
                           drawTopology(painter, area, plan, fabric);
                       }});
    }
    if (sheets.isEmpty())
        throw Error(Tr::tr("The plan has no fabric to draw. Link or auto-route its gear first."));
    return sheets;
}

} // namespace

Exporter topologyExporter()
{
    return drawingExporter("topology", Tr::tr("Topology drawing"), {{"fabric", "NAME", Tr::tr("Only this fabric.")}},
                           topologySheets);
}

} // namespace rackweave
