#include "views/panels/noticebar.h"

#include "model/core/tr.h"
#include "views/document/prompts.h"
#include "views/panels/icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace rackweave {

NoticeBar::NoticeBar(QWidget *parent) : QFrame(parent), m_message(plainLabel()), m_extras(new QHBoxLayout)
{
    // Translucent, so that it suits light and dark alike.
    setStyleSheet("rackweave--NoticeBar { background: rgba(230, 159, 0, 60); }");
    m_message->setWordWrap(true);
    auto *dismiss = new QToolButton;
    dismiss->setObjectName("dismiss");
    dismiss->setAutoRaise(true);
    dismiss->setIcon(themedIcon("dismiss"));
    dismiss->setText(Tr::tr("Dismiss"));
    dismiss->setToolTip(dismiss->text());
    connect(dismiss, &QToolButton::clicked, this, [this] {
        hide();
        emit dismissed();
    });
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 3, 3, 3);
    layout->setSpacing(6);
    layout->addWidget(m_message, 1);
    layout->addLayout(m_extras);
    layout->addWidget(dismiss);
    hide();
}

void NoticeBar::post(const QString &message, const QList<Remedy> &remedies)
{
    restart(message);
    for (const Remedy &remedy : remedies) {
        auto *button = new QPushButton(remedy.text);
        connect(button, &QPushButton::clicked, this, remedy.run);
        m_extras->addWidget(button);
        button->show();
    }
}

void NoticeBar::postLegend(const QString &title, const QList<std::pair<QColor, QString>> &legend)
{
    restart(title);
    for (const auto &[color, meaning] : legend) {
        auto *swatch = new QFrame;
        swatch->setFixedSize(12, 12);
        swatch->setStyleSheet("border-radius: 3px; background: " + color.name());
        m_extras->addWidget(swatch);
        m_extras->addWidget(plainLabel(meaning));
        m_extras->addSpacing(6);
    }
}

QString NoticeBar::message() const
{
    return m_message->text();
}

void NoticeBar::restart(const QString &message)
{
    while (const std::unique_ptr<QLayoutItem> item{m_extras->takeAt(0)}) {
        // Later, since one of these buttons may be the caller.
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
    m_message->setText(message);
    setAccessibleName(message);
    setVisible(!message.isEmpty());
}

} // namespace rackweave
