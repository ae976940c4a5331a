#pragma once

#include "model/catalog/catalog.h"

#include <optional>

namespace rackweave {

/// A 1U switch of no particular make. Its cages have the form "generic" and split two and four ways.
struct GenericSwitch {
    int ports = 0;
    int speed = 0;
    Protocol protocol = Protocol::InfiniBand;

    /// "generic-infiniband-24x100".
    QString key() const;
};

std::optional<GenericSwitch> parseGenericSwitchKey(const QString &key);

/// If `key` names a generic switch, adds it with the adapters, cables and splitters for its speeds.
void addGenericTypes(Catalog &catalog, const QString &key);

} // namespace rackweave
