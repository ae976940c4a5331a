#include "model/changes/quantities.h"

namespace rackweave {
namespace {

Cell moneyCell(Price amount)
{
    return amount ? Cell(double(*amount) / 100) : Cell();
}

void appendBillChange(BillChange &change, const BillLine &was, const BillLine &is)
{
    if (was.orderQuantity() == is.orderQuantity() && was.unitPrice == is.unitPrice)
        return;
    const bool isPriced = was.unitPrice && is.unitPrice && !change.mixedCurrencies;
    change.unpricedLines += int(!isPriced);
    change.sheet.rows.append(
        {displayName(is.category), is.part, is.description, double(was.orderQuantity()), double(is.orderQuantity()),
         double(is.orderQuantity() - was.orderQuantity()), moneyCell(is.unitPrice),
         moneyCell(isPriced ? Price(is.totalPrice().value_or(0) - was.totalPrice().value_or(0)) : Price())});
}

BillLine withNone(BillLine line)
{
    line.quantity = line.spares = 0;
    return line;
}

} // namespace

Sheet BillChange::shownSheet() const
{
    enum Column { Change = 5, UnitPrice, PriceChange };
    Sheet shown = sheet;
    for (QList<Cell> &row : shown.rows) {
        for (const Column column : {Change, UnitPrice, PriceChange}) {
            if (const double *value = std::get_if<double>(&row[column])) {
                const QString sign = column != UnitPrice && *value > 0 ? "+" : "";
                row[column] = sign + (column == Change ? cellText(*value) : formatMoney(qRound64(*value * 100)));
            }
        }
    }
    return shown;
}

QString BillChange::summary() const
{
    if (mixedCurrencies)
        return Tr::tr("The two plans are priced in different currencies, so only quantities are compared.");
    const Cents difference = after.priced - before.priced;
    QStringList sentences{Tr::tr("The price goes from %1 to %2, a change of %3.")
                              .arg(formatMoney(before.priced, currency), formatMoney(after.priced, currency),
                                   (difference > 0 ? "+" : "") + formatMoney(difference, currency))};
    if (unpricedLines > 0)
        sentences.append(Tr::tr("%n changed line(s) have no price.", nullptr, unpricedLines));
    if (before.illustrative || after.illustrative)
        sentences.append(Tr::tr("Some prices are illustrations, not quotations."));
    return sentences.join(' ');
}

BillChange compareBills(const Plan &before, const Plan &after)
{
    const Bill was = makeBill(before);
    const Bill is = makeBill(after);
    BillChange change{.sheet = Sheet{Tr::tr("Quantities"),
                                     {Tr::tr("Category"), Tr::tr("Part"), Tr::tr("Description"), Tr::tr("Before"),
                                      Tr::tr("After"), Tr::tr("Change"), Tr::tr("Unit price"), Tr::tr("Price change")}},
                      .before = was.total(),
                      .after = is.total(),
                      .currency = is.currency,
                      .mixedCurrencies = was.currency != is.currency};
    QList<std::pair<BillLine, BillLine>> lines;
    for (const BillLine &line : is.lines)
        lines.append({withNone(line), line});
    for (const BillLine &line : was.lines) {
        const auto same = std::ranges::find_if(is.lines, [&](const BillLine &other) {
            return other.category == line.category && other.part == line.part;
        });
        if (same == is.lines.end())
            lines.append({line, withNone(line)});
        else
            lines[same - is.lines.begin()].first = line;
    }
    std::ranges::stable_sort(lines, {}, [](const auto &pair) { return pair.second.category; });
    for (const auto &[old, line] : std::as_const(lines))
        appendBillChange(change, old, line);
    return change;
}

} // namespace rackweave
