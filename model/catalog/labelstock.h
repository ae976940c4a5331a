#pragma once

#include "model/catalog/product.h"
#include "model/core/length.h"

namespace rackweave {

/// A wrap prints only in its zone and laminates itself; a flag folds over and has two faces.
enum class LabelStyle { Plain, Wrap, Flag };
template <> const QStringList &keywords<LabelStyle>();

/// A sheet of labels. A roll is a sheet of one.
struct LabelStock : Product {
    LabelStyle style = LabelStyle::Plain;
    bool roll = false;
    Length pageWidth;
    Length pageHeight;
    int columns = 1;
    int rows = 1;
    /// From the page's edges to the first label.
    Length left;
    Length top;
    Length pitchX;
    Length pitchY;
    Length width;
    Length height;
    /// The printable band at the top of each label; zero for all of it.
    Length printHeight;
    Length inset;
    /// The cable diameters that it suits; zero for no limit.
    Length minDiameter;
    Length maxDiameter;

    bool operator==(const LabelStock &) const = default;
};

} // namespace rackweave
