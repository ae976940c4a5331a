#pragma once

#include "views/drawing/pdf/compactfont.h"

#include <QFont>
#include <QHash>
#include <QRawFont>

#include <array>
#include <deque>
#include <vector>

namespace rackweave {

class PdfFile;

struct PdfGlyph {
    /// It is in the font "/F" and this number; -1 for no glyph.
    int font = -1;
    char code = 0;
    /// In the painter's units, as is all below.
    double size = 0;
    /// How far a viewer moves on after it.
    double width = 0;
    /// From the start of the text's baseline.
    QPointF place;
};

struct PdfLine {
    std::vector<PdfGlyph> glyphs;
    /// False where a script joins letters, so that a search cannot tell them from the glyphs.
    bool spellsItsText = true;
};

/// Turns text into glyphs, and embeds those that were used.
class PdfFonts {
public:
    /// Placed as Qt measures them. It lasts until the next call.
    const PdfLine &layOut(const QString &text, const QFont &font);
    /// Returns the entries of the pages' dictionary of fonts.
    QByteArray write(PdfFile &file) const;

private:
    struct Face {
        /// A thousand pixels high.
        QRawFont font;
        /// Each one's subset and code.
        QHash<quint32, std::pair<int, int>> codes;
        int openSubset = -1;
    };
    /// What one font of the PDF holds of a face.
    struct Subset {
        QRawFont font;
        QList<GlyphOutline> outlines;
        QStringList letters;
    };
    /// Latin letters that were shaped once. Their `place` is where the next one starts.
    struct Alphabet {
        QFont font;
        std::array<PdfGlyph, 256> letters;
    };

    bool spellOut(const QString &text, const QFont &font);
    void shape(const QString &text, const QFont &font, PdfLine &line);
    PdfGlyph embed(const QRawFont &font, quint32 glyph, const QString &letter);
    static int writeSubset(PdfFile &file, const Subset &subset, qsizetype number);

    QHash<QString, Face> m_faces;
    QList<Subset> m_subsets;
    std::deque<Alphabet> m_alphabets;
    PdfLine m_line;
};

} // namespace rackweave
