#pragma once

#include "model/plan/plan.h"

#include <memory>

namespace rackweave {

/// The shortest ways between racks. A rack that is not under a tray joins the nearest at right angles.
/// It caches as it is asked, so each thread needs its own.
class TrayGraph {
public:
    /// A stretch of tray between two junctions; `tray` is none for a rack's spur.
    struct Stretch {
        Point from;
        Point to;
        TrayId tray;
    };

    explicit TrayGraph(const Plan &plan);
    ~TrayGraph();
    TrayGraph(const TrayGraph &) = delete;
    TrayGraph &operator=(const TrayGraph &) = delete;

    /// Empty where no tray joins them. One search serves all calls with the same `from`.
    std::optional<Length> distance(RackId from, RackId to);
    /// Indexes into stretches(), in order from `from`.
    QList<int> way(RackId from, RackId to);
    /// The corners of that way, with both drop points.
    QList<Point> polyline(RackId from, RackId to);
    const QList<Stretch> &stretches() const;

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

/// What lies in one stretch of tray.
struct TrayLoad {
    TrayGraph::Stretch stretch;
    int cables = 0;
    /// The cables' cross-section over the tray's; 0 for a spur.
    double fill = 0;
};

/// One for each stretch.
QList<TrayLoad> trayLoads(const Plan &plan);

} // namespace rackweave
