#include "model/core/hostlist.h"
#include "model/core/text.h"
#include "model/edits/bulkedits.h"
#include "model/plan/geometry.h"

#include <QSet>

namespace rackweave {
namespace {

using NameFields = QHash<QString, QString>;

/// One new name for each of `ids`, none of which another row has.
template <typename Row, typename FieldsOf>
QStringList namesByPattern(const Table<Row> &table, const QList<Id<Row>> &ids, const QString &pattern, int first,
                           FieldsOf fieldsOf)
{
    QStringList names;
    if (pattern.contains('[')) {
        names = expandHostList(pattern);
        if (names.size() != ids.size()) {
            throw Error(Tr::tr("The list gives %1 names for %2 items. Change its range.")
                            .arg(QString::number(names.size()), QString::number(ids.size())));
        }
    }
    while (names.size() < ids.size()) {
        const Row &row = table[ids[names.size()]];
        NameFields fields = fieldsOf(row);
        fields["n"] = QString::number(first + names.size());
        fields["name"] = row.name;
        names.append(fillTemplate(pattern, fields).simplified());
    }

    QSet<QString> taken;
    const QSet<Id<Row>> renamed(ids.begin(), ids.end());
    for (const Row &row : table) {
        if (!renamed.contains(row.id))
            taken.insert(row.name);
    }
    QSet<QString> given;
    for (const QString &name : std::as_const(names)) {
        if (name.isEmpty())
            throw Error(Tr::tr("A name cannot be empty."));
        if (taken.contains(name))
            throw Error(Tr::tr("The name %1 is taken. Change the pattern or the first number.").arg(name));
        if (given.contains(name))
            throw Error(Tr::tr("The pattern gives the name %1 twice. Add {n} to it.").arg(name));
        given.insert(name);
    }
    return names;
}

} // namespace

void renameDevicesByPattern(Plan &plan, const QList<DeviceId> &devices, const QString &pattern, int first)
{
    const QStringList names = namesByPattern(plan.devices(), devices, pattern, first, [&](const Device &device) {
        const RackId rack = device.place.rack;
        return NameFields{{"rack", rack ? plan.racks[rack].name : QString()},
                          {"u", rack ? QString::number(shownUnit(plan, device)) : QString()}};
    });
    for (qsizetype index = 0; index < devices.size(); ++index) {
        Device device = plan.devices()[devices[index]];
        device.name = names[index];
        plan.updateDevice(device);
    }
}

void renameRacksByPattern(Plan &plan, const QList<RackId> &racks, const QString &pattern, int first)
{
    const QStringList names = namesByPattern(plan.racks, racks, pattern, first, [&](const Rack &rack) {
        const auto [row, position] = gridSpot(plan.typeOf(rack), rack.center, gridOf(plan, rack.room));
        return NameFields{{"row", rowLetters(row)}, {"position", QString::number(position)}};
    });
    for (qsizetype index = 0; index < racks.size(); ++index)
        plan.racks.edit(racks[index]).name = names[index];
}

} // namespace rackweave
