#include "model/reports/bill/pricelist.h"

#include "model/core/text.h"
#include "model/reports/bill.h"
#include "model/reports/bill/billlines.h"
#include "model/sheets/sheetwriter.h"
#include "model/sheets/tablereader.h"

#include <QLocale>
#include <QRegularExpression>

namespace rackweave {
namespace {

enum PriceListColumn : int { ListedPart, ListedPrice, ListedCode, ListedCurrency, ListedBasis };

/// What is paid comes before what is listed. A currency may follow, as in "Price EUR".
QStringList priceHeaders()
{
    QStringList headers;
    for (const QString name : {"unit net price", "net unit price", "unit price", "net price", "price each", "unit cost",
                               "price per unit", "price", "prix unitaire ht", "prix unitaire", "pu ht", "prix ht",
                               "prix", "cost", "unit list price", "list price"}) {
        for (const char *currency : {"", "USD", "EUR", "GBP", "CHF", "CAD", "JPY"})
            headers.append(name + currency);
    }
    return headers;
}

QList<QStringList> priceListColumns()
{
    const QStringList codes{"sku", "ordering code", "opn", "order code", "product code", "item number", "article"};
    return {QStringList{"part", "part number", "part no", "pn", "mpn", "manufacturer part number", "mfr part number",
                        "mfr part", "reference", "référence", "ref"}
                + codes + QStringList{"model", "item"},
            priceHeaders(),
            codes,
            {"currency", "devise"},
            {"price basis", "notes"}};
}

/// The bill's name for each part, by every name that it goes by, in folded case.
QHash<QString, QString> partsByAnyName(const Plan &plan, const Catalog &catalog, const Bill &bill)
{
    QHash<QString, QString> parts;
    const auto add = [&](const QString &part, const QString &otherName) {
        parts.insert(otherName.toCaseFolded(), part);
        parts.insert(part.toCaseFolded(), part);
    };
    for (const Catalog *types : {&catalog, &plan.types}) {
        for (const RackType &type : types->racks)
            add(type.part(), type.key);
        for (const TransceiverType &type : types->transceivers)
            add(type.part(), type.key);
        for (const LabelStock &stock : types->labelStocks)
            add(stock.part(), stock.key);
        for (const DeviceType &type : types->devices) {
            add(deviceLine(plan, type, Airflow::FrontToRear).part, {});
            add(deviceLine(plan, type, Airflow::RearToFront).part, type.key);
        }
        for (const CableFamily &family : types->cables) {
            for (const StockCable &stock : family.stock)
                add(stock.part, stock.sku);
        }
    }
    for (const BillLine &line : bill.lines)
        add(line.part, line.sku);
    parts.remove({});
    return parts;
}

/// The currency that a cell or a header names, if any. "$" alone names none, since many currencies use it.
QString currencyNamedIn(const QString &text)
{
    static const QSet<QString> codes = [] {
        QSet<QString> all;
        for (const QLocale &locale :
             QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory))
            all.insert(locale.currencySymbol(QLocale::CurrencyIsoCode));
        return all;
    }();
    static const QRegularExpression code("(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])");
    if (text.contains(u'€') || text.contains(u'£'))
        return text.contains(u'€') ? "EUR" : "GBP";
    for (auto matches = code.globalMatch(text); matches.hasNext();) {
        if (QString word = matches.next().captured(); codes.contains(word))
            return word;
    }
    return {};
}

class PriceListReader {
public:
    PriceListReader(const Plan &plan, const Catalog &catalog)
        : m_bill(makeBill(plan)), m_parts(partsByAnyName(plan, catalog, m_bill))
    {
    }

    void read(const TextTable &table, const TableHeader &header, const QString &path)
    {
        const QList<int> &columns = header.columns;
        const NumberColumn numbers(table, columns[ListedPrice]);
        const QString priceHeader = table.rows[header.row].cell(columns[ListedPrice]).simplified();
        const QString headerCurrency = currencyNamedIn(priceHeader);
        if (!headers.contains(priceHeader))
            headers.append(priceHeader);
        for (const TextRow &row : rowsBelow(table, header.row)) {
            const auto partIn = [&](int column) {
                return m_parts.value(unguardCsvText(row.cell(columns[column])).toCaseFolded());
            };
            const QString part = partIn(ListedPart).isEmpty() ? partIn(ListedCode) : partIn(ListedPart);
            if (part.isEmpty()) {
                if (!row.cell(columns[ListedPart]).isEmpty())
                    unknown.append(row.cell(columns[ListedPart]));
                continue;
            }
            try {
                const std::optional<double> amount = numbers.read(row);
                if (!amount)
                    blank.append(part);
                if (!amount || repeatsIllustration(part, toCents(*amount), row.cell(columns[ListedBasis])))
                    continue;
                const QString named =
                    currencyNamedIn(row.cell(columns[ListedCurrency]).toUpper() + ' ' + row.cell(columns[ListedPrice]));
                take(part, toCents(*amount), named.isEmpty() ? headerCurrency : named);
            } catch (const Error &error) {
                throw Error(Tr::tr("%1, %2: %3").arg(path, describeRow(table, row), error.message()));
            }
        }
    }

    QMap<QString, Cents> prices;
    QString currency;
    /// Of the columns that the prices come from.
    QStringList headers;
    QStringList unknown;
    /// Known parts that a row leaves without a price.
    QStringList blank;

private:
    /// An exported bill that comes back unchanged must not turn illustrations into quotations.
    /// A workbook says so in its notes, in whatever language it was written.
    bool repeatsIllustration(const QString &part, Cents price, const QString &basis) const
    {
        return !basis.isEmpty() && basis != "given"
            && std::any_of(m_bill.lines.begin(), m_bill.lines.end(), [&](const BillLine &line) {
                   return line.part == part && line.illustrativePrice && line.unitPrice == price;
               });
    }

    void take(const QString &part, Cents price, const QString &itsCurrency)
    {
        if (prices.value(part, price) != price) {
            throw Error(Tr::tr("%1 is listed at both %2 and %3. Keep one price.")
                            .arg(part, formatMoney(prices[part]), formatMoney(price)));
        }
        if (!itsCurrency.isEmpty() && !currency.isEmpty() && itsCurrency != currency)
            throw Error(
                Tr::tr("This price is in %1 and others are in %2. Convert them to one.").arg(itsCurrency, currency));
        prices.insert(part, price);
        if (!itsCurrency.isEmpty())
            currency = itsCurrency;
    }

    Bill m_bill;
    QHash<QString, QString> m_parts;
};

} // namespace

Cents toCents(double amount)
{
    constexpr double mostForOnePart = 1e9;
    if (!(amount >= 0 && amount <= mostForOnePart))
        throw Error(Tr::tr("A price must be from 0 to %1.").arg(formatMoney(Cents(mostForOnePart * 100))));
    return qRound64(amount * 100);
}

void setTypedPrice(Plan &plan, const QString &part, const QString &text)
{
    if (const QString named = currencyNamedIn(text); !named.isEmpty() && named != plan.currency) {
        throw Error(Tr::tr("This price is in %1 and others are in %2. Convert them to one.").arg(named, plan.currency));
    }
    // The locale's own example settles whether "1.250" has decimals or thousands.
    const TextTable example{.rows = {{1, {QString('0') + QLocale().decimalPoint() + '5'}}}};
    if (const std::optional<double> amount = NumberColumn(example, 0).read(text))
        plan.prices.insert(part, toCents(*amount));
    else
        plan.prices.remove(part);
}

QStringList importPriceList(Plan &plan, const Catalog &catalog, const QString &path)
{
    PriceListReader list(plan, catalog);
    bool found = false;
    for (const TextTable &table : readTables(path)) {
        if (const std::optional<TableHeader> header = findHeader(table, priceListColumns(), 2)) {
            list.read(table, *header, path);
            found = true;
        }
    }
    if (!found)
        throw Error(Tr::tr("%1 has no price list. It needs columns headed \"Part\" and \"Price\".").arg(path));
    if (list.prices.isEmpty())
        throw Error(
            Tr::tr("%1 prices no part that the plan or the catalog knows. Use the bill's part numbers.").arg(path));

    QStringList remarks{
        Tr::tr("Read the prices of %n part(s) from the column \"%1\".", nullptr, int(list.prices.size()))
            .arg(list.headers.join(", "))};
    if (!list.currency.isEmpty() && list.currency != plan.currency) {
        const QStringList priced = plan.prices.keys();
        if (std::any_of(priced.begin(), priced.end(),
                        [&](const QString &part) { return !list.prices.contains(part); })) {
            throw Error(Tr::tr("%1 is in %2, but the plan has other prices in %3. Convert the list, or change the "
                               "plan's currency first.")
                            .arg(path, list.currency, plan.currency));
        }
        plan.currency = list.currency;
        remarks << Tr::tr("The currency is now %1.").arg(plan.currency);
    }
    plan.prices.insert(list.prices);
    list.blank.removeIf([&](const QString &part) { return list.prices.contains(part); });
    list.blank.removeDuplicates();
    if (!list.blank.isEmpty())
        remarks << Tr::tr("The list has no price for these, so they stay as they were: %1.").arg(listSome(list.blank));
    if (!list.unknown.isEmpty())
        remarks << Tr::tr("Passed over %n unknown part(s): %1.", nullptr, int(list.unknown.size()))
                       .arg(listSome(list.unknown));
    return remarks;
}

} // namespace rackweave
