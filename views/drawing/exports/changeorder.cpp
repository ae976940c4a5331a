#include "views/drawing/changes/changepapers.h"

namespace rackweave {

Exporter changeorderExporter()
{
    return comparingExporter("change-order", Tr::tr("Change order"), {"pdf", "xlsx"}, writeChangeOrder);
}

} // namespace rackweave
