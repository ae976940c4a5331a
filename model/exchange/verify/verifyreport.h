#pragma once

#include "model/exchange/verify/verify.h"
#include "model/sheets/sheet.h"

namespace rackweave {

/// "142 matched, 2 miswired, 0 missing, 0 unexpected, 0 degraded".
QString verificationSummary(const Verification &result);

/// One step for an installer.
struct FixStep {
    Fault fault = Fault::Missing;
    QString text;
    /// Indexes into Verification::differences: those that it mends.
    QList<int> differences;
};

QList<FixStep> fixSteps(const Verification &result);

/// A row for each difference, with the keys of the JSON form as its columns.
Sheet differenceSheet(const Plan &plan, const Verification &result);

QJsonObject verificationToJson(const Plan &plan, const Verification &result);

} // namespace rackweave
