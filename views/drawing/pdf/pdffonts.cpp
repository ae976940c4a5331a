#include "views/drawing/pdf/pdffonts.h"

#include "views/drawing/pdf/pdffile.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QRegularExpression>
#include <QTextLayout>

#include <algorithm>

namespace rackweave {
namespace {

constexpr int outlineUnits = 1000;
constexpr qsizetype mostGlyphsInSubset = 255;

/// Six capitals tell a subset from the whole font, and from other subsets.
QByteArray subsetName(const QRawFont &font, const QStringList &letters, qsizetype number)
{
    static const QRegularExpression unfit("[^A-Za-z0-9-]");
    QByteArray tag;
    for (qsizetype rest = number * 0x10000 + qChecksum(letters.join(QString()).toUtf8()); tag.size() < 6; rest /= 26)
        tag += char('A' + rest % 26);
    return tag + '+' + QString(font.familyName() + '-' + font.styleName()).remove(unfit).left(50).toLatin1();
}

/// Several letters can share a glyph, as the hyphen and the soft hyphen do.
void preferPlainLetter(QString &kept, const QString &other)
{
    if (kept.isEmpty() || (!other.isEmpty() && other < kept))
        kept = other;
}

struct ShapedGlyph {
    QRawFont face;
    quint32 glyph = 0;
    /// Empty for a joined form.
    QString letter;
    QPointF place;
};

/// From left to right, since viewers copy them in the order of the file. Qt gives them by font, in no fixed order.
QList<ShapedGlyph> shapedGlyphs(const QString &text, const QFont &font)
{
    QTextLayout layout(QString(text).replace(QChar::LineSeparator, ' '), font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(Qt::LeftToRight);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    layout.setTextOption(option);
    layout.beginLayout();
    const QTextLine only = layout.createLine();
    layout.endLayout();
    QList<ShapedGlyph> all;
    for (const QGlyphRun &run : layout.glyphRuns()) {
        const QRawFont face = run.rawFont();
        QHash<quint32, QString> letters;
        for (const char32_t code : text.toStdU32String()) {
            const QString letter = QString::fromUcs4(&code, 1);
            preferPlainLetter(letters[face.glyphIndexesForString(letter).value(0)],
                              QChar::isSpace(code) ? " " : letter);
        }
        const QList<quint32> glyphs = run.glyphIndexes();
        const QList<QPointF> places = run.positions();
        for (qsizetype index = 0; index < glyphs.size(); ++index)
            all.append({face, glyphs[index], letters.value(glyphs[index]), places[index] - QPointF(0, only.ascent())});
    }
    std::ranges::sort(all, {},
                      [](const ShapedGlyph &each) { return std::tuple(each.place.x(), each.letter, each.glyph); });
    // A mark of direction becomes a space without width, which would cut a word in two for a search.
    for (qsizetype index = all.size() - 2; index >= 0; --index) {
        if (all[index].letter == " " && all[index].place.x() == all[index + 1].place.x())
            all.removeAt(index);
    }
    return all;
}

/// Lets a viewer search and copy the text.
QByteArray unicodeMap(const QStringList &letters)
{
    QByteArray map = "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
                     "1 begincodespacerange\n<00> <ff>\nendcodespacerange\n";
    for (qsizetype index = 0; index < letters.size(); ++index) {
        if (!letters[index].isEmpty()) {
            map += "1 beginbfchar\n<" + QByteArray(1, char(index + 1)).toHex() + "> " + pdfLetters(letters[index])
                + "\nendbfchar\n";
        }
    }
    return map + "endcmap CMapName currentdict /CMap defineresource pop end end\n";
}

} // namespace

const PdfLine &PdfFonts::layOut(const QString &text, const QFont &font)
{
    if (!spellOut(text, font))
        shape(text, font, m_line);
    return m_line;
}

bool PdfFonts::spellOut(const QString &text, const QFont &font)
{
    if (font.kerning() || !(font.styleStrategy() & QFont::PreferNoShaping))
        return false;
    auto alphabet = std::ranges::find(m_alphabets, font, &Alphabet::font);
    if (alphabet == m_alphabets.end())
        alphabet = m_alphabets.insert(alphabet, {font});
    m_line.glyphs.clear();
    m_line.spellsItsText = true;
    QPointF pen;
    for (const QChar letter : text) {
        if (letter.row() != 0)
            return false;
        PdfGlyph &known = alphabet->letters[letter.cell()];
        if (known.font < 0) {
            PdfLine alone;
            shape(letter, font, alone);
            if (alone.glyphs.size() != 1)
                return false;
            known = alone.glyphs.front();
            known.place = {QFontMetricsF(font).horizontalAdvance(letter), 0};
        }
        m_line.glyphs.emplace_back(known).place = pen;
        pen += known.place;
    }
    return true;
}

void PdfFonts::shape(const QString &text, const QFont &font, PdfLine &line)
{
    line = {};
    for (const ShapedGlyph &shaped : shapedGlyphs(text, font)) {
        line.spellsItsText = line.spellsItsText && !shaped.letter.isEmpty();
        line.glyphs.emplace_back(embed(shaped.face, shaped.glyph, shaped.letter)).place = shaped.place;
    }
}

PdfGlyph PdfFonts::embed(const QRawFont &font, quint32 glyph, const QString &letter)
{
    Face &face = m_faces[font.familyName() + '\n' + font.styleName() + '\n' + QString::number(font.weight())];
    if (!face.font.isValid()) {
        face.font = font;
        face.font.setPixelSize(outlineUnits);
    }
    auto &[subset, code] = face.codes[glyph];
    if (code == 0) {
        if (face.openSubset < 0 || m_subsets[face.openSubset].outlines.size() == mostGlyphsInSubset) {
            face.openSubset = int(m_subsets.size());
            m_subsets.append({face.font});
        }
        subset = face.openSubset;
        const double width = face.font.advancesForGlyphIndexes({glyph}, QRawFont::UseDesignMetrics).value(0).x();
        m_subsets[subset].outlines.append({face.font.pathForGlyph(glyph), qRound(width)});
        m_subsets[subset].letters.append(letter);
        code = int(m_subsets[subset].outlines.size());
    }
    preferPlainLetter(m_subsets[subset].letters[code - 1], letter);
    const double size = font.pixelSize();
    return {subset, char(code), size, m_subsets[subset].outlines[code - 1].width * size / outlineUnits};
}

int PdfFonts::writeSubset(PdfFile &file, const Subset &subset, qsizetype number)
{
    const QByteArray name = subsetName(subset.font, subset.letters, number);
    QRect bounds(0, -outlineUnits / 2, 1, outlineUnits / 2);
    QByteArray widths;
    QByteArray names;
    for (qsizetype index = 0; index < subset.outlines.size(); ++index) {
        bounds |= subset.outlines[index].path.controlPointRect().toAlignedRect();
        appendPdfNumber(widths, subset.outlines[index].width);
        names += '/' + compactGlyphName(index + 1);
    }
    const int program = file.addStream("/Subtype/Type1C", compactFont(name, subset.outlines, bounds));
    const QRectF box(bounds);
    // Flag 4 says that its codes follow no standard encoding.
    const int descriptor = file.addObject(
        "<</Type/FontDescriptor/FontName/" + name + "/Flags 4/ItalicAngle 0/StemV 80/FontBBox["
        + pdfNumbers({box.left(), -box.bottom(), box.right(), -box.top()}) + "]/Ascent "
        + pdfNumbers({subset.font.ascent()}) + "/Descent " + pdfNumbers({-subset.font.descent()}) + "/CapHeight "
        + pdfNumbers({subset.font.capHeight()}) + "/FontFile3 " + pdfReference(program) + ">>");
    const int letters = file.addStream({}, unicodeMap(subset.letters));
    return file.addObject("<</Type/Font/Subtype/Type1/BaseFont/" + name + "/FirstChar 1/LastChar "
                          + QByteArray::number(subset.outlines.size()) + "/Widths[" + widths
                          + "]/Encoding<</Type/Encoding/Differences[1" + names + "]>>/FontDescriptor "
                          + pdfReference(descriptor) + "/ToUnicode " + pdfReference(letters) + ">>");
}

QByteArray PdfFonts::write(PdfFile &file) const
{
    QByteArray entries;
    for (qsizetype number = 0; number < m_subsets.size(); ++number)
        entries += "/F" + QByteArray::number(number) + ' ' + pdfReference(writeSubset(file, m_subsets[number], number));
    return entries;
}

} // namespace rackweave
