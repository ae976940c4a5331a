#pragma once

#include <QStyledItemDelegate>

namespace rackweave {

/// Paints an item's text over a dimmer line of detail, which is in the item's DetailRole.
class TwoLineDelegate : public QStyledItemDelegate {
public:
    static constexpr int DetailRole = Qt::UserRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace rackweave
