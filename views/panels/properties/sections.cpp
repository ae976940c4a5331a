#include "views/panels/properties/sections.h"

#include "model/core/text.h"

#include <QLocale>

#include <cmath>

namespace rackweave {

double parseTypedNumber(const QString &text, double least, double most)
{
    if (QLocale().decimalPoint() != u",")
        refuseAmbiguousComma(text);
    bool valid = false;
    const double number = QString(text).replace(',', '.').toDouble(&valid);
    if (!valid || std::isnan(number) || number < least || number > most) {
        throw Error(
            Tr::tr("\"%1\" is not a number from %2 to %3.").arg(text, numberForTyping(least), numberForTyping(most)));
    }
    return number;
}

QString numberForTyping(double number)
{
    return QString::number(std::round(number * 1000) / 1000, 'f', QLocale::FloatingPointShortest)
        .replace('.', QLocale().decimalPoint());
}

QString tableRow(const QString &left, const QString &right)
{
    return "<tr><td>" + left + "</td><td align='right' style='white-space:nowrap; padding-left:6px'>" + right
        + "</td></tr>";
}

QString wholeTable(const QString &rows)
{
    return "<table width='100%' cellspacing='0' cellpadding='1'>" + rows + "</table>";
}

} // namespace rackweave
