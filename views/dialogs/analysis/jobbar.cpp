#include "views/dialogs/analysis/jobbar.h"

#include "views/document/latestjob.h"

#include <QProgressBar>
#include <QTimer>

namespace rackweave {

QWidget *progressBarOf(const LatestJob *job)
{
    auto *bar = new QProgressBar;
    bar->setMaximumWidth(200);
    bar->hide();
    auto *timer = new QTimer(bar);
    QObject::connect(timer, &QTimer::timeout, job, [bar, job] {
        bar->setVisible(job->isBusy());
        bar->setValue(qRound(100 * job->fraction()));
    });
    timer->start(150);
    return bar;
}

} // namespace rackweave
