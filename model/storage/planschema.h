#pragma once

#include "model/storage/database.h"

#include <QStringList>

namespace rackweave {

/// "RKWV", in the header of every plan file.
constexpr int planApplicationId = 0x524b5756;

/// Element n holds the SQL that takes a file from format n + 1 to the next.
const QStringList &planMigrations();

/// The format that this release writes.
int planFormat();

/// Makes the empty tables of that format.
void createPlanSchema(Database &database);

/// Runs the migrations that a database of this format has not had.
void migrateDatabase(Database &database, int format, const QStringList &migrations);

} // namespace rackweave
