#include "views/drawing/pages/titleblock.h"

#include "model/storage/revisions.h"
#include "views/drawing/pages/pagestyle.h"

#include <QPainter>

#include <algorithm>

namespace rackweave {

TitleBlock titleBlockOf(const Plan &plan, const QString &title)
{
    return {plan.name, title, revisionTitle(plan), QDate::currentDate().toString(Qt::ISODate)};
}

void paintTitleBlock(QPainter &painter, const QRectF &area, const TitleBlock &block, int page, int pageCount)
{
    struct Field {
        QString caption;
        QString value;
        double share;
    };
    const QString number = Tr::tr("%1 of %2").arg(QString::number(page + 1), QString::number(pageCount));
    const QList<Field> fields{{Tr::tr("Plan"), block.plan, 0.22},
                              {Tr::tr("Document"), block.title, 0.34},
                              {Tr::tr("Revision"), block.revision, 0.21},
                              {Tr::tr("Printed"), block.date, 0.11},
                              {Tr::tr("Page"), number, 0.12}};
    constexpr double padding = 4;
    const PageStyle &style = pageStyle();
    double x = area.left();
    for (const Field &field : fields) {
        const QRectF box(x, area.top(), area.width() * field.share, area.height());
        x = box.right();
        painter.setPen(QPen(style.ink, 0.6));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
        painter.setPen(style.faintInk);
        painter.setFont(style.caption.font());
        painter.drawText(box.topLeft() + QPointF(padding, 9), field.caption);

        const QString value = field.value.simplified();
        const double shrink = std::min(1.0, (box.width() - 2 * padding) / std::max(1.0, style.body.width(value)));
        painter.save();
        painter.translate(box.left() + padding, box.bottom() - 6);
        painter.scale(shrink, shrink);
        painter.setPen(style.ink);
        painter.setFont(style.body.font());
        painter.drawText(QPointF(), value);
        painter.restore();
    }
}

} // namespace rackweave
