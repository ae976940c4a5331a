#include "views/drawing/floor/floorpainter.h"

#include "model/plan/cableends.h"
#include "views/drawing/floor/roompainter.h"

#include <cmath>
#include <set>

namespace rackweave::canvas {
namespace {

constexpr double frontEdge = 70;
constexpr size_t mostTracedWays = 150;

void paintFloorPicture(Sketch &sketch, const FloorMap &map, RoomId room)
{
    const QRectF area = map.pictureRect(room);
    const QRectF seen = area & sketch.visible();
    if (seen.isEmpty())
        return;
    const QImage &image = map.picture(room, area.width() * sketch.scale() * (sketch.onPaper() ? 2 : 1));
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
    // A band of a screen stays in the processor's cache while its upright lines are painted.
    const int bands = sketch.onPaper() ? 1 : 1 + int(area.height() / sketch.pixels(32));
    for (int band = 0; band < bands; ++band) {
        const double height = area.height() / bands;
        for (auto tile = qint64(std::ceil(area.left() / step)); double(tile) * step <= area.right(); ++tile)
            sketch.fill({double(tile) * step, area.top() + band * height, sketch.pixels(0.7), height}, color);
    }
    for (auto tile = qint64(std::ceil(area.top() / step)); double(tile) * step <= area.bottom(); ++tile)
        sketch.fill({area.left(), double(tile) * step, area.width(), sketch.pixels(0.7)}, color);
}

double depthOf(const RackShape &shape)
{
    return shape.rotation % 180 == 0 ? shape.area.height() : shape.area.width();
}

void paintAisles(Sketch &sketch, const FloorMap &map)
{
    // Where a row faces the back of the next, the cold aisle shows.
    for (const Face side : {Face::Rear, Face::Front}) {
        const QColor color = side == Face::Front ? sketch.theme().coldAisle : sketch.theme().hotAisle;
        for (const RackShape &shape : map.racks()) {
            const QRectF &aisle = side == Face::Front ? shape.coldAisle : shape.hotAisle;
            if (!aisle.isEmpty() && sketch.sees(aisle))
                sketch.fill(aisle, color);
        }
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

/// Racks between which traced cables run, the busier one first so that one search serves many.
std::set<std::tuple<RackId, RackId, TrayUse>> tracedRackPairs(const Plan &plan, const Look &look)
{
    std::set<std::tuple<RackId, RackId, TrayUse>> pairs;
    const auto add = [&](const Port &a, const Port &b, CableId cable) {
        const TrayUse cargo = cable ? cargoOf(plan, plan.cables[cable]) : TrayUse::Any;
        const RackId near = plan.devices()[a.device].place.rack;
        const RackId far = plan.devices()[b.device].place.rack;
        if (near && far && near != far && pairs.size() < mostTracedWays)
            pairs.insert(look.selection.devices.contains(a.device) ? std::tuple(near, far, cargo)
                                                                   : std::tuple(far, near, cargo));
    };
    for (const LinkId link : look.trace.links) {
        for (const Segment &segment : segmentsOf(plan.links()[link]))
            add(segment.from, segment.to, segment.cable);
    }
    for (const CableId cable : look.selection.cables) {
        if (const auto &trunk = plan.cables[cable].trunk)
            add(trunk->a, trunk->b, cable);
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
    for (const auto &[from, to, cargo] : tracedRackPairs(map.plan(), look)) {
        const QList<QPointF> way = map.way(from, to, cargo);
        if (map.plan().racks[from].room == map.plan().racks[to].room)
            sketch.squareLine(way, look.theme.accent, 3);
        else if (way.size() > 1)
            sketch.line(way, look.theme.accent, 3);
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
    paintAisles(sketch, map);
    for (const RoomShape &shape : map.rooms()) {
        paintFloorPicture(sketch, map, shape.room);
        if (map.plan().rooms.size() > 1)
            paintTiles(sketch, shape.area.adjusted(0, roomTitleHeight, 0, 0) & sketch.visible());
    }
    if (map.plan().rooms.size() == 1)
        paintTiles(sketch, sketch.onPaper() ? map.bounds() : sketch.visible());
    paintWalls(sketch, map);
    paintObstacles(sketch, map);
    for (const RackShape &shape : std::as_const(racks))
        paintRackBody(sketch, shape, map.plan().racks[shape.rack], colors);
    paintTrays(sketch, map);
    paintPathways(sketch, map);
    if (sketch.scale() >= 0.033) {
        for (const RackShape &shape : std::as_const(racks))
            paintRackName(sketch, shape, map.plan().racks[shape.rack], colors);
    }
    paintAnnotations(sketch, map);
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
