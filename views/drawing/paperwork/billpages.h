#pragma once

#include "model/reports/bill.h"
#include "views/drawing/pages/pageddocument.h"

namespace rackweave {

/// Own has the prices that the user pays. The other two go to outsiders, and hold nothing internal.
enum class BillCopy { Own, Quotation, Tender };

struct BillLayout {
    BillCopy copy = BillCopy::Own;
    bool bySupplier = false;
};

/// Writes "csv", "xlsx" or "pdf", all or nothing, and returns what the buyer should know of its prices.
QStringList writeBill(const Plan &plan, const BillFilter &filter, BillLayout layout, const QString &path,
                      const QString &format, const Progress &progress = {});

/// As a PDF like the user's own, for a bill of siteCopy().
QStringList writeSiteBill(const Plan &plan, const Bill &bill, const BillFilter &filter, const QString &path);

/// The lines of quotedBill() as the customer sees them, with the total and what that leaves out.
void addQuotation(PagedDocument &document, const Bill &quoted);

QStringList priceWarnings(const Bill &bill);
/// For a bill that adds to an earlier order: how it differs from a change order. Otherwise nothing.
QStringList secondOrderWarnings(const Plan &plan, const Bill &bill, const BillFilter &filter);

} // namespace rackweave
