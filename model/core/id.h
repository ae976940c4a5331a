#pragma once

#include <QHashFunctions>

#include <compare>

namespace rackweave {

/// Names one row of a Table<Row>. Zero means none.
template <typename Row> struct Id {
    int value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id &) const = default;
};

template <typename Row> size_t qHash(Id<Row> id, size_t seed = 0)
{
    return ::qHash(id.value, seed);
}

} // namespace rackweave
