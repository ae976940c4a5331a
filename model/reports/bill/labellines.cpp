#include "model/reports/bill/labellines.h"

#include "model/core/arithmetic.h"
#include "model/plan/cableends.h"
#include "model/plan/lookup.h"
#include "model/reports/bill/billlines.h"
#include "model/reports/labels.h"
#include "model/reports/labels/labelrun.h"
#include "model/reports/labels/labelsettings.h"

#include <map>

namespace rackweave {
namespace {

/// Without a stock it counts sheets of the commonest size.
BillLine labelSheetsLine(const Plan &plan, const LabelStock *stock, qsizetype labels)
{
    constexpr int usualPerSheet = 30;
    BillLine line = stock ? productLine(plan, BillCategory::Label, *stock)
                          : unnumberedLine(plan, BillCategory::Label, plainLabelSheet, Tr::tr("Sheet of 30 labels"));
    if (stock) {
        line.description =
            (stock->roll ? Tr::tr("%1, counted in labels") : Tr::tr("%1, counted in sheets")).arg(line.description);
    } else {
        line.remark = Tr::tr("No label stock is chosen for these.");
    }
    line.quantity = divideUp(int(labels), stock ? stock->columns * stock->rows : usualPerSheet);
    return line;
}

std::map<Length, int> cableLabelsByDiameter(const Plan &plan, const BillFilter &filter)
{
    std::map<Length, int> labels;
    for (const Cable &cable : plan.cables) {
        if (filter.admits(cable.status, filter.fabric ? fabricOf(plan, cable.id) : FabricId{})
            || filter.relabeled.cables.contains(cable.id))
            labels[filter.labelStocks.isEmpty() ? Length{} : diameterOf(plan, cable)] += endCount(plan, cable);
    }
    for (const Cord &cord : plan.cords()) {
        if (cord.isPlugged() && (filter.admits(cord.status, {}) || filter.relabeled.cords.contains(cord.id)))
            labels[filter.labelStocks.isEmpty() ? Length{} : diameterOf(plan, cord)] += 2;
    }
    return labels;
}

} // namespace

QList<BillLine> labelLines(const Plan &plan, const BillFilter &filter)
{
    const auto stockInPlan = [&](const QString &key) {
        const auto found = plan.types.labelStocks.constFind(key);
        return found == plan.types.labelStocks.cend() ? nullptr : &*found;
    };
    const LabelSettings settings = labelSettingsOf(plan);
    const LabelStock *usual = stockInPlan(settings.stock);
    // By the stock's id, which is empty for the usual one.
    QMap<QString, std::pair<const LabelStock *, int>> printings;
    for (const auto &[diameter, labels] : cableLabelsByDiameter(plan, filter)) {
        const auto other = filter.labelStocks.constFind(diameter);
        const bool isUsual = other == filter.labelStocks.cend();
        auto &printing = printings[isUsual ? QString() : other->key];
        printing = {isUsual ? usual : &*other, printing.second + labels};
    }
    QList<BillLine> lines;
    for (const auto &[stock, labels] : std::as_const(printings))
        lines.append(labelSheetsLine(plan, stock, labels));

    qsizetype deviceLabels = 0;
    for (const Device &device : plan.devices())
        deviceLabels +=
            int(filter.admits(device.status, device.fabric) || filter.relabeled.devices.contains(device.id));
    qsizetype rackLabels = 0;
    for (const Rack &rack : plan.racks)
        rackLabels += filter.admits(rack.status, {}) || filter.relabeled.racks.contains(rack.id) ? 2 : 0;
    const LabelStock *forGear = stockInPlan(usualLabelStock(plan.types, settings, LabelSubject::Devices));
    for (const qsizetype labels : {deviceLabels, rackLabels})
        lines.append(labelSheetsLine(plan, forGear, labels));
    return lines;
}

} // namespace rackweave
