#include "views/drawing/pages/pagestyle.h"

#include <QPainter>

namespace rackweave {

const PageStyle &pageStyle()
{
    static thread_local const PageStyle style;
    return style;
}

void paintTickBox(QPainter &painter, const QPointF &topLeft)
{
    painter.setPen(QPen(pageStyle().ink, 0.6));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(topLeft, QSizeF(tickBoxSize, tickBoxSize)));
}

} // namespace rackweave
