#include "model/edits/deviceedits.h"
#include "model/plan/geometry.h"
#include "model/plan/namefinder.h"
#include "views/canvas/stage.h"
#include "views/panels/properties/sections.h"
#include "views/panels/typededits.h"

namespace rackweave {
namespace {

template <typename Value>
PropertyForm::Change<Value> moveEach(const Inspection &view, const QList<DeviceId> &devices,
                                     const std::function<void(const Plan &, Device &, const Value &)> &move)
{
    return [devices, move, catalog = view.catalog](Plan &plan, const Value &value) {
        QMap<DeviceId, Placement> moves;
        for (const DeviceId id : devices) {
            Device device = plan.devices()[id];
            move(plan, device, value);
            moves.insert(id, device.place);
        }
        moveDevices(plan, catalog, moves);
    };
}

} // namespace

void addPlacementRows(const Inspection &view, const QList<DeviceId> &devices)
{
    const Plan &plan = view.plan;
    const QList<DeviceId> mounted = canvas::mountedDevices(plan, canvas::asSet(devices));
    const auto common = [&](const auto &valueOf) { return commonValue(plan.devices(), mounted, valueOf); };
    view.form.text(
        "rack", Tr::tr("Rack"),
        common([&](const Device &each) { return each.place.rack ? plan.racks[each.place.rack].name : QString(); }),
        [mounted, catalog = view.catalog](Plan &edited, const QString &name) {
            const RackId rack = name.isEmpty() ? RackId{} : NameFinder(edited.racks).require(name);
            moveDevices(edited, catalog, placesInRack(edited, mounted, rack));
        },
        Tr::tr("Not in a rack"));
    if (common([](const Device &each) { return bool(each.place.rack); }) != true)
        return;

    if (common([&](const Device &each) { return takesUnits(plan, each); }) != true) {
        view.form.readout(Tr::tr("Place"), common([&](const Device &each) { return unitText(plan, each); }));
        return;
    }
    view.form.text("unit", Tr::tr("Unit"),
                   common([&](const Device &each) { return numberForTyping(shownUnit(plan, each)); }),
                   moveEach<QString>(view, mounted, [](const Plan &edited, Device &device, const QString &text) {
                       device.place.halfUnit = halfUnitShownAs(edited, device, text);
                   }));
    view.form.choice(
        "face", Tr::tr("Faces"), {Tr::tr("Front"), Tr::tr("Rear")},
        common([](const Device &each) { return int(each.place.face); }),
        moveEach<int>(view, mounted, [](const Plan &, Device &device, int face) { device.place.face = Face(face); }));
    if (common([&](const Device &each) { return plan.typeOf(each).halfWidth; }) == true) {
        view.form.choice(
            "side", Tr::tr("Side"), {Tr::tr("Left"), Tr::tr("Right")},
            common([](const Device &each) { return each.place.slot - 1; }),
            moveEach<int>(view, mounted, [](const Plan &, Device &device, int side) { device.place.slot = side + 1; }));
    }
}

} // namespace rackweave
