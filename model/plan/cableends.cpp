#include "model/plan/cableends.h"

#include "model/plan/ports.h"

namespace rackweave {
namespace {

QList<CableEnd> trunkEnds(const TrunkEnds &trunk)
{
    CableEnd near;
    for (int offset = 0; offset < trunk.ports; ++offset) {
        near.ports.append({trunk.a.device, trunk.a.cage + offset});
        near.farPorts.append({trunk.b.device, trunk.b.cage + offset});
    }
    return {near, {near.farPorts, near.ports}};
}

void addToPlug(QList<CableEnd> &ends, const Port &port, const Port &far, bool wholeDevice)
{
    for (CableEnd &end : ends) {
        if (wholeDevice ? end.device() == port.device : end.ports.first().sameCage(port)) {
            end.ports.append(port);
            end.farPorts.append(far);
            return;
        }
    }
    ends.append({{port}, {far}});
}

/// Whether the splitter's head is at the `to` side of the first segment.
bool headIsAtTo(const QList<Segment> &segments)
{
    const Segment &first = segments.first();
    const auto sharing = [&](const Port &port) {
        int count = 0;
        for (const Segment &segment : segments) {
            for (const Port &other : {segment.from, segment.to})
                count += int(other.sameCage(port)) + int(other.device == port.device);
        }
        return std::pair(count, port.ways);
    };
    return sharing(first.to) > sharing(first.from);
}

} // namespace

QList<Segment> segmentsOf(const Link &link)
{
    QList<Segment> segments{{link.cable, link.a, link.b}};
    for (const PanelHop &hop : link.via) {
        segments.last().to = hop.port;
        segments.append({hop.cable, hop.port, link.b});
    }
    return segments;
}

QList<CableEnd> endsOf(const Plan &plan, CableId cable)
{
    const Cable &row = plan.cables[cable];
    if (row.trunk)
        return trunkEnds(*row.trunk);

    QList<Segment> segments;
    for (const LinkId id : plan.linksOf(cable)) {
        for (const Segment &segment : segmentsOf(plan.links()[id])) {
            if (segment.cable == cable)
                segments.append(segment);
        }
    }
    if (segments.isEmpty())
        return {};

    const CableFamily *family = plan.familyOf(row);
    const bool isSplitter = segments.size() > 1 || (family && family->legs() > 1);
    const Port head = isSplitter && headIsAtTo(segments) ? segments.first().to : segments.first().from;
    for (Segment &segment : segments) {
        if (segment.from.device != head.device || (segment.to.sameCage(head) && !segment.from.sameCage(head)))
            std::swap(segment.from, segment.to);
    }
    std::sort(segments.begin(), segments.end(), [](const Segment &a, const Segment &b) { return a.from < b.from; });

    QList<CableEnd> ends;
    QList<CableEnd> tails;
    for (const Segment &segment : segments) {
        // An imported switch has a cage for each port name, so its splitter's head spans several.
        addToPlug(ends, segment.from, segment.to, true);
        if (family && family->tailWays == 1)
            tails.append({{segment.to}, {segment.from}});
        else
            addToPlug(tails, segment.to, segment.from, false);
    }
    return ends + tails;
}

QList<CableId> cablesOf(const Plan &plan, DeviceId device)
{
    QList<CableId> cables;
    for (const LinkId id : plan.linksOf(device)) {
        for (const Segment &segment : segmentsOf(plan.links()[id])) {
            if (segment.cable && (segment.from.device == device || segment.to.device == device))
                cables.append(segment.cable);
        }
    }
    if (plan.devices()[device].role == Role::Panel) {
        for (const Cable &cable : plan.cables) {
            if (cable.trunk && (cable.trunk->a.device == device || cable.trunk->b.device == device))
                cables.append(cable.id);
        }
    }
    std::sort(cables.begin(), cables.end());
    cables.erase(std::unique(cables.begin(), cables.end()), cables.end());
    return cables;
}

FabricId fabricOf(const Plan &plan, CableId cable)
{
    const QList<LinkId> &links = plan.linksOf(cable);
    return links.isEmpty() ? FabricId{} : plan.links()[links.first()].fabric;
}

} // namespace rackweave
