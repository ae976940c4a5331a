#pragma once

#include "model/catalog/catalog.h"

namespace rackweave {

/// A rack or device type as the catalog panel lists it.
struct CatalogEntry {
    QString key;
    bool isRack = false;
    QString group;
    QString icon;
    QString name;
    QString detail;
    /// Every fact that is known, one a line.
    QString facts;
};

/// What can be placed and has every word of `search`, group by group.
QList<CatalogEntry> catalogEntries(const Catalog &catalog, const QString &search);

} // namespace rackweave
