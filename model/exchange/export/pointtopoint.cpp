#include "model/exchange/export/fieldfiles.h"
#include "model/exchange/flatports.h"
#include "model/plan/geometry.h"
#include "model/plan/ports.h"

namespace rackweave {
namespace {

/// An InfiniBand host's ports count from 1, and a switch's go without the "IB1/" that they all have.
QString validationPortName(const Plan &plan, const Port &port, bool infiniBand)
{
    const Device &device = plan.devices()[port.device];
    if (infiniBand && !isSwitch(device.role))
        return QString::number(numberedHostPorts(plan, device.id, Protocol::InfiniBand).indexOf(port) + 1);
    const QString name = portName(plan, port);
    return infiniBand && name.startsWith("IB1/") && plan.typeOf(device).cagesPerModule == 0 ? name.mid(4) : name;
}

QList<Cell> validationEnd(const Plan &plan, const Port &port, bool infiniBand)
{
    const Device &device = plan.devices()[port.device];
    QList<Cell> cells(2);
    if (device.place.rack)
        cells = {plan.racks[device.place.rack].name, shownUnit(plan, device)};
    cells.append(device.name);
    if (!infiniBand)
        cells.append(QString(isSwitch(device.role) ? "Switch" : "Host"));
    cells.append(validationPortName(plan, port, infiniBand));
    return cells;
}

} // namespace

QList<Sheet> pointToPointSheets(const Plan &plan, FabricId fabric)
{
    QMap<FabricId, Sheet> sheets;
    for (const Link &link : plan.links()) {
        if (fabric && link.fabric != fabric)
            continue;
        const bool infiniBand = plan.fabrics[link.fabric].protocol == Protocol::InfiniBand;
        if (!sheets.contains(link.fabric)) {
            const QString columns = infiniBand
                ? "Rack,U,Name,HCA/Port,Rack,U,Name,Port"
                : "A-Rack,A-U,A-Node Name,A-Type,A-Port,Z-Rack,Z-RU,Z-Node Name,Z-Type,Z-Port";
            sheets.insert(link.fabric, {plan.fabrics[link.fabric].name, columns.split(','), {}});
        }
        sheets[link.fabric].rows.append(validationEnd(plan, link.a, infiniBand)
                                        + validationEnd(plan, link.b, infiniBand));
    }
    if (sheets.isEmpty())
        throw Error(Tr::tr("There are no links to export."));
    return sheets.values();
}

} // namespace rackweave
