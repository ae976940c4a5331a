#include "model/reports/bill/lengthlimit.h"

#include "model/cabling/recable.h"
#include "model/edits/settle.h"
#include "model/plan/cableends.h"
#include "model/plan/lookup.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace rackweave {
namespace {

using LengthSet = std::set<Length>;

/// Cables that have the same choices.
struct LikeCables {
    int count = 0;
    /// The longest.
    CableId example;
    /// What one costs at each length that reaches.
    QMap<Length, double> costs;
};

/// Stands in for the transceivers that fiber would add, so that it is the last resort.
constexpr double fiberSurcharge = 100'000;
/// A cable that no chosen length serves keeps its own, which breaks the limit.
constexpr double unservedCost = 1e13;

QMap<Length, double> costsByLength(const Plan &plan, const Catalog &catalog, const Cable &cable)
{
    const CableFamily *own = plan.familyOf(cable);
    if (!own || cable.status != Status::Planned || cable.partOverridden)
        return {{cable.length, 0}};
    const FabricId fabric = fabricOf(plan, cable.id);
    const bool opticalOnly = fabric && plan.fabrics[fabric].opticalOnly;
    QMap<Length, double> costs;
    for (const PartChoice &choice : fittingParts(plan, catalog, cable.id)) {
        const CableFamily family = plan.types.cables.value(choice.family, catalog.cables.value(choice.family, *own));
        const Length length = choice.stock.length;
        if (length < cable.neededRun() || (opticalOnly && !isOptical(family.medium)))
            continue;
        // Without prices, the shorter cable is taken for the cheaper.
        const auto price = double(priceOf(plan, choice.stock.part, choice.stock.price).value_or(length.um / 1000));
        const bool addsFiber = family.medium == Medium::Fiber && own->medium != Medium::Fiber;
        const double cost = price + length.meters() + (addsFiber ? fiberSurcharge : 0);
        costs[length] = std::min(cost, costs.value(length, cost));
    }
    return costs;
}

QList<LikeCables> likeCablesOf(const Plan &plan, const Catalog &catalog)
{
    std::map<std::tuple<QString, FabricId, bool>, LikeCables> groups;
    for (const Cable &cable : plan.cables) {
        if (cable.status != Status::Planned || cable.length == Length{})
            continue;
        LikeCables &group = groups[{cable.part, fabricOf(plan, cable.id), cable.partOverridden}];
        if (group.count++ == 0 || cable.neededRun() > plan.cables[group.example].neededRun())
            group.example = cable.id;
    }
    QList<LikeCables> all;
    for (auto &group : groups) {
        group.second.costs = costsByLength(plan, catalog, plan.cables[group.second.example]);
        all.append(group.second);
    }
    return all;
}

double costWithLengths(const QList<LikeCables> &groups, const LengthSet &lengths)
{
    double total = 0;
    for (const LikeCables &group : groups) {
        double best = unservedCost / group.count;
        for (const Length length : lengths)
            best = std::min(best, group.costs.value(length, best));
        total += best * group.count;
    }
    return total;
}

/// Drops the length that is missed least until few enough are left, trading one for another while that helps.
LengthSet cheapestLengths(const QList<LikeCables> &groups, int most)
{
    LengthSet candidates;
    for (const LikeCables &group : groups)
        candidates.insert(group.costs.keyBegin(), group.costs.keyEnd());
    const auto bestChange = [&](const LengthSet &from, const LengthSet &additions) {
        std::pair<double, LengthSet> best{HUGE_VAL, from};
        for (const Length dropped : from) {
            for (const Length added : additions) {
                LengthSet tried = from;
                tried.insert(added);
                tried.erase(dropped);
                tried.erase(Length{});
                best = std::min(best, {costWithLengths(groups, tried), tried});
            }
        }
        return best;
    };
    LengthSet chosen = candidates;
    while (std::ssize(chosen) > most)
        chosen = bestChange(chosen, {Length{}}).second;
    for (auto trade = bestChange(chosen, candidates); trade.first < costWithLengths(groups, chosen);) {
        chosen = trade.second;
        trade = bestChange(chosen, candidates);
    }
    return chosen;
}

QString describeLengthLimit(const LengthUse &free, const LengthUse &limited, int most, const QString &currency)
{
    QStringList lengths;
    for (const Length length : limited.lengths)
        lengths.append(formatLength(length));
    QStringList said{Tr::tr("The planned cables come in %n length(s): %1.", nullptr, int(lengths.size()))
                         .arg(lengths.join(Tr::tr("; ")))};
    if (most == 0)
        return said.first();
    said << Tr::tr("Without a limit there are %1. The limit adds %2 of cable and changes the bill by %3.")
                .arg(QString::number(free.lengths.size()), formatLength(limited.total - free.total),
                     (limited.cost.priced > free.cost.priced ? "+" : "")
                         + formatMoney(limited.cost.priced - free.cost.priced, currency));
    if (limited.cost.illustrative || free.cost.illustrative)
        said << Tr::tr("That rests on illustrative prices.");
    if (limited.cost.unpricedLines > 0)
        said << Tr::tr("Unpriced lines are left out of it.");
    if (lengths.size() > most)
        said << Tr::tr("No fewer lengths were found that all of these kinds of cable are sold in.");
    return said.join(' ');
}

} // namespace

LengthUse lengthUseOf(const Plan &plan)
{
    const Bill bill = makeBill(plan, {.statuses = {Status::Planned}});
    LengthSet lengths;
    Length total;
    for (const BillLine &line : bill.lines) {
        if (line.category != BillCategory::Cable)
            continue;
        if (line.length > Length{})
            lengths.insert(line.length);
        total += line.length * line.quantity;
    }
    return {{lengths.begin(), lengths.end()}, total, bill.total()};
}

QString limitCableLengths(Plan &plan, const Catalog &catalog, int most, const Progress &progress)
{
    const auto allow = [&](const QList<Length> &lengths) {
        const Plan before = plan;
        plan.rules.allowedLengths = lengths;
        settle(before, plan, catalog, progress);
    };
    allow({});
    const LengthUse free = lengthUseOf(plan);
    if (most > 0 && most < free.lengths.size()) {
        const LengthSet chosen = cheapestLengths(likeCablesOf(plan, catalog), most);
        allow({chosen.begin(), chosen.end()});
    }
    return describeLengthLimit(free, lengthUseOf(plan), most, plan.currency);
}

} // namespace rackweave
