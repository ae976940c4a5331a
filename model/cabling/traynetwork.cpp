#include "model/cabling/traynetwork.h"

#include "model/plan/geometry.h"
#include "model/plan/rooms.h"

#include <QHash>

#include <set>

namespace rackweave {
namespace {

using StretchKind = TrayGraph::Kind;
constexpr int allCargoes = 15;

Point nearestOnTray(const Tray &tray, Point point)
{
    return {std::clamp(point.x, std::min(tray.from.x, tray.to.x), std::max(tray.from.x, tray.to.x)),
            std::clamp(point.y, std::min(tray.from.y, tray.to.y), std::max(tray.from.y, tray.to.y))};
}

int cargoesOf(TrayUse use)
{
    if (use == TrayUse::Any)
        return allCargoes;
    return TrayNetwork::bitOf(use) | (use == TrayUse::Power ? 0 : TrayNetwork::bitOf(TrayUse::Any));
}

/// Adds one room to the network.
class RoomWeaver {
public:
    RoomWeaver(const Plan &plan, RoomId room, TrayNetwork &network)
        : m_plan(plan), m_room(room), m_network(network), m_racks(racksIn(plan, room)),
          m_usualHeight(heightOf(plan, Tray{.room = room}))
    {
        for (const Tray &tray : plan.trays) {
            if (tray.room == room)
                m_trays.append({tray, tray.height.value_or(m_usualHeight), {}});
        }
        for (Piece &piece : m_trays)
            findMeetings(piece);
    }

    void attachRacks(TrayUse cargo)
    {
        for (const RackId id : std::as_const(m_racks)) {
            const Point drop = dropPoint(m_plan, m_plan.racks[id]);
            QList<TrayGraph::Exit> &exits = m_network.exits.at(size_t(cargo))[id.value];
            const Piece *nearest = nearestTray(drop, cargo);
            if (!nearest) {
                exits.append({junction(drop, m_usualHeight), m_usualHeight, {}});
                continue;
            }
            exits.append(attach(drop, *nearest));
            const Piece *other = nearestTray(drop, cargo, !nearest->isOverhead());
            if (other && other->distanceTo(drop) <= trayReach)
                exits.append(attach(drop, *other));
        }
    }

    /// Joins the junction at a pathway's end to the trays, and returns where.
    Point attachPathway(int end, const std::optional<Point> &typed, TrayUse cargo)
    {
        const std::optional<Point> given = typed ? typed : firstDoor();
        Point entry = given.value_or(Point{});
        int inner = 0;
        if (const Piece *nearest = nearestTray(entry, cargo)) {
            entry = given ? entry : nearestOnTray(nearest->tray, entry);
            inner = attach(entry, *nearest).junction;
        } else if (m_trays.isEmpty() && m_racks.size() <= 1) {
            // A lone rack has no tray, and a corridor not even a rack.
            m_hub = m_racks.isEmpty() ? m_hub.value_or(entry) : dropPoint(m_plan, m_plan.racks[m_racks.first()]);
            entry = given.value_or(*m_hub);
            m_spurs.append({entry, *m_hub, m_usualHeight});
            inner = junction(entry, m_usualHeight);
        } else {
            return entry;
        }
        m_network.edges.append({end, inner, m_network.isDedicated ? TrayNetwork::bitOf(cargo) : allCargoes});
        m_network.stretches.append({entry, entry, {}, m_room, StretchKind::Spur, {}, {}});
        return entry;
    }

    void finish()
    {
        for (const Piece &piece : std::as_const(m_trays)) {
            for (auto stop = std::next(piece.stops.begin()); stop != piece.stops.end(); ++stop)
                join(*std::prev(stop), *stop, piece.height, piece.tray.id, cargoesOf(piece.tray.use));
        }
        for (const Spur &spur : std::as_const(m_spurs)) {
            const Point corner{spur.to.x, spur.from.y};
            join(spur.from, corner, spur.height, {}, allCargoes);
            join(corner, spur.to, spur.height, {}, allCargoes);
        }
        for (const auto &[point, low, high] : m_climbs) {
            m_network.edges.append({junction(point, low), junction(point, high), allCargoes});
            m_network.stretches.append({point, point, {}, m_room, StretchKind::Climb, high - low, {}});
        }
    }

private:
    struct Piece {
        Tray tray;
        Length height;
        std::set<Point> stops;

        bool isOverhead() const { return height.um > 0; }
        bool endsAt(Point point) const { return tray.from == point || tray.to == point; }
        Length distanceTo(Point point) const { return gridDistance(nearestOnTray(tray, point), point); }
    };
    struct Spot {
        Point point;
        Length height;

        bool operator==(const Spot &) const = default;
        friend size_t qHash(const Spot &spot, size_t seed)
        {
            return qHashMulti(seed, spot.point.x.um, spot.point.y.um, spot.height.um);
        }
    };
    struct Spur {
        Point from;
        Point to;
        Length height;
    };

    /// Where two trays meet, the nearest point to an end of one lies on both. A tray meets itself at its ends.
    void findMeetings(Piece &piece)
    {
        for (Piece &other : m_trays) {
            for (const Point end : {other.tray.from, other.tray.to}) {
                if (const Point stop = nearestOnTray(piece.tray, end); other.distanceTo(stop).um == 0)
                    meet(piece, other, stop);
            }
        }
    }

    void meet(Piece &a, Piece &b, Point point)
    {
        a.stops.insert(point);
        b.stops.insert(point);
        if (a.height != b.height && (a.isOverhead() == b.isOverhead() || a.endsAt(point) || b.endsAt(point)))
            m_climbs.insert({point, std::min(a.height, b.height), std::max(a.height, b.height)});
    }

    const Piece *nearestTray(Point point, TrayUse cargo, std::optional<bool> overhead = {}) const
    {
        const Piece *nearest = nullptr;
        std::pair<Length, Length> least;
        for (const Piece &piece : m_trays) {
            if (piece.isOverhead() != overhead.value_or(piece.isOverhead())
                || (cargoesOf(piece.tray.use) & TrayNetwork::bitOf(cargo)) == 0)
                continue;
            if (const std::pair rank(piece.distanceTo(point), piece.height.abs()); !nearest || rank < least) {
                nearest = &piece;
                least = rank;
            }
        }
        return nearest;
    }

    TrayGraph::Exit attach(Point point, const Piece &nearest)
    {
        Piece &own = m_trays[&nearest - m_trays.constData()];
        const Point stop = nearestOnTray(own.tray, point);
        own.stops.insert(stop);
        // Trays may run one above the other.
        for (Piece &other : m_trays) {
            if (other.height != own.height && other.distanceTo(stop).um == 0)
                meet(own, other, stop);
        }
        m_spurs.append({point, stop, own.height});
        return {junction(point, own.height), own.height, gridDistance(point, stop)};
    }

    std::optional<Point> firstDoor() const
    {
        for (const Obstacle &obstacle : m_plan.obstacles) {
            if (obstacle.room == m_room && obstacle.kind == ObstacleKind::Door)
                return obstacle.center;
        }
        return {};
    }

    int junction(Point point, Length height)
    {
        std::optional<int> &index = m_junctions[{point, height}];
        if (!index) {
            index = int(m_network.junctions.size());
            m_network.junctions.append({m_room, point});
        }
        return *index;
    }

    void join(Point from, Point to, Length height, TrayId tray, int cargoes)
    {
        const int a = junction(from, height);
        const int b = junction(to, height);
        if (a == b)
            return;
        int &joined = m_joined[{std::min(a, b), std::max(a, b)}];
        if ((joined | cargoes) == joined)
            return;
        joined |= cargoes;
        m_network.edges.append({a, b, cargoes});
        m_network.stretches.append(
            {from, to, tray, m_room, tray ? StretchKind::Tray : StretchKind::Spur, gridDistance(from, to), {}});
    }

    const Plan &m_plan;
    RoomId m_room;
    TrayNetwork &m_network;
    QList<RackId> m_racks;
    Length m_usualHeight;
    QList<Piece> m_trays;
    QList<Spur> m_spurs;
    std::optional<Point> m_hub;
    std::set<std::tuple<Point, Length, Length>> m_climbs;
    QHash<Spot, std::optional<int>> m_junctions;
    QHash<std::pair<int, int>, int> m_joined;
};

} // namespace

TrayNetwork::TrayNetwork(const Plan &plan) : isDedicated(hasDedicatedTrays(plan))
{
    const QList<TrayUse> cargoes =
        isDedicated ? QList{TrayUse::Any, TrayUse::Copper, TrayUse::Fiber, TrayUse::Power} : QList{TrayUse::Any};
    for (const TrayUse cargo : cargoes)
        exits.at(size_t(cargo)).resize(plan.racks.lastId() + 1);
    std::map<std::pair<PathwayId, RoomId>, int> ends;
    for (const Room &room : plan.rooms) {
        RoomWeaver weaver(plan, room.id, *this);
        for (const TrayUse cargo : cargoes)
            weaver.attachRacks(cargo);
        for (const Pathway &pathway : plan.pathways) {
            const PathwayEnd &end = pathway.a.room == room.id ? pathway.a : pathway.b;
            if (end.room != room.id)
                continue;
            const std::pair key(pathway.id, room.id);
            const int junction = ends[key] = int(junctions.size());
            junctions.append({room.id, Point{}});
            for (const TrayUse cargo : cargoes)
                entries.try_emplace(key, weaver.attachPathway(junction, end.entry, cargo));
            junctions[junction].second = entries.at(key);
        }
        weaver.finish();
    }
    for (const Pathway &pathway : plan.pathways) {
        const Point entry = entries.at({pathway.id, pathway.a.room});
        edges.append({ends.at({pathway.id, pathway.a.room}), ends.at({pathway.id, pathway.b.room}), allCargoes});
        stretches.append({entry, entry, {}, pathway.a.room, StretchKind::Pathway, pathway.length, pathway.id});
    }
}

} // namespace rackweave
