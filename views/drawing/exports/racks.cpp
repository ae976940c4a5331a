#include "model/reports/schedules.h"
#include "model/sheets/sheetwriter.h"
#include "views/drawing/exporter.h"

namespace rackweave {

Exporter racksExporter()
{
    const auto write = [](const ExportJob &job) {
        writeSheet(rackSchedule(job.plan), job.path);
        return QStringList();
    };
    return {"racks", Tr::tr("Rack list"), {"csv", "xlsx"}, {}, write};
}

} // namespace rackweave
