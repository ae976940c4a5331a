#include "model/core/limits.h"
#include "model/exchange/import/importrun.h"

namespace rackweave {
namespace {

QString listedPlace(const DeviceRecord &device)
{
    return device.unit ? QString("%1 U%2").arg(device.rack, QString::number(*device.unit)) : device.rack;
}

/// The first word on each fact stands.
void addMention(DeviceRecord &device, const DeviceRecord &mention, ImportRun &run)
{
    device.type = device.type.isEmpty() ? mention.type : device.type;
    device.role = device.role ? device.role : mention.role;
    device.unknownRole = device.unknownRole.isEmpty() ? mention.unknownRole : device.unknownRole;
    if (device.asset.value(siteField).isEmpty())
        device.asset.set(siteField, mention.asset.value(siteField));
    if (mention.rack.isEmpty())
        return;
    const bool sameRack = device.rack.compare(mention.rack, Qt::CaseInsensitive) == 0;
    if (device.rack.isEmpty() || (sameRack && !device.unit)) {
        device.rack = mention.rack;
        device.unit = mention.unit;
        device.scope = mention.scope.isEmpty() ? device.scope : mention.scope;
    } else if (!sameRack || (mention.unit && mention.unit != device.unit)) {
        run.records.remarks.append(
            Tr::tr("%1: %2 is at %3 here. It stays at %4, as first listed.")
                .arg(run.ledger.describe(mention.where), device.name, listedPlace(mention), listedPlace(device)));
    }
}

} // namespace

void spellRacksAsPlanned(ImportRun &run)
{
    if (run.plan.racks.isEmpty())
        return;
    QHash<QString, QString> spellings;
    for (const Rack &rack : run.plan.racks)
        spellings.insert(rack.name.toLower(), rack.name);
    const auto respell = [&](QString &name) {
        if (!run.rackIds.contains(name))
            name = spellings.value(name.toLower(), name);
    };
    for (RackRecord &rack : run.records.racks)
        respell(rack.name);
    for (DeviceRecord &device : run.records.devices)
        respell(device.rack);
}

void mergeDeviceRecords(ImportRun &run)
{
    QList<DeviceRecord> merged;
    QHash<QString, qsizetype> indexes;
    QHash<QString, QString> spellings;
    for (const Device &device : run.plan.devices())
        spellings.insert(device.name.toLower(), device.name);
    bool hasRespelled = false;
    const auto respell = [&](QString &name) {
        if (indexes.contains(name) || run.deviceIds.contains(name))
            return;
        const QString listed = std::exchange(name, spellings.value(name.toLower(), name));
        hasRespelled = hasRespelled || name != listed;
    };

    if (!std::ranges::is_sorted(run.records.devices, {}, &DeviceRecord::mentioned))
        std::ranges::stable_sort(run.records.devices, {}, &DeviceRecord::mentioned);
    merged.reserve(run.records.devices.size());
    indexes.reserve(run.records.devices.size());
    for (DeviceRecord &device : run.records.devices) {
        respell(device.name);
        const qsizetype index = indexes.value(device.name, -1);
        if (index < 0) {
            indexes.insert(device.name, merged.size());
            spellings.insert(device.name.toLower(), device.name);
            merged.append(std::move(device));
        } else if (device.mentioned) {
            addMention(merged[index], device, run);
        } else {
            run.conflict(device.where,
                         Tr::tr("%1 is in %2 too.").arg(device.name, run.ledger.describe(merged.at(index).where)));
        }
    }
    if (constexpr int most = 2 * limits::hosts; merged.size() > most)
        throw Error(Tr::tr("The file names more than the limit of %1 devices.").arg(most));
    for (DeviceRecord &device : merged)
        respell(device.chassis);
    for (LinkRecord &link : run.records.links) {
        for (EndRecord *end : {&link.a, &link.b}) {
            if (hasRespelled || end->mention < 0)
                respell(end->device);
        }
        for (HopRecord &hop : link.via)
            respell(hop.panel.device);
    }
    for (CordRecord &cord : run.records.cords) {
        respell(cord.device);
        respell(cord.pdu);
    }
    run.records.devices = std::move(merged);
}

} // namespace rackweave
