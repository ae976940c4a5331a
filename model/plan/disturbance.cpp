#include "model/plan/disturbance.h"

#include "model/plan/cableends.h"

#include <QSet>

namespace rackweave {
namespace {

template <typename Row> int countInPlace(const Table<Row> &table, const QSet<Id<Row>> &ids)
{
    return int(std::count_if(ids.begin(), ids.end(),
                             [&](Id<Row> id) { return table.contains(id) && isInPlace(table[id].status); }));
}

/// The rows of `before` that are gone from `after`, or that `differ` there.
template <typename Row, typename Differ>
QSet<Id<Row>> goneOrDifferent(const Table<Row> &before, const Table<Row> &after, Differ differ)
{
    QSet<Id<Row>> ids;
    for (const Id<Row> id : after.changedSince(before)) {
        if (before.contains(id) && (!after.contains(id) || differ(before[id], after[id])))
            ids.insert(id);
    }
    return ids;
}

} // namespace

Disturbance disturbanceBetween(const Plan &before, const Plan &after)
{
    const QSet<RackId> racks = goneOrDifferent(before.racks, after.racks, [](const Rack &a, const Rack &b) {
        return a.center != b.center || a.rotation != b.rotation;
    });
    // Saying where unplaced gear stands moves nothing.
    QSet<DeviceId> devices = goneOrDifferent(before.devices(), after.devices(), [](const Device &a, const Device &b) {
        return a.place.rack && a.place != b.place;
    });
    QSet<CableId> cables =
        goneOrDifferent(before.cables, after.cables, [](const Cable &a, const Cable &b) { return a.trunk != b.trunk; });
    for (const DeviceId device : std::as_const(devices)) {
        for (const CableId cable : cablesOf(before, device))
            cables.insert(cable);
    }
    for (const RackId rack : racks) {
        for (const DeviceId device : before.devicesIn(rack)) {
            devices.insert(device);
            for (const CableId cable : cablesOf(before, device)) {
                const auto isElsewhere = [&](const CableEnd &end) {
                    return before.devices()[end.device()].place.rack != rack;
                };
                if (std::ranges::any_of(endsOf(before, cable), isElsewhere))
                    cables.insert(cable);
            }
        }
    }
    const auto isReplugged = [](const Link &a, const Link &b) { return a.a != b.a || a.b != b.b || a.via != b.via; };
    for (const LinkId link : goneOrDifferent(before.links(), after.links(), isReplugged)) {
        for (const Segment &segment : segmentsOf(before.links()[link])) {
            if (segment.cable && !before.cables[segment.cable].trunk)
                cables.insert(segment.cable);
        }
    }
    return {countInPlace(before.racks, racks), countInPlace(before.devices(), devices),
            countInPlace(before.cables, cables)};
}

void requireConsentToDisturb(const Plan &before, const Plan &after, Consent consent)
{
    if (consent == Consent::Given)
        return;
    const Disturbance disturbed = disturbanceBetween(before, after);
    QStringList parts;
    if (disturbed.racks > 0)
        parts.append(Tr::tr("%n rack(s)", nullptr, disturbed.racks));
    if (disturbed.devices > 0)
        parts.append(Tr::tr("%n device(s)", nullptr, disturbed.devices));
    if (disturbed.cables > 0)
        parts.append(Tr::tr("%n cable(s)", nullptr, disturbed.cables));
    if (!parts.isEmpty())
        throw ConsentNeeded(Tr::tr("This moves or removes what is installed or existing: %1.").arg(parts.join(", ")));
}

} // namespace rackweave
