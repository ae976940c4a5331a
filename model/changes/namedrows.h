#pragma once

#include "model/core/hostlist.h"
#include "model/core/text.h"
#include "model/plan/lookup.h"

namespace rackweave {

/// The rows that a host list names, or the one row whose whole name it is. An unknown name is an Error.
template <typename Row> QList<Id<Row>> rowsNamed(const Table<Row> &table, const QString &list)
{
    const QHash<QString, Id<Row>> known = idsByName(table);
    QList<Id<Row>> ids;
    for (const QString &name :
         known.contains(list) || list.trimmed().isEmpty() ? QStringList{list} : expandHostList(list)) {
        if (!known.contains(name)) {
            QStringList names = known.keys();
            names.sort();
            throw Error(Tr::tr("The plan has nothing of that kind named \"%1\". The nearest name is \"%2\".")
                            .arg(name, nearestWord(name, names)));
        }
        ids.append(known[name]);
    }
    return ids;
}

} // namespace rackweave
