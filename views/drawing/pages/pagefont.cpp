#include "views/drawing/pages/pagefont.h"

#include "views/drawing/pages/printable.h"
#include "views/drawing/pages/scripts.h"

#include <QFontMetricsF>
#include <QTextBoundaryFinder>

#include <utility>

namespace rackweave {
namespace {

/// A number keeps its unit, and a lone sign stays with the word before it.
QStringList unbreakableWords(const QString &paragraph)
{
    QStringList words;
    for (const QString &word : paragraph.split(' ', Qt::SkipEmptyParts)) {
        const bool isUnit =
            !words.isEmpty() && words.last().back().isDigit() && word.size() <= 2 && word.front().isLetter();
        const bool isSign = !words.isEmpty() && word.size() == 1 && word.front().isPunct();
        if (isUnit || isSign)
            words.last() += ' ' + word;
        else
            words.append(word);
    }
    return words;
}

} // namespace

PageFont::PageFont(int size, QFont::Weight weight, bool narrow)
{
    QStringList families{"Liberation Sans", "Arial", "Helvetica", "DejaVu Sans"};
    if (narrow)
        families = QStringList{"Liberation Sans Narrow", "Arial Narrow"} + families;
    m_font.setFamilies(families);
    m_font.setStyleHint(QFont::SansSerif);
    m_font.setPixelSize(size);
    m_font.setWeight(weight);
    m_font.setHintingPreference(QFont::PreferNoHinting);
    // Without kerning, a text is as wide as its letters together.
    m_font.setKerning(false);
    // No ligatures either, which would hide "fi" in a name from a search of the PDF.
    m_font.setStyleStrategy(QFont::PreferNoShaping);
    const QFontMetricsF metrics(m_font);
    for (size_t code = ' '; code < m_latinWidths.size(); ++code) {
        const QChar letter{char16_t(code)};
        if (letter.isPrint())
            m_latinWidths.at(code) = metrics.horizontalAdvance(letter);
    }
}

double PageFont::width(const QString &text) const
{
    double sum = 0;
    for (const QChar letter : text) {
        if (letter.unicode() >= m_latinWidths.size())
            return QFontMetricsF(fontForScript(m_font, text)).horizontalAdvance(text);
        sum += m_latinWidths[letter.unicode()];
    }
    return sum;
}

bool PageFont::fits(const QString &text, double lineWidth) const
{
    return width(text) <= lineWidth && !text.contains('\n') && lettersWithoutFont(text).isEmpty();
}

QStringList PageFont::wrap(const QString &written, double lineWidth) const
{
    if (fits(written, lineWidth))
        return {written};
    QStringList lines;
    for (const QString &paragraph : printableText(written).split('\n')) {
        QString line;
        for (const QString &word : unbreakableWords(paragraph)) {
            if (!line.isEmpty() && width(line + ' ' + word) <= lineWidth) {
                line += ' ' + word;
                continue;
            }
            if (!line.isEmpty())
                lines.append(std::exchange(line, {}));
            QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, word);
            for (qsizetype start = 0; letters.toNextBoundary() > 0; start = letters.position()) {
                const QString letter = word.mid(start, letters.position() - start);
                if (!line.isEmpty() && width(line + letter) > lineWidth)
                    lines.append(std::exchange(line, {}));
                line += letter;
            }
        }
        lines.append(line);
    }
    return lines;
}

} // namespace rackweave
