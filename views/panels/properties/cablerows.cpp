#include "model/cabling/recable.h"
#include "model/cabling/runs.h"
#include "model/cabling/transceivers.h"
#include "model/edits/linkedits.h"
#include "model/plan/cableends.h"
#include "model/plan/geometry.h"
#include "model/plan/lookup.h"
#include "model/plan/placetext.h"
#include "model/plan/ports.h"
#include "model/reports/bill.h"
#include "views/panels/properties/sections.h"

namespace rackweave {
namespace {

QString whereabouts(const Plan &plan, const Device &device)
{
    if (!device.place.rack)
        return (hasPlace(device) ? placeText(plan, device) : Tr::tr("Not in a rack")).toHtmlEscaped();
    if (!takesUnits(plan, device))
        return linkTo(plan.racks[device.place.rack]) + ' ' + unitText(plan, device).toHtmlEscaped();
    return linkTo(plan.racks[device.place.rack]) + " U" + numberForTyping(shownUnit(plan, device));
}

QString plugRow(const Plan &plan, const QList<Port> &ports)
{
    const Device &device = plan.devices()[ports.first().device];
    QString names = portName(plan, ports.first());
    if (ports.size() > 1)
        names += (ports.size() > 2 ? " … " : ", ") + portName(plan, ports.last());
    return tableRow("<b>" + linkTo(device) + "</b> " + names.toHtmlEscaped(), whereabouts(plan, device));
}

void addPartRow(const Inspection &view, const QList<CableId> &cables)
{
    QStringList parts{{}};
    QStringList choices{Tr::tr("Cheapest that reaches")};
    for (const PartChoice &choice : fittingParts(view.plan, view.catalog, cables.first())) {
        parts.append(choice.stock.part);
        choices.append(formatLength(choice.stock.length, view.unit) + "  " + choice.stock.part);
    }
    const std::optional chosen = commonValue(
        view.plan.cables, cables, [](const Cable &cable) { return cable.partOverridden ? cable.part : QString(); });
    if (chosen && !parts.contains(*chosen)) {
        parts.append(*chosen);
        choices.append(*chosen);
    }
    view.form.choice("part", Tr::tr("Part choice"), choices, chosen ? int(parts.indexOf(*chosen)) : -1,
                     [cables, parts, catalog = view.catalog](Plan &plan, int index) {
                         for (const CableId id : cables)
                             overridePart(plan, catalog, id, parts[index]);
                     });
}

void addRunRow(const Inspection &view, const QList<CableId> &cables)
{
    const auto overrideOf = [&](const Cable &cable) {
        return cable.runOverride ? formatLength(*cable.runOverride, view.unit) : QString();
    };
    view.form.text(
        "run", Tr::tr("Run"), commonValue(view.plan.cables, cables, overrideOf),
        [cables, catalog = view.catalog, unit = view.unit](Plan &plan, const QString &text) {
            for (const CableId id : cables)
                overrideRun(plan, catalog, id, text.isEmpty() ? std::nullopt : std::optional(parseLength(text, unit)));
        },
        Tr::tr("As measured"));
}

void addPurchaseRows(const Inspection &view, const Cable &cable)
{
    if (const Price price = cablePrice(view.plan, cable))
        view.form.readout(Tr::tr("Price"), formatMoney(*price, view.plan.currency));
    QStringList modules;
    for (const CableEnd &end : endsOf(view.plan, cable.id)) {
        if (const Part *module = view.plan.transceivers.inCage(end.device(), end.ports.first().cage))
            modules.append(view.plan.types.transceiver(module->type).part());
    }
    if (!modules.isEmpty())
        view.form.readout(Tr::tr("Transceivers"), modules.join('\n'));
    if (const QString problem = cableProblem(view.plan, view.catalog, cable.id); !problem.isEmpty())
        view.form.richText("problem", "<img src=':/icons/warning.svg' height='14'> " + problem.toHtmlEscaped());
}

void addArithmetic(const Inspection &view, CableId cable)
{
    QString rows;
    for (const RunTerm &term : explainRun(view.plan, cable))
        rows += tableRow(term.what.toHtmlEscaped(), formatLength(term.length, view.unit).toHtmlEscaped());
    if (rows.isEmpty())
        return;
    view.form.heading(Tr::tr("Length"));
    view.form.richText("arithmetic", wholeTable(rows));
}

void addPanelChain(const Inspection &view, CableId cable)
{
    const Plan &plan = view.plan;
    const QList<LinkId> &links = plan.linksOf(cable);
    if (links.isEmpty() || plan.links()[links.first()].via.isEmpty())
        return;
    view.form.heading(Tr::tr("%n link(s) through panels", nullptr, int(links.size())));
    QStringList chains;
    for (const LinkId id : links) {
        QString rows = plugRow(plan, {plan.links()[id].a});
        for (const Segment &segment : segmentsOf(plan.links()[id])) {
            const Cable &each = plan.cables[segment.cable];
            rows += tableRow("&nbsp;↓ " + linkTo(each), formatLength(each.length, view.unit).toHtmlEscaped());
            rows += plugRow(plan, {segment.to});
        }
        chains.append(wholeTable(rows));
    }
    view.form.richText("chain", chains.join("<hr>"));
}

} // namespace

void addCableEnds(const Inspection &view, CableId cable)
{
    QString rows;
    for (const CableEnd &end : endsOf(view.plan, cable))
        rows += plugRow(view.plan, end.ports);
    view.form.richText("ends", wholeTable(rows));
}

void addCableRows(const Inspection &view, const QList<CableId> &cables)
{
    const Plan &plan = view.plan;
    view.form.readout(Tr::tr("Part"), commonValue(plan.cables, cables, [](const Cable &cable) {
                          return cable.part.isEmpty() ? Tr::tr("None") : cable.part;
                      }));
    addPartRow(view, cables);
    addRunRow(view, cables);
    if (cables.size() == 1) {
        addPurchaseRows(view, plan.cables[cables.first()]);
        addArithmetic(view, cables.first());
        addRecordRows(view, cables);
        addPanelChain(view, cables.first());
        return;
    }
    Length total;
    for (const CableId id : cables)
        total += plan.cables[id].length;
    view.form.readout(Tr::tr("Total length"), formatLength(total, view.unit));
    addRecordRows(view, cables);
}

} // namespace rackweave
