#pragma once

#include "model/core/length.h"

#include <QStringList>

// What the user chose, kept between runs.

namespace rackweave {

enum class ColorScheme { System, Light, Dark };

/// Gives the application its look, in the preferred colors.
void installStyle();
ColorScheme preferredColorScheme();
/// Applies it to the whole application, and keeps it.
void useColorScheme(ColorScheme scheme);

/// Feet where the locale measures in them, until the user chooses.
LengthUnit preferredLengthUnit();
void setPreferredLengthUnit(LengthUnit unit);

/// Empty follows the locale.
QString preferredLanguage();
void setPreferredLanguage(const QString &code);

/// Newest first.
QStringList recentFiles();
void addRecentFile(const QString &path);
void clearRecentFiles();

} // namespace rackweave
