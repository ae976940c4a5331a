#include "views/panels/statusline.h"

#include "model/analysis/fabricreport.h"
#include "model/plan/geometry.h"
#include "model/reports/bill.h"
#include "views/document/document.h"
#include "views/document/latestjob.h"
#include "views/document/prompts.h"
#include "views/panels/icons.h"
#include "views/panels/refresher.h"

#include <QGuiApplication>
#include <QLabel>
#include <QToolButton>

namespace rackweave {
namespace {

QString countsText(const Plan &plan)
{
    int hosts = 0;
    int switches = 0;
    double watts = 0;
    for (const Device &device : plan.devices()) {
        hosts += device.role == Role::Host ? 1 : 0;
        switches += isSwitch(device.role) ? 1 : 0;
        watts += powerOf(plan, device);
    }
    QStringList parts{Tr::tr("%Ln host(s)", nullptr, hosts), Tr::tr("%Ln switch(es)", nullptr, switches),
                      Tr::tr("%Ln cable(s)", nullptr, plan.cables.size())};
    if (const std::optional<double> blocking = worstBlocking(plan))
        parts.append(Tr::tr("worst %1").arg(formatBlocking(*blocking)));
    parts.append(Tr::tr("%1 kW").arg(QLocale().toString(watts / 1000, 'f', 1)));
    return parts.join(" · ");
}

QToolButton *statusButton(const QString &name)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

struct StatusLine::Totals {
    QString counts;
    Cost cost;
    QString currency;
};

StatusLine::StatusLine(Document &document, QWidget *parent)
    : QStatusBar(parent), m_document(document), m_job(new LatestJob(this)), m_news(new QTimer(this)),
      m_hint(plainLabel()), m_counts(plainLabel()), m_cost(statusButton("cost")),
      m_findings(statusButton("findingCounts"))
{
    setSizeGripEnabled(false);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(4);
    m_hint->setObjectName("hint");
    m_cost->setText("…");
    m_counts->setObjectName("counts");
    m_counts->setToolTip(Tr::tr("The ratio is that of the most oversubscribed leaf. The power is that of all gear."));
    m_findings->setToolTip(Tr::tr("Show the findings"));
    addWidget(m_hint, 1);
    addPermanentWidget(m_counts);
    addPermanentWidget(m_cost);
    addPermanentWidget(m_findings);
    countFindings({});

    auto *refresher = new Refresher(this, 30, [this] { addUp(); });
    connect(&document, &Document::planChanged, refresher, &Refresher::request);
    connect(&document, &Document::planReplaced, this, [this] {
        m_formerCost.reset();
        addUp();
    });
    m_news->setSingleShot(true);
    connect(&document, &Document::announced, this, [this](const QString &news) {
        showAtLeft(news);
        m_news->start(std::chrono::seconds(12));
    });
    const auto dropNews = [this] {
        m_news->stop();
        showAtLeft(m_hintText);
    };
    connect(m_news, &QTimer::timeout, this, dropNews);
    connect(&document, &Document::planChanged, this, dropNews);
    connect(m_job, &LatestJob::failed, &document, &Document::announce);
    connect(m_cost, &QToolButton::clicked, this, &StatusLine::billWanted);
    connect(m_findings, &QToolButton::clicked, this, &StatusLine::findingsWanted);
}

void StatusLine::setHint(const QString &hint)
{
    m_hintText = hint;
    // A drag needs its hint at once. Merely moving the pointer leaves time to read the news.
    if (QGuiApplication::mouseButtons() != Qt::NoButton)
        m_news->stop();
    if (!m_news->isActive())
        showAtLeft(hint);
}

void StatusLine::showAtLeft(const QString &text)
{
    m_hint->setText(text);
    m_hint->setToolTip(plainTooltip(text));
}

void StatusLine::countFindings(const QList<Finding> &findings)
{
    const int errors = rackweave::countFindings(findings, Severity::Error);
    const int warnings = rackweave::countFindings(findings, Severity::Warning);
    QStringList parts;
    if (errors > 0)
        parts.append(Tr::tr("%n error(s)", nullptr, errors));
    if (warnings > 0)
        parts.append(Tr::tr("%n warning(s)", nullptr, warnings));
    if (parts.isEmpty() && !findings.isEmpty())
        parts.append(Tr::tr("%n note(s)", nullptr, int(findings.size())));
    m_findings->setText(parts.isEmpty() ? Tr::tr("No findings") : parts.join(", "));
    m_findings->setIcon(findings.isEmpty() ? QIcon() : themedIcon(keyword(findings.first().severity)));
}

void StatusLine::addUp()
{
    m_job->start([this, plan = m_document.plan()](const Progress &) {
        return [this, totals = Totals{countsText(plan), makeBill(plan).total(), plan.currency}] { showTotals(totals); };
    });
}

void StatusLine::showTotals(const Totals &totals)
{
    m_counts->setText(totals.counts);
    const Cents cost = totals.cost.priced;
    QString text = formatMoney(cost, totals.currency);
    if (totals.cost.unpricedLines > 0)
        text = Tr::tr("%1 + unpriced").arg(text);
    if (const Cents change = cost - m_formerCost.value_or(cost); change != 0)
        text += (change > 0 ? " (+" : " (−") + formatMoney(std::abs(change)) + ')';
    m_formerCost = cost;
    m_cost->setText(plainMenuText(text));
    QStringList lines{Tr::tr("Total: %1").arg(formatCost(totals.cost, totals.currency))};
    if (totals.cost.illustrative)
        lines.append(Tr::tr("Some prices are only illustrations."));
    lines.append(Tr::tr("In parentheses is what the last edit changed. Click to see the bill."));
    m_cost->setToolTip(plainTooltip(lines.join('\n')));
}

} // namespace rackweave
