#include "views/drawing/drawingexport.h"
#include "views/drawing/drawings.h"

namespace rackweave {

Exporter floorExporter()
{
    return drawingExporter("floor", Tr::tr("Floor plan"), {}, [](const ExportJob &job) {
        if (job.plan.racks.isEmpty())
            throw Error(Tr::tr("The plan has no racks to draw. Add racks, or place its gear first."));
        return QList<DrawingSheet>{
            {Tr::tr("Floor plan"), floorAspect(job.plan),
             [&plan = job.plan](QPainter &painter, const QRectF &area) { drawFloor(painter, area, plan); }}};
    });
}

} // namespace rackweave
