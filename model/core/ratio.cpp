#include "model/core/ratio.h"

#include "model/core/error.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace rackweave {

bool Ratio::admits(qint64 downGbps, qint64 upGbps) const
{
    if (upGbps <= 0)
        return downGbps <= 0;
    if (decimals == 0)
        return double(downGbps) * up <= down * double(upGbps);
    const double scale = std::pow(10, decimals);
    return std::round(double(downGbps) * up * scale / double(upGbps)) <= std::round(down * scale);
}

QString Ratio::toString() const
{
    return QString::number(down, 'f', decimals) + ':' + QString::number(up, 'f', QLocale::FloatingPointShortest);
}

Ratio parseRatio(const QString &text)
{
    static const QRegularExpression nonBlocking("^non[- ]?blocking$", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression form(R"(^(\d{1,6}(?:\.(\d{1,6}))?) ?(?:[:/] ?(\d{1,6}(?:\.\d{1,6})?))?$)");

    const QString typed = text.simplified().replace(',', '.');
    if (nonBlocking.match(typed).hasMatch())
        return {};
    const QRegularExpressionMatch match = form.match(typed);
    Ratio ratio{match.captured(1).toDouble(), match.hasCaptured(3) ? match.captured(3).toDouble() : 1};
    if (ratio.down <= 0 || ratio.up <= 0) {
        throw Error(Tr::tr("\"%1\" is not a blocking ratio. Write two numbers above zero, like 2:1 or 33:7, "
                           "one number, or non-blocking.")
                        .arg(text));
    }
    // "2.0" is a whole value, and whole values are exact.
    if (ratio.down != std::floor(ratio.down))
        ratio.decimals = int(match.capturedLength(2));
    return ratio;
}

QString formatBlocking(double blocking)
{
    return QLocale().toString(std::round(blocking * 100) / 100, 'f', QLocale::FloatingPointShortest) + ":1";
}

} // namespace rackweave
