#pragma once

#include <QIcon>

namespace rackweave {

/// resources/icons/NAME.svg, sharp at any scale; null if there is no such file. One that is drawn in
/// black takes the palette's text color.
QIcon themedIcon(const QString &name);

} // namespace rackweave
