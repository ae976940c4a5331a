#include "views/canvas/item.h"

#include "model/plan/cableends.h"
#include "model/plan/lookup.h"
#include "model/plan/placetext.h"
#include "model/plan/ports.h"
#include "model/plan/rooms.h"
#include "model/plan/splitrules.h"
#include "views/canvas/power/poweritems.h"
#include "views/drawing/racks/rackpainter.h"

#include <QLocale>

namespace rackweave::canvas {
namespace {

QStringList cableLines(const Plan &plan, const QSet<CableId> &cables, LengthUnit unit)
{
    if (cables.size() > 1)
        return {Tr::tr("%n cable(s)", nullptr, int(cables.size()))};
    QStringList lines{describeCable(plan, *cables.begin(), unit)};
    for (const CableEnd &end : endsOf(plan, *cables.begin()))
        lines << whereIs(plan, end.ports.first());
    return lines;
}

QStringList rackLines(const Plan &plan, const Rack &rack)
{
    const RackLoad load = loadOf(plan, rack.id);
    return {rack.name, plan.typeOf(rack).name, loadCaption(load, plan.typeOf(rack).units),
            Tr::tr("%1 kg").arg(QLocale().toString(load.weightKg, 'f', 0)), displayName(rack.status)};
}

} // namespace

bool includes(const Selection &whole, const Selection &part)
{
    return whole.racks.contains(part.racks) && whole.devices.contains(part.devices)
        && whole.cables.contains(part.cables) && whole.trays.contains(part.trays)
        && whole.obstacles.contains(part.obstacles) && whole.cords.contains(part.cords);
}

void unite(Selection &selection, const Selection &more)
{
    selection.racks += more.racks;
    selection.devices += more.devices;
    selection.cables += more.cables;
    selection.trays += more.trays;
    selection.obstacles += more.obstacles;
    selection.cords += more.cords;
}

Selection toggled(Selection selection, const Selection &part)
{
    if (includes(selection, part)) {
        return {selection.racks - part.racks, selection.devices - part.devices,     selection.cables - part.cables,
                selection.trays - part.trays, selection.obstacles - part.obstacles, selection.cords - part.cords};
    }
    unite(selection, part);
    return selection;
}

QString describePlace(const Plan &plan, const Device &device, LengthUnit unit)
{
    return hasPlace(device) ? placeText(plan, device, unit) : Tr::tr("Not in a rack");
}

QString describeCable(const Plan &plan, CableId cable, LengthUnit unit)
{
    const Cable &row = plan.cables[cable];
    QStringList facts{row.name};
    if (row.length > Length{})
        facts << formatLength(row.length, unit);
    if (const CableFamily *family = plan.familyOf(row))
        facts << displayName(family->medium);
    facts << (lacksPart(row) ? Tr::tr("no part reaches") : row.part);
    facts.removeAll(QString());
    return facts.join(" · ");
}

QStringList describeItem(const Plan &plan, const Item &item, LengthUnit unit)
{
    const Selection &what = item.selection;
    if (const QStringList lines = describePowerItem(plan, item, unit); !lines.isEmpty())
        return lines;
    if (!what.cables.isEmpty())
        return cableLines(plan, what.cables, unit);
    if (item.port) {
        const QString problem = splitProblem(plan, *item.port);
        return {whereIs(plan, *item.port),
                problem.isEmpty() ? Tr::tr("Free. Drag to another port or device to link them.") : problem};
    }
    if (item.device) {
        const Device &device = plan.devices()[item.device];
        return {device.name, plan.typeOf(device).name, describePlace(plan, device, unit),
                Tr::tr("%n link(s)", nullptr, int(plan.linksOf(device.id).size())), displayName(device.status)};
    }
    if (!what.devices.isEmpty())
        return {Tr::tr("%n device(s)", nullptr, int(what.devices.size()))};
    if (!what.racks.isEmpty())
        return rackLines(plan, plan.racks[*what.racks.begin()]);
    if (!what.trays.isEmpty()) {
        const Tray &tray = plan.trays[*what.trays.begin()];
        return {tray.name.isEmpty() ? Tr::tr("Tray") : tray.name, formatLength(gridDistance(tray.from, tray.to), unit),
                displayName(tray.use)};
    }
    return what.obstacles.isEmpty() ? QStringList()
                                    : QStringList{plan.obstacles[*what.obstacles.begin()].name,
                                                  displayName(plan.obstacles[*what.obstacles.begin()].kind)};
}

} // namespace rackweave::canvas
