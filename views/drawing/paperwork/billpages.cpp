#include "views/drawing/paperwork/billpages.h"

#include "model/core/files.h"
#include "model/core/language.h"
#include "model/core/text.h"
#include "model/plan/lookup.h"
#include "model/reports/bill/billworkbook.h"
#include "model/reports/bill/subtotals.h"
#include "model/sheets/sheetwriter.h"

#include <QLocale>

#include <algorithm>

namespace rackweave {
namespace {

QStringList lengthWarnings(const Plan &plan, const BillFilter &filter)
{
    QStringList names;
    for (const Cable &cable : plan.cables) {
        // An existing cable evidently reaches.
        if (cable.isTooShort() && cable.status != Status::Existing
            && (!filter.fabric || fabricOf(plan, cable.id) == filter.fabric))
            names.append(cable.name);
    }
    if (names.isEmpty())
        return {};
    return {Tr::tr("These cables are too short for their runs, and the bill has no longer ones for them: %1.")
                .arg(listSome(names))};
}

QString billCoverage(const Plan &plan, const Bill &bill, const BillFilter &filter)
{
    QStringList statuses;
    for (const Status status : filter.statuses) {
        if (filter.admits(status))
            statuses << displayName(status);
    }
    QStringList said{Tr::tr("Status: %1. What exists already is never billed.").arg(statuses.join(", "))};
    if (filter.fabric)
        said << Tr::tr("Fabric %1 only.").arg(plan.fabrics[filter.fabric].name);
    if (!filter.supplier.isEmpty())
        said << Tr::tr("Supplier: %1.").arg(filter.supplier);
    said << Tr::tr("Spare cables and transceivers: %1%, rounded up for each part.")
                .arg(QLocale().toString(bill.sparesPercent));
    return (said + lengthWarnings(plan, filter) + secondOrderWarnings(plan, bill, filter) + priceWarnings(bill))
        .join(' ');
}

void addBillLines(PagedDocument &document, const Bill &bill)
{
    Sheet sheet{{},
                {Tr::tr("Line"), Tr::tr("Manufacturer"), Tr::tr("Part"), Tr::tr("Description"), Tr::tr("Quantity"),
                 Tr::tr("Spares"), Tr::tr("To order"), Tr::tr("Unit price (%1)").arg(bill.currency),
                 Tr::tr("Amount (%1)").arg(bill.currency), Tr::tr("Notes")},
                {}};
    TableStyle style{.rightAligned = {7, 8}};
    const auto money = [&](Price price) {
        return bill.tender ? QString() : price ? formatMoney(*price) : Tr::tr("unpriced");
    };
    std::optional<BillCategory> category;
    for (const BillLine &line : bill.lines) {
        if (std::exchange(category, line.category) != line.category)
            style.bands.insert(sheet.rows.size(), displayName(line.category));
        sheet.rows.append({QString::number(line.number), line.manufacturer,
                           line.sku.isEmpty() ? line.part : line.part + '\n' + line.sku, line.description,
                           double(line.quantity), double(line.spares), double(line.orderQuantity()),
                           money(line.unitPrice), money(line.totalPrice()), line.notes(line.illustrativePrice)});
    }
    const int unpriced = bill.tender ? 0 : bill.total().unpricedLines;
    style.boldRows = {sheet.rows.size()};
    sheet.rows.append({{},
                       {},
                       Tr::tr("Total"),
                       {},
                       {},
                       {},
                       {},
                       {},
                       money(unpriced > 0 && unpriced == bill.lines.size() ? Price() : bill.total().priced),
                       unpriced > 0 ? Tr::tr("Without %n unpriced line(s).", nullptr, unpriced) : QString()});
    document.addTable(sheet, style);
}

PagedDocument billDocument(const Plan &plan, const Bill &bill, const BillFilter &filter, BillLayout layout)
{
    const QString title =
        layout.copy == BillCopy::Tender ? Tr::tr("Bill of materials for tender") : Tr::tr("Bill of materials");
    PagedDocument document(plan, title, QPageLayout::Landscape);
    const bool isSplit = layout.bySupplier && !bill.lines.isEmpty();
    for (const auto &[heading, own] : isSplit ? billsBySupplier(bill) : QList{std::pair(title, bill)}) {
        document.addSection(heading);
        document.addParagraph(billCoverage(plan, own, filter));
        addBillLines(document, own);
    }
    if (bill.tender || isSplit)
        return document;
    document.addSection(Tr::tr("Subtotals"));
    document.addParagraph(Tr::tr("A cable between two racks counts in the rack of its host, or of its lower switch."));
    Sheet all;
    TableStyle style{.rightAligned = {1, 2}};
    for (const BillGrouping grouping : groupingsOf(plan)) {
        const Sheet sheet = subtotalSheet(plan, bill, grouping);
        all.columns = QStringList{QString()} + sheet.columns.mid(1);
        style.bands.insert(all.rows.size(), sheet.name);
        all.rows += sheet.rows;
        style.boldRows.append(all.rows.size() - 1);
    }
    document.addTable(all, style);
    return document;
}

PagedDocument quotationDocument(const Plan &plan, const Bill &quoted)
{
    PagedDocument document(plan, Tr::tr("Quotation"), QPageLayout::Landscape);
    document.addSection(Tr::tr("Quotation"));
    addQuotation(document, quoted);
    return document;
}

/// Margins are only in the workbook that is meant for no one else.
QList<Worksheet> worksheetsFor(const Plan &plan, const Bill &bill, const BillFilter &filter, BillLayout layout)
{
    if (layout.copy == BillCopy::Quotation)
        return {quotationWorksheet(plan, bill)};
    if (layout.bySupplier)
        return supplierWorksheets(plan, bill);
    const QuotationTerms terms = quotationTermsOf(plan);
    if (layout.copy == BillCopy::Own && filter.supplier.isEmpty() && terms != QuotationTerms{})
        return billWorksheets(plan, bill) + pricingWorksheets(plan, bill, terms);
    QList<Worksheet> worksheets = billWorksheets(plan, bill);
    if (!filter.supplier.isEmpty()) {
        Sheet &lines = worksheets.first().sheet;
        lines.columns.append(Tr::tr("Supplier"));
        for (qsizetype row = 0; row < bill.lines.size(); ++row)
            lines.rows[row].append(bill.lines[row].supplier);
        for (Worksheet &worksheet : worksheets)
            worksheet.footer += " · " + Tr::tr("Supplier: %1.").arg(filter.supplier);
    }
    return worksheets;
}

/// Scripts read CSV files, so these are the same in every language.
Bill billInFormat(const Plan &plan, const BillFilter &filter, const QString &format)
{
    if (format != "csv")
        return makeBill(plan, filter);
    const InEnglish untranslated;
    return makeBill(plan, filter);
}

} // namespace

QStringList priceWarnings(const Bill &bill)
{
    const Cost total = bill.total();
    QStringList warnings;
    if (total.unpricedLines > 0 && !bill.tender)
        warnings << Tr::tr("The bill's total leaves out %n unpriced line(s).", nullptr, total.unpricedLines);
    if (total.illustrative)
        warnings << Tr::tr("Some prices are only illustrations; replace them with a quotation before you order.");
    return warnings;
}

QStringList secondOrderWarnings(const Plan &plan, const Bill &bill, const BillFilter &filter)
{
    const auto wasBoughtEarlier = [&](const Cable &cable) {
        return (cable.status == Status::Ordered || cable.status == Status::Installed) && !filter.admits(cable.status);
    };
    const auto isOrdered = [](const Cable &cable) { return cable.status == Status::Ordered; };
    QStringList warnings;
    if (!filter.admits(Status::Planned) || !plan.cables.anyOf(wasBoughtEarlier))
        return warnings;
    if (filter.admits(Status::Ordered) && plan.cables.anyOf(isOrdered)) {
        warnings << Tr::tr("This bill includes cables that are ordered already or come from your stock. To buy only "
                           "what is missing, order from the change order.");
    }
    if (std::ranges::any_of(bill.lines, [](const BillLine &line) { return line.spares > 0; })) {
        warnings << Tr::tr("This bill has spares of its own. A change order only tops up the spares that were bought "
                           "before, so it may have fewer.");
    }
    return warnings;
}

QStringList writeSiteBill(const Plan &plan, const Bill &bill, const BillFilter &filter, const QString &path)
{
    return secondOrderWarnings(plan, bill, filter) + priceWarnings(bill)
        + billDocument(plan, bill, filter, {}).write(path, "pdf");
}

QStringList writeBill(const Plan &plan, const BillFilter &filter, BillLayout layout, const QString &path,
                      const QString &format, const Progress &progress)
{
    const bool quoted = layout.copy == BillCopy::Quotation;
    if (quoted && layout.bySupplier)
        throw Error(Tr::tr("The customer's copy names no suppliers, so it cannot be split by them."));
    Bill bill = billInFormat(plan, filter, format);
    if (layout.copy != BillCopy::Own)
        bill = quoted ? quotedBill(bill, quotationTermsOf(plan)) : tenderCopy(bill);
    // The file goes to bidders, and a CSV file has a column for the suppliers.
    if (layout.copy == BillCopy::Tender && format == "csv" && !layout.bySupplier) {
        for (BillLine &line : bill.lines)
            line.supplier.clear();
    }
    const Bill shown = layout.copy == BillCopy::Own ? bill : withoutInternals(bill);
    QStringList remarks = lengthWarnings(plan, filter) + priceWarnings(bill);
    if (format == "pdf")
        remarks += (quoted ? quotationDocument(plan, shown) : billDocument(plan, shown, filter, layout))
                       .write(path, format, progress);
    else
        writeFile(path,
                  format == "xlsx" ? worksheetsToXlsx(worksheetsFor(plan, shown, filter, layout))
                                   : sheetToCsv(billSheet(bill)));
    if (bill.lines.isEmpty())
        return {Tr::tr("The bill is empty: nothing matches, and what exists already is never billed.")};
    return remarks;
}

} // namespace rackweave
