#include "model/edits/typeupdates.h"

#include "model/edits/rackedits.h"
#include "model/edits/settle.h"
#include "model/plan/ports.h"
#include "model/plan/validate.h"

namespace rackweave {
namespace {

template <typename Type> void takeNewerTypes(QMap<QString, Type> &types, const QMap<QString, Type> &newer)
{
    for (Type &type : types)
        type = newer.value(type.key, type);
}

/// A length that the catalog no longer has stays known while a cable that cannot change has it.
Catalog updatedTypesOf(const Plan &plan, const Catalog &catalog)
{
    Catalog types = plan.types;
    takeNewerTypes(types.racks, catalog.racks);
    takeNewerTypes(types.devices, catalog.devices);
    takeNewerTypes(types.cables, catalog.cables);
    takeNewerTypes(types.transceivers, catalog.transceivers);
    takeNewerTypes(types.cords, catalog.cords);
    takeNewerTypes(types.labelStocks, catalog.labelStocks);
    // An assembly with other contents is another product.
    for (AssemblyType &own : types.assemblies) {
        const AssemblyType newer = catalog.assemblies.value(own.key);
        if (newer.rack == own.rack && newer.contents == own.contents && newer.links == own.links)
            own = newer;
    }
    for (const Cable &cable : plan.cables) {
        const bool keepsPart = cable.status != Status::Planned || cable.partOverridden;
        const CableFamily *family = keepsPart ? plan.familyOf(cable) : nullptr;
        const StockCable *stock = family ? family->findPart(cable.part) : nullptr;
        if (!stock || types.cable(family->key).findPart(cable.part))
            continue;
        QList<StockCable> &lengths = types.cables[family->key].stock;
        lengths.insert(std::find_if(lengths.cbegin(), lengths.cend(),
                                    [&](const StockCable &each) { return each.length > stock->length; }),
                       *stock);
    }
    return types;
}

template <typename Type> QStringList keysThatDiffer(const QMap<QString, Type> &old, const QMap<QString, Type> &newer)
{
    QStringList keys;
    for (const Type &type : old) {
        if (type != newer.value(type.key))
            keys.append(type.key);
    }
    return keys;
}

/// By position while the cages are as many as before, so that port names can be corrected; otherwise by name.
Port portAfterUpdate(const Plan &before, const Plan &after, const Port &port)
{
    const Device &device = before.devices()[port.device];
    if (cageCount(before, device) == cageCount(after, device) && cageOf(after, port).names.contains(port.ways))
        return port;
    const std::optional<Port> named = findPort(after, port.device, portName(before, port));
    if (!named) {
        throw Error(Tr::tr("%1 has a cable, and the catalog's %2 has no such port. Give the type that port, or "
                           "delete the cable.")
                        .arg(describePort(before, port), device.type));
    }
    return *named;
}

void carryPortsOver(const Plan &before, Plan &plan)
{
    const auto carry = [&](Port &port) { port = portAfterUpdate(before, plan, port); };
    for (Link link : before.links()) {
        carry(link.a);
        carry(link.b);
        for (PanelHop &hop : link.via)
            carry(hop.port);
        if (link != before.links()[link.id])
            plan.updateLink(link);
    }
    for (const Cable &cable : before.cables) {
        if (cable.trunk) {
            carry(plan.cables.edit(cable.id).trunk->a);
            carry(plan.cables.edit(cable.id).trunk->b);
        }
    }
}

void requireSameMounting(const Plan &before, const Plan &after)
{
    for (const DeviceType &old : before.types.devices) {
        const DeviceType &type = after.types.device(old.key);
        if (type.kind != old.kind || type.chassis != old.chassis || type.halfWidth != old.halfWidth) {
            throw Error(Tr::tr("The catalog's %1 has another kind, chassis or width than the plan's. Give it an id of "
                               "its own, and replace the type.")
                            .arg(old.key));
        }
    }
    for (const Rack &rack : after.racks) {
        if (after.typeOf(rack) == before.typeOf(rack))
            continue;
        const QString problem =
            floorPositionProblem(after, after.typeOf(rack), {rack.center, rack.rotation, rack.room}, {rack.id});
        if (!problem.isEmpty())
            throw Error(Tr::tr("%1 does not fit where it is: %2").arg(rack.name, problem));
    }
}

} // namespace

QStringList outdatedTypes(const Plan &plan, const Catalog &catalog)
{
    const Catalog &old = plan.types;
    const Catalog types = updatedTypesOf(plan, catalog);
    return keysThatDiffer(old.racks, types.racks) + keysThatDiffer(old.devices, types.devices)
        + keysThatDiffer(old.cables, types.cables) + keysThatDiffer(old.transceivers, types.transceivers)
        + keysThatDiffer(old.cords, types.cords) + keysThatDiffer(old.labelStocks, types.labelStocks)
        + keysThatDiffer(old.assemblies, types.assemblies);
}

void updateTypes(Plan &plan, const Catalog &catalog, const Progress &progress)
{
    const Plan before = plan;
    plan.types = updatedTypesOf(before, catalog);
    requireSameMounting(before, plan);
    carryPortsOver(before, plan);
    settle(before, plan, catalog, progress);
    validatePlan(plan);
}

} // namespace rackweave
