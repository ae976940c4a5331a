#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// Takes the prices of a CSV or XLSX list, by part number or ordering code, for the parts that the plan or the
/// catalog knows. Returns remarks on what it matched. A bad row is an Error that names it, and changes nothing.
QStringList importPriceList(Plan &plan, const Catalog &catalog, const QString &path);

/// Takes a price as people type it. Empty text goes back to the catalog's.
void setTypedPrice(Plan &plan, const QString &part, const QString &text);

/// An Error for an amount that is negative or beyond belief.
Cents toCents(double amount);

} // namespace rackweave
