#pragma once

#include "model/cabling/traygraph.h"
#include "model/plan/geometry.h"

#include <QHash>
#include <QImage>

#include <array>

namespace rackweave::canvas {

QPointF toScene(Point point);
Point toFloor(QPointF scene);
QRectF toScene(const Footprint &footprint);

/// The strip of a rack's footprint between two distances from its front, which are negative in the aisle.
QRectF stripOfRack(const QRectF &area, int rotation, double from, double to);

struct RackShape {
    RackId rack;
    QRectF area;
    int rotation = 0;
};

struct RackSummary {
    RackLoad load;
    /// What it is there for: cores or spines, else hosts, else whatever it holds. Empty for an empty rack.
    std::optional<Role> role;
};

/// The scene of the floor view, in millimeters. What is slow to work out is kept until it changes.
class FloorMap {
public:
    void setPlan(const Plan &plan);
    const Plan &plan() const { return m_plan; }
    /// Apart from the plan, since a hall's take too long for a frame.
    void setTrayLoads(const QList<TrayLoad> &loads);
    const QList<TrayLoad> &trayLoads() const { return m_trayLoads; }
    int mostCablesInATray() const { return m_mostCables; }

    const QList<RackShape> &racks() const { return m_racks; }
    QRectF rackRect(RackId rack) const;
    QRectF obstacleRect(ObstacleId obstacle) const;
    QRectF trayRect(TrayId tray) const;
    QRectF bounds() const { return m_bounds; }

    /// Empty without a picture.
    QRectF pictureRect() const;
    /// The picture, or a smaller copy that is at least this wide.
    const QImage &picture(double pixelsAcross) const;

    const RackSummary &summary(RackId rack) const;
    /// How many of the rack's devices and cable ends have each status.
    const std::array<int, 4> &statusCounts(RackId rack) const;
    /// Along the trays; empty where none joins them.
    QList<QPointF> way(RackId from, RackId to) const;

private:
    void forgetChanges(const Plan &before);
    void loadPicture();

    Plan m_plan;
    QList<RackShape> m_racks;
    QRectF m_bounds;
    QList<TrayLoad> m_trayLoads;
    int m_mostCables = 0;
    /// Each half as large as the one before.
    QList<QImage> m_pictures;
    mutable QHash<RackId, RackSummary> m_summaries;
    mutable QHash<RackId, std::array<int, 4>> m_statusCounts;
    mutable std::optional<TrayGraph> m_trayGraph;
    mutable QHash<std::pair<RackId, RackId>, QList<QPointF>> m_ways;
};

} // namespace rackweave::canvas
