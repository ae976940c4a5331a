#pragma once

#include "model/plan/plan.h"
#include "views/drawing/power/powershapes.h"
#include "views/drawing/style/selection.h"

namespace rackweave::canvas {

/// Something in a view that can be pointed at.
struct Item {
    /// What a click on it selects.
    Selection selection;
    QRectF area;
    /// The device that it is, or that the port is on.
    DeviceId device;
    std::optional<Port> port;
    /// The link on that port.
    LinkId link;
    std::optional<Socket> socket;

    static Item ofDevice(DeviceId device, const QRectF &area) { return {{.devices = {device}}, area, device}; }
    bool isEmpty() const { return selection.isEmpty(); }
    bool operator==(const Item &) const = default;
};

bool includes(const Selection &whole, const Selection &part);
void unite(Selection &selection, const Selection &more);
/// Takes `part` out if all of it is in, and otherwise adds it.
Selection toggled(Selection selection, const Selection &part);

/// "A03 U12"; for unplaced gear, words that say so.
QString describePlace(const Plan &plan, const Device &device, LengthUnit unit = LengthUnit::Meters);
/// Its id, length and part.
QString describeCable(const Plan &plan, CableId cable, LengthUnit unit);
/// Lines for a tooltip, the name first.
QStringList describeItem(const Plan &plan, const Item &item, LengthUnit unit);

} // namespace rackweave::canvas
