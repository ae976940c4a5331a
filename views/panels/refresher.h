#pragma once

#include <QTimer>

#include <functional>

class QWidget;

namespace rackweave {

/// Brings a panel up to date once for many requests, and only while it can be seen.
class Refresher : public QTimer {
public:
    /// The panel owns it. The first refresh comes when the panel is first shown.
    Refresher(QWidget *panel, int delayMilliseconds, std::function<void()> refresh);

    void request();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_panel;
    std::function<void()> m_refresh;
    bool m_stale = true;
};

} // namespace rackweave
