#include "views/panels/tables/plantables.h"

#include "model/plan/cableends.h"
#include "model/plan/geometry.h"
#include "model/plan/lookup.h"
#include "model/plan/ports.h"

namespace rackweave {
namespace {

Cell numberIfKnown(double value)
{
    return value > 0 ? Cell(value) : Cell();
}

/// Translates each word once instead of once for each row.
template <typename Enum> QStringList displayNames()
{
    QStringList names;
    for (int value = 0; value < keywords<Enum>().size(); ++value)
        names.append(displayName(Enum(value)));
    return names;
}

QList<Cell> placeCells(const Plan &plan, const Device &device)
{
    if (!device.place.rack)
        return {Cell(), Cell()};
    return {plan.racks[device.place.rack].name, shownUnit(plan, device)};
}

QList<Cell> endCells(const Plan &plan, const Port &port)
{
    const Device &device = plan.devices()[port.device];
    return QList<Cell>{device.name, portName(plan, port)} + placeCells(plan, device);
}

Cell fabricCell(const Plan &plan, FabricId fabric)
{
    return fabric ? Cell(plan.fabrics[fabric].name) : Cell();
}

} // namespace

IndexedTable cableTable(const Plan &plan, LengthUnit unit, const Progress &progress)
{
    const bool feet = unit == LengthUnit::Feet;
    IndexedTable table({{Tr::tr("Cable")},
                        {Tr::tr("A device")},
                        {Tr::tr("A port")},
                        {Tr::tr("A rack")},
                        {Tr::tr("A unit")},
                        {Tr::tr("B device")},
                        {Tr::tr("B port")},
                        {Tr::tr("B rack")},
                        {Tr::tr("B unit")},
                        {feet ? Tr::tr("Run (ft)") : Tr::tr("Run (m)"), 2},
                        {feet ? Tr::tr("Length (ft)") : Tr::tr("Length (m)"), 2},
                        {Tr::tr("Part")},
                        {Tr::tr("Medium")},
                        {Tr::tr("Gb/s")},
                        {Tr::tr("Fabric")},
                        {Tr::tr("Status")}});
    const QStringList statuses = displayNames<Status>();
    const QStringList media = displayNames<Medium>();
    const double metersPerUnit = parseLength("1", unit).meters();
    int done = 0;
    for (const Cable &cable : plan.cables) {
        progress.report(done++, plan.cables.size());
        const auto addRow = [&](const Port &from, const Port &to, const Link &link) {
            const CableFamily *family = plan.familyOf(cable);
            QList<Cell> cells{cable.name};
            cells << endCells(plan, from) << endCells(plan, to)
                  << numberIfKnown(cable.runOverride.value_or(cable.run).meters() / metersPerUnit)
                  << numberIfKnown(cable.length.meters() / metersPerUnit) << cable.part
                  << (family ? media[int(family->medium)] : QString()) << numberIfKnown(link.speed)
                  << fabricCell(plan, link.fabric) << statuses[int(cable.status)];
            table.addRow(cable.id.value, cells);
        };
        for (const LinkId id : plan.linksOf(cable.id)) {
            for (const Segment &segment : segmentsOf(plan.links()[id])) {
                if (segment.cable == cable.id)
                    addRow(segment.from, segment.to, plan.links()[id]);
            }
        }
        if (cable.trunk && plan.linksOf(cable.id).isEmpty())
            addRow(cable.trunk->a, cable.trunk->b, {});
    }
    table.finish();
    return table;
}

IndexedTable deviceTable(const Plan &plan, const Progress &progress)
{
    IndexedTable table({{Tr::tr("Device")},
                        {Tr::tr("Rack")},
                        {Tr::tr("Unit")},
                        {Tr::tr("Type")},
                        {Tr::tr("Role")},
                        {Tr::tr("Fabric")},
                        {Tr::tr("Links")},
                        {Tr::tr("Power (W)")},
                        {Tr::tr("Status")}});
    const QStringList statuses = displayNames<Status>();
    const QStringList roles = displayNames<Role>();
    int done = 0;
    for (const Device &device : plan.devices()) {
        progress.report(done++, plan.devices().size());
        QList<Cell> cells{device.name};
        cells << placeCells(plan, device) << plan.typeOf(device).name << roles[int(device.role)]
              << fabricCell(plan, device.fabric) << double(plan.linksOf(device.id).size())
              << numberIfKnown(powerOf(plan, device)) << statuses[int(device.status)];
        table.addRow(device.id.value, cells);
    }
    table.finish();
    return table;
}

IndexedTable rackTable(const Plan &plan)
{
    IndexedTable table({{Tr::tr("Rack")},
                        {Tr::tr("Type")},
                        {Tr::tr("Used units")},
                        {Tr::tr("Free units")},
                        {Tr::tr("Power (kW)"), 1},
                        {Tr::tr("Power limit (kW)"), 1},
                        {Tr::tr("Gear weight (kg)"), 0},
                        {Tr::tr("Status")}});
    for (const Rack &rack : plan.racks) {
        const RackType &type = plan.typeOf(rack);
        const RackLoad load = loadOf(plan, rack.id);
        table.addRow(rack.id.value,
                     {rack.name, type.name, load.usedHalfUnits / 2.0, type.units - load.usedHalfUnits / 2.0,
                      load.powerW / 1000.0, numberIfKnown(rack.powerLimitW / 1000.0), load.weightKg,
                      displayName(rack.status)});
    }
    table.finish();
    return table;
}

IndexedTable billTable(const Bill &bill)
{
    IndexedTable table({{Tr::tr("Category")},
                        {Tr::tr("Part")},
                        {Tr::tr("Description")},
                        {Tr::tr("Quantity")},
                        {Tr::tr("Spares")},
                        {Tr::tr("To order")},
                        {Tr::tr("Unit price (%1)").arg(bill.currency), 2},
                        {Tr::tr("Total (%1)").arg(bill.currency), 2},
                        {Tr::tr("Notes")}});
    const auto money = [](Price price) { return price ? Cell(double(*price) / 100) : Cell(); };
    for (const BillLine &line : bill.lines) {
        table.addRow(table.rowCount(),
                     {displayName(line.category), line.part, line.description, double(line.quantity),
                      double(line.spares), double(line.orderQuantity()), money(line.unitPrice),
                      money(line.totalPrice()), line.notes()});
    }
    table.finish();
    return table;
}

} // namespace rackweave
