#include "model/reports/schedules.h"
#include "views/drawing/scheduleexport.h"

namespace rackweave {

Exporter cablesExporter()
{
    return scheduleExporter("cables", Tr::tr("Cable list"), cableSchedule);
}

} // namespace rackweave
