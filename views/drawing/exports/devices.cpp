#include "model/reports/schedules.h"
#include "views/drawing/scheduleexport.h"

namespace rackweave {

Exporter devicesExporter()
{
    return scheduleExporter("devices", Tr::tr("Device list"), deviceSchedule);
}

} // namespace rackweave
