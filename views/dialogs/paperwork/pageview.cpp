#include "views/dialogs/paperwork/pageview.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace rackweave {

PageView::PageView() : m_paper(new QWidget)
{
    setObjectName("preview");
    setAccessibleName(Tr::tr("Preview"));
    setBackgroundRole(QPalette::Dark);
    setAlignment(Qt::AlignCenter);
    setMinimumSize(320, 320);
    setWidget(m_paper);
}

void PageView::setPage(const Pages &pages, int page, const std::function<void(QPainter &)> &underlay)
{
    m_pages = pages;
    m_page = page;
    m_underlay = underlay;
    fitPaper();
    m_paper->update();
}

void PageView::setZoom(double zoom)
{
    m_zoom = zoom;
    fitPaper();
}

bool PageView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_paper && event->type() == QEvent::Paint) {
        paintPaper();
        return true;
    }
    if (watched == m_paper && event->type() == QEvent::MouseButtonPress && clicked)
        clicked(static_cast<QMouseEvent *>(event)->position() / m_scale);
    return QScrollArea::eventFilter(watched, event);
}

void PageView::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    fitPaper();
}

void PageView::fitPaper()
{
    m_paper->setVisible(m_page < m_pages.count);
    if (m_pages.count == 0)
        return;
    // The margin holds a scroll bar, so that its coming and going changes no size.
    const int margin = verticalScrollBar()->sizeHint().width() + 8;
    const double across = (width() - margin) / m_pages.size.width();
    m_scale = m_zoom > 0 ? across * m_zoom : std::min(across, (height() - margin) / m_pages.size.height());
    m_paper->resize((m_pages.size * m_scale).toSize());
}

void PageView::paintPaper()
{
    QPainter painter(m_paper);
    painter.fillRect(m_paper->rect(), Qt::white);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(m_scale, m_scale);
    painter.setPen(Qt::black);
    if (m_underlay) {
        painter.save();
        m_underlay(painter);
        painter.restore();
    }
    m_pages.paint(painter, m_page);
}

} // namespace rackweave
