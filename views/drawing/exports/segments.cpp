#include "model/reports/schedules.h"
#include "views/drawing/scheduleexport.h"

namespace rackweave {

Exporter segmentsExporter()
{
    return scheduleExporter("segments", Tr::tr("Cable segments"), segmentSchedule);
}

} // namespace rackweave
