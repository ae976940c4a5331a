#pragma once

#include "model/catalog/catalogfile.h"
#include "model/plan/lookup.h"
#include "tests/support/testing.h"

namespace rackweave::testing {

/// Hosts n001... on 36-port EDR switches, 36 to a rack. `keys` are more keys of the fabric: "spines: 9".
QString edrBrief(int hosts, const QString &keys = {});

Plan marked(Plan plan, Status status);

const Device &deviceNamed(const Plan &plan, const QString &name);

/// The names of these rows, or of the newer row of each pair.
template <typename Row, typename Entry> QStringList namesIn(const Table<Row> &table, const QList<Entry> &entries)
{
    QStringList names;
    for (const Entry &entry : entries) {
        if constexpr (std::is_same_v<Entry, Id<Row>>)
            names.append(table[entry].name);
        else
            names.append(table[entry.after].name);
    }
    return names;
}

template <typename Row, typename Test> int countRows(const Table<Row> &table, Test test)
{
    return int(std::count_if(table.begin(), table.end(), test));
}

/// "IB-0001 n001 ib-leaf01" for each link, sorted.
QStringList whoIsLinked(const Plan &plan);

} // namespace rackweave::testing
