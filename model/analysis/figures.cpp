#include "model/analysis/figures.h"

#include "model/core/tr.h"

#include <QLocale>

#include <cmath>

namespace rackweave {

QString roundedText(double value, int decimals)
{
    const double scale = std::pow(10, decimals);
    return QLocale().toString(std::round(value * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

QString percentText(double share)
{
    return Tr::tr("%1%").arg(roundedText(100 * share, share < 0.1 || (share > 0.99 && share < 1) ? 1 : 0));
}

QString gbpsText(double gbps)
{
    return Tr::tr("%1 Gb/s").arg(roundedText(gbps, gbps < 10 ? 2 : 1));
}

QString microsecondsText(double nanoseconds)
{
    return Tr::tr("%1 µs").arg(QLocale().toString(nanoseconds / 1000, 'f', 2));
}

QStringList splitAtCommas(const QString &text)
{
    QStringList names = text.split(',');
    for (QString &name : names)
        name = name.trimmed();
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

} // namespace rackweave
