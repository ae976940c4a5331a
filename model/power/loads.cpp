#include "model/power/loads.h"

#include "model/core/arithmetic.h"
#include "model/plan/assemblies.h"
#include "model/plan/geometry.h"
#include "model/plan/placement.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rackweave {
namespace {

QString toOneDecimal(double value)
{
    return QLocale().toString(std::round(value * 10) / 10, 'f', QLocale::FloatingPointShortest);
}

} // namespace

const PowerSpec &powerSpecOf(const Plan &plan, RackId rack)
{
    return plan.roomOf(rack).power;
}

QList<DeviceId> pdusIn(const Plan &plan, RackId rack)
{
    QList<DeviceId> pdus;
    for (const DeviceId id : plan.devicesIn(rack)) {
        if (plan.devices()[id].role == Role::Pdu)
            pdus.append(id);
    }
    std::ranges::stable_sort(pdus, {}, [&](DeviceId id) { return plan.devices()[id].feed; });
    return pdus;
}

bool hasPdus(const Plan &plan)
{
    // The types answer at once for the many plans that have none.
    return std::ranges::any_of(plan.types.devices, [](const DeviceType &type) { return type.kind == DeviceKind::Pdu; })
        && std::any_of(plan.devices().begin(), plan.devices().end(),
                       [](const Device &device) { return device.role == Role::Pdu; });
}

QList<int> feedsInUse(const Plan &plan)
{
    std::array<bool, limits::feeds> used{};
    for (const Device &device : plan.devices())
        used[device.feed] = used[device.feed] || device.role == Role::Pdu;
    QList<int> feeds;
    for (int feed = 0; feed < limits::feeds; ++feed) {
        if (used[feed])
            feeds.append(feed);
    }
    return feeds;
}

QSet<RackId> racksWithChangedPower(const Plan &before, const Plan &after)
{
    QSet<RackId> racks;
    if (before.rooms != after.rooms || before.racks != after.racks) {
        for (const Rack &rack : after.racks) {
            if (before.racks.contains(rack.id) && powerSpecOf(before, rack.id) != powerSpecOf(after, rack.id))
                racks.insert(rack.id);
        }
    }
    const QList<DeviceId> devices =
        after.devices().changedSince(before.devices()) + after.adapters.holdersChangedSince(before.adapters);
    const QList<CordId> cords = after.cords().changedSince(before.cords());
    for (const Plan *plan : {&before, &after}) {
        const auto note = [&](DeviceId id) {
            if (!plan->devices().contains(id))
                return;
            const Device &device = plan->devices()[id];
            racks.insert(device.place.rack);
            for (const CordId cord : plan->cordsOf(device.chassis ? device.chassis : id))
                racks.insert(plan->devices()[plan->cords()[cord].pdu].place.rack);
        };
        std::ranges::for_each(devices, note);
        for (const CordId id : cords)
            note(plan->cords().contains(id) ? plan->cords()[id].device : DeviceId{});
    }
    return racks;
}

QString inletFormOf(const DeviceType &type)
{
    return type.powerInlet.isEmpty() ? QStringLiteral("c14") : type.powerInlet;
}

int suppliesNeeded(const DeviceType &type)
{
    return type.powerNeeded > 0 ? type.powerNeeded : divideUp(type.powerInlets, 2);
}

int nameplateWatts(const Plan &plan, const Device &device)
{
    int watts = powerOf(plan, device);
    for (const DeviceId host : hostsInChassis(plan, device.id))
        watts += powerOf(plan, plan.devices()[host]);
    return watts;
}

double plannedWatts(const Plan &plan, const Device &device)
{
    return nameplateWatts(plan, device) * (powerSpecOf(plan, device.place.rack).loadPercent / 100.0);
}

CordId cordInInlet(const Plan &plan, DeviceId device, int inlet)
{
    for (const CordId id : plan.cordsOf(device)) {
        if (const Cord &cord = plan.cords()[id]; cord.device == device && cord.inlet == inlet)
            return id;
    }
    return {};
}

CordId cordInOutlet(const Plan &plan, DeviceId pdu, int outlet)
{
    for (const CordId id : plan.cordsOf(pdu)) {
        if (const Cord &cord = plan.cords()[id]; cord.pdu == pdu && cord.outlet == outlet)
            return id;
    }
    return {};
}

QList<int> openInlets(const Plan &plan, const Device &device)
{
    QList<int> open;
    const int inlets = device.role == Role::Pdu || isFedByAssembly(plan, device) ? 0 : plan.typeOf(device).powerInlets;
    for (int inlet = 0; inlet < inlets; ++inlet) {
        if (!cordInInlet(plan, device.id, inlet))
            open.append(inlet);
    }
    return open;
}

int feedOf(const Plan &plan, const Cord &cord)
{
    return plan.devices()[cord.pdu].feed;
}

Outlet outletOf(const Plan &plan, const Cord &cord)
{
    return plan.typeOf(cord.pdu).pdu.outlet(cord.outlet);
}

CordsByFeed cordsByFeed(const Plan &plan, DeviceId device)
{
    CordsByFeed cords{};
    for (const CordId id : plan.cordsOf(device))
        ++cords[feedOf(plan, plan.cords()[id])];
    return cords;
}

ByOutage cordWatts(const Plan &plan, const Cord &cord)
{
    return cordShare(plannedWatts(plan, plan.devices()[cord.device]), cordsByFeed(plan, cord.device),
                     feedOf(plan, cord));
}

double worstCordAmps(const Plan &plan, const Cord &cord)
{
    return worstOf(cordWatts(plan, cord)) / bankVolts(plan.typeOf(cord.pdu).pdu, outletOf(plan, cord).bank);
}

QList<CircuitLoad> circuitLoads(const Plan &plan, DeviceId pdu, const CordFilter &isLeftOut)
{
    const PduType &type = plan.typeOf(pdu).pdu;
    PduMeter meter(type);
    for (const CordId id : plan.cordsOf(pdu)) {
        if (const Cord &cord = plan.cords()[id]; !isLeftOut || !isLeftOut(cord))
            meter.add(type.outlet(cord.outlet).bank, cordWatts(plan, cord));
    }
    return meter.loads();
}

std::optional<double> fullestCircuit(const Plan &plan, RackId rack, std::optional<int> outage)
{
    std::optional<double> fullest;
    for (const DeviceId pdu : pdusIn(plan, rack)) {
        for (const CircuitLoad &circuit : circuitLoads(plan, pdu)) {
            const double amps = outage ? circuit.amps[*outage] : circuit.worstAmps();
            fullest = std::max(fullest.value_or(0), amps / circuit.limitAmps);
        }
    }
    return fullest;
}

Supply supplyOf(const Plan &plan, const Device &device, int outage)
{
    if (device.role == Role::Pdu)
        return device.feed == outage ? Supply::Dark : Supply::Enough;
    const DeviceId fed = device.chassis && plan.cordsOf(device.id).isEmpty() ? device.chassis : device.id;
    const CordsByFeed cords = cordsByFeed(plan, fed);
    const int all = std::accumulate(cords.begin(), cords.end(), 0);
    if (all == 0)
        return Supply::Unplugged;
    const int live = all - (outage == allFeedsUp ? 0 : cords[outage]);
    return live == 0 ? Supply::Dark : live < suppliesNeeded(plan.typeOf(fed)) ? Supply::Short : Supply::Enough;
}

QString ampsText(double amps)
{
    return toOneDecimal(amps) + " A";
}

QString kilowattsText(double watts)
{
    return toOneDecimal(watts / 1000) + " kW";
}

QString describeInput(const PduInput &input)
{
    return (input.phases == 1 ? Tr::tr("%1 V, %2, one phase") : Tr::tr("%1 V, %2, three phases"))
        .arg(QString::number(input.volts), ampsText(input.amps));
}

QString planningFiguresNote()
{
    return Tr::tr(
        "These are planning figures, from nameplates at a power factor of 1. An electrician must confirm them.");
}

} // namespace rackweave
