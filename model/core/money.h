#pragma once

#include <QtGlobal>

#include <optional>

namespace rackweave {

using Cents = qint64;

/// Empty means unpriced, which is never the same as free.
using Price = std::optional<Cents>;

} // namespace rackweave
