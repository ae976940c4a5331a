#include "model/sheets/sheet.h"

#include <QLocale>

#include <cmath>

namespace rackweave {

QString cellText(const Cell &cell)
{
    if (const auto *text = std::get_if<QString>(&cell))
        return *text;
    const auto *number = std::get_if<double>(&cell);
    if (!number || !std::isfinite(*number))
        return {};
    // Millionths keep every length exact, and drop the noise of sums such as 0.1 + 0.2.
    const double rounded = std::round(*number * 1e6) / 1e6;
    if (rounded == std::floor(rounded) && std::abs(rounded) < 1e15)
        return QString::number(qint64(rounded));
    return QString::number(rounded, 'f', QLocale::FloatingPointShortest);
}

} // namespace rackweave
