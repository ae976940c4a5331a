#include "model/plan/ownfields.h"

namespace rackweave {
namespace {

QString ownFieldName(const QString &key)
{
    return key.mid(AssetRecord::fieldPrefix.size());
}

qsizetype findOwnField(const Plan &plan, const QString &name)
{
    const auto found = std::ranges::find_if(plan.ownFields, [&](const QString &field) {
        return field.compare(name.simplified(), Qt::CaseInsensitive) == 0;
    });
    return found == plan.ownFields.end() ? -1 : found - plan.ownFields.begin();
}

/// With an empty `to`, the values are dropped.
void moveRecordValues(Plan &plan, const QString &from, const QString &to)
{
    const auto moveIn = [&](const auto &table) {
        for (const auto id : table.ids()) {
            const QString text = table[id].record.value(from);
            if (text.isEmpty())
                continue;
            setRecordValue(plan, id, from, {});
            if (!to.isEmpty())
                setRecordValue(plan, id, to, text);
        }
    };
    moveIn(plan.racks);
    moveIn(plan.devices());
    moveIn(plan.cables);
    for (const CableId id : plan.looseCables.ids()) {
        AssetRecord &record = plan.looseCables.edit(id).record;
        const QString text = record.value(from);
        record.set(from, {});
        if (!to.isEmpty())
            record.set(to, text);
    }
}

} // namespace

QStringList recordKeys(const Plan &plan)
{
    QStringList keys{AssetRecord::serial, AssetRecord::assetTag, AssetRecord::notes};
    for (const QString &name : plan.ownFields)
        keys.append(AssetRecord::fieldPrefix + name);
    return keys;
}

bool isRecordKey(const QString &key)
{
    return key == AssetRecord::serial || key == AssetRecord::assetTag || key == AssetRecord::notes
        || key.startsWith(AssetRecord::fieldPrefix);
}

QString recordTitle(const QString &key)
{
    if (key == AssetRecord::serial)
        return Tr::tr("Serial number");
    if (key == AssetRecord::assetTag)
        return Tr::tr("Asset tag");
    return key == AssetRecord::notes ? Tr::tr("Notes") : ownFieldName(key);
}

QString ownFieldKeyIn(const QString &header)
{
    const QString name = header.section(':', 1).simplified();
    const bool isField = header.section(':', 0, 0).trimmed().compare("field", Qt::CaseInsensitive) == 0;
    return isField && !name.isEmpty() ? AssetRecord::fieldPrefix + name : QString();
}

QString useOwnField(Plan &plan, const QString &name)
{
    constexpr int mostFields = 200;
    if (const qsizetype index = findOwnField(plan, name); index >= 0)
        return AssetRecord::fieldPrefix + plan.ownFields.at(index);
    if (name.simplified().isEmpty())
        throw Error(Tr::tr("Give the field a name, such as Owner."));
    if (plan.ownFields.size() >= mostFields)
        throw Error(Tr::tr("A plan can have at most %1 fields of your own.").arg(mostFields));
    plan.ownFields.append(name.simplified());
    return AssetRecord::fieldPrefix + plan.ownFields.last();
}

void addOwnField(Plan &plan, const QString &name)
{
    for (const QString &key : recordKeys(plan)) {
        if (recordTitle(key).compare(name.simplified(), Qt::CaseInsensitive) == 0)
            throw Error(Tr::tr("The plan already has a field \"%1\". Choose another name.").arg(recordTitle(key)));
    }
    useOwnField(plan, name);
}

void renameOwnField(Plan &plan, const QString &key, const QString &name)
{
    const qsizetype index = findOwnField(plan, ownFieldName(key));
    if (index < 0)
        return;
    plan.ownFields.removeAt(index);
    addOwnField(plan, name);
    plan.ownFields.move(plan.ownFields.size() - 1, index);
    moveRecordValues(plan, key, AssetRecord::fieldPrefix + plan.ownFields.at(index));
}

void removeOwnField(Plan &plan, const QString &key)
{
    plan.ownFields.removeAll(ownFieldName(key));
    moveRecordValues(plan, key, {});
}

void setRecordValue(Plan &plan, RackId rack, const QString &key, const QString &text)
{
    plan.racks.edit(rack).record.set(key, text);
}

void setRecordValue(Plan &plan, DeviceId device, const QString &key, const QString &text)
{
    Device changed = plan.devices()[device];
    changed.record.set(key, text);
    plan.updateDevice(std::move(changed));
}

void setRecordValue(Plan &plan, CableId cable, const QString &key, const QString &text)
{
    plan.cables.edit(cable).record.set(key, text);
}

} // namespace rackweave
