#include "model/plan/disturbance.h"

#include "model/core/text.h"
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

/// The rows that move or go, whatever their status.
struct DisturbedRows {
    QSet<RackId> racks;
    QSet<DeviceId> devices;
    QSet<CableId> cables;
    QSet<CordId> cords;
};

DisturbedRows disturbedRows(const Plan &before, const Plan &after)
{
    const QSet<RackId> racks = goneOrDifferent(before.racks, after.racks, [](const Rack &a, const Rack &b) {
        return a.room != b.room || a.center != b.center || a.rotation != b.rotation;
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
    const QSet<CordId> cords = goneOrDifferent(before.cords(), after.cords(),
                                               [](const Cord &a, const Cord &b) {
                                                   return std::tie(a.device, a.inlet, a.pdu, a.outlet, a.part)
                                                       != std::tie(b.device, b.inlet, b.pdu, b.outlet, b.part);
                                               })
        - QSet<CordId>(before.cordsOf({}).begin(), before.cordsOf({}).end());
    return {racks, devices, cables, cords};
}

template <typename Row> QStringList orderedNames(const Table<Row> &table, const QSet<Id<Row>> &ids)
{
    QStringList names;
    for (const Id<Row> id : ids) {
        if (table[id].status == Status::Ordered)
            names.append(table[id].name);
    }
    std::sort(names.begin(), names.end(), naturalLess);
    return names;
}

int orderedPartsFreed(const PartTable &before, const PartTable &after)
{
    QSet<PartId> old;
    for (const Part &part : before.stock())
        old.insert(part.id);
    return int(std::ranges::count_if(
        after.stock(), [&](const Part &part) { return part.status == Status::Ordered && !old.contains(part.id); }));
}

} // namespace

Disturbance disturbanceBetween(const Plan &before, const Plan &after)
{
    const DisturbedRows rows = disturbedRows(before, after);
    return {countInPlace(before.racks, rows.racks), countInPlace(before.devices(), rows.devices),
            countInPlace(before.cables, rows.cables) + countInPlace(before.cords(), rows.cords)};
}

QString orderChanges(const Plan &before, const Plan &after)
{
    DisturbedRows rows = disturbedRows(before, after);
    rows.devices += goneOrDifferent(before.devices(), after.devices(),
                                    [](const Device &a, const Device &b) { return a.type != b.type; });
    const QSet<CableId> unneeded =
        goneOrDifferent(before.cables, after.cables, [](const Cable &a, const Cable &b) { return a.part != b.part; });
    QStringList lines;
    if (const QStringList names = orderedNames(before.cables, unneeded); !names.isEmpty())
        lines.append(Tr::tr("%n ordered cable(s) no longer needed there, and used elsewhere or kept in stock: %1.",
                            nullptr, int(names.size()))
                         .arg(listSome(names, 12)));
    if (const QStringList names = orderedNames(before.cables, rows.cables - unneeded); !names.isEmpty())
        lines.append(Tr::tr("%n ordered cable(s) with other ends, and so new labels: %1.", nullptr, int(names.size()))
                         .arg(listSome(names, 12)));
    if (const QStringList names = orderedNames(before.cords(), rows.cords); !names.isEmpty())
        lines.append(Tr::tr("%n ordered power cord(s) moved, or kept in stock: %1.", nullptr, int(names.size()))
                         .arg(listSome(names, 12)));
    if (const QStringList names = orderedNames(before.racks, rows.racks) + orderedNames(before.devices(), rows.devices);
        !names.isEmpty())
        lines.append(Tr::tr("Ordered gear that is moved, replaced or removed: %1.").arg(listSome(names, 12)));
    if (const int parts = orderedPartsFreed(before.adapters, after.adapters)
            + orderedPartsFreed(before.transceivers, after.transceivers);
        parts > 0)
        lines.append(
            Tr::tr("%n ordered transceiver(s) and adapter(s) no longer needed, and kept in stock.", nullptr, parts));
    return lines.join('\n');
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
