#include "views/drawing/pages/svgwriter.h"

#include "views/drawing/pages/pages.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace rackweave {
namespace {

struct SvgPiece : QSvgGenerator {
    SvgWriter *writer = nullptr;

    /// The document's start, and what is painted in it.
    std::pair<QByteArray, QByteArray> painted(const SvgWriter::Paint &paint)
    {
        QBuffer buffer;
        setOutputDevice(&buffer);
        QPainter painter(this);
        paint(painter);
        painter.end();
        const QByteArray &svg = buffer.data();
        const qsizetype start = svg.indexOf("<defs>");
        return {svg.first(start), svg.sliced(start, svg.lastIndexOf("</svg>") - start)};
    }
};

/// Each document numbers its gradients from 1. Quotes in a name are escaped, so none can match.
QByteArray withOwnIds(QByteArray svg, const QByteArray &prefix)
{
    return svg.replace(" id=\"", " id=\"" + prefix + '-').replace("\"url(#", "\"url(#" + prefix + '-');
}

} // namespace

SvgWriter::SvgWriter(QIODevice &file, QString title, QSizeF size)
    : m_file(file), m_title(std::move(title)), m_size(size)
{
}

void SvgWriter::add(const Paint &paint)
{
    static const QRegularExpression placeholder(R"re(<circle [^>]*cx="(\d+)" cy="-1" r="0"/>)re");
    SvgPiece piece;
    piece.writer = this;
    // Qt 6.4 writes the title as it is given.
    piece.setTitle(m_title.toHtmlEscaped());
    piece.setDescription("Rackweave");
    piece.setResolution(int(pointsPerInch));
    piece.setSize(m_size.toSize());
    piece.setViewBox(QRect({}, piece.size()));
    const auto [start, body] = piece.painted(paint);
    if (m_pieces == 0)
        m_file.write(start);
    m_file.write(std::exchange(m_definitions, {}));
    const QString text = withOwnIds(body, 'p' + QByteArray::number(m_pieces++));
    QString placed;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        placed += QStringView(text).sliced(done, match.capturedStart() - done);
        placed += QString::fromUtf8(m_insertions.at(match.captured(1).toInt()));
        done = match.capturedEnd();
    }
    m_file.write(placed.append(QStringView(text).sliced(done)).toUtf8());
    m_insertions.clear();
}

void SvgWriter::finish()
{
    m_file.write("</svg>\n");
}

SvgWriter *SvgWriter::of(const QPainter &painter)
{
    const auto *piece = dynamic_cast<const SvgPiece *>(painter.device());
    return piece ? piece->writer : nullptr;
}

QByteArray SvgWriter::drawing(const Paint &paint)
{
    return SvgPiece().painted(paint).second;
}

void SvgWriter::place(QPainter &painter, const QByteArray &drawing)
{
    int &number = m_drawings[drawing];
    if (number == 0) {
        number = int(m_drawings.size());
        const QByteArray name = 'd' + QByteArray::number(number);
        m_definitions += "<defs><g id=\"" + name + "\">\n" + withOwnIds(drawing, name) + "</g></defs>\n";
    }
    insert(painter, "<use xlink:href=\"#d" + QByteArray::number(number) + "\"/>");
}

void SvgWriter::paintClipped(QPainter &painter, const QRectF &clip, const Paint &paint)
{
    SvgWriter *svg = of(painter);
    if (!svg) {
        painter.save();
        painter.setClipRect(clip);
        paint(painter);
        painter.restore();
        return;
    }
    const QString start =
        QString(
            R"svg(<clipPath id="clip"><rect x="%1" y="%2" width="%3" height="%4"/></clipPath><g clip-path="url(#clip)">)svg")
            .arg(clip.x())
            .arg(clip.y())
            .arg(clip.width())
            .arg(clip.height());
    const QByteArray name =
        'c' + QByteArray::number(svg->m_pieces) + '-' + QByteArray::number(svg->m_insertions.size());
    svg->insert(painter, withOwnIds(start.toUtf8() + drawing(paint) + "</g>", name));
}

void SvgWriter::insert(QPainter &painter, const QByteArray &markup)
{
    // QSvgGenerator takes no markup, so an empty circle holds its place.
    painter.drawEllipse(QPointF(double(m_insertions.size()), -1), 0, 0);
    m_insertions.append(markup);
}

} // namespace rackweave
