#include "model/edits/renaming.h"

#include "model/core/text.h"
#include "model/plan/geometry.h"
#include "model/plan/lookup.h"
#include "model/plan/namer.h"
#include "model/power/autoplug.h"

namespace rackweave {
namespace {

QString rackNameOf(const Plan &plan, DeviceId device)
{
    const RackId rack = plan.devices()[device].place.rack;
    return rack ? plan.racks[rack].name : QString();
}

void renameAllRacks(Plan &plan)
{
    const Table<Rack> oldRacks = plan.racks;
    QList<std::tuple<RoomId, int, int, RackId>> racks;
    for (const RackId id : plan.racks.ids()) {
        const RoomId room = plan.racks[id].room;
        const auto [row, position] = gridSpot(plan.typeOf(id), plan.racks[id].center, gridOf(plan, room));
        racks.append({room, row, position, id});
        plan.racks.edit(id).name.clear();
    }
    std::sort(racks.begin(), racks.end());
    Namer namer(plan);
    for (const auto &[room, row, position, id] : std::as_const(racks)) {
        const QString name = namer.rackName(row, position, room);
        plan.racks.edit(id).name = name;
    }
    renamePdusAfterRacks(plan, oldRacks);
}

void renameSwitches(Plan &plan, const Naming &naming)
{
    const QMap<Role, QString> patterns{{Role::Leaf, naming.leaves},
                                       {Role::Spine, naming.spines},
                                       {Role::Core, naming.cores},
                                       {Role::Switch, naming.switches}};
    QList<Device> switches;
    for (const Device &device : plan.devices()) {
        if (!patterns.value(device.role).isEmpty())
            switches.append(device);
    }
    std::sort(switches.begin(), switches.end(), [](const Device &a, const Device &b) {
        return a.fabric != b.fabric ? a.fabric < b.fabric : naturalLess(a.name, b.name);
    });
    // All give up their names first, so that they can trade them.
    for (Device device : std::as_const(switches)) {
        device.name.clear();
        plan.updateDevice(device);
    }
    Namer namer(plan);
    for (Device &device : switches) {
        const QString fabric = device.fabric ? plan.fabrics[device.fabric].name : QStringLiteral("net");
        device.name = namer.switchName(device.role, fabric, rackNameOf(plan, device.id));
        plan.updateDevice(device);
    }
}

void renameCables(Plan &plan)
{
    Namer namer(plan);
    for (const CableId id : plan.cables.ids()) {
        const auto [fabric, rack] = cableNameFields(plan, id);
        if (!namer.cableNumber(plan.cables[id].name, fabric, rack)) {
            const QString name = namer.cableName(fabric, rack);
            plan.cables.edit(id).name = name;
        }
    }
    for (Cord cord : pluggedCords(plan)) {
        if (!namer.cableNumber(cord.name, cordSeries, rackNameOf(plan, cord.device))) {
            cord.name = cordName(plan, namer, cord.device);
            plan.updateCord(std::move(cord));
        }
    }
}

} // namespace

QList<std::pair<QString, QString Naming::*>> namingKeys()
{
    return {{"racks", &Naming::racks}, {"leaves", &Naming::leaves},     {"spines", &Naming::spines},
            {"cores", &Naming::cores}, {"switches", &Naming::switches}, {"cables", &Naming::cables}};
}

void applyNaming(Plan &plan, const RenameRequest &request)
{
    for (const auto &[key, member] : namingKeys()) {
        const QString pattern = (request.naming.*member).trimmed();
        if (pattern.isEmpty())
            continue;
        // Refuses a bad template even while the plan has nothing to name with it.
        if (member == &Naming::racks)
            fillTemplate(pattern, {{"n", "1"}, {"row", "A"}, {"position", "1"}, {"room", "H1"}});
        else
            fillTemplate(pattern, {{"n", "1"}, {"fabric", "ib"}, {"rack", "A"}});
        plan.naming.*member = pattern;
    }
    if (!request.naming.racks.isEmpty())
        renameAllRacks(plan);
    renameSwitches(plan, request.naming);
    if (!request.naming.cables.isEmpty())
        renameCables(plan);
    for (const RackId id : plan.racks.ids())
        plan.racks.edit(id).numberedFromTop = request.unitsFromTop.value_or(plan.racks[id].numberedFromTop);
}

} // namespace rackweave
