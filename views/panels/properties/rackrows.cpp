#include "model/core/numbers.h"
#include "model/design/brieffile.h"
#include "model/edits/bulkedits.h"
#include "model/edits/deviceedits.h"
#include "model/edits/rackedits.h"
#include "model/plan/geometry.h"
#include "model/plan/rooms.h"
#include "views/canvas/edits/selectionedits.h"
#include "views/panels/properties/sections.h"
#include "views/panels/typededits.h"

#include <QLocale>

namespace rackweave {
namespace {

QString occupiedNumbers(const Plan &plan, const Rack &rack)
{
    QList<int> numbers;
    for (const int unit : rack.occupiedUnits)
        numbers.append(qRound(unitNumber(plan, rack, unit)));
    std::ranges::sort(numbers);
    return unitListText(numbers);
}

QList<int> unitsWithNumbers(const Plan &plan, const Rack &rack, const QString &text)
{
    const int height = plan.typeOf(rack).units;
    QList<int> units = parseUnitList(text, rack.firstUnit);
    for (int &unit : units) {
        if (unit >= rack.firstUnit + height)
            throw Error(Tr::tr("Rack %1 has only %n unit(s).", nullptr, height).arg(rack.name));
        unit = qRound(unitWithNumber(plan, rack, unit));
    }
    std::ranges::sort(units);
    return units;
}

void occupyUnits(Plan &plan, RackId rack, const QString &numbers)
{
    plan.racks.edit(rack).occupiedUnits = unitsWithNumbers(plan, plan.racks[rack], numbers);
    for (const DeviceId id : plan.devicesIn(rack)) {
        const Device &device = plan.devices()[id];
        if (!device.chassis && !placementProblem(plan, plan.typeOf(device), device.place, {id}).isEmpty()) {
            throw Error(
                Tr::tr("%1 sits in those units of rack %2. Move it first.").arg(device.name, plan.racks[rack].name));
        }
    }
}

template <typename Value>
PropertyForm::Change<Value> reposition(const Inspection &view, const QList<RackId> &racks,
                                       const std::function<void(FloorPosition &, const Value &)> &change)
{
    return [racks, change, catalog = view.catalog](Plan &plan, const Value &value) {
        QMap<RackId, FloorPosition> moves;
        for (const RackId id : racks) {
            moves[id] = {plan.racks[id].center, plan.racks[id].rotation};
            change(moves[id], value);
        }
        moveRacks(plan, catalog, moves);
    };
}

void addFloorPositionRows(const Inspection &view, const QList<RackId> &racks)
{
    const auto addAxis = [&](const QString &key, const QString &caption, Length Point::*axis) {
        const auto shown = [&](const Rack &rack) { return formatLength(rack.center.*axis, view.unit); };
        view.form.text(key, caption, commonValue(view.plan.racks, racks, shown),
                       reposition<QString>(view, racks,
                                           [axis, unit = view.unit](FloorPosition &floorPosition, const QString &text) {
                                               floorPosition.center.*axis = parseCoordinate(text, unit);
                                           }));
    };
    if (const QList<RoomId> rooms = view.plan.rooms.ids(); rooms.size() > 1) {
        QStringList names;
        for (const Room &room : view.plan.rooms)
            names.append(roomName(room));
        view.form.choice(
            "room", Tr::tr("Room"), names,
            commonValue(view.plan.racks, racks, [&](const Rack &rack) { return int(rooms.indexOf(rack.room)); }),
            [racks, rooms, catalog = view.catalog](Plan &plan, int index) {
                moveRacksToRoom(plan, catalog, racks, rooms.at(index));
            });
    }
    addAxis("x", Tr::tr("Center x"), &Point::x);
    addAxis("y", Tr::tr("Center y"), &Point::y);
    view.form.choice("rotation", Tr::tr("Rotation"), {"0°", "90°", "180°", "270°"},
                     commonValue(view.plan.racks, racks, [](const Rack &rack) { return rack.rotation / 90; }),
                     reposition<int>(view, racks, [](FloorPosition &floorPosition, int quarters) {
                         floorPosition.rotation = 90 * quarters;
                     }));
}

void addRackLimitRows(const Inspection &view, const QList<RackId> &racks)
{
    const Table<Rack> &table = view.plan.racks;
    const auto limitOf = [](const Rack &rack) {
        return rack.powerLimitW > 0 ? numberForTyping(rack.powerLimitW / 1000.0) : QString();
    };
    view.form.text(
        "powerLimit", Tr::tr("Power limit (kW)"), commonValue(table, racks, limitOf),
        [racks](Plan &plan, const QString &text) {
            for (const RackId id : racks)
                plan.racks.edit(id).powerLimitW = typedPowerLimit(text);
        },
        Tr::tr("No power limit"));
    const auto occupiedOf = [&](const Rack &rack) { return occupiedNumbers(view.plan, rack); };
    view.form.text(
        "occupied", Tr::tr("Occupied units"), commonValue(table, racks, occupiedOf),
        [racks](Plan &plan, const QString &text) {
            for (const RackId id : racks)
                occupyUnits(plan, id, text);
        },
        Tr::tr("Such as 1-10,42"));
    view.form.choice("numbering", Tr::tr("First unit is"), {Tr::tr("At the bottom"), Tr::tr("At the top")},
                     commonValue(table, racks, &Rack::numberedFromTop), [racks](Plan &plan, int fromTop) {
                         for (const RackId id : racks)
                             plan.racks.edit(id).numberedFromTop = fromTop != 0;
                     });
    view.form.text("firstUnit", Tr::tr("Its number"),
                   commonValue(table, racks, [](const Rack &rack) { return QString::number(rack.firstUnit); }),
                   [racks](Plan &plan, const QString &text) {
                       for (const RackId id : racks)
                           plan.racks.edit(id).firstUnit = parseWholeNumber(text, 0, highestUnitNumber);
                   });
}

void addRackLoadRows(const Inspection &view, const QList<RackId> &racks)
{
    double units = 0;
    double usedUnits = 0;
    double watts = 0;
    double kilograms = 0;
    for (const RackId id : racks) {
        const RackLoad load = loadOf(view.plan, id);
        units += view.plan.typeOf(id).units;
        usedUnits += load.usedHalfUnits / 2.0;
        watts += load.powerW;
        kilograms += load.weightKg;
    }
    view.form.heading(Tr::tr("Load"));
    view.form.readout(Tr::tr("Used units"), Tr::tr("%1 of %2").arg(numberForTyping(usedUnits), numberForTyping(units)));
    view.form.readout(Tr::tr("Power"), Tr::tr("%1 kW").arg(QLocale().toString(watts / 1000, 'f', 1)));
    view.form.readout(Tr::tr("Gear weight"), Tr::tr("%1 kg").arg(QLocale().toString(kilograms, 'f', 0)));
}

} // namespace

void addRackRows(const Inspection &view, const QList<RackId> &racks)
{
    if (racks.size() == 1) {
        view.form.text("rackName", Tr::tr("Name"), view.plan.racks[racks.first()].name,
                       [racks](Plan &plan, const QString &name) { renameRack(plan, racks.first(), name); });
    } else {
        view.form.text(
            "rackNames", Tr::tr("Names"), QString(),
            [racks](Plan &plan, const QString &pattern) {
                renameRacksByPattern(plan, canvas::selectedRacks(plan, {.racks = canvas::asSet(racks)}), pattern);
            },
            Tr::tr("Such as R{n:02}"));
    }
    addRackLimitRows(view, racks);
    addFloorPositionRows(view, racks);
    addRackLoadRows(view, racks);
    addRecordRows(view, racks);
}

} // namespace rackweave
