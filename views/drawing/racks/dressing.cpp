#include "views/drawing/racks/bay.h"

#include <map>

namespace rackweave::canvas {
namespace {

/// A lead that has no lane in its gutter yet.
struct LooseLead {
    PlugShape from;
    Port to;
    /// The far plug, where this face shows it.
    std::optional<PlugShape> far;
    double startY = 0;
    double endY = 0;
    /// The switch that it runs to within the rack; none if it leaves.
    DeviceId hub;

    auto order() const { return std::tuple(!hub, hub, from.link ? 0 : 1, std::abs(endY - startY), from.port); }
};

/// The level at which a lead crosses the faceplate: just outside its row of cages.
double crossingLevel(const Plan &plan, const PlugShape &plug)
{
    constexpr double clearance = 1.5;
    const Device &device = plan.devices()[plug.port.device];
    const QRectF plate = toBayArea(deviceArea(plan, device, plug.side));
    // Along a flat server's lower edge, so that it does not seem to enter the other ports.
    if (device.role == Role::Host && plate.height() < 1.5 * unitHeight)
        return plate.bottom() - clearance;
    return plug.area.center().y() < plate.center().y() - 2 ? plug.area.top() - clearance
                                                           : plug.area.bottom() + clearance;
}

bool isOnRight(const PlugShape &plug, Face seenFrom)
{
    return (plug.area.center().x() > openingWidth / 2) == (plug.side == seenFrom);
}

Lead leadAlong(const LooseLead &loose, double laneX)
{
    const QPointF start = loose.from.area.center();
    Lead lead{loose.from.link, loose.from.cable, loose.from.port, loose.to, loose.from.side};
    lead.points = {start, {start.x(), loose.startY}, {laneX, loose.startY}, {laneX, loose.endY}};
    if (loose.far)
        lead.points << QPointF(loose.far->area.center().x(), loose.endY) << loose.far->area.center();
    return lead;
}

/// Short leads take the inner lanes, so that few cross.
void fillGutter(const Plan &plan, QList<LooseLead> leads, bool right, BayWiring &wiring)
{
    constexpr double margin = 5;
    std::sort(leads.begin(), leads.end(), [](const LooseLead &a, const LooseLead &b) { return a.order() < b.order(); });
    const double pitch = std::min(5.0, (gutterWidth - 2 * margin) / double(leads.size()));
    std::optional<std::pair<DeviceId, FabricId>> loomKey;
    double distance = margin + pitch / 2;
    for (const LooseLead &loose : std::as_const(leads)) {
        const double laneX = right ? openingWidth + distance : -distance;
        distance += pitch;
        wiring.leads.append(leadAlong(loose, laneX));
        const QRectF lane = QRectF(laneX - pitch / 2, loose.startY, pitch, loose.endY - loose.startY).normalized();
        const std::pair key(loose.hub, loose.from.link ? plan.links()[loose.from.link].fabric : FabricId{});
        if (std::exchange(loomKey, key) == key)
            wiring.looms.last().area |= lane;
        else
            wiring.looms.append({loose.from.link, loose.from.cable, loose.from.side, lane});
    }
}

} // namespace

void dressStrands(const Plan &plan, const Bay &bay, const QList<Strand> &strands, BayWiring &wiring)
{
    std::map<Port, const PlugShape *> plugs;
    for (const Strand &strand : strands)
        plugs[strand.here.port] = &strand.here;
    std::map<std::pair<Face, bool>, QList<LooseLead>> gutters;
    for (const Strand &strand : strands) {
        const PlugShape &here = strand.here;
        LooseLead loose{.from = here, .to = strand.there, .startY = crossingLevel(plan, here)};
        const auto far = plugs.find(strand.there);
        if (far == plugs.end()) {
            loose.endY = bay.trayY - bay.foot.y();
            gutters[{here.side, isOnRight(here, here.side)}].append(loose);
            continue;
        }
        // As runs are measured: down the side that is nearer to the switch's port.
        const PlugShape &there = *far->second;
        const auto rank = [&](const PlugShape &plug) {
            return std::pair(plan.linksOf(plug.port.device).size(), plug.port);
        };
        const PlugShape &hub = rank(here) < rank(there) ? there : here;
        if (here.side == there.side && &hub == &here)
            continue;
        loose.hub = hub.port.device;
        loose.endY = crossingLevel(plan, there);
        if (here.side == there.side)
            loose.far = there;
        else
            loose.endY = (loose.startY + loose.endY) / 2;
        gutters[{here.side, isOnRight(hub, here.side)}].append(loose);
    }
    for (const auto &[gutter, leads] : gutters)
        fillGutter(plan, leads, gutter.second, wiring);
}

} // namespace rackweave::canvas
