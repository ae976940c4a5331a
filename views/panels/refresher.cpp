#include "views/panels/refresher.h"

#include <QEvent>
#include <QWidget>

namespace rackweave {

Refresher::Refresher(QWidget *panel, int delayMilliseconds, std::function<void()> refresh)
    : QTimer(panel), m_panel(panel), m_refresh(std::move(refresh))
{
    setSingleShot(true);
    setInterval(delayMilliseconds);
    panel->installEventFilter(this);
    connect(this, &QTimer::timeout, this, [this] {
        m_stale = false;
        m_refresh();
    });
}

void Refresher::request()
{
    m_stale = true;
    if (m_panel->isVisible() && !isActive())
        start();
}

bool Refresher::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Show && m_stale)
        start();
    return false;
}

} // namespace rackweave
