#pragma once

#include "model/reports/bill.h"
#include "views/drawing/exporter.h"

namespace rackweave {

/// Writes "csv", "xlsx" or "pdf", all or nothing, and returns what the buyer should know of its prices.
QStringList writeBill(const Plan &plan, const BillFilter &filter, bool tender, const QString &path,
                      const QString &format, const Progress &progress = {});

/// Prices, spares and the label stock.
QList<Option> billTermOptions();
/// Changes the plan as those options say, and returns remarks.
QStringList applyBillTerms(Plan &plan, const Catalog &catalog, const QMap<QString, QString> &options);

QList<Option> billFilterOptions();
BillFilter billFilterFrom(const Plan &plan, const QMap<QString, QString> &options);

} // namespace rackweave
