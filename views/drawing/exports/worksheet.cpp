#include "views/drawing/changes/changepapers.h"

namespace rackweave {

Exporter worksheetExporter()
{
    return comparingExporter("work-sheet", Tr::tr("Work sheet"), {"pdf", "xlsx", "csv"}, writeWorkSheet);
}

} // namespace rackweave
