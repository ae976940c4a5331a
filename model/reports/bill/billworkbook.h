#pragma once

#include "model/reports/bill.h"
#include "model/sheets/workbookwriter.h"

namespace rackweave {

/// The bill, its subtotals and its terms. Every sum is a formula, so a corrected price or quantity carries through.
QList<Worksheet> billWorksheets(const Plan &plan, const Bill &bill);

/// Names the plan and its revision on a worksheet's printed pages.
QString worksheetFooter(const Plan &plan);

} // namespace rackweave
