#include "views/dialogs/paperwork/paperwidgets.h"

#include "model/plan/lookup.h"
#include "views/document/document.h"
#include "views/document/jobs.h"
#include "views/document/prompts.h"

#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace rackweave {

QComboBox *paperCombo(const QString &name)
{
    auto *combo = new QComboBox;
    combo->setObjectName(name);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(14);
    return combo;
}

QDoubleSpinBox *paperNumber(const QString &name, double least, double most, int decimals, const QString &suffix)
{
    auto *number = new QDoubleSpinBox;
    number->setObjectName(name);
    number->setDecimals(decimals);
    number->setRange(least, most);
    number->setSuffix(suffix);
    return number;
}

QPushButton *paperButton(const QString &name, const QString &text, const std::function<void()> &run)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, [button, run] { guarded(button->window(), run); });
    return button;
}

QLabel *paperNote(const QString &name, const QString &text)
{
    QLabel *note = plainLabel(text);
    note->setObjectName(name);
    note->setWordWrap(true);
    return note;
}

QComboBox *fabricCombo(const Plan &plan)
{
    QComboBox *combo = paperCombo("fabric");
    combo->addItem(Tr::tr("All fabrics"), FabricId{}.value);
    for (const Fabric &fabric : plan.fabrics)
        combo->addItem(fabric.name, fabric.id.value);
    return combo;
}

FabricId fabricIn(const QComboBox &combo)
{
    return {combo.currentData().toInt()};
}

QComboBox *statusCombo(const QString &first, bool withExisting)
{
    QComboBox *combo = paperCombo("status");
    combo->addItem(first, QStringList());
    combo->addItem(Tr::tr("Planned or ordered"), QStringList{keyword(Status::Planned), keyword(Status::Ordered)});
    for (const Status status : {Status::Planned, Status::Ordered, Status::Installed, Status::Existing}) {
        if (withExisting || status != Status::Existing)
            combo->addItem(displayName(status), QStringList{keyword(status)});
    }
    return combo;
}

QList<Status> statusesIn(const QComboBox &combo)
{
    QList<Status> statuses;
    for (const QString &word : combo.currentData().toStringList())
        statuses.append(parseKeyword<Status>(word));
    return statuses;
}

QString reportWritten(Document &document, const QString &path)
{
    QString done = Tr::tr("Exported to %1.").arg(QDir::toNativeSeparators(path));
    document.announce(done);
    return done;
}

} // namespace rackweave
