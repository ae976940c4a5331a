#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// Its name, or "Room 1" for the only room of a plan while it has none.
QString roomName(const Room &room);
/// For papers and messages: empty in a plan of one room without a name, and for RackId{}.
QString roomNameOf(const Plan &plan, RackId rack);
/// "Rack A01", or "Rack A01 in East" in a plan of several rooms.
QString rackTitle(const Plan &plan, RackId rack);
/// In any letter case; none if there is no such room.
RoomId findRoom(const Plan &plan, const QString &name);
/// The same for a brief or a list, where no name means the first room.
RoomId roomNamed(const Plan &plan, const QString &name);
/// Null if no pathway joins the two directly.
const Pathway *pathwayBetween(const Plan &plan, RoomId a, RoomId b);
QList<RackId> racksIn(const Plan &plan, RoomId room);

/// One room, or rooms with pathways between them, through others too.
bool areJoined(const Plan &plan, RoomId a, RoomId b);

/// The corners: "0 0; 12 0; 12 8".
QString outlineText(const QList<Point> &outline, LengthUnit unit = LengthUnit::Meters);
/// A comma or a space parts x from y.
Point parsePoint(const QString &text, LengthUnit unit = LengthUnit::Meters);
/// It refuses what outlineProblem() does.
QList<Point> parseOutline(const QString &text, LengthUnit unit = LengthUnit::Meters);
/// Why these corners are not the walls of a room, or empty. No corners at all are fine.
QString outlineProblem(const QList<Point> &outline);

/// A length that may have a minus sign.
Length parseCoordinate(const QString &text, LengthUnit unit = LengthUnit::Meters);

QString displayName(ObstacleKind kind);
QString displayName(TrayUse use);

} // namespace rackweave
