#include "views/dialogs/design/countspanel.h"

#include "views/document/prompts.h"

#include <QGridLayout>
#include <QGroupBox>
#include <QLabel>
#include <QPainter>

namespace rackweave {
namespace {

/// Rows of boxes, each joined to the next. Past a dozen, a row stands for more than it shows.
class TierSketch : public QWidget {
public:
    explicit TierSketch(QList<int> tiers) : m_tiers(std::move(tiers)) { setFixedHeight(34 * int(m_tiers.size())); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QColor wire = palette().color(QPalette::Text);
        wire.setAlpha(70);
        painter.setPen(QPen(wire, 0.8));
        for (int tier = 1; tier < m_tiers.size(); ++tier) {
            for (const QPointF &upper : centers(tier - 1)) {
                for (const QPointF &lower : centers(tier))
                    painter.drawLine(upper, lower);
            }
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().color(QPalette::Active, QPalette::Highlight));
        for (int tier = 0; tier < m_tiers.size(); ++tier) {
            for (const QPointF &center : centers(tier))
                painter.drawRoundedRect(QRectF(center - QPointF(7, 4), QSizeF(14, 8)), 2, 2);
        }
    }

private:
    QList<QPointF> centers(int tier) const
    {
        const int most = *std::max_element(m_tiers.begin(), m_tiers.end());
        const int count =
            most <= 12 ? m_tiers.at(tier) : std::max(std::min(m_tiers.at(tier), 2), 12 * m_tiers.at(tier) / most);
        const double y = 6 + (height() - 12.0) * tier / double(m_tiers.size() - 1);
        QList<QPointF> points;
        for (int index = 0; index < count; ++index)
            points.append({width() * (index + 0.5) / count, y});
        return points;
    }

    QList<int> m_tiers;
};

QWidget *countsBox(const FabricCounts &counts)
{
    auto *box = new QGroupBox(plainMenuText(counts.name.left(24)));
    auto *grid = new QGridLayout(box);
    grid->setVerticalSpacing(2);
    QList<int> tiers{counts.cores, counts.spines, counts.leaves};
    tiers.removeAll(0);
    if (tiers.size() > 1)
        grid->addWidget(new TierSketch(tiers), 0, 0, 1, 2);
    const auto addText = [&](const QString &key, const QString &what, const QString &text) {
        QLabel *figure = plainLabel(text);
        figure->setObjectName(counts.name + '.' + key);
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(what), row, 0);
        grid->addWidget(figure, row, 1, Qt::AlignRight);
    };
    const auto add = [&](const QString &key, const QString &what, int number) {
        if (number > 0)
            addText(key, what, QLocale().toString(number));
    };
    add("hosts", Tr::tr("Hosts"), counts.hosts);
    add("capacity", Tr::tr("Room for hosts"), counts.hostCapacity);
    add("switches", Tr::tr("Switches"), counts.switches);
    add("leaves", Tr::tr("Leaves"), counts.leaves);
    add("spines", Tr::tr("Spines"), counts.spines);
    add("cores", Tr::tr("Cores"), counts.cores);
    add("uplinks", Tr::tr("Uplinks per leaf"), counts.uplinks);
    add("hostLinks", Tr::tr("Host links"), counts.hostLinks);
    add("switchLinks", Tr::tr("Links between switches"), counts.switchLinks);
    if (counts.blocking > 0)
        addText("blocking", Tr::tr("Worst ratio"), formatBlocking(counts.blocking));
    return box;
}

} // namespace

CountsPanel::CountsPanel()
{
    setAccessibleName(Tr::tr("Resulting counts"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(fontMetrics().horizontalAdvance(Tr::tr("Links between switches")) + 135);
}

void CountsPanel::setCounts(const QList<FabricCounts> &fabrics, const QString &heading)
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(4, 0, 0, 0);
    if (!heading.isEmpty())
        layout->addWidget(plainLabel(heading));
    for (const FabricCounts &counts : fabrics)
        layout->addWidget(countsBox(counts));
    layout->addStretch();
    setWidget(page);
}

} // namespace rackweave
