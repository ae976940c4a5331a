#include "views/drawing/pages/pagestyle.h"

#include "views/drawing/pages/printable.h"
#include "views/drawing/pdf/pdfwriter.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace rackweave {

const PageStyle &pageStyle()
{
    static thread_local const PageStyle style;
    return style;
}

double paintLine(QPainter &painter, QPointF at, const QString &text, const LineStyle &style, double room)
{
    const QString line = printableText(painter, text.simplified());
    if (line.isEmpty())
        return 0;
    const PageFont &font = style.bold ? pageStyle().largeBold : pageStyle().large;
    const double scale = std::min(style.points / font.font().pixelSize(), room / std::max(1.0, font.width(line)));
    const double width = font.width(line) * scale;
    painter.save();
    painter.translate(at.x()
                          - (style.align & Qt::AlignRight         ? width
                                 : style.align & Qt::AlignHCenter ? width / 2
                                                                  : 0),
                      at.y());
    painter.scale(scale, scale);
    painter.setPen(style.color);
    paintPageText(painter, {}, line, font.font());
    painter.restore();
    return width;
}

void paintTickBoxes(QPainter &painter, const QList<QPointF> &topLefts)
{
    QPainterPath boxes;
    for (const QPointF topLeft : topLefts)
        boxes.addRect({topLeft, QSizeF(tickBoxSize, tickBoxSize)});
    painter.strokePath(boxes, QPen(pageStyle().ink, 0.6));
}

} // namespace rackweave
