#pragma once

#include "model/exchange/import/import.h"
#include "tests/support/testing.h"

namespace rackweave::testing {

QString fixturePath(const QString &name);
QString fixture(const QString &name);

/// Columns are found as the command line finds them; `map` is its --map.
ImportResult importedList(const QString &csv, const Plan &onto = {}, const ImportOptions &options = {},
                          const QString &map = {});
ImportResult importedDump(const QString &dump, const Plan &onto = {});

/// The plan of a result; a conflict fails the test.
Plan accepted(const ImportResult &result);

Discovery discovered(const QString &dump);

/// "n1 hca1 - leaf1 IB1/1" for each link, sorted.
QStringList linkTexts(const Plan &plan);

const Device &deviceNamed(const Plan &plan, const QString &name);
qsizetype countOf(const Plan &plan, Role role);

Link firstLinkOf(const Plan &plan, const QString &device);

} // namespace rackweave::testing
