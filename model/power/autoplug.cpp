#include "model/power/autoplug.h"

#include "model/plan/placement.h"
#include "model/power/sockets.h"

#include <algorithm>
#include <map>

namespace rackweave {
namespace {

void mountPdu(Plan &plan, Namer &namer, const DeviceType &type, RackId rack, int feed)
{
    const std::optional<Placement> place =
        type.standsAtSide() ? sidePlaceFor(plan, rack, feed) : findFreePlace(plan, type, rack, true);
    if (!place)
        throw Error(noUnitsForPdu(plan.racks[rack].name, type));
    if (const QString problem = placementProblem(plan, type, *place); !problem.isEmpty())
        throw Error(problem);
    if (!std::as_const(plan.types.devices).contains(type.key))
        plan.types.devices.insert(type.key, type);
    plan.insertDevice(
        {.name = pduName(plan, namer, rack, feed), .type = type.key, .role = Role::Pdu, .place = *place, .feed = feed});
}

QList<CordId> applyPlugs(Plan &plan, Namer &namer, const PlugTask &task, const PlugChoice &choice)
{
    QList<CordId> cords;
    for (const PlugChoice::Plug &plug : choice.plugs) {
        cords.append(plugInto(plan, namer, task.loads.at(plug.load).draw.device, plug.inlet, task.pdus.at(plug.pdu).id,
                              plug.outlet));
    }
    return cords;
}

} // namespace

QString PlugCounts::text() const
{
    if (pdus + cords + movedCords == 0)
        return Tr::tr("There was nothing to plug in.");
    const QString added =
        Tr::tr("Added %1 and %2.").arg(Tr::tr("%n PDU(s)", nullptr, pdus), Tr::tr("%n cord(s)", nullptr, cords));
    return movedCords == 0 ? added : added + ' ' + Tr::tr("Moved %n cord(s).", nullptr, movedCords);
}

PlugCounts autoPlug(Plan &plan, const Catalog &catalog, const QList<RackId> &racks, const PowerSpec &spec,
                    PluggedCords plugged, const Progress &progress)
{
    const PduBudget budget(plan, catalog, spec);
    Namer namer(plan);
    const Plan before = plan;
    for (qsizetype index = 0; index < racks.size(); ++index) {
        progress.report(index, racks.size());
        const RackId rack = racks.at(index);
        const auto isLoose = [&](const Cord &cord) {
            return plugged == PluggedCords::Replug && isFree(cord) && plan.devices()[cord.device].place.rack == rack;
        };
        PlugTask task = plugTaskOf(plan, rack, isLoose);
        const std::optional<QList<int>> feeds =
            plan.racks[rack].assembly.isEmpty() ? budget.pdusToAdd(task) : QList<int>();
        if (!feeds)
            throw Error(Tr::tr("Rack %1 cannot be powered. %2").arg(plan.racks[rack].name, budget.refusal(task)));
        for (const int feed : *feeds) {
            mountPdu(plan, namer, *budget.pduType(), rack, feed);
            task.pdus.append(taskPduOf(plan, plan.devices()[DeviceId{plan.devices().lastId()}]));
        }
        if (task.pdus.isEmpty() || !task.hasOpenInlets())
            continue;
        applyPlugs(plan, namer, task, budget.plugsFor(task));
    }
    PlugCounts counts{plan.devices().size() - before.devices().size(), plan.cords().size() - before.cords().size()};
    counts.movedCords = int(plan.cords().changedSince(before.cords()).size()) - counts.cords;
    return counts;
}

void plugPoweredRooms(Plan &plan, const Catalog &catalog, const QList<RackId> &racks, const Progress &progress)
{
    for (const Room &room : Table<Room>(plan.rooms)) {
        if (room.power.pdu.isEmpty())
            continue;
        QList<RackId> own = racks;
        own.removeIf([&](RackId rack) { return plan.racks[rack].room != room.id; });
        autoPlug(plan, catalog, own, room.power, PluggedCords::Keep, progress);
    }
}

QList<CordId> plugDevices(Plan &plan, const Catalog &catalog, const QList<DeviceId> &devices, const CordFilter &isLoose)
{
    std::map<RackId, QSet<DeviceId>> byRack;
    for (const DeviceId id : devices) {
        if (const Device &device = plan.devices()[id]; device.place.rack)
            byRack[device.place.rack] << id << device.chassis;
    }
    const CordRange range(plan, catalog);
    Namer namer(plan);
    QList<CordId> cords;
    for (const auto &[rack, own] : byRack) {
        PlugTask task = plugTaskOf(plan, rack, isLoose);
        for (PlugTask::Load &load : task.loads) {
            if (!own.contains(load.draw.device))
                load.openInlets.clear();
        }
        cords += applyPlugs(plan, namer, task, choosePlugs(task, range));
    }
    return cords;
}

CordId plugInto(Plan &plan, Namer &namer, DeviceId device, int inlet, DeviceId pdu, int outlet)
{
    if (const CordId id = cordInInlet(plan, device, inlet)) {
        Cord cord = plan.cords()[id];
        cord.pdu = pdu;
        cord.outlet = outlet;
        plan.updateCord(std::move(cord));
        return id;
    }
    return plan.insertCord(
        {.name = cordName(plan, namer, device), .device = device, .pdu = pdu, .inlet = inlet, .outlet = outlet});
}

QString noUnitsForPdu(const QString &rack, const DeviceType &type)
{
    return Tr::tr("Rack %1 has no free units for another %2. Free some, or choose a PDU that takes none.")
        .arg(rack, type.key);
}

QString cordName(const Plan &plan, Namer &namer, DeviceId device)
{
    const RackId rack = plan.devices()[device].place.rack;
    return namer.cableName(cordSeries, rack ? plan.racks[rack].name : QString());
}

QString socketProblem(const Plan &plan, DeviceId device, int inlet, DeviceId pdu, int outlet)
{
    const Device &fed = plan.devices()[device];
    const Device &source = plan.devices()[pdu];
    const int inlets = fed.role == Role::Pdu ? 0 : plan.typeOf(fed).powerInlets;
    const int outlets = plan.typeOf(source).pdu.outletCount();
    if (source.role != Role::Pdu)
        return Tr::tr("%1 is not a PDU. Give it a type of the kind \"pdu\" from the catalog.").arg(source.name);
    if (inlet < 0 || inlet >= inlets)
        return Tr::tr("%1 has no inlet %2. Its type has %n inlet(s).", nullptr, inlets)
            .arg(fed.name, QString::number(inlet + 1));
    if (outlet < 0 || outlet >= outlets)
        return Tr::tr("%1 has no outlet %2. Its outlets are 1 to %3.")
            .arg(source.name, QString::number(outlet + 1), QString::number(outlets));
    if (const CordId other = cordInOutlet(plan, pdu, outlet); other && other != cordInInlet(plan, device, inlet)) {
        const Cord &cord = plan.cords()[other];
        return Tr::tr("%1 already feeds %2.")
            .arg(describeOutlet(plan, pdu, outlet), describeInlet(plan, cord.device, cord.inlet));
    }
    return {};
}

QString pduName(const Plan &plan, Namer &namer, RackId rack, int feed)
{
    if (!rack)
        return namer.deviceName("pdu{n:02}");
    const QString pattern =
        QString(powerSpecOf(plan, rack).names).replace("{feed}", feedName(feed), Qt::CaseInsensitive);
    return namer.deviceName(pattern, plan.racks[rack].name);
}

void renamePdusAfterRacks(Plan &plan, const Table<Rack> &oldRacks)
{
    // All give up their names first, so that they can trade them.
    QList<Device> pdus;
    for (const Rack &old : oldRacks) {
        if (plan.racks[old.id].name == old.name)
            continue;
        for (const DeviceId id : pdusIn(plan, old.id)) {
            if (Device pdu = plan.devices()[id]; pdu.name.contains(old.name)) {
                pdu.name.clear();
                plan.updateDevice(pdus.emplace_back(pdu));
            }
        }
    }
    Namer namer(plan);
    for (Device &pdu : pdus) {
        pdu.name = pduName(plan, namer, pdu.place.rack, pdu.feed);
        plan.updateDevice(pdu);
    }
}

int usualFeedAt(const Plan &plan, const DeviceType &type, const Placement &place)
{
    std::vector<int> counts(size_t(std::max(2, powerSpecOf(plan, place.rack).feeds)));
    for (const DeviceId id : pdusIn(plan, place.rack)) {
        if (const size_t feed = size_t(plan.devices()[id].feed); feed < counts.size())
            ++counts[feed];
    }
    const int leastUsed = int(std::ranges::min_element(counts) - counts.begin());
    if (!type.standsAtSide() || place.slot == 0)
        return leastUsed;
    const int ofSide = (place.slot - 1) % 2;
    return counts[ofSide] > 0 && leastUsed >= 2 ? leastUsed : ofSide;
}

} // namespace rackweave
