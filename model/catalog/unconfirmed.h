#pragma once

#include <QString>

namespace rackweave {

/// A product's list of unconfirmed facts, with the built-in catalog's terms in the user's language.
QString unconfirmedText(const QString &facts);

} // namespace rackweave
