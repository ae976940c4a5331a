#pragma once

#include <QRectF>
#include <QString>

class QPainter;

namespace rackweave {

class Plan;

struct TitleBlock {
    QString plan;
    QString title;
    QString revision;
    QString date;
};

constexpr double titleBlockHeight = 28;

TitleBlock titleBlockOf(const Plan &plan, const QString &title);

/// `page` counts from 0.
void paintTitleBlock(QPainter &painter, const QRectF &area, const TitleBlock &block, int page, int pageCount);

} // namespace rackweave
