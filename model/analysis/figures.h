#pragma once

#include <QStringList>

// Figures in the user's locale, without needless digits.

namespace rackweave {

QString roundedText(double value, int decimals = 1);
/// Takes a share of 1.
QString percentText(double share);
QString gbpsText(double gbps);
QString microsecondsText(double nanoseconds);

/// Names as people type a list of them, trimmed.
QStringList splitAtCommas(const QString &text);

} // namespace rackweave
