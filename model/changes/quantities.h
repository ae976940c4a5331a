#pragma once

#include "model/reports/bill.h"

namespace rackweave {

/// How the bill of one plan differs from that of another, spares included.
struct BillChange {
    /// A row for each part whose order quantity or price differs.
    Sheet sheet;
    Cost before;
    Cost after;
    QString currency;
    /// Changed lines without a price, which the sums leave out.
    int unpricedLines = 0;
    /// The two plans name different currencies, so their prices do not subtract.
    bool mixedCurrencies = false;

    /// `sheet` with prices as people read them, and changes with their sign.
    Sheet shownSheet() const;
    /// The totals and their difference, in a sentence or two.
    QString summary() const;
};

BillChange compareBills(const Plan &before, const Plan &after);

} // namespace rackweave
