#include "views/drawing/floor/floorpainter.h"

#include "model/plan/cableends.h"

#include <cmath>
#include <set>

namespace rackweave::canvas {
namespace {

constexpr double frontEdge = 70;
constexpr double widestLoad = 230;
constexpr double trayHalfWidth = 45;
constexpr size_t mostTracedWays = 150;

void paintFloorPicture(Sketch &sketch, const FloorMap &map)
{
    const QRectF area = map.pictureRect();
    const QRectF seen = area & sketch.visible();
    if (seen.isEmpty())
        return;
    const QImage &image = map.picture(area.width() * sketch.scale() * (sketch.onPaper() ? 2 : 1));
    const double density = image.width() / area.width();
    QPainter &painter = sketch.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setOpacity(0.5);
    painter.drawImage(sketch.camera().map(seen), image,
                      {(seen.topLeft() - area.topLeft()) * density, seen.size() * density});
    painter.restore();
}

void paintTiles(Sketch &sketch, const QRectF &area)
{
    double step = floorTile.millimeters();
    while (step * sketch.scale() < 7)
        step *= 5;
    const QColor color = translucent(sketch.theme().outline, 0.2);
    for (auto tile = qint64(std::ceil(area.left() / step)); double(tile) * step <= area.right(); ++tile)
        sketch.fill({double(tile) * step, area.top(), sketch.pixels(0.7), area.height()}, color);
    for (auto tile = qint64(std::ceil(area.top() / step)); double(tile) * step <= area.bottom(); ++tile)
        sketch.fill({area.left(), double(tile) * step, area.width(), sketch.pixels(0.7)}, color);
}

double depthOf(const RackShape &shape)
{
    return shape.rotation % 180 == 0 ? shape.area.height() : shape.area.width();
}

void paintAisles(Sketch &sketch, const QList<RackShape> &racks)
{
    for (const RackShape &shape : racks) {
        sketch.fill(stripOfRack(shape.area, shape.rotation, -600, 0), sketch.theme().coldAisle);
        sketch.fill(stripOfRack(shape.area, shape.rotation, depthOf(shape), depthOf(shape) + 450),
                    sketch.theme().hotAisle);
    }
}

void paintObstacles(Sketch &sketch, const FloorMap &map)
{
    const Theme &theme = sketch.theme();
    for (const Obstacle &obstacle : map.plan().obstacles) {
        const QRectF area = map.obstacleRect(obstacle.id);
        if (!sketch.sees(area))
            continue;
        const bool selected = sketch.look().selection.obstacles.contains(obstacle.id);
        sketch.fill(area, theme.rackFrame);
        sketch.hatch(area, translucent(theme.outline, 0.6));
        sketch.frame(area, selected ? theme.accent : theme.outline, selected ? 3 : 1);
        sketch.elidedText(grown(area, -20), obstacle.name, {140, theme.text});
    }
}

void paintRackBody(Sketch &sketch, const RackShape &shape, const Rack &rack, const RackColors &colors)
{
    const Theme &theme = sketch.theme();
    const QRectF body = grown(shape.area, -std::max(8.0, sketch.pixels(0.5)));
    sketch.fill(body, colors.colorOf(rack));
    if (sketch.look().rackColorBy == RackColorBy::Status && colors.progressOf(rack.id) > 0) {
        const double installed = body.height() * colors.progressOf(rack.id);
        sketch.fill(body.adjusted(0, body.height() - installed, 0, 0), statusColor(Status::Installed));
    }
    if (sketch.scale() >= 0.025)
        sketch.frame(body, theme.outline);
    sketch.fill(stripOfRack(body, shape.rotation, 0, frontEdge), theme.faintText);
}

void paintRackName(Sketch &sketch, const RackShape &shape, const Rack &rack, const RackColors &colors)
{
    const QColor body = colors.colorOf(rack);
    const QColor ink = inkOn(body);
    const QString caption = colors.captionOf(rack);
    const QRectF front = stripOfRack(shape.area, shape.rotation, frontEdge + 30, depthOf(shape) - 390);
    const bool upright = shape.rotation % 180 == 0 && rack.name.size() > 5;
    const bool roomy = !caption.isEmpty() && !upright && sketch.scale() >= 0.06;
    const QRectF plate = upright
        ? rectAround(front.center(), 300, front.height())
        : rectAround(front.center(), front.width() - 50, std::max(roomy ? 430.0 : 250.0, sketch.pixels(11)));
    sketch.fill(plate, body);
    const TextStyle style{190, ink, Qt::AlignHCenter, true, true, 22};
    if (upright) {
        sketch.uprightText(plate, rack.name, style);
    } else {
        sketch.elidedText(plate.adjusted(0, 0, 0, roomy ? -180 : 0), rack.name, style);
        if (roomy)
            sketch.text(plate.adjusted(0, 230, 0, 0), caption,
                        {std::max(110.0, sketch.pixels(9.5)), ink, Qt::AlignHCenter});
    }
    if (sketch.scale() >= 0.06) {
        paintStatusSign(sketch, {front.left() + 30, front.top(), 120, 120}, rack.status);
        if (rack.pinned)
            paintPinSign(sketch, {front.right() - 150, front.top(), 120, 120}, ink);
    }
}

void paintTrays(Sketch &sketch, const FloorMap &map)
{
    const Theme &theme = sketch.theme();
    for (const Tray &tray : map.plan().trays)
        sketch.squareLine(std::array{toScene(tray.from), toScene(tray.to)}, blend(theme.tray, theme.surface, 0.35),
                          std::max(1.0, 2 * trayHalfWidth * sketch.scale()));
    // A lone cable should not look like a trunk line.
    const double perCable = widestLoad / std::max(60, map.mostCablesInATray());
    QList<const TrayLoad *> seen;
    for (const TrayLoad &load : map.trayLoads()) {
        const QRectF line = QRectF(toScene(load.stretch.from), toScene(load.stretch.to)).normalized();
        const double half = std::max(14 + load.cables * perCable / 2, sketch.pixels(0.7));
        // Its ends reach only far enough to close a corner.
        const double beyond = std::min(half, trayHalfWidth);
        const QRectF area = line.width() > line.height() ? line.adjusted(-beyond, -half, beyond, half)
                                                         : line.adjusted(-half, -beyond, half, beyond);
        if (load.cables == 0 || !sketch.sees(area))
            continue;
        sketch.fill(area, load.fill > 1 ? theme.refused : theme.trayLoad);
        seen.append(&load);
    }
    for (const TrayId tray : sketch.look().selection.trays)
        sketch.frame(grown(map.trayRect(tray), sketch.pixels(3)), theme.accent, 2);
    if (sketch.scale() < 0.06)
        return;
    for (const TrayLoad *load : std::as_const(seen)) {
        const QString count = QString::number(load->cables);
        const QRectF plate = rectAround((toScene(load->stretch.from) + toScene(load->stretch.to)) / 2,
                                        sketch.pixels(7.0 * double(count.size()) + 6), sketch.pixels(14));
        if (gridDistance(load->stretch.from, load->stretch.to).millimeters() < plate.width())
            continue;
        sketch.box(plate, theme.surface, load->fill > 1 ? theme.refused : theme.trayLoad, sketch.pixels(6));
        sketch.text(plate, load->fill > 1 ? count + '!' : count, {sketch.pixels(10.5), theme.text});
    }
}

/// Racks between which traced cables run, the busier one first so that one search serves many.
std::set<std::pair<RackId, RackId>> tracedRackPairs(const Plan &plan, const Look &look)
{
    std::set<std::pair<RackId, RackId>> pairs;
    const auto add = [&](const Port &a, const Port &b) {
        const RackId near = plan.devices()[a.device].place.rack;
        const RackId far = plan.devices()[b.device].place.rack;
        if (near && far && near != far && pairs.size() < mostTracedWays)
            pairs.insert(look.selection.devices.contains(a.device) ? std::pair(near, far) : std::pair(far, near));
    };
    for (const LinkId link : look.trace.links) {
        for (const Segment &segment : segmentsOf(plan.links()[link]))
            add(segment.from, segment.to);
    }
    for (const CableId cable : look.selection.cables) {
        if (const auto &trunk = plan.cables[cable].trunk)
            add(trunk->a, trunk->b);
    }
    return pairs;
}

void paintFloorMarks(Sketch &sketch, const FloorMap &map, const QList<RackShape> &racks)
{
    const Look &look = sketch.look();
    for (const RackShape &shape : racks) {
        if (look.selection.racks.contains(shape.rack)) {
            sketch.frame(shape.area, look.theme.accent, sketch.scale() >= 0.025 ? 3 : 1);
        } else if (look.touchedRacks.contains(shape.rack)) {
            sketch.frame(shape.area, look.theme.accent, sketch.scale() >= 0.025 ? 2 : 1);
        }
    }
    for (const auto &[from, to] : tracedRackPairs(map.plan(), look)) {
        const QList<QPointF> way = map.way(from, to);
        sketch.squareLine(way, look.theme.accent, 3);
        if (!way.isEmpty()) {
            sketch.dot(way.first(), 4, look.theme.accent);
            sketch.dot(way.last(), 4, look.theme.accent);
        }
    }
}

} // namespace

void paintFloor(Sketch &sketch, const FloorMap &map)
{
    QList<RackShape> racks = map.racks();
    racks.removeIf([&](const RackShape &shape) { return !sketch.sees(grown(shape.area, 600)); });
    const RackColors colors(sketch.look(), map);
    paintAisles(sketch, racks);
    paintFloorPicture(sketch, map);
    paintTiles(sketch, sketch.onPaper() ? map.bounds() : sketch.visible());
    paintObstacles(sketch, map);
    for (const RackShape &shape : std::as_const(racks))
        paintRackBody(sketch, shape, map.plan().racks[shape.rack], colors);
    paintTrays(sketch, map);
    if (sketch.scale() >= 0.033) {
        for (const RackShape &shape : std::as_const(racks))
            paintRackName(sketch, shape, map.plan().racks[shape.rack], colors);
    }
    paintFloorMarks(sketch, map, racks);
}

Legend floorLegend(const Theme &theme)
{
    return {{theme.trayLoad, Tr::tr("Cables in trays")},
            {theme.coldAisle, Tr::tr("Cold aisle")},
            {theme.hotAisle, Tr::tr("Hot aisle")}};
}

void paintScaleBar(Sketch &sketch)
{
    const LengthUnit unit = sketch.look().unit;
    const double one = unit == LengthUnit::Feet ? 304.8 : 1000;
    const double room = sketch.pixels(140) / one;
    const double decade = std::pow(10, std::floor(std::log10(room)));
    const double length = one * decade * (room >= 5 * decade ? 5 : room >= 2 * decade ? 2 : 1);
    const QPointF right = sketch.visible().bottomRight() - QPointF(sketch.pixels(16), sketch.pixels(12));
    const QPointF left = right - QPointF(length, 0);
    const QPointF tick(0, sketch.pixels(5));
    sketch.squareLine(std::array{left - tick, left, right, right - tick}, sketch.theme().text, 1);
    sketch.text({left - tick * 3.6, right - tick * 0.6}, formatLength(Length::mm(length), unit),
                {sketch.pixels(11.5), sketch.theme().text});
}

} // namespace rackweave::canvas
