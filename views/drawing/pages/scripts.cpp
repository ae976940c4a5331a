#include "views/drawing/pages/scripts.h"

#include <algorithm>

namespace rackweave {
namespace {

bool runsRightToLeft(QChar letter)
{
    return letter.row() != 0 && (letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL);
}

} // namespace

QFont fontForScript(const QFont &font, const QString &text)
{
    QFont fitting = font;
    if (std::ranges::any_of(text, runsRightToLeft))
        fitting.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() & ~QFont::PreferNoShaping));
    return fitting;
}

QString inLeftToRightOrder(const QString &text)
{
    constexpr QChar leftToRightMark(0x200e);
    if (std::ranges::none_of(text, runsRightToLeft))
        return text;
    QStringList words = text.split(' ');
    for (qsizetype index = 0; index + 1 < words.size(); ++index) {
        if (std::ranges::any_of(words[index], runsRightToLeft)
            && std::ranges::none_of(words[index + 1], runsRightToLeft))
            words[index] += leftToRightMark;
    }
    return leftToRightMark + words.join(' ');
}

} // namespace rackweave
