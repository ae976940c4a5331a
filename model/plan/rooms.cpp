#include "model/plan/rooms.h"

#include "model/core/error.h"
#include "model/core/tr.h"
#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace rackweave {
namespace {

constexpr int mostCorners = 500;

/// The side of the line from `a` to `b` that the point is on, or 0.
int sideOfLine(Point a, Point b, Point point)
{
    const auto wide = [](Length length) { return static_cast<long double>(length.um); };
    const long double cross = wide(b.x - a.x) * wide(point.y - a.y) - wide(b.y - a.y) * wide(point.x - a.x);
    return int(cross > 0) - int(cross < 0);
}

bool liesOnWall(Point a, Point b, Point point)
{
    return sideOfLine(a, b, point) == 0 && gridDistance(a, point) + gridDistance(point, b) == gridDistance(a, b);
}

bool wallsMeet(Point a, Point b, Point c, Point d)
{
    return (sideOfLine(a, b, c) * sideOfLine(a, b, d) < 0 && sideOfLine(c, d, a) * sideOfLine(c, d, b) < 0)
        || liesOnWall(a, b, c) || liesOnWall(a, b, d) || liesOnWall(c, d, a) || liesOnWall(c, d, b);
}

} // namespace

QString roomName(const Room &room)
{
    return room.name.isEmpty() ? Tr::tr("Room %1").arg(room.id.value) : room.name;
}

QString roomNameOf(const Plan &plan, RackId rack)
{
    return !rack ? QString() : plan.rooms.size() > 1 ? roomName(plan.roomOf(rack)) : plan.roomOf(rack).name;
}

QString rackTitle(const Plan &plan, RackId rack)
{
    const QString &name = plan.racks[rack].name;
    const QString room = roomNameOf(plan, rack);
    const bool namesRoom = name.startsWith(room, Qt::CaseInsensitive) && name.size() > room.size()
        && !name.at(room.size()).isLetterOrNumber();
    return plan.rooms.size() > 1 && !namesRoom ? Tr::tr("Rack %1 in %2").arg(name, room) : Tr::tr("Rack %1").arg(name);
}

RoomId findRoom(const Plan &plan, const QString &name)
{
    for (const Room &room : plan.rooms) {
        if (room.name.compare(name, Qt::CaseInsensitive) == 0)
            return room.id;
    }
    return {};
}

RoomId roomNamed(const Plan &plan, const QString &name)
{
    return name.isEmpty() ? firstRoom : findRoom(plan, name);
}

const Pathway *pathwayBetween(const Plan &plan, RoomId a, RoomId b)
{
    for (const Pathway &pathway : plan.pathways) {
        if (std::minmax(pathway.a.room, pathway.b.room) == std::minmax(a, b))
            return &pathway;
    }
    return nullptr;
}

QList<RackId> racksIn(const Plan &plan, RoomId room)
{
    QList<RackId> racks = plan.racks.ids();
    racks.removeIf([&](RackId id) { return plan.racks[id].room != room; });
    return racks;
}

bool areJoined(const Plan &plan, RoomId a, RoomId b)
{
    QSet<RoomId> reached{a};
    for (qsizetype known = 0; known < reached.size();) {
        known = reached.size();
        for (const Pathway &pathway : plan.pathways) {
            if (reached.contains(pathway.a.room) || reached.contains(pathway.b.room))
                reached << pathway.a.room << pathway.b.room;
        }
    }
    return reached.contains(b);
}

QString outlineText(const QList<Point> &outline, LengthUnit unit)
{
    const auto figure = [one = parseLength("1", unit)](Length length) {
        // Millionths read back as the same length, in feet too.
        const double millionths = std::round(1e6 * double(length.um) / double(one.um));
        return QString::number(millionths / 1e6, 'f', QLocale::FloatingPointShortest);
    };
    QStringList corners;
    for (const Point corner : outline)
        corners.append(figure(corner.x) + ' ' + figure(corner.y));
    return corners.join("; ");
}

Point parsePoint(const QString &text, LengthUnit unit)
{
    static const QRegularExpression gap(",? ");
    const QString point = text.simplified();
    const QStringList figures = point.contains(' ') ? point.split(gap) : point.split(',');
    if (figures.size() != 2)
        throw Error(Tr::tr("\"%1\" is not a point. Write its x and y, like 12 4.5.").arg(point));
    return {parseCoordinate(figures.first(), unit), parseCoordinate(figures.last(), unit)};
}

QList<Point> parseOutline(const QString &text, LengthUnit unit)
{
    QList<Point> outline;
    for (const QString &corner : text.trimmed().split(';', Qt::SkipEmptyParts))
        outline.append(parsePoint(corner, unit));
    if (outline.size() > 3 && outline.first() == outline.last())
        outline.removeLast();
    if (const QString problem = outlineProblem(outline); !problem.isEmpty())
        throw Error(problem);
    return outline;
}

QString outlineProblem(const QList<Point> &outline)
{
    const qsizetype count = outline.size();
    if (count > 0 && (count < 3 || count > mostCorners))
        return Tr::tr("An outline needs from 3 to %1 corners.").arg(mostCorners);
    const auto corner = [&](qsizetype index) { return outline.at(index % count); };
    for (qsizetype i = 0; i < count; ++i) {
        if (gridDistance(corner(i), {}) > Length::m(4000))
            return Tr::tr("Corner %1 of the outline is too far from the room's origin.").arg(i + 1);
        if (liesOnWall(corner(i), corner(i + 1), corner(i + 2)) || liesOnWall(corner(i + 1), corner(i + 2), corner(i)))
            return Tr::tr("The outline doubles back at corner %1. Move or remove that corner.")
                .arg((i + 1) % count + 1);
        for (qsizetype j = i + 2; j < count - int(i == 0); ++j) {
            if (wallsMeet(corner(i), corner(i + 1), corner(j), corner(j + 1))) {
                return Tr::tr("The outline crosses itself: the wall after corner %1 meets the wall after corner %2. "
                              "Give the corners in order around the room.")
                    .arg(i + 1)
                    .arg(j + 1);
            }
        }
    }
    return {};
}

Length parseCoordinate(const QString &text, LengthUnit unit)
{
    const bool negative = text.startsWith('-') || text.startsWith(QChar(0x2212));
    return parseLength(text.mid(negative ? 1 : 0), unit) * (negative ? -1 : 1);
}

QString displayName(ObstacleKind kind)
{
    return QStringList{Tr::tr("Column"), Tr::tr("Wall"),     Tr::tr("Door"), Tr::tr("Cooling unit"),
                       Tr::tr("CDU"),    Tr::tr("Obstacle"), Tr::tr("Note"), Tr::tr("Dimension line")}
        .at(int(kind));
}

QString displayName(TrayUse use)
{
    return QStringList{Tr::tr("Any cable"), Tr::tr("Copper only"), Tr::tr("Fiber only"), Tr::tr("Power only")}.at(
        int(use));
}

} // namespace rackweave
