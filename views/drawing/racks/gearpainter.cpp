#include "model/plan/ports.h"
#include "views/drawing/racks/rackpainter.h"

namespace rackweave::canvas {
namespace {

constexpr double nameSize = 25;

/// The painting of one side of one bay.
struct FacePainting {
    Sketch &sketch;
    const RackWall &wall;
    const Bay &bay;
    Face side;
    QPointF origin = wall.originOf(bay, side);
    const Plan &plan = wall.plan();
    const BayGear &gear = wall.gear(bay);
    double unitPixels = unitHeight * sketch.scale();

    QRectF plateOf(const GearShape &shape) const { return shape.area(side).translated(origin); }

    QColor bodyColor(const GearShape &shape, const Device &device) const
    {
        const Look &look = sketch.look();
        if (look.selection.devices.contains(device.id))
            return look.selectedColor();
        const QColor color = look.deviceColor(device);
        return shape.farSide == side ? blend(color, sketch.theme().rackInside, 0.55) : color;
    }

    bool isCovered(const GearShape &shape) const
    {
        return shape.farSide == side && std::ranges::any_of(gear.shapes, [&](const GearShape &other) {
                   return other.farSide != side && grown(other.area(side), -1).intersects(shape.area(side));
               });
    }

    void paintBands() const
    {
        for (const GearBand &band : gear.bands)
            sketch.fill(band.area.translated(origin), sketch.look().gearColor(band.role, band.status));
        if (!sketch.look().overlaidRacks.contains(bay.rack))
            return;
        for (const GearShape &shape : gear.shapes) {
            if (const QColor color = sketch.look().overlay.devices.value(shape.device); color.isValid())
                sketch.fill(plateOf(shape), color);
        }
    }

    /// From so far away that others have none.
    bool isTallEnoughForAName(const GearShape &shape, const Device &device) const
    {
        return unitPixels < portsFromPixels && device.role != Role::Chassis
            && shape.area(side).height() * sketch.scale() >= 20;
    }

    void paintBodies(bool far) const
    {
        const double seam = std::max(sketch.pixels(1), 1.6);
        for (const GearShape &shape : gear.shapes) {
            const QRectF plate = plateOf(shape);
            if ((shape.farSide == side) != far || !sketch.sees(plate))
                continue;
            const Device &device = plan.devices()[shape.device];
            const bool showsHosts = unitPixels >= 6;
            if (device.chassis && !showsHosts && !sketch.look().overlay.devices.contains(device.id))
                continue;
            const QColor color = device.role == Role::Chassis && !showsHosts
                ? sketch.look().gearColor(Role::Host, device.status)
                : bodyColor(shape, device);
            const double across = device.chassis || plate.width() < openingWidth - 1 ? seam / 2 : 0;
            sketch.fill(plate.adjusted(across, plate.height() > 2.5 * seam ? seam : 0, -across, 0), color);
            if (sketch.onPaper() && plate.height() > 1.5 * unitHeight)
                sketch.frame(plate, sketch.theme().outline, 0.7);
            else if (isTallEnoughForAName(shape, device))
                sketch.text(grown(plate, -6), device.name, {nameSize, inkOn(color), Qt::AlignHCenter, false, true});
        }
    }

    /// Drive bays or fans, so that a face without ports still looks like what it is.
    void paintFittings(const GearShape &shape, const QRectF &clearing) const
    {
        const Device &device = plan.devices()[shape.device];
        const QRectF plate = plateOf(shape);
        const bool fitted = device.role == Role::Host || isSwitch(device.role);
        if (!fitted || shape.farSide == side || clearing.width() < openingWidth - 1 || !sketch.sees(plate))
            return;
        const QColor body = bodyColor(shape, device);
        const QColor color = blend(body, sketch.theme().socket, isSwitch(device.role) ? 0.35 : 0.16);
        const int rows = std::clamp(int(plate.height() / (2 * unitHeight)), 1, 4);
        const double pitch = (plate.height() - 12) / rows;
        for (int row = 0; row < rows; ++row) {
            for (int column = 1; column <= 3; ++column)
                sketch.fill({plate.right() - 6 - 44 * column, plate.top() + 10 + row * pitch, 38, pitch - 7}, color);
        }
    }

    void paintPorts(const BayWiring &wiring) const
    {
        const double seam = sketch.pixels(0.5);
        const QColor socket = translucent(sketch.theme().socket, 0.7);
        for (const CageShape &cage : wiring.cages) {
            if (cage.side == side)
                sketch.fill(grown(cage.area, -seam).translated(origin), socket);
        }
        for (const PlugShape &plug : wiring.plugs) {
            const QRectF area = plug.area.translated(origin);
            if (plug.side != side || !sketch.sees(area))
                continue;
            const double inset = std::min(std::max(seam, 0.8), area.width() / 4);
            sketch.fill(grown(area, -inset), sketch.look().cableColor(plan, plug.link, plug.cable));
        }
    }

    /// Returns what is left of the area for the name.
    QRectF paintSigns(QRectF area, const Device &device, const QColor &ink) const
    {
        constexpr double size = 22;
        const auto take = [&] {
            area.setRight(area.right() - size - 4);
            return QRectF(area.right() + 4, area.center().y() - size / 2, size, size);
        };
        if (device.status != Status::Planned && area.width() > 4 * size)
            paintStatusSign(sketch, take(), device.status);
        if (device.pinned && area.width() > 4 * size)
            paintPinSign(sketch, take(), ink);
        return area;
    }

    void paintName(const GearShape &shape, const std::array<QRectF, 2> &clearings) const
    {
        const Device &device = plan.devices()[shape.device];
        if (device.role == Role::Chassis || !sketch.sees(plateOf(shape)) || isCovered(shape))
            return;
        const QColor body = bodyColor(shape, device);
        QRectF area = clearings.at(size_t(side)).translated(origin);
        const double other = wall.sidesOf(bay).size() > 1 ? clearings.at(size_t(opposite(side))).width() : 0;
        if (area.width() < 75) {
            // No room beside the ports: the other side has the name, or else it lies over them.
            if (other >= 75 && !shape.farSide)
                return;
            area = {plateOf(shape).topLeft(), QSizeF(std::min(150.0, plateOf(shape).width()), 30)};
            area.moveTop(area.top() + std::min(7.0, (plateOf(shape).height() - 30) / 2));
            sketch.fill(area, translucent(body, 0.85));
        }
        area = paintSigns(area.adjusted(8, 0, -6, 0), device, inkOn(body));
        const double size = std::min(std::max(nameSize, sketch.pixels(8.5)), area.height() * 0.92);
        const TextStyle style{size, inkOn(body), Qt::AlignLeft, isSwitch(device.role)};
        const QRectF plate = plateOf(shape);
        if (unitPixels < 30 || area.width() < 330 || side != Face::Front) {
            sketch.elidedText(area, device.name, style);
            return;
        }
        const QRectF lines(area.left(), plate.center().y() - 20, plate.width() - 155, 25);
        sketch.elidedText(lines, device.name, {21, inkOn(body), Qt::AlignLeft, style.bold});
        sketch.elidedText(lines.translated(0, 19), plan.typeOf(device).name,
                          {12.5, blend(inkOn(body), body, 0.25), Qt::AlignLeft, false, false, 12});
    }

    void paintMarks() const
    {
        const Look &look = sketch.look();
        for (const GearShape &shape : gear.shapes) {
            const bool selected = look.selection.devices.contains(shape.device);
            if (!selected && !look.trace.devices.contains(shape.device))
                continue;
            const QRectF plate = plateOf(shape);
            if (unitPixels < portsFromPixels)
                sketch.fill(plate.adjusted(0, plate.height() > sketch.pixels(2.5) ? sketch.pixels(1) : 0, 0, 0),
                            selected ? look.theme.accent : look.selectedColor());
            else if (selected)
                sketch.frame(plate, look.theme.accent, 2);
            else
                sketch.fill({plate.topLeft(), QSizeF(std::max(6.0, sketch.pixels(3)), plate.height())},
                            look.theme.accent);
        }
    }
};

} // namespace

void paintGear(Sketch &sketch, const RackWall &wall, const Bay &bay, Face side)
{
    const FacePainting face{sketch, wall, bay, side};
    if (!showsDevices(sketch, wall)) {
        face.paintBands();
    } else {
        face.paintBodies(true);
        face.paintBodies(false);
    }
    if (face.unitPixels >= portsFromPixels) {
        const BayWiring &wiring = wall.wiring(bay);
        face.paintPorts(wiring);
        for (qsizetype index = 0; index < face.gear.shapes.size(); ++index) {
            face.paintFittings(face.gear.shapes[index], wiring.nameAreas[index].at(size_t(side)));
            face.paintName(face.gear.shapes[index], wiring.nameAreas[index]);
        }
    }
    if (sketch.look().touchedRacks.contains(bay.rack))
        face.paintMarks();
}

void paintPortNumbers(Sketch &sketch, const RackWall &wall, const Bay &bay)
{
    constexpr double numbersFromPixels = 38;
    if (sketch.onPaper() || unitHeight * sketch.scale() < numbersFromPixels)
        return;
    const Plan &plan = wall.plan();
    const BayWiring &wiring = wall.wiring(bay);
    for (const CageShape &cage : wiring.cages) {
        const QRectF area = cage.area.translated(wall.originOf(bay, cage.side));
        if (!wall.sidesOf(bay).contains(cage.side) || !sketch.sees(area))
            continue;
        const Role role = plan.devices()[cage.device].role;
        const Cage &kind = cageOf(plan, {cage.device, cage.cage});
        if (!(isSwitch(role) || role == Role::Panel) || kind.use == CageUse::Management)
            continue;
        const auto plug = std::ranges::find_if(wiring.plugs, [&](const PlugShape &each) {
            return each.port.sameCage({cage.device, cage.cage});
        });
        const QColor under = plug == wiring.plugs.end() ? sketch.theme().socket
            : sketch.look().trace.cables.contains(plug->cable)
            ? sketch.theme().accent
            : sketch.look().cableColor(plan, plug->link, plug->cable);
        sketch.text(grown(area, -0.5), QString::number(kind.number),
                    {area.height() * 0.72, inkOn(under), Qt::AlignHCenter, false, false, 13});
    }
}

} // namespace rackweave::canvas
