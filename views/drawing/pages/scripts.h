#pragma once

#include <QFont>

// Text in scripts that run from right to left, such as Hebrew and Arabic.

namespace rackweave {

/// Our fonts do without shaping, for speed. Arabic needs it to join its letters.
QFont fontForScript(const QFont &font, const QString &text);

/// With marks that keep what follows such a name to the right of it. Otherwise its port would stand before it.
QString inLeftToRightOrder(const QString &text);

} // namespace rackweave
