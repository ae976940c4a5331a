#include "views/drawing/proposal/proposal.h"

#include "model/analysis/checks.h"
#include "model/analysis/figures.h"
#include "model/core/text.h"
#include "model/reports/bill/quotation.h"
#include "model/reports/floorfigures.h"
#include "model/reports/install/scope.h"
#include "model/reports/papersettings.h"
#include "views/drawing/pages/pagestyle.h"
#include "views/drawing/paperwork/billpages.h"
#include "views/drawing/proposal/cover.h"
#include "views/drawing/sheets/sheets.h"

#include <QPainter>

#include <algorithm>

namespace rackweave {
namespace {

struct SummaryTile {
    QString figure;
    QString unit;
    QString caption;
    bool dark = false;
};

QList<SummaryTile> summaryTiles(const Plan &plan, const PlanFigures &figures, const Bill &bill)
{
    constexpr double squareFeetInSquareMeter = 10.7639;
    const QString heat = figures.liquidWatts > 0
        ? Tr::tr("Heat, %1 of it to liquid").arg(percentText(figures.liquidWatts / figures.watts))
        : Tr::tr("Heat");
    QList<SummaryTile> tiles{{roundedText(figures.hosts), {}, Tr::tr("Host(s)", nullptr, figures.hosts)}};
    if (figures.gpus > 0)
        tiles.append({roundedText(figures.gpus), {}, Tr::tr("GPUs")});
    else
        tiles.append({roundedText(plan.cables.size()), {}, Tr::tr("Network cables")});
    tiles.append({{roundedText(figures.racks), {}, Tr::tr("Rack(s)", nullptr, figures.racks)},
                  {roundedText(figures.floorSquareMeters), "m²",
                   Tr::tr("Floor area with aisles (%1 sq ft)")
                       .arg(roundedText(figures.floorSquareMeters * squareFeetInSquareMeter, 0))},
                  {roundedText(figures.weightKg, 0), "kg", Tr::tr("Weight")},
                  {roundedText(figures.watts / 1000), "kW", Tr::tr("Power")},
                  {roundedText(figures.btuPerHour, 0), "BTU/h", heat}});
    const Cost total = bill.total();
    // A total without the hosts or the switches would mislead as a headline.
    const auto isUnpricedGear = [](const BillLine &line) {
        return !line.unitPrice && line.category <= BillCategory::Switch;
    };
    if (bill.tender || total.priced == 0 || std::ranges::any_of(bill.lines, isUnpricedGear)) {
        tiles.append({roundedText(plan.fabrics.size()), {}, Tr::tr("Network(s)", nullptr, plan.fabrics.size())});
        return tiles;
    }
    QString caption = total.illustrative ? Tr::tr("Estimated price") : Tr::tr("Price");
    if (total.unpricedLines > 0)
        caption = Tr::tr("%1, without %n line(s) on request", nullptr, total.unpricedLines).arg(caption);
    tiles.append({formatMoney(total.priced), bill.currency, caption, true});
    return tiles;
}

void paintSummaryTiles(QPainter &painter, const QRectF &area, const QList<SummaryTile> &tiles)
{
    constexpr int columns = 4;
    constexpr double gap = 9;
    constexpr double padding = 14;
    const PageStyle &style = pageStyle();
    const QSizeF size((area.width() - (columns - 1) * gap) / columns, (area.height() - gap) / 2);
    for (int index = 0; index < tiles.size(); ++index) {
        const SummaryTile &tile = tiles[index];
        const int row = index / columns;
        const QRectF box(area.topLeft() + QPointF(index % columns * (size.width() + gap), row * (size.height() + gap)),
                         size);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tile.dark ? style.deep : style.bandFill);
        painter.drawRoundedRect(box, 4, 4);
        const QPointF start(box.left() + padding, box.center().y() + 3);
        const double room = box.width() - 2 * padding;
        const QColor faint = tile.dark ? style.headerFill : style.faintInk;
        const double taken =
            paintLine(painter, start, tile.figure, {24, tile.dark ? Qt::white : style.deep, true}, room - 36);
        paintLine(painter, start + QPointF(taken + 5, 0), tile.unit, {11, tile.dark ? faint : style.accent, true}, 34);
        paintLine(painter, start + QPointF(0, 17), tile.caption, {8.5, faint}, room);
    }
}

void addSummary(PagedDocument &document, const Plan &plan, const PlanFigures &figures, const Bill &bill,
                const Progress &progress)
{
    document.addSection(Tr::tr("Summary"));
    QStringList models;
    for (const auto &[model, count] : figures.hostModels)
        models.append(roundedText(count) + " × " + model);
    if (!models.isEmpty()) {
        const QString lead = Tr::tr("The system is built on %1.").arg(listSome(models));
        const auto paint = [lead](QPainter &painter, const QRectF &area) {
            paintLine(painter, area.topLeft() + QPointF(0, 11), lead, {13, pageStyle().faintInk}, area.width());
        };
        document.addDrawing(paint, 20);
    }
    const Sheet networks = networksSheet(plan, progress);
    document.addDrawing([tiles = summaryTiles(plan, figures, bill)](
                            QPainter &painter, const QRectF &area) { paintSummaryTiles(painter, area, tiles); },
                        networks.rows.size() > 4       ? 120
                            : networks.rows.size() > 2 ? 170
                                                       : 240);
    if (networks.rows.isEmpty())
        return;
    document.addHeading(networks.name);
    document.addTable(networks);
}

/// Two topics side by side; the user's own takes the whole width, and as many pages as it needs.
void addAssumptions(PagedDocument &document, const Plan &plan)
{
    constexpr double gutter = 36;
    document.addSection(Tr::tr("Assumptions"));
    const QList<std::pair<QString, QString>> topics = assumptionsOf(plan);
    const double width = (document.freeArea().width() - gutter) / 2;
    for (qsizetype first = 0; first + 1 < topics.size(); first += 2) {
        const auto linesOf = [width](const QString &text) { return PageFont(11).wrap(text, width); };
        const auto paint = [=, pair = topics.mid(first, 2)](QPainter &painter, const QRectF &area) {
            double x = area.left();
            for (const auto &[topic, text] : pair) {
                painter.fillRect(QRectF(x, area.top() + 4, width, 0.5), pageStyle().rule);
                double y = area.top() + 27;
                paintLine(painter, {x, y}, topic, {13, pageStyle().deep, true}, width);
                for (const QString &line : linesOf(text))
                    paintLine(painter, {x, (y += 16) + 4}, line, {11, pageStyle().ink}, width);
                x += width + gutter;
            }
        };
        const qsizetype lines =
            std::max(linesOf(topics[first].second).size(), linesOf(topics[first + 1].second).size());
        document.addDrawing(paint, 48 + 16 * double(lines));
    }
    if (const QString own = paperSettingsOf(plan).assumptions; !own.isEmpty()) {
        document.addHeading(Tr::tr("For this project"));
        document.addParagraph(own);
    }
}

} // namespace

Proposal makeProposal(const Plan &plan, const Catalog &catalog, bool withPrices, const Progress &progress)
{
    if (plan.devices().isEmpty() && plan.racks.isEmpty())
        throw Error(Tr::tr("The plan is empty, so there is nothing to propose. Design a cluster first."));
    const PlanFigures figures = figuresOf(plan);
    const Bill quoted = quotedBill(makeBill(plan), quotationTermsOf(plan));
    const Bill bill = withPrices ? quoted : tenderCopy(quoted);

    PagedDocument document(plan, Tr::tr("Proposal"), QPageLayout::Landscape, paperSettingsOf(plan).paper,
                           PageLook::Brochure);
    document.addCover([=](QPainter &painter, const QRectF &paper) { paintCover(painter, paper, plan, figures); });
    addSummary(document, plan, figures, bill, progress);
    addSheets(document, plan, topologySheets(plan));
    if (!plan.racks.isEmpty()) {
        QList<RackId> filled = racksInScope(plan, {});
        filled.removeIf([&](RackId rack) { return plan.devicesIn(rack).isEmpty(); });
        addSheets(document, plan, floorSheets(plan, document) + rackSheets(plan, likeRacks(plan, filled)));
    }
    if (!bill.lines.isEmpty()) {
        document.addSection(Tr::tr("Bill of materials"));
        addQuotation(document, bill);
    }
    addAssumptions(document, plan);

    const Pages pages = document.pages();
    QStringList remarks = priceWarnings(bill) + pages.remarks;
    if (const auto errors = int(findErrors(plan, catalog, progress).size()); errors > 0)
        remarks << Tr::tr("The plan's check finds %n error(s). Look at the findings before you send this.", nullptr,
                          errors);
    return {pages, remarks};
}

} // namespace rackweave
