#include "model/catalog/unconfirmed.h"
#include "model/plan/assemblies.h"
#include "model/power/loads.h"
#include "model/reports/power/powerlists.h"
#include "views/drawing/paperwork/powerpapers.h"

#include <QLocale>

#include <map>

namespace rackweave {
namespace {

QString facilityFigure(double value, int decimals)
{
    return QLocale().toString(value, 'f', decimals);
}

QList<Cell> servicesRow(const QString &name, const RackServices &rack)
{
    return {name,
            plugsText(rack.inputs),
            facilityFigure(rack.watts / 1000, 1),
            facilityFigure(rack.airWatts() / 1000, 1),
            facilityFigure(rack.airBtuPerHour(), 0),
            facilityFigure(rack.liquidWatts / 1000, 1),
            facilityFigure(rack.weightKg, 0)};
}

ByOutage wattsThrough(const Plan &plan, const QList<DeviceId> &pdus)
{
    ByOutage sum{};
    for (const DeviceId pdu : pdus) {
        for (const CordId cord : plan.cordsOf(pdu))
            std::ranges::transform(sum, cordWatts(plan, plan.cords()[cord]), sum.begin(), std::plus());
    }
    return sum;
}

void addFeedTable(PagedDocument &document, const Plan &plan, const QList<DeviceId> &pdus)
{
    std::map<int, QList<DeviceId>> byFeed;
    for (const DeviceId pdu : pdus)
        byFeed[plan.devices()[pdu].feed].append(pdu);
    Sheet sheet{{}, {Tr::tr("Feed"), Tr::tr("Circuits"), "kW", Tr::tr("kW, another feed lost")}, {}};
    for (const auto &[feed, own] : byFeed) {
        const ByOutage watts = wattsThrough(plan, own);
        sheet.rows.append({feedName(feed), plugsText(inputsOf(plan, own)), facilityFigure(watts[allFeedsUp] / 1000, 1),
                           facilityFigure(worstOf(watts) / 1000, 1)});
    }
    document.addHeading(Tr::tr("Feeds"));
    document.addTable(sheet, {.rightAligned = {2, 3}});
}

void addCircuitTable(PagedDocument &document, const Plan &plan, const QList<DeviceId> &pdus)
{
    Sheet sheet{{},
                {Tr::tr("Rack"), Tr::tr("PDU"), Tr::tr("Feed"), Tr::tr("Supply"), Tr::tr("Plug"), "kW",
                 Tr::tr("Busiest line"), Tr::tr("Another feed lost"), Tr::tr("Limit")},
                {}};
    TableStyle style{.rightAligned = {5, 6, 7, 8}};
    for (const DeviceId id : pdus) {
        const Device &pdu = plan.devices()[id];
        const PduInput &input = plan.typeOf(pdu).pdu.input;
        CircuitLoad busiest;
        for (const CircuitLoad &circuit : circuitLoads(plan, id)) {
            for (size_t outage = 0; circuit.isLine && outage < circuit.amps.size(); ++outage) {
                busiest.amps[outage] = std::max(busiest.amps[outage], circuit.amps[outage]);
                busiest.limitAmps = circuit.limitAmps;
            }
        }
        if (busiest.isOverloaded())
            style.boldRows.append(sheet.rows.size());
        sheet.rows.append({plan.racks[pdu.place.rack].name, pdu.name, feedName(pdu.feed), describeInput(input),
                           input.plug, facilityFigure(wattsThrough(plan, {id})[allFeedsUp] / 1000, 1),
                           ampsText(busiest.amps[allFeedsUp]), ampsText(busiest.worstAmps()),
                           ampsText(busiest.limitAmps)});
    }
    document.addHeading(Tr::tr("Circuits"));
    document.addTable(sheet, style);
}

/// Returns the watts that come in through these inputs.
double addAssemblyTable(PagedDocument &document, const Plan &plan)
{
    Sheet sheet{{}, {Tr::tr("Rack"), Tr::tr("Assembly"), Tr::tr("Inputs"), Tr::tr("Supply"), Tr::tr("Plug"), "kW"}, {}};
    QStringList doubts;
    double watts = 0;
    for (const RackServices &rack : rackServicesOf(plan)) {
        const AssemblyType *assembly = assemblyOf(plan, rack.rack);
        if (!assembly || assembly->powerInputs == 0)
            continue;
        const QString &name = nameOf(*assembly);
        sheet.rows.append({plan.racks[rack.rack].name, name, double(assembly->powerInputs),
                           describeInput(assembly->input), assembly->input.plug, facilityFigure(rack.watts / 1000, 1)});
        if (!assembly->unconfirmed.isEmpty())
            doubts.append(name + ". " + Tr::tr("Unconfirmed: %1.").arg(unconfirmedText(assembly->unconfirmed)));
        watts += rack.watts;
    }
    if (sheet.rows.isEmpty())
        return 0;
    document.addHeading(Tr::tr("Racks with power inputs of their own"));
    document.addTable(sheet, {.rightAligned = {2, 5}});
    doubts.removeDuplicates();
    for (const QString &doubt : std::as_const(doubts))
        document.addParagraph(doubt);
    return watts;
}

} // namespace

PagedDocument facilitiesPages(const Plan &plan)
{
    PagedDocument document(plan, Tr::tr("Facilities sheet"));
    document.addSection(Tr::tr("Power, heat and weight"));
    document.addParagraph(planningFiguresNote());
    QStringList shares;
    for (const int load : loadPercentsOf(plan))
        shares.append(QString::number(load));
    document.addParagraph(Tr::tr("Gear counts at %1% of its nameplate. Weights include the racks, but no cables.")
                              .arg(shares.join(" / ")));
    Sheet sheet{{},
                {Tr::tr("Rack"), Tr::tr("Circuits"), "kW", Tr::tr("To air, kW"), Tr::tr("To air, BTU/h"),
                 Tr::tr("To liquid, kW"), Tr::tr("Weight, kg")},
                {}};
    RackServices total;
    for (const RackServices &rack : rackServicesOf(plan)) {
        sheet.rows.append(servicesRow(plan.racks[rack.rack].name, rack));
        total.pdus += rack.pdus;
        total.inputs += rack.inputs;
        total.watts += rack.watts;
        total.liquidWatts += rack.liquidWatts;
        total.weightKg += rack.weightKg;
    }
    sheet.rows.append(servicesRow(Tr::tr("Total"), total));
    document.addTable(sheet, {.rightAligned = {2, 3, 4, 5, 6}, .boldRows = {sheet.rows.size() - 1}});
    const double ownWatts = addAssemblyTable(document, plan);
    if (total.pdus.isEmpty())
        return document;
    addFeedTable(document, plan, total.pdus);
    if (const double missing = total.watts - ownWatts - wattsThrough(plan, total.pdus)[allFeedsUp]; missing >= 1) {
        document.addParagraph(
            Tr::tr("Gear that is plugged into no PDU draws another %1, which the feeds and circuits leave out.")
                .arg(kilowattsText(missing)));
    }
    addCircuitTable(document, plan, total.pdus);
    return document;
}

} // namespace rackweave
