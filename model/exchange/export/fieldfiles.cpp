#include "model/exchange/export/fieldfiles.h"

#include "model/core/text.h"
#include "model/plan/lookup.h"

namespace rackweave {

FabricId requireInfiniBand(const Plan &plan, const QString &name)
{
    for (const Fabric &fabric : plan.fabrics) {
        if (name.isEmpty() && fabric.protocol == Protocol::InfiniBand)
            return fabric.id;
    }
    const Fabric &fabric = plan.fabrics[requireFabric(plan, name)];
    if (fabric.protocol != Protocol::InfiniBand)
        throw Error(Tr::tr("The fabric %1 is not InfiniBand, which is all that ibsim simulates.").arg(fabric.name));
    return fabric.id;
}

void refuseNames(const QString &format, QStringList names, const QString &rule)
{
    names.removeDuplicates();
    if (!names.isEmpty())
        throw Error(
            Tr::tr("%1 cannot hold these names: %2. %3 Rename them first.").arg(format, listSome(names, 20), rule));
}

} // namespace rackweave
