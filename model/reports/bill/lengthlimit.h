#pragma once

#include "model/core/progress.h"
#include "model/reports/bill.h"

namespace rackweave {

/// The cables of a bill, summed up. Power cords are not among them, since no limit applies to those.
struct LengthUse {
    QList<Length> lengths;
    Length total;
    /// Of the whole bill, since a longer cable may need transceivers.
    Cost cost;
};

LengthUse lengthUseOf(const Plan &plan);

/// Gives the planned cables at most `most` distinct lengths, at the least cost found, and keeps those lengths
/// for later cables. 0 lifts the limit. Returns what that costs against no limit, in words.
QString limitCableLengths(Plan &plan, const Catalog &catalog, int most, const Progress &progress = {});

} // namespace rackweave
