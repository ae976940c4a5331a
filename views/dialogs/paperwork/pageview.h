#pragma once

#include "views/drawing/pages/pages.h"

#include <QScrollArea>

namespace rackweave {

/// Shows one page as it will be printed.
class PageView : public QScrollArea {
public:
    PageView();

    /// `underlay` paints what is on the paper already, in the page's points.
    void setPage(const Pages &pages, int page, const std::function<void(QPainter &)> &underlay = {});
    /// 0 for the whole page; 1 for the view's width; more for a multiple of it.
    void setZoom(double zoom);

    /// Gets the place of a click, in the page's points.
    std::function<void(QPointF)> clicked;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitPaper();
    void paintPaper();

    QWidget *m_paper;
    Pages m_pages;
    int m_page = 0;
    std::function<void(QPainter &)> m_underlay;
    double m_zoom = 0;
    /// Pixels for one point.
    double m_scale = 1;
};

} // namespace rackweave
