#pragma once

#include <QHash>
#include <QRectF>

#include <functional>

class QIODevice;
class QPainter;

namespace rackweave {

/// Writes one SVG picture a piece at a time, since QSvgGenerator keeps all that it is given in memory.
class SvgWriter {
public:
    using Paint = std::function<void(QPainter &)>;

    /// The size is in points.
    SvgWriter(QIODevice &file, QString title, QSizeF size);
    void add(const Paint &paint);
    void finish();

    /// The one that this painter paints a piece of; null for any other painter.
    static SvgWriter *of(const QPainter &painter);
    /// What `paint` draws, for place().
    static QByteArray drawing(const Paint &paint);
    /// At the painter's origin. The file holds each drawing once, however often it is placed.
    void place(QPainter &painter, const QByteArray &drawing);
    /// On any painter. QSvgGenerator ignores a painter's clip.
    static void paintClipped(QPainter &painter, const QRectF &clip, const Paint &paint);

private:
    void insert(QPainter &painter, const QByteArray &markup);

    QIODevice &m_file;
    QString m_title;
    QSizeF m_size;
    int m_pieces = 0;
    /// Their numbers.
    QHash<QByteArray, int> m_drawings;
    /// Those that the piece in hand is the first to place.
    QByteArray m_definitions;
    /// For the placeholders of that piece.
    QByteArrayList m_insertions;
};

} // namespace rackweave
