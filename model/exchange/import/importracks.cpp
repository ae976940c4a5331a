#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/edits/deviceedits.h"
#include "model/exchange/import/importrun.h"
#include "model/exchange/import/listedtypes.h"
#include "model/plan/geometry.h"
#include "model/plan/roomfloor.h"
#include "model/plan/rooms.h"

#include <QRegularExpression>

#include <cmath>

namespace rackweave {
namespace {

/// What stands on the floor, by square, so that a hall's racks are not each compared with all others.
class TakenFloor {
public:
    void add(const Footprint &print, const QString &name)
    {
        for (const Square &square : squaresOf(print))
            m_things[square].append({print, name});
    }

    /// The name of what is in the way, if anything is.
    std::optional<QString> blocker(const Footprint &print) const
    {
        for (const Square &square : squaresOf(print)) {
            for (const auto &[other, name] : m_things.value(square)) {
                if (other.overlaps(print))
                    return name;
            }
        }
        return std::nullopt;
    }

private:
    using Square = std::pair<qint64, qint64>;

    static QList<Square> squaresOf(const Footprint &print)
    {
        const qint64 side = Length::m(4).um;
        QList<Square> squares;
        for (qint64 x = (print.center.x - print.width / 2).um / side; x <= (print.center.x + print.width / 2).um / side;
             ++x) {
            for (qint64 y = (print.center.y - print.depth / 2).um / side;
                 y <= (print.center.y + print.depth / 2).um / side; ++y)
                squares.append({x, y});
        }
        return squares;
    }

    QHash<Square, QList<std::pair<Footprint, QString>>> m_things;
};

QString pointText(Point point)
{
    return QString("%1, %2").arg(point.x.meters()).arg(point.y.meters());
}

class RackImporter {
public:
    explicit RackImporter(ImportRun &run) : m_run(run), m_plan(run.plan), m_usual(run.catalog.rack("rack-42u")) {}

    void run()
    {
        QHash<QString, RowRef> rows;
        for (const RackRecord &record : std::as_const(m_run.records.racks)) {
            if (rows.contains(record.name))
                m_run.conflict(
                    record.where,
                    Tr::tr("%1 is in %2 too.").arg(record.name, m_run.ledger.describe(rows.value(record.name))));
            else
                take(record);
            rows.insert(record.name, rows.value(record.name, record.where));
        }
        addMentioned();
        if (m_plan.racks.size() > limits::switches)
            throw Error(Tr::tr("The plan would have more than the limit of %1 racks.").arg(limits::switches));
        standAll();
        m_run.remarkOn(m_renumbered,
                       Tr::tr("The units in these racks are too high to start at 1, so the lowest unit with gear is "
                              "taken for the first. If it is not, import a list of racks with first_unit before: %1."));
    }

private:
    QString useType(const RackType &type)
    {
        if (!m_plan.types.racks.contains(type.key))
            m_plan.types.racks.insert(type.key, type);
        return type.key;
    }

    /// The usual rack at another height. Names are data, and stay English like the catalog's.
    QString madeUpType(const QString &key, const QString &name, int units)
    {
        RackType type = m_usual;
        static_cast<Product &>(type) = {.key = key, .name = name, .unconfirmed = "all figures"};
        type.height += rackUnit * (units - type.units);
        type.units = units;
        return useType(type);
    }

    QString unknownType(int units)
    {
        return madeUpType(QString("unknown-rack-%1u").arg(units), QString("%1U rack of unknown type").arg(units),
                          units);
    }

    QString typeFor(const RackRecord &record)
    {
        const int units = record.units > 0 ? record.units : m_usual.units;
        const QString wanted = headerKey(record.type.isEmpty() ? QString("rack-%1u").arg(units) : record.type);
        for (const RackType &type : std::as_const(m_run.catalog.racks)) {
            if (!wanted.isEmpty()
                && QStringList{headerKey(type.key), headerKey(type.name), headerKey(type.partNumber)}.contains(wanted))
                return useType(type);
        }
        if (isUnknownType(record.type))
            return unknownType(units);
        const QString name = record.type.isEmpty() ? QString("%1U rack").arg(units) : record.type;
        const QString key = listedKey(name);
        const bool taken = m_plan.types.racks.contains(key) && m_plan.types.rack(key).units != units;
        return madeUpType(taken ? key + QString("-%1u").arg(units) : key, name, units);
    }

    bool gearFits(const Rack &rack) const
    {
        Plan trial = m_plan;
        trial.racks.edit(rack.id) = rack;
        return std::ranges::all_of(trial.devicesIn(rack.id), [&](DeviceId id) {
            const Device &device = trial.devices()[id];
            return device.chassis || placementProblem(trial, trial.typeOf(device), device.place, {id}).isEmpty();
        });
    }

    QList<int> occupiedFromBottom(const RackRecord &record, int height) const
    {
        if (!m_run.options.unitsFromTop)
            return record.occupiedUnits;
        QList<int> units;
        for (const int unit : record.occupiedUnits) {
            if (unit <= height)
                units.prepend(height + 1 - unit);
        }
        return units;
    }

    void take(const RackRecord &record)
    {
        const RackId id = m_run.rackIds.value(record.name);
        Rack rack = id
            ? m_plan.racks[id]
            : Rack{.name = record.name, .status = Status::Existing, .numberedFromTop = m_run.options.unitsFromTop};
        // A rack that a device or cable list brought in has a type and a spot that were guessed.
        const bool guessed = !id || isUnknownType(rack.type);
        const auto settle = [&](const char *field, auto &own, const auto &listed, const auto &unknown,
                                const auto &show) {
            m_run.settle(record.where, record.name, field, own, listed, unknown, show);
        };
        if (!id || !record.type.isEmpty() || (record.units > 0 && record.units != m_plan.typeOf(rack).units))
            settle("type", rack.type, typeFor(record), guessed ? rack.type : QString(),
                   [](const QString &key) { return key; });
        if (record.status)
            settle("status", rack.status, *record.status, Status::Existing, keyword<Status>);
        if (record.powerLimitW > 0)
            settle("power_limit_w", rack.powerLimitW, record.powerLimitW, 0,
                   [](int watts) { return QString::number(watts); });
        if (!record.occupiedUnits.isEmpty())
            rack.occupiedUnits = occupiedFromBottom(record, m_plan.typeOf(rack).units);
        rack.numberedFromTop = record.numberedFromTop.value_or(rack.numberedFromTop);
        if (record.firstUnit)
            settle("first_unit", rack.firstUnit, *record.firstUnit, 1, [](int unit) { return QString::number(unit); });
        rack.pinned = record.pinned.value_or(rack.pinned);
        m_run.settleRecord(record.where, record.name, rack.record, record.asset);

        const RoomId room = record.scope.room.isEmpty() ? rack.room : roomNamed(m_plan, record.scope.room);
        settle("room", rack.room, room, guessed ? rack.room : room,
               [&](RoomId each) { return roomName(m_plan.rooms[each]); });

        const bool onGrid = !record.center && record.row > 0 && record.position > 0;
        if (record.center || onGrid) {
            const Point center = onGrid
                ? gridCenter(m_plan.typeOf(rack), record.row, record.position, gridOf(m_plan, rack.room))
                : *record.center;
            settle("x_m, y_m", rack.center, center, guessed ? rack.center : center, pointText);
            if (rack.center == center)
                rack.rotation = record.rotation.value_or(onGrid ? gridRotation(record.row) : rack.rotation);
        }
        if (id && rack != m_plan.racks[id] && !gearFits(rack)) {
            m_run.conflict(record.where, Tr::tr("The gear in %1 would no longer fit.").arg(rack.name));
            return;
        }
        m_run.account(record.where, bool(id));
        if (id)
            m_plan.racks.edit(id) = rack;
        else
            m_run.rackIds.insert(rack.name, m_plan.racks.add(rack));
        if (record.center || onGrid)
            m_rowOfStanding.insert(m_run.rackIds.value(rack.name), record.where);
        else if (!id || rack.room != m_run.before.racks[id].room)
            m_homeless.append(m_run.rackIds.value(rack.name));
    }

    void addMentioned()
    {
        QHash<QString, QString> spellings;
        for (const Rack &rack : m_plan.racks)
            spellings.insert(rack.name.toLower(), rack.name);
        QHash<QString, MentionedRack> racks;
        for (DeviceRecord &device : m_run.records.devices) {
            if (device.rack.isEmpty() || m_run.rackIds.contains(device.rack))
                continue;
            device.rack = spellings.value(device.rack.toLower(), device.rack);
            spellings.insert(device.rack.toLower(), device.rack);
            if (m_run.rackIds.contains(device.rack))
                continue;
            const auto type = m_run.catalog.devices.constFind(device.type.toLower());
            const int halves =
                std::max({2, device.halfUnits, type == m_run.catalog.devices.cend() ? 0 : type->halfUnits});
            MentionedRack &rack = racks[device.rack];
            rack.scope = rack.scope.isEmpty() ? device.scope : rack.scope;
            rack.top = std::max(rack.top, int(std::ceil(device.unit.value_or(1) - 1 + halves / 2.0)));
            if (device.unit >= 1)
                rack.lowest = m_run.has(device.where, Quirk::OwnList) ? 1 : std::min(rack.lowest, int(*device.unit));
        }
        QStringList names = racks.keys();
        std::ranges::sort(names, naturalLess);
        for (const QString &name : std::as_const(names))
            addMentioned(name, racks.value(name));
    }

    struct MentionedRack {
        NameScope scope;
        int lowest = highestUnitNumber;
        int top = 0;
    };

    void addMentioned(const QString &name, const MentionedRack &listed)
    {
        // No rack is that tall, so its numbers cannot start at 1.
        const int first = listed.top > limits::rackUnits ? listed.lowest : 1;
        const int height = listed.top - first + 1;
        Rack rack{.name = name,
                  .type =
                      unknownType(height <= m_usual.units ? m_usual.units : std::clamp(height, 48, limits::rackUnits)),
                  .status = Status::Existing,
                  .numberedFromTop = m_run.options.unitsFromTop,
                  .room = roomNamed(m_plan, listed.scope.room),
                  .firstUnit = first};
        AssetRecord asset;
        asset.set(siteField, listed.scope.site);
        if (first != 1)
            m_renumbered.append(name);
        m_run.settleRecord({}, name, rack.record, asset);
        m_homeless.append(m_plan.racks.add(rack));
        m_run.rackIds.insert(name, m_homeless.last());
    }

    void standAll()
    {
        for (const Obstacle &obstacle : m_plan.obstacles) {
            if (takesFloor(obstacle.kind))
                m_floors[obstacle.room].add({obstacle.center, std::min(obstacle.width, Length::m(1000)),
                                             std::min(obstacle.depth, Length::m(1000))},
                                            obstacle.name);
        }
        for (const Rack &rack : m_run.before.racks) {
            if (!m_rowOfStanding.contains(rack.id) && m_plan.racks[rack.id].room == rack.room)
                m_floors[rack.room].add(footprintOf(m_plan, m_plan.racks[rack.id]), rack.name);
        }
        for (auto each = m_rowOfStanding.cbegin(); each != m_rowOfStanding.cend(); ++each) {
            const Rack &rack = m_plan.racks[each.key()];
            if (const std::optional<QString> other = m_floors[rack.room].blocker(footprintOf(m_plan, rack))) {
                m_run.conflict(each.value(), Tr::tr("%1 would overlap %2.").arg(rack.name, *other));
                m_homeless.append(rack.id);
            } else {
                m_floors[rack.room].add(footprintOf(m_plan, rack), rack.name);
            }
        }
        standHomeless();
    }

    /// "B07" goes to row 2, position 7. Other names fill a room that is about square.
    void standHomeless()
    {
        static const QRegularExpression spot(R"(^([A-Za-z])[-_ ]?0*([1-9]\d?)$)");
        const int rowLength = std::max(10, int(2 * std::sqrt(m_plan.racks.size())));
        QStringList names;
        QHash<RoomId, int> nextSpots;
        QHash<RoomId, FloorGrid> grids;
        for (const Room &room : m_plan.rooms)
            grids.insert(room.id, gridOf(m_run.before.rooms.contains(room.id) ? m_run.before : m_plan, room.id));
        std::ranges::sort(m_homeless, naturalLess, [&](RackId id) -> const QString & { return m_plan.racks[id].name; });
        for (const RackId id : std::as_const(m_homeless)) {
            const FloorGrid grid = grids.value(m_plan.racks[id].room);
            Rack &rack = m_plan.racks.edit(id);
            int &next = nextSpots[rack.room];
            const auto standAt = [&](int row, int position) {
                rack.center = gridCenter(m_plan.typeOf(rack), row, position, grid);
                rack.rotation = gridRotation(row);
                return !m_floors[rack.room].blocker(footprintOf(m_plan, rack));
            };
            const QRegularExpressionMatch match = spot.match(rack.name);
            bool stands =
                match.hasMatch() && standAt(rack.name.front().toUpper().unicode() - 'A' + 1, match.captured(2).toInt());
            for (; !stands; ++next)
                stands = standAt(next / rowLength + 1, next % rowLength + 1);
            m_floors[rack.room].add(footprintOf(m_plan, rack), rack.name);
            names.append(rack.name);
        }
        m_run.remarkOn(names,
                       Tr::tr("The file does not say where these racks stand: %1. Move them to their places, or "
                              "import a rack list, before you trust a length."));
    }

    ImportRun &m_run;
    Plan &m_plan;
    RackType m_usual;
    QHash<RoomId, TakenFloor> m_floors;
    QMap<RackId, RowRef> m_rowOfStanding;
    QList<RackId> m_homeless;
    QStringList m_renumbered;
};

} // namespace

void importRacks(ImportRun &run)
{
    RackImporter(run).run();
}

} // namespace rackweave
