#pragma once

#include <QIcon>

namespace rackweave {

/// resources/icons/NAME.svg in the palette's text color, sharp at any scale; null if there is no such file.
QIcon themedIcon(const QString &name);

} // namespace rackweave
