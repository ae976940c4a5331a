#include "model/core/numbers.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace rackweave {
namespace {

/// Without its unit, and without the spaces that some locales show between thousands.
QString numberIn(const QString &text, const QString &unit)
{
    static const QRegularExpression beforeThousands(R"((?<=\d) (?=\d{3}(?!\d)))");
    QString number = text.simplified();
    if (!unit.isEmpty() && !number.isEmpty() && !number.back().isDigit())
        number.remove(QRegularExpression(" ?(?:" + unit + ")$", QRegularExpression::CaseInsensitiveOption));
    return number.contains(' ') ? number.remove(beforeThousands) : number;
}

double withinRange(double value, double least, double most, const QString &written)
{
    const auto shown = [](double bound) { return QString::number(bound, 'f', QLocale::FloatingPointShortest); };
    if (value < least || value > most)
        throw Error(Tr::tr("%1 is out of range. Give a number from %2 to %3.").arg(written, shown(least), shown(most)));
    return value;
}

/// The quick way for a list's usual numbers: digits, with at most one mark, and that the usual one.
std::optional<double> plainDecimal(QStringView number, QChar usualMark)
{
    // So few digits and their power of ten are exact, so the quotient is the nearest number.
    constexpr qsizetype mostSigns = 15;
    if (number.isEmpty() || number.size() > mostSigns || !number.front().isDigit())
        return std::nullopt;
    double digits = 0;
    double divisor = 0;
    for (const QChar sign : number) {
        if (sign >= '0' && sign <= '9') {
            digits = 10 * digits + (sign.unicode() - '0');
            divisor *= 10;
        } else if (sign == usualMark && !usualMark.isNull() && divisor == 0) {
            divisor = 1;
        } else {
            return std::nullopt;
        }
    }
    return digits / std::max(1.0, divisor);
}

} // namespace

QChar provenDecimalMark(const QString &number)
{
    static const QRegularExpression undecided(R"(^[-+]?[1-9]\d{0,2}[.,]\d{3}$)");
    static const QRegularExpression digitsAndMarks(R"(^[-+]?[\d.,]+(?:[eE][-+]?\d+)?$)");
    const qsizetype last = std::max(number.lastIndexOf('.'), number.lastIndexOf(','));
    if (last < 0 || undecided.match(number).hasMatch() || !digitsAndMarks.match(number).hasMatch())
        return {};
    const QChar mark = number[last];
    if (number.count(mark) == 1)
        return mark;
    return mark == '.' ? u',' : u'.';
}

double parseDecimal(const QString &number, QChar usualMark, const QString &written)
{
    static const QRegularExpression withPoint(
        R"(^[-+]?(?:\d{1,3}(?:,\d{2,3})*,\d{3}|\d*)(?:\.\d*)?(?:[eE][-+]?\d+)?$)");
    if (const std::optional<double> plain = plainDecimal(QStringView(number).trimmed(), usualMark))
        return *plain;

    bool isNumber = false;
    const QChar proven = provenDecimalMark(number);
    const QChar mark = proven.isNull() ? usualMark : proven;
    QString pointed = number;
    if (mark == ',')
        pointed.replace('.', ';').replace(',', '.').replace(';', ',');
    const double value = QString(pointed).remove(',').toDouble(&isNumber);
    if (!isNumber || !withPoint.match(pointed).hasMatch() || !std::isfinite(value))
        throw Error(Tr::tr("\"%1\" is not a number. Write it like 1200 or 17.5.").arg(written));
    if (mark.isNull() && (number.contains('.') || number.contains(',')))
        throw ambiguousNumberError(written);
    return value;
}

double parseNumber(const QString &text, double least, double most, const QString &unit)
{
    const QChar usualMark = text.contains(',') ? QChar() : QChar('.');
    return withinRange(parseDecimal(numberIn(text, unit), usualMark, text), least, most, text);
}

int parseWholeNumber(const QString &text, int least, int most, const QString &unit)
{
    // Whoever writes a count as "1.000" may well mean a thousand.
    const double value = withinRange(parseDecimal(numberIn(text, unit), {}, text), least, most, text);
    if (value != std::floor(value))
        throw Error(Tr::tr("%1 is not a whole number.").arg(text));
    return int(value);
}

Error ambiguousNumberError(const QString &written)
{
    return Error(Tr::tr("\"%1\" can be read with decimals or with thousands. Write it without a thousands "
                        "separator, or with two or four decimals.")
                     .arg(written));
}

QString withLocalDecimalMark(QString text)
{
    // Three decimals keep their point, because after a comma they could be thousands and would be refused.
    static const QRegularExpression point(R"((?<=\d)\.(?=\d)(?!\d{3}(?!\d)))");
    return text.replace(point, QLocale().decimalPoint());
}

} // namespace rackweave
