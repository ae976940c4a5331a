#include "views/panels/tables/plantables.h"

#include "model/plan/cableends.h"
#include "model/plan/geometry.h"
#include "model/plan/lookup.h"
#include "model/plan/ownfields.h"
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

IndexedTable::Heading editable(const QString &id, const QString &title, const QStringList &choices = {},
                               int decimals = -1)
{
    const bool counts = id == "name" || id == AssetRecord::assetTag;
    return {title, decimals, id, counts ? IndexedTable::Input::Series : IndexedTable::Input::Text, choices};
}

/// The last columns of racks, devices and cables alike.
class StatusAndRecord {
public:
    explicit StatusAndRecord(const Plan &plan) : m_keys(recordKeys(plan)) {}

    IndexedTable tableWith(QList<IndexedTable::Heading> headings) const
    {
        headings.append(editable("status", Tr::tr("Status"), m_statuses));
        for (const QString &key : m_keys)
            headings.append(editable(key, recordTitle(key)));
        return IndexedTable(headings);
    }

    template <typename Row> QList<Cell> cellsOf(const Row &row) const
    {
        QList<Cell> cells{m_statuses[int(row.status)]};
        for (const QString &key : row.record.isEmpty() ? QStringList() : m_keys)
            cells.append(row.record.value(key));
        return cells;
    }

private:
    QStringList m_keys;
    QStringList m_statuses = displayNames<Status>();
};

QList<Cell> placeCells(const Plan &plan, const Device &device)
{
    if (!device.place.rack)
        return {hasPlace(device) ? Cell(Tr::tr("outside")) : Cell(), Cell()};
    return {plan.racks[device.place.rack].name, takesUnits(plan, device) ? Cell(shownUnit(plan, device)) : Cell()};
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
    const StatusAndRecord last(plan);
    IndexedTable table = last.tableWith({{Tr::tr("Cable")},
                                         editable("a_device", Tr::tr("A device")),
                                         editable("a_port", Tr::tr("A port")),
                                         {Tr::tr("A rack")},
                                         {Tr::tr("A unit")},
                                         editable("b_device", Tr::tr("B device")),
                                         editable("b_port", Tr::tr("B port")),
                                         {Tr::tr("B rack")},
                                         {Tr::tr("B unit")},
                                         editable("run", feet ? Tr::tr("Run (ft)") : Tr::tr("Run (m)"), {}, 2),
                                         {feet ? Tr::tr("Length (ft)") : Tr::tr("Length (m)"), 2, "length"},
                                         editable("part", Tr::tr("Part")),
                                         {Tr::tr("Medium")},
                                         {Tr::tr("Gb/s")},
                                         {Tr::tr("Fabric")}});
    const QStringList media = displayNames<Medium>();
    const double metersPerUnit = parseLength("1", unit).meters();
    int done = 0;
    for (const Cable &cable : plan.cables) {
        progress.report(done++, plan.cables.size());
        const auto addRow = [&](const Port &from, const Port &to, const Link &link) {
            const CableFamily *family = plan.familyOf(cable);
            QList<Cell> cells{cable.name};
            cells << endCells(plan, from) << endCells(plan, to)
                  << numberIfKnown(cable.neededRun().meters() / metersPerUnit)
                  << numberIfKnown(cable.length.meters() / metersPerUnit) << cable.part
                  << (family ? media[int(family->medium)] : QString()) << numberIfKnown(link.speed)
                  << fabricCell(plan, link.fabric) << last.cellsOf(cable);
            table.addRow(cable.id.value, cells, link.id.value);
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

IndexedTable deviceTable(const Plan &plan, const Catalog &catalog, const Progress &progress)
{
    IndexedTable::Heading unit = editable("unit", Tr::tr("Unit"));
    unit.within = "rack";
    const QStringList faces{Tr::tr("Front"), Tr::tr("Rear")};
    QStringList types;
    for (const DeviceType &type : catalog.devices) {
        if (type.kind == DeviceKind::Host || type.kind == DeviceKind::Switch)
            types.append(type.name);
    }
    const StatusAndRecord last(plan);
    IndexedTable table = last.tableWith({editable("name", Tr::tr("Device")),
                                         editable("rack", Tr::tr("Rack")),
                                         unit,
                                         editable("face", Tr::tr("Faces"), faces),
                                         editable("type", Tr::tr("Type"), types),
                                         {Tr::tr("Role")},
                                         {Tr::tr("Fabric")},
                                         {Tr::tr("Links")},
                                         {Tr::tr("Power (W)")}});
    const QStringList roles = displayNames<Role>();
    int done = 0;
    for (const Device &device : plan.devices()) {
        progress.report(done++, plan.devices().size());
        QList<Cell> cells{device.name};
        cells << placeCells(plan, device) << (device.place.rack ? faces[int(device.place.face)] : QString())
              << plan.typeOf(device).name << roles[int(device.role)] << fabricCell(plan, device.fabric)
              << double(plan.linksOf(device.id).size()) << numberIfKnown(powerOf(plan, device)) << last.cellsOf(device);
        table.addRow(device.id.value, cells);
    }
    table.finish();
    return table;
}

IndexedTable rackTable(const Plan &plan)
{
    const StatusAndRecord last(plan);
    IndexedTable table = last.tableWith({editable("name", Tr::tr("Rack")),
                                         {Tr::tr("Type")},
                                         {Tr::tr("Used units")},
                                         {Tr::tr("Free units")},
                                         {Tr::tr("Power (kW)"), 1},
                                         editable("limit", Tr::tr("Power limit (kW)")),
                                         {Tr::tr("Gear weight (kg)"), 0}});
    for (const Rack &rack : plan.racks) {
        const RackType &type = plan.typeOf(rack);
        const RackLoad load = loadOf(plan, rack.id);
        table.addRow(rack.id.value,
                     QList<Cell>{rack.name, type.name, load.usedHalfUnits / 2.0, type.units - load.usedHalfUnits / 2.0,
                                 load.powerW / 1000.0, numberIfKnown(rack.powerLimitW / 1000.0), load.weightKg}
                         + last.cellsOf(rack));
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
