#include "model/core/limits.h"
#include "model/core/numbers.h"
#include "model/edits/bulkedits.h"
#include "model/edits/deviceedits.h"
#include "model/plan/cableends.h"
#include "model/plan/fabricspec.h"
#include "model/plan/geometry.h"
#include "model/plan/lookup.h"
#include "model/plan/ports.h"
#include "views/canvas/edits/selectionedits.h"
#include "views/panels/properties/sections.h"

#include <QLocale>

namespace rackweave {
namespace {

template <typename Value>
PropertyForm::Change<Value> changeEach(const QList<DeviceId> &devices,
                                       const std::function<void(Device &, const Value &)> &change)
{
    return [devices, change](Plan &plan, const Value &value) {
        for (const DeviceId id : devices) {
            Device device = plan.devices()[id];
            change(device, value);
            plan.updateDevice(std::move(device));
        }
    };
}

void addAdapterRows(const Inspection &view, const QList<DeviceId> &hosts)
{
    const std::optional fitted = commonValue(view.plan.devices(), hosts, [&](const Device &host) {
        QStringList names;
        for (const Part &adapter : view.plan.adapters[host.id])
            names.append(view.plan.types.device(adapter.type).name);
        return names.isEmpty() ? Tr::tr("None") : names.join('\n');
    });
    QStringList keys{{}, {}};
    QStringList choices{Tr::tr("Add or remove…"), Tr::tr("Remove the last one")};
    for (const DeviceType &type : view.catalog.devices) {
        if (type.kind == DeviceKind::Adapter) {
            keys.append(type.key);
            choices.append(type.name);
        }
    }
    view.form.choice("adapters", Tr::tr("Adapters"), choices, 0,
                     [hosts, keys, catalog = view.catalog](Plan &plan, int chosen) {
                         for (const DeviceId id : hosts) {
                             if (chosen == 1)
                                 removeLastAdapter(plan, id);
                             else if (chosen > 1)
                                 fitAdapter(plan, catalog, id, keys[chosen]);
                         }
                     });
    view.form.readout(Tr::tr("Fitted"), fitted);
}

/// Where the switches are in their fabric, as far as it has planes, pods or rails.
void addPositionRows(const Inspection &view, const QList<DeviceId> &switches)
{
    const auto add = [&](const QString &caption, int Device::*member) {
        const std::optional<int> number = commonValue(view.plan.devices(), switches, member);
        if (number != 0)
            view.form.readout(caption, number ? std::optional(QString::number(*number)) : std::nullopt);
    };
    add(Tr::tr("Plane"), &Device::plane);
    add(Tr::tr("Pod"), &Device::pod);
    add(Tr::tr("Rail"), &Device::rail);
}

void addDistanceRow(const Inspection &view, const QList<DeviceId> &devices)
{
    const LengthUnit unit = view.unit;
    const auto textOf = [unit](const Device &each) {
        return each.distance > Length{} ? formatLength(each.distance, unit) : QString();
    };
    view.form.text(
        "distance", Tr::tr("Distance"), commonValue(view.plan.devices(), devices, textOf),
        changeEach<QString>(devices,
                            [unit](Device &device, const QString &text) {
                                device.distance = parseLength(text, unit);
                                if (device.distance <= Length{})
                                    throw Error(Tr::tr(
                                        "External gear needs a distance: the way to it from the trays, like 40 m."));
                            }),
        Tr::tr("From the trays"));
}

void addSwitchRows(const Inspection &view, const QList<DeviceId> &switches)
{
    const Table<Device> &table = view.plan.devices();
    view.form.choice("tier", Tr::tr("Tier"),
                     {displayName(Role::Leaf), displayName(Role::Spine), displayName(Role::Core), Tr::tr("Any")},
                     commonValue(table, switches, [](const Device &each) { return tierOf(each.role) - 1; }),
                     changeEach<int>(switches, [](Device &device, int tier) {
                         device.role = QList{Role::Leaf, Role::Spine, Role::Core, Role::Switch}.at(tier);
                         if (device.role != Role::Leaf)
                             device.rail = device.pair = 0;
                     }));
    if (commonValue(table, switches, &Device::role) == Role::Leaf) {
        const auto ratioOf = [&](const Device &leaf) {
            const std::optional<Ratio> limit = ratioLimitOf(view.plan, leaf);
            return limit && limit != view.plan.fabrics[leaf.fabric].blocking ? limit->toString() : QString();
        };
        view.form.text(
            "blocking", Tr::tr("Ratio limit"), commonValue(table, switches, ratioOf),
            [switches](Plan &plan, const QString &text) {
                setRatioLimit(plan, switches, text.isEmpty() ? std::nullopt : std::optional(parseRatio(text)));
            },
            Tr::tr("As its fabric"));
        view.form.text(
            "pair", Tr::tr("Pair"),
            commonValue(table, switches,
                        [](const Device &each) { return each.pair > 0 ? QString::number(each.pair) : QString(); }),
            changeEach<QString>(switches,
                                [](Device &device, const QString &text) {
                                    device.pair = text.isEmpty() ? 0 : parseWholeNumber(text, 1, limits::switches);
                                }),
            Tr::tr("None"));
    }
    addPositionRows(view, switches);
    view.form.choice("airflow", Tr::tr("Airflow"),
                     {Tr::tr("To suit its position"), Tr::tr("In at the ports"), Tr::tr("Out at the ports")},
                     commonValue(table, switches, [](const Device &each) { return int(each.airflow); }),
                     changeEach<int>(switches, [](Device &device, int airflow) { device.airflow = Airflow(airflow); }));
    view.form.readout(Tr::tr("Fabric"), commonValue(table, switches, [&](const Device &each) {
                          return each.fabric ? view.plan.fabrics[each.fabric].name : Tr::tr("None");
                      }));
}

void addGpuAndCoolingRows(const Inspection &view, const QList<DeviceId> &devices)
{
    QMap<QString, int> gpus;
    for (const DeviceId id : devices) {
        if (const DeviceType &type = view.plan.typeOf(id); type.gpus > 0)
            gpus[type.gpuModel] += type.gpus;
    }
    QStringList counts;
    for (const auto &[model, count] : gpus.asKeyValueRange())
        counts.append(QLocale().toString(count) + (model.isEmpty() ? QString() : " × " + model));
    if (!counts.isEmpty())
        view.form.readout(Tr::tr("GPUs"), counts.join(", "));
    if (std::ranges::any_of(devices, [&](DeviceId id) { return view.plan.typeOf(id).liquidPercent > 0; })) {
        view.form.readout(Tr::tr("Heat to liquid"), commonValue(view.plan.devices(), devices, [&](const Device &each) {
                              return Tr::tr("%1%").arg(view.plan.typeOf(each).liquidPercent);
                          }));
    }
}

void addLinkList(const Inspection &view, DeviceId device)
{
    constexpr int mostListed = 130;
    const Plan &plan = view.plan;
    QMap<Port, QString> rows;
    for (const LinkId id : plan.linksOf(device)) {
        for (const Segment &segment : segmentsOf(plan.links()[id])) {
            const bool leaves = segment.from.device == device;
            if (!leaves && segment.to.device != device)
                continue;
            const Port &here = leaves ? segment.from : segment.to;
            const Port &there = leaves ? segment.to : segment.from;
            rows[here] += tableRow(portName(plan, here).toHtmlEscaped() + " → " + linkTo(plan.devices()[there.device]),
                                   linkTo(plan.cables[segment.cable]));
        }
    }
    if (rows.isEmpty())
        return;
    view.form.heading(Tr::tr("%n link(s)", nullptr, int(plan.linksOf(device).size())));
    QString html = wholeTable(rows.values().mid(0, mostListed).join(QString()));
    if (rows.size() > mostListed)
        html += Tr::tr("The cable table has the rest.").toHtmlEscaped();
    view.form.richText("links", html);
}

} // namespace

void addDeviceRows(const Inspection &view, const QList<DeviceId> &devices)
{
    const Plan &plan = view.plan;
    if (devices.size() == 1) {
        view.form.text("deviceName", Tr::tr("Name"), plan.devices()[devices.first()].name,
                       [devices](Plan &edited, const QString &name) { renameDevice(edited, devices.first(), name); });
    } else {
        view.form.text(
            "deviceNames", Tr::tr("Names"), QString(),
            [devices](Plan &edited, const QString &pattern) {
                renameDevicesByPattern(edited, canvas::devicesInOrder(edited, canvas::asSet(devices)), pattern);
            },
            Tr::tr("Such as node{n:03}"));
    }
    const std::optional isExternal =
        commonValue(plan.devices(), devices, [](const Device &each) { return each.role == Role::External; });
    if (isExternal == true)
        addDistanceRow(view, devices);
    if (isExternal == false) {
        addPlacementRows(view, devices);
        view.form.flag("tiedToRack", Tr::tr("Keep in rack"), commonValue(plan.devices(), devices, &Device::tiedToRack),
                       changeEach<bool>(devices, [](Device &device, bool tied) { device.tiedToRack = tied; }));
    }

    bool allSwitches = true;
    bool allHaveSlots = true;
    double watts = 0;
    for (const DeviceId id : devices) {
        const Device &device = plan.devices()[id];
        allSwitches = allSwitches && isSwitch(device.role);
        allHaveSlots = allHaveSlots && plan.typeOf(device).adapterSlots > 0;
        watts += powerOf(plan, device);
    }
    if (allSwitches)
        addSwitchRows(view, devices);
    if (allHaveSlots)
        addAdapterRows(view, devices);
    if (isExternal != true)
        view.form.readout(Tr::tr("Power"), Tr::tr("%1 W").arg(QLocale().toString(watts, 'f', 0)));
    addGpuAndCoolingRows(view, devices);
    addPowerRows(view, devices);
    addRecordRows(view, devices);
    if (devices.size() == 1)
        addLinkList(view, devices.first());
}

} // namespace rackweave
