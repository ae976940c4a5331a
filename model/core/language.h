#pragma once

#include <QStringList>

namespace rackweave {

/// Codes such as "fr": English, and each translation that is built in.
QStringList availableLanguages();

/// Makes the program speak `wanted`, or else the first of the locale's languages that is available.
void installLanguage(const QString &wanted = {});

} // namespace rackweave
