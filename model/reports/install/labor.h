#pragma once

#include "model/reports/install/installation.h"
#include "model/reports/install/packsettings.h"
#include "model/sheets/workbookwriter.h"

namespace rackweave {

/// How often each task must be done, those with 0 too.
using LaborCounts = QMap<LaborTask, int>;

LaborCounts countLabor(const Installation &work);
double laborHours(const LaborCounts &counts, const PackSettings &settings);

/// "412 person-hours: 51.5 days of 8 hours, or 10.3 weeks of 40."
QString describeLabor(double hours);

/// Count times minutes for each task, and last the total; the hours are formulas.
Worksheet laborWorksheet(const LaborCounts &counts, const PackSettings &settings);

} // namespace rackweave
