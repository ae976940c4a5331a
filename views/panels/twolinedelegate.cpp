#include "views/panels/twolinedelegate.h"

#include <QApplication>
#include <QPainter>

namespace rackweave {

void TwoLineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const QString detail = index.data(DetailRole).toString();
    if (detail.isEmpty()) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QRect area = QApplication::style()->subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget);
    const QString text = std::exchange(item.text, {});
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);

    const bool selected = item.state.testFlag(QStyle::State_Selected);
    const int lineHeight = item.fontMetrics.height();
    QRect line(area.left() + 3, item.rect.center().y() - lineHeight + 1, area.width() - 6, lineHeight);
    const auto write = [&](const QString &words, QPalette::ColorRole role) {
        painter->setPen(item.palette.color(selected ? QPalette::HighlightedText : role));
        painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(words, Qt::ElideRight, line.width()));
        line.translate(0, lineHeight);
    };
    painter->save();
    painter->setFont(item.font);
    write(text, QPalette::Text);
    item.font.setPointSizeF(item.font.pointSizeF() * 0.9);
    painter->setFont(item.font);
    write(detail, QPalette::PlaceholderText);
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    // No width of its own, so that the view's decides where lines are cut.
    return {1, option.fontMetrics.height() * (index.data(DetailRole).toString().isEmpty() ? 1 : 2) + 8};
}

} // namespace rackweave
