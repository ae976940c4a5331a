#pragma once

#include "model/catalog/catalog.h"
#include "model/core/yamlnode.h"

namespace rackweave {

/// A catalog from its tree of values, which comes from a file or a form. A fault is a YamlError.
Catalog readCatalog(const YamlNode &root);
YamlNode catalogToNode(const Catalog &catalog);

} // namespace rackweave
