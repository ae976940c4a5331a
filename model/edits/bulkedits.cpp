#include "model/edits/bulkedits.h"

#include "model/cabling/mating.h"
#include "model/edits/deviceedits.h"
#include "model/edits/settle.h"
#include "model/plan/assemblies.h"
#include "model/plan/geometry.h"
#include "model/plan/mounting.h"
#include "model/plan/rooms.h"
#include "model/power/autoplug.h"
#include "model/power/sockets.h"

namespace rackweave {
namespace {

constexpr int mostAddedAtOnce = 5'000;

void requireSaneCount(int count)
{
    if (count < 0 || count > mostAddedAtOnce)
        throw Error(Tr::tr("Add at most %1 at once. Design a larger cluster from a brief.").arg(mostAddedAtOnce));
}

/// Adds devices of one type, a rack at a time, until it has as many as are wanted.
class RackFiller {
public:
    RackFiller(Plan &plan, const Catalog &catalog, const QString &type, int wanted)
        : m_plan(plan), m_catalog(catalog), m_type(useDeviceType(plan, catalog, type)),
          m_mounted(mountedType(plan, catalog, type)), m_wanted(wanted)
    {
    }

    const QList<DeviceId> &added() const { return m_added; }
    bool isDone() const { return m_added.size() >= m_wanted; }
    const QString &typeName() const { return m_type.name; }

    void addAt(const Placement &place)
    {
        for (const DeviceId id : addDevice(m_plan, m_catalog, m_type.key, place)) {
            if (m_plan.devices()[id].type != m_type.key)
                continue;
            if (isDone())
                m_plan.eraseDevice(id);
            else
                m_added.append(id);
        }
    }

    /// Switches go down from `start` and all else up; then the other way.
    void fill(RackId rack, std::optional<Placement> start = {})
    {
        if (m_mounted.standsAtSide())
            return fillSides(rack);
        const int halfUnits = 2 * m_plan.typeOf(rack).units;
        const int step = hangsFromTop(m_mounted) ? -2 : 2;
        Placement place = start.value_or(Placement{rack, step < 0 ? halfUnits - 2 : 0, defaultFace(m_mounted)});
        const int first = place.halfUnit;
        for (const int way : {step, -step}) {
            for (place.halfUnit = first; place.halfUnit >= 0 && place.halfUnit < halfUnits; place.halfUnit += way) {
                for (const int slot : m_mounted.halfWidth ? QList{1, 2} : QList{0}) {
                    place.slot = slot;
                    if (!isDone() && placementProblem(m_plan, m_mounted, place).isEmpty() && isWithinLimits(rack))
                        addAt(place);
                }
            }
        }
    }

    /// A fill that turned back has named its rack's gear out of order.
    void nameInUnitOrder()
    {
        QList<DeviceId> chassis;
        for (const DeviceId id : std::as_const(m_added)) {
            if (const DeviceId own = m_plan.devices()[id].chassis; own && !chassis.contains(own))
                chassis.append(own);
        }
        tradeNamesIntoUnitOrder(chassis);
        // A PDU's name tells its feed.
        if (m_type.kind != DeviceKind::Pdu)
            tradeNamesIntoUnitOrder(m_added);
    }

private:
    void fillSides(RackId rack)
    {
        while (!isDone()) {
            const Placement place = sidePlaceFor(m_plan, rack, usualFeedAt(m_plan, m_mounted, {rack}));
            if (!placementProblem(m_plan, m_mounted, place).isEmpty())
                return;
            addAt(place);
        }
    }

    void tradeNamesIntoUnitOrder(const QList<DeviceId> &devices)
    {
        QList<Device> rows;
        QStringList names;
        for (const DeviceId id : devices)
            names.append(rows.emplace_back(m_plan.devices()[id]).name);
        const int way = hangsFromTop(m_mounted) ? -1 : 1;
        std::ranges::stable_sort(
            rows, {}, [way](const Device &row) { return std::pair(way * row.place.halfUnit, row.place.slot); });
        for (Device &row : rows) {
            row.name = names.takeFirst();
            m_plan.updateDevice(row);
        }
    }

    bool isWithinLimits(RackId rack) const
    {
        const int hosts = m_type.chassis.isEmpty() ? 0 : std::min<int>(m_mounted.bays, m_wanted - int(m_added.size()));
        const RackLoad load = loadOf(m_plan, rack);
        const int watts = m_plan.racks[rack].powerLimitW;
        const double kilograms = m_plan.typeOf(rack).maxLoadKg;
        return (watts == 0 || load.powerW + m_mounted.powerW + hosts * m_type.powerW <= watts)
            && (kilograms == 0 || load.weightKg + m_mounted.weightKg + hosts * m_type.weightKg <= kilograms);
    }

    Plan &m_plan;
    const Catalog &m_catalog;
    const DeviceType m_type;
    const DeviceType m_mounted;
    const int m_wanted;
    QList<DeviceId> m_added;
};

} // namespace

DeviceType mountedType(const Plan &plan, const Catalog &catalog, const QString &type)
{
    Plan scratch;
    scratch.types = plan.types;
    const DeviceType &own = useDeviceType(scratch, catalog, type);
    return own.chassis.isEmpty() ? own : scratch.types.device(own.chassis);
}

QString usualRackType(const Plan &plan)
{
    QString type = defaultRackType;
    for (const Rack &rack : plan.racks)
        type = rack.assembly.isEmpty() ? rack.type : type;
    return type;
}

QList<DeviceId> fillRack(Plan &plan, const Catalog &catalog, RackId rack, const QString &type, int count)
{
    requireSaneCount(count);
    if (assemblyOf(plan, rack))
        throw Error(fixedContentsMessage(plan, rack));
    RackFiller filler(plan, catalog, type, count > 0 ? count : mostAddedAtOnce);
    filler.fill(rack);
    const int added = int(filler.added().size());
    if (added == 0) {
        throw Error(Tr::tr("Rack %1 has no units, power or weight to spare for %2. Choose another rack.")
                        .arg(plan.racks[rack].name, filler.typeName()));
    }
    if (added < count) {
        throw Error(Tr::tr("Rack %1 has the units, power and weight for only %n of %2. Add fewer.", nullptr, added)
                        .arg(plan.racks[rack].name, filler.typeName()));
    }
    return filler.added();
}

QList<DeviceId> addManyDevices(Plan &plan, const Catalog &catalog, const QString &type, int count, RackId rack,
                               std::optional<Placement> first)
{
    requireSaneCount(count);
    RackFiller filler(plan, catalog, type, std::max(1, count));
    if (useDeviceType(plan, catalog, type).kind == DeviceKind::External) {
        while (!filler.isDone())
            filler.addAt({});
    } else if (first) {
        rack = first->rack;
        filler.addAt(*first);
        filler.fill(rack, first);
        filler.nameInUnitOrder();
    }
    const RoomId room = rack ? plan.racks[rack].room : firstRoom;
    for (const RackId id : plan.racks.ids()) {
        if (id >= rack && (!rack || plan.racks[id].room == room) && !filler.isDone())
            filler.fill(id);
    }
    while (!filler.isDone()) {
        const qsizetype before = filler.added().size();
        const QList<RackId> standing = plan.racks.ids() + racksIn(plan, room);
        const int powerLimitW = standing.isEmpty() ? 0 : plan.racks[standing.last()].powerLimitW;
        const RackType usual = availableTypes(plan, catalog).rack(usualRackType(plan));
        const RackId fresh = addRack(plan, catalog, usual.key, freeFloorPosition(plan, usual, room));
        plan.racks.edit(fresh).powerLimitW = powerLimitW;
        filler.fill(fresh);
        if (filler.added().size() == before) {
            throw Error(Tr::tr("%1 is too tall, too heavy or draws too much power even for an empty rack. "
                               "Use another rack type, or raise the power limit.")
                            .arg(filler.typeName()));
        }
    }
    return filler.added();
}

FloorPosition floorPositionAlongRow(const FloorPosition &start, Length distance)
{
    FloorPosition floorPosition = start;
    (start.rotation % 180 == 0 ? floorPosition.center.x : floorPosition.center.y) += distance;
    return floorPosition;
}

QList<RackId> addRackRow(Plan &plan, const Catalog &catalog, const QString &type, int count,
                         std::optional<FloorPosition> start, RoomId room)
{
    requireSaneCount(count);
    const Length width = rackTypeFor(plan, catalog, type).width;
    QList<RackId> racks;
    const Plan before = plan;
    // Trays are laid once the row stands, since each laying measures all cables again.
    room = start && start->room ? start->room : room;
    plan.rooms.edit(room).automaticTrays = false;
    for (int index = 0; index < count; ++index)
        racks.append(addRack(plan, catalog, type,
                             start ? floorPositionAlongRow(*start, width * index)
                                   : freeFloorPosition(plan, rackTypeFor(plan, catalog, type), room)));
    plan.rooms.edit(room).automaticTrays = before.rooms[room].automaticTrays;
    settle(before, plan, catalog);
    return racks;
}

} // namespace rackweave
