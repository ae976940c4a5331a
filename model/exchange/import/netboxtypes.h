#pragma once

#include "model/catalog/catalog.h"

namespace rackweave {

struct NetBoxTypes {
    Catalog catalog;
    QStringList remarks;
};

/// Reads one or more NetBox device types, as YAML documents or a list. `source` names the text in errors.
/// A type whose slug is the id of a built-in one gets "-netbox" after it, since the built-in one knows more.
NetBoxTypes parseNetBoxTypes(const QString &yaml, const QString &source);

/// Adds those of these files to the user's catalog, all or none.
NetBoxTypes importNetBoxTypes(const QStringList &paths);

} // namespace rackweave
