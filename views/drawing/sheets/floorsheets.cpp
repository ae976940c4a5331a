#include "model/plan/rooms.h"
#include "model/reports/floorfigures.h"
#include "views/drawing/drawings.h"
#include "views/drawing/floor/floorpainter.h"
#include "views/drawing/pages/pagestyle.h"
#include "views/drawing/pages/svgwriter.h"
#include "views/drawing/sheets/sheets.h"

#include <QLocale>

#include <cmath>

namespace rackweave {
namespace {

using canvas::Camera;

/// At 1:150 a rack is 4 mm wide, which still holds its name.
constexpr int smallestReadableScale = 150;
constexpr double dimensionBand = 40;
constexpr double floorLegendBand = 32;

struct FloorView {
    std::shared_ptr<const canvas::FloorMap> map;
    RoomId room;
    FloorStations stations;
    /// A millimeter of the paper, in the page's units.
    double millimeter = 1;
    /// The part of the scene that the sheet shows.
    QRectF scene;
    /// The numbered parts that later sheets show.
    QList<QRectF> parts;
};

QRectF floorArea(const QRectF &page)
{
    return page.adjusted(dimensionBand, dimensionBand, 0, -floorLegendBand);
}

/// The 50 of 1:50.
double roundScaleFor(const FloorView &view, const QRectF &page)
{
    const double exact = view.millimeter / Camera::fitting(view.scene, floorArea(page)).scale;
    const double decade = std::pow(10, std::max(1.0, std::floor(std::log10(exact))));
    for (const double step : {1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 7.5}) {
        if (step * decade >= exact * (1 - 1e-9))
            return step * decade;
    }
    return 10 * decade;
}

/// Along the painter's x axis, above y = 0. `place` gives a station's x.
void paintDimensions(QPainter &painter, QList<Length> stations, const std::function<double(Length)> &place, double from,
                     double to)
{
    // An aisle may end on the very edge.
    stations.removeIf([&](Length station) { return place(station) < from - 0.5 || place(station) > to + 0.5; });
    const auto paintOne = [&](Length first, Length second, double y) {
        const auto [left, right] = std::minmax({place(first), place(second)});
        painter.setPen(QPen(pageStyle().faintInk, 0.4));
        painter.drawLine(QLineF(left, y, right, y));
        for (const double x : {left, right})
            painter.drawLines({QLineF(x, y - 3, x, y + 6), QLineF(x - 2, y + 2, x + 2, y - 2)});
        if (right - left >= 10) {
            paintLine(painter, {(left + right) / 2, y - 3}, QLocale().toString((second - first).meters(), 'f', 2),
                      {7, pageStyle().ink, false, Qt::AlignHCenter}, right - left - 1);
        }
    };
    for (qsizetype index = 1; stations.size() > 2 && index < stations.size(); ++index)
        paintOne(stations[index - 1], stations[index], -10);
    if (stations.size() > 1)
        paintOne(stations.first(), stations.last(), stations.size() > 2 ? -26 : -10);
}

void paintFloorSheet(QPainter &painter, const QRectF &page, const FloorView &view)
{
    const double scale = roundScaleFor(view, page);
    const Camera camera = Camera::fitting(view.scene, floorArea(page), view.millimeter / scale);
    const QRectF target = camera.map(view.scene);
    SvgWriter::paintClipped(painter, canvas::grown(target, 2),
                            [&](QPainter &inside) { drawFloor(inside, target, *view.map, view.scene); });
    for (qsizetype index = 0; index < view.parts.size(); ++index) {
        const QRectF part = camera.map(view.parts[index]) & target;
        painter.setPen(QPen(pageStyle().accent, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(part);
        paintLine(painter, part.topLeft() + QPointF(4, 14), QString::number(index + 1), {13, pageStyle().accent, true});
    }
    const auto at = [&](Point point) { return camera.map(view.map->place(view.room, point)); };
    painter.save();
    painter.translate(0, target.top());
    paintDimensions(
        painter, view.stations.across,
        [&](Length x) {
            return at({x, {}}).x();
        },
        target.left(), target.right());
    painter.translate(target.left(), -target.top());
    painter.rotate(-90);
    paintDimensions(
        painter, view.stations.down,
        [&](Length y) {
            return -at({{}, y}).y();
        },
        -target.bottom(), -target.top());
    painter.restore();
    drawFloorLegend(painter, page, *view.map, camera.unmap(page));
    paintLine(painter, page.topRight() + QPointF(0, 4), Tr::tr("Scale 1:%1 · Dimensions in meters").arg(scale),
              {8, pageStyle().faintInk, false, Qt::AlignRight});
}

/// Equal tiles that can be read on the page, without those that hold no rack.
QList<QRectF> readableParts(const FloorView &view, const QRectF &page)
{
    const QSizeF largest = floorArea(page).size() * smallestReadableScale / view.millimeter;
    const double columns = std::ceil(view.scene.width() / largest.width());
    const double rows = std::ceil(view.scene.height() / largest.height());
    const QSizeF tile(view.scene.width() / columns, view.scene.height() / rows);
    QMap<std::pair<int, int>, QRectF> parts;
    for (const canvas::RackShape &rack : view.map->racks()) {
        const QPointF offset = rack.area.center() - view.scene.topLeft();
        const int column = int(offset.x() / tile.width());
        const int row = int(offset.y() / tile.height());
        parts[{row, column}] = {view.scene.topLeft() + QPointF(column * tile.width(), row * tile.height()), tile};
    }
    return columns * rows > 1 ? parts.values() : QList<QRectF>();
}

} // namespace

QList<DrawingSheet> floorSheets(const Plan &plan, const PagedDocument &document)
{
    // A rack on the edge of a part is shown whole.
    constexpr double overlap = 700;
    const QList<TrayLoad> loads = trayLoads(plan);
    QList<DrawingSheet> sheets;
    std::set<Status> allStatuses;
    QMap<RoomId, std::set<Status>> statuses;
    for (const Rack &rack : plan.racks) {
        allStatuses.insert(rack.status);
        statuses[rack.room].insert(rack.status);
    }
    const auto add = [&](const QString &heading, const FloorView &view) {
        sheets.append({heading, view.scene.width() / view.scene.height(),
                       [view](QPainter &painter, const QRectF &area) { paintFloorSheet(painter, area, view); },
                       statuses.value(view.room)});
    };
    const QList<RoomId> rooms = roomsToDraw(plan);
    if (plan.rooms.size() > 1) {
        sheets.append({Tr::tr("Floor plan"), floorAspect(plan),
                       [plan](QPainter &painter, const QRectF &area) { drawFloor(painter, area, plan); }, allStatuses});
    }
    for (const RoomId room : rooms) {
        const auto map = std::make_shared<canvas::FloorMap>();
        map->setPlan(plan, room);
        map->setTrayLoads(loads);
        FloorView whole{map, room, floorStationsOf(plan, room), 72 / 25.4 / document.magnification(), map->bounds()};
        whole.parts = readableParts(whole, document.freeArea().adjusted(0, 0, -30, -96));
        const QString &name = plan.rooms[room].name;
        const QString heading = name.isEmpty() ? Tr::tr("Floor plan") : name;
        add(heading, whole);
        for (qsizetype index = 0; index < whole.parts.size(); ++index) {
            add(Tr::tr("%1, part %2").arg(heading, QString::number(index + 1)),
                {map, room, whole.stations, whole.millimeter, canvas::grown(whole.parts[index], overlap)});
        }
    }
    return sheets;
}

} // namespace rackweave
