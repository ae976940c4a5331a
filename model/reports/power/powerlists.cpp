#include "model/reports/power/powerlists.h"

#include "model/changes/plandiff.h"
#include "model/plan/assemblies.h"
#include "model/plan/geometry.h"
#include "model/power/loads.h"

#include <algorithm>
#include <cmath>

namespace rackweave {
namespace {

Cell roundedCell(double value, double steps)
{
    return std::round(value * steps) / steps;
}

/// Rounded up to millimeters, and empty where it is unknown.
Cell metersCell(Length length)
{
    const qint64 millimeters = (length.um + 999) / 1000;
    return millimeters > 0 ? Cell(double(millimeters) / 1000) : Cell();
}

Cell rackCell(const Plan &plan, const Device &device)
{
    return device.place.rack ? Cell(plan.racks[device.place.rack].name) : Cell();
}

bool cordIsPicked(const Plan &plan, const Cord &cord, const Picked &picked)
{
    return picked.cords.contains(cord.id) || picked.devices.contains(cord.device) || picked.devices.contains(cord.pdu)
        || picked.racks.contains(plan.devices()[cord.device].place.rack);
}

} // namespace

QList<CordId> cordsInScope(const Plan &plan, const Scope &scope)
{
    QList<CordId> cords;
    if (scope.fabric || plan.cords().isEmpty())
        return cords;
    const QList<CordId> changed = scope.since ? cordsToLabel(diffPlans(*scope.since, plan)) : QList<CordId>();
    for (const RackId rack : racksInScope(plan, {}) + QList{RackId{}}) {
        const qsizetype first = cords.size();
        for (const DeviceId device : plan.devicesIn(rack)) {
            for (const CordId id : plan.cordsOf(device)) {
                const Cord &cord = plan.cords()[id];
                if (cord.device == device && (scope.admits(cord.status) || scope.relabeled.cords.contains(id))
                    && (!scope.picked || cordIsPicked(plan, cord, *scope.picked))
                    && (!scope.since || std::ranges::binary_search(changed, id)))
                    cords.append(id);
            }
        }
        std::ranges::sort(cords.begin() + first, cords.end(), {}, [&](CordId id) {
            const Cord &cord = plan.cords()[id];
            return std::tuple(plan.devices()[cord.device].place.halfUnit, cord.device, cord.inlet);
        });
    }
    return cords;
}

Sheet powerSchedule(const Plan &plan)
{
    Sheet sheet{"power",
                QString("cable status device inlet rack pdu outlet outlet_type feed bank phase watts part route_m "
                        "length_m color pinned")
                    .split(' ')};
    for (const CordId id : cordsInScope(plan)) {
        const Cord &cord = plan.cords()[id];
        const Device &device = plan.devices()[cord.device];
        const Device &pdu = plan.devices()[cord.pdu];
        const Outlet outlet = outletOf(plan, cord);
        sheet.rows.append({cord.name, keyword(cord.status), device.name, cord.inlet + 1.0, rackCell(plan, device),
                           pdu.name, cord.outlet + 1.0, outlet.form, feedName(pdu.feed), bankName(outlet.bank),
                           phaseName(plan.typeOf(pdu).pdu.banks.at(outlet.bank).phase),
                           roundedCell(cordWatts(plan, cord)[allFeedsUp], 100), cord.part, metersCell(cord.run),
                           metersCell(cord.length), cord.color, QString(cord.pinned ? "true" : "false")});
    }
    return sheet;
}

Sheet loadSchedule(const Plan &plan)
{
    Sheet sheet{"loads", QString("pdu rack feed circuit amps worst_amps limit_amps").split(' ')};
    for (const RackId rack : racksInScope(plan, {}) + QList{RackId{}}) {
        for (const DeviceId id : pdusIn(plan, rack)) {
            const Device &pdu = plan.devices()[id];
            for (const CircuitLoad &circuit : circuitLoads(plan, id)) {
                sheet.rows.append({pdu.name, rackCell(plan, pdu), feedName(pdu.feed), circuit.name,
                                   roundedCell(circuit.amps[allFeedsUp], 100), roundedCell(circuit.worstAmps(), 100),
                                   roundedCell(circuit.limitAmps, 100)});
            }
        }
    }
    return sheet;
}

double RackServices::airBtuPerHour() const
{
    constexpr double perWatt = 3.412;
    return airWatts() * perWatt;
}

std::set<int> loadPercentsOf(const Plan &plan)
{
    std::set<int> loads{powerSpecOf(plan, {}).loadPercent};
    for (const Rack &rack : plan.racks)
        loads.insert(powerSpecOf(plan, rack.id).loadPercent);
    return loads;
}

QList<RackServices> rackServicesOf(const Plan &plan)
{
    QList<RackServices> all;
    for (const RackId rack : racksInScope(plan, {})) {
        RackServices services{rack, pdusIn(plan, rack)};
        services.inputs = inputsOf(plan, services.pdus);
        if (const AssemblyType *assembly = assemblyOf(plan, rack))
            services.inputs += QList<PduInput>(assembly->powerInputs, assembly->input);
        services.weightKg = loadOf(plan, rack).weightKg + plan.typeOf(rack).weightKg;
        for (const DeviceId id : plan.devicesIn(rack)) {
            const Device &device = plan.devices()[id];
            const double watts = powerOf(plan, device) * (powerSpecOf(plan, rack).loadPercent / 100.0);
            services.watts += watts;
            services.liquidWatts += watts * plan.typeOf(device).liquidPercent / 100;
        }
        all.append(services);
    }
    return all;
}

QString plugOf(const PduInput &input)
{
    return input.plug.isEmpty() ? describeInput(input) : input.plug;
}

QList<PduInput> inputsOf(const Plan &plan, const QList<DeviceId> &pdus)
{
    QList<PduInput> inputs;
    for (const DeviceId pdu : pdus)
        inputs.append(plan.typeOf(pdu).pdu.input);
    return inputs;
}

QString plugsText(const QList<PduInput> &inputs)
{
    QMap<QString, int> counts;
    for (const PduInput &input : inputs)
        ++counts[plugOf(input)];
    QStringList parts;
    for (const auto &[plug, count] : counts.asKeyValueRange())
        parts.append(QString("%1 × %2").arg(QString::number(count), plug));
    return parts.join("; ");
}

Sheet facilitiesSchedule(const Plan &plan)
{
    Sheet sheet{"facilities", QString("rack circuits plugs power_kw air_kw liquid_kw air_btu_h weight_kg").split(' ')};
    for (const RackServices &rack : rackServicesOf(plan)) {
        sheet.rows.append({plan.racks[rack.rack].name, double(rack.inputs.size()), plugsText(rack.inputs),
                           roundedCell(rack.watts / 1000, 1000), roundedCell(rack.airWatts() / 1000, 1000),
                           roundedCell(rack.liquidWatts / 1000, 1000), roundedCell(rack.airBtuPerHour(), 1),
                           roundedCell(rack.weightKg, 10)});
    }
    return sheet;
}

} // namespace rackweave
