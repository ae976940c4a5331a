#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// Writes a whole new database and renames it into place. A file that the user named is saved through PlanOutput.
void savePlan(const Plan &plan, const QString &path);

/// A missing, damaged, foreign or newer file is an Error that names it; the file is never changed.
Plan loadPlan(const QString &path);

/// It starts as a plan does, whether or not it can be opened.
bool isPlanFile(const QString &path);

/// The bytes of a plan file. `path` and `source` name them in errors.
QByteArray planToBytes(const Plan &plan);
QByteArray bytesToSave(const Plan &plan, const QString &path);
Plan planFromBytes(const QByteArray &bytes, const QString &source);

} // namespace rackweave
