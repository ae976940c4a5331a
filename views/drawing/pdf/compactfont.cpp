#include "views/drawing/pdf/compactfont.h"

#include <QtEndian>

namespace rackweave {
namespace {

enum class OutlineStep : char { Line = 5, Curve = 8, End = 14, Move = 21 };
enum class FontKey : char { Bounds = 5, Charset = 15, Encoding = 16, Outlines = 17, Private = 18, NominalWidth = 21 };

template <typename Number> QByteArray fontBytes(qsizetype number)
{
    QByteArray bytes(sizeof(Number), 0);
    qToBigEndian(Number(number), bytes.data());
    return bytes;
}

/// The format's list.
QByteArray fontIndex(const QList<QByteArray> &items)
{
    if (items.isEmpty())
        return fontBytes<quint16>(0);
    QByteArray head = fontBytes<quint16>(items.size()) + char(sizeof(quint32)) + fontBytes<quint32>(1);
    QByteArray data;
    for (const QByteArray &item : items)
        head += fontBytes<quint32>(data.append(item).size() + 1);
    return head + data;
}

/// Its numbers take five bytes whatever their value, so that an offset does not move what it points at.
QByteArray fontEntry(FontKey key, std::initializer_list<qsizetype> numbers)
{
    constexpr char longNumber = 29;
    QByteArray entry;
    for (const qsizetype number : numbers)
        entry += longNumber + fontBytes<qint32>(number);
    return entry + char(key);
}

QByteArray outlineProgram(const GlyphOutline &glyph)
{
    constexpr char shortNumber = 28;
    QByteArray program = shortNumber + fontBytes<qint16>(glyph.width);
    QPoint pen;
    for (int index = 0; index < glyph.path.elementCount() && !glyph.path.isEmpty(); ++index) {
        const QPainterPath::Element element = glyph.path.elementAt(index);
        const QPoint point = QPointF(element.x, -element.y).toPoint();
        program += shortNumber + fontBytes<qint16>(point.x() - pen.x());
        program += shortNumber + fontBytes<qint16>(point.y() - pen.y());
        pen = point;
        if (element.isMoveTo())
            program += char(OutlineStep::Move);
        else if (element.isLineTo())
            program += char(OutlineStep::Line);
        else if (index >= 2 && glyph.path.elementAt(index - 2).isCurveTo())
            program += char(OutlineStep::Curve);
    }
    return program + char(OutlineStep::End);
}

} // namespace

QByteArray compactGlyphName(qsizetype code)
{
    return 'g' + QByteArray::number(code);
}

QByteArray compactFont(const QByteArray &name, const QList<GlyphOutline> &glyphs, const QRect &bounds)
{
    constexpr int standardNames = 391;
    constexpr char plainList = 0;
    QList<QByteArray> names;
    QList<QByteArray> programs{outlineProgram({})};
    QByteArray charset(1, plainList);
    QByteArray encoding = plainList + fontBytes<quint8>(glyphs.size());
    for (const GlyphOutline &glyph : glyphs) {
        charset += fontBytes<quint16>(standardNames + names.size());
        names.append(compactGlyphName(names.size() + 1));
        encoding += fontBytes<quint8>(names.size());
        programs.append(outlineProgram(glyph));
    }
    const QByteArray outlines = fontIndex(programs);
    const QByteArray own = fontEntry(FontKey::NominalWidth, {0});
    const auto headBefore = [&](qsizetype start) {
        const qsizetype outlinesStart = start + charset.size() + encoding.size();
        const QByteArray top =
            fontEntry(FontKey::Bounds, {bounds.left(), -bounds.bottom(), bounds.right(), -bounds.top()})
            + fontEntry(FontKey::Charset, {start}) + fontEntry(FontKey::Encoding, {start + charset.size()})
            + fontEntry(FontKey::Outlines, {outlinesStart})
            + fontEntry(FontKey::Private, {own.size(), outlinesStart + outlines.size()});
        // Version 1.0, and the sizes of this header and of an offset.
        return QByteArray("\1\0\4\4", 4) + fontIndex({name}) + fontIndex({top}) + fontIndex(names) + fontIndex({});
    };
    return headBefore(headBefore(0).size()) + charset + encoding + outlines + own;
}

} // namespace rackweave
