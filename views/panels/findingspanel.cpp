#include "views/panels/findingspanel.h"

#include "views/document/document.h"
#include "views/document/latestjob.h"
#include "views/panels/icons.h"

#include <QScrollBar>
#include <QTimer>

namespace rackweave {
namespace {

/// The findings may be an edit behind the plan.
template <typename Row> QSet<Id<Row>> stillIn(const Table<Row> &table, const QList<Id<Row>> &ids)
{
    QSet<Id<Row>> present(ids.begin(), ids.end());
    present.removeIf([&](Id<Row> id) { return !table.contains(id); });
    return present;
}

} // namespace

FindingsPanel::FindingsPanel(Document &document, QWidget *parent)
    : QListWidget(parent), m_document(document), m_job(new LatestJob(this))
{
    setAccessibleName(Tr::tr("Findings"));
    setWordWrap(true);
    setAlternatingRowColors(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setSpacing(2);

    // A pause in the work starts the checks, so that they do not compete with a run of key presses.
    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(200);
    connect(pause, &QTimer::timeout, this, &FindingsPanel::check);
    connect(&document, &Document::planChanged, pause, qOverload<>(&QTimer::start));
    connect(&document, &Document::catalogChanged, pause, qOverload<>(&QTimer::start));
    connect(&document, &Document::planReplaced, this, [this] {
        m_findings.clear();
        clear();
        addItem(Tr::tr("Checking…"));
        check();
    });
    connect(m_job, &LatestJob::failed, this,
            [this](const QString &cause) { list({{.severity = Severity::Error, .message = cause}}); });
    connect(this, &QListWidget::itemSelectionChanged, this, &FindingsPanel::revealCulprits);
    connect(this, &QListWidget::itemClicked, this, &FindingsPanel::revealCulprits);
    connect(this, &QListWidget::itemActivated, this, &FindingsPanel::revealCulprits);
}

void FindingsPanel::check()
{
    m_job->start([this, plan = m_document.plan(), catalog = m_document.catalog()](const Progress &progress) {
        return [this, findings = checkPlan(plan, catalog, progress)] { list(findings); };
    });
}

void FindingsPanel::list(const QList<Finding> &findings)
{
    if (findings == m_findings && !findings.isEmpty())
        return;
    const int scrolled = verticalScrollBar()->value();
    m_findings.clear();
    clear();
    m_findings = findings;
    for (const Finding &finding : findings) {
        auto *item = new QListWidgetItem(themedIcon(keyword(finding.severity)),
                                         (finding.message + ' ' + finding.remedy).trimmed(), this);
        item->setData(Qt::AccessibleDescriptionRole, displayName(finding.severity));
    }
    if (findings.isEmpty())
        addItem(Tr::tr("The checks find nothing wrong."));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    emit findingsChanged(findings);
}

void FindingsPanel::revealCulprits()
{
    if (selectedItems().isEmpty())
        return;
    const Finding finding = m_findings.value(row(selectedItems().first()));
    const Plan &plan = m_document.plan();
    const Selection culprits{stillIn(plan.racks, finding.racks), stillIn(plan.devices(), finding.devices),
                             stillIn(plan.cables, finding.cables), stillIn(plan.trays, finding.trays)};
    if (!culprits.isEmpty())
        m_document.reveal(culprits);
}

} // namespace rackweave
