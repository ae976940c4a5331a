#include "views/drawing/pages/printable.h"

#include "model/core/text.h"
#include "views/drawing/pages/pagestyle.h"

#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace rackweave {
namespace {

/// The fonts that the program depends on have all that comes before.
constexpr char32_t firstRareLetter = 0x180;

bool someFontHas(char32_t letter)
{
    static thread_local QHash<char32_t, bool> known;
    if (letter < firstRareLetter || !QChar::isPrint(letter) || QChar::isSpace(letter)
        || QChar::category(letter) == QChar::Mark_NonSpacing)
        return true;
    if (const auto found = known.constFind(letter); found != known.cend())
        return *found;
    QTextLayout layout(QString::fromUcs4(&letter, 1), pageStyle().body.font());
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    // A font of colored pictures has no outlines for a PDF.
    const auto isDrawn = [](const QGlyphRun &run) {
        const auto hasOutline = [&](quint32 glyph) { return !run.rawFont().pathForGlyph(glyph).isEmpty(); };
        return !run.glyphIndexes().contains(0U) && std::ranges::any_of(run.glyphIndexes(), hasOutline);
    };
    return *known.insert(letter, std::ranges::all_of(layout.glyphRuns(), isDrawn));
}

QString codePointText(char32_t letter)
{
    return "U+" + QString::number(letter, 16).toUpper().rightJustified(4, '0');
}

} // namespace

QList<char32_t> lettersWithoutFont(const QString &text)
{
    QList<char32_t> letters;
    if (std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < firstRareLetter; }))
        return letters;
    for (const char32_t letter : text.toStdU32String()) {
        if (!someFontHas(letter) && !letters.contains(letter))
            letters.append(letter);
    }
    return letters;
}

QString printableText(const QString &text)
{
    QString printable = text;
    for (const char32_t letter : lettersWithoutFont(text))
        printable.replace(QString::fromUcs4(&letter, 1), '[' + codePointText(letter) + ']');
    return printable;
}

bool keepsAllLetters(const QPainter &painter)
{
    return painter.paintEngine()->type() == QPaintEngine::SVG;
}

QString printableText(const QPainter &painter, const QString &text)
{
    return keepsAllLetters(painter) ? text : printableText(text);
}

QStringList missingFontRemarks(const QList<char32_t> &letters)
{
    QStringList named;
    for (const char32_t letter : letters)
        named.append(QString::fromUcs4(&letter, 1) + " (" + codePointText(letter) + ')');
    named.removeDuplicates();
    if (named.isEmpty())
        return {};
    return {Tr::tr("No installed font has %1, so the code is printed in its place. Install a font that has it before "
                   "you print. Noto Sans CJK (fonts-noto-cjk on Debian) has Chinese, Japanese and Korean.")
                .arg(listSome(named))};
}

} // namespace rackweave
