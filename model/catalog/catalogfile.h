#pragma once

#include "model/catalog/catalog.h"

namespace rackweave {

/// Reads catalog YAML. `source` names it in errors.
Catalog parseCatalog(const QString &yaml, const QString &source);

/// YAML that parseCatalog() reads back to an equal value.
QString catalogToYaml(const Catalog &catalog);

const Catalog &builtInCatalog();

/// $RACKWEAVE_CATALOG, or catalog.yaml in the user's configuration folder.
QString userCatalogPath();

/// Empty while there is no such file.
Catalog loadUserCatalog();
void saveUserCatalog(const Catalog &catalog);

/// The built-in catalog with the user's on top.
Catalog loadCatalog();

} // namespace rackweave
