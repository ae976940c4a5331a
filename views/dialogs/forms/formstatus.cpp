#include "views/dialogs/forms/formstatus.h"

#include "model/core/progress.h"
#include "model/core/yamlfields.h"
#include "views/document/prompts.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QTabWidget>

namespace rackweave {

std::optional<FormFault> faultOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Canceled &) {
        throw;
    } catch (const YamlError &error) {
        return FormFault{error.message(), error.line};
    } catch (const Error &error) {
        return FormFault{error.message()};
    }
    return std::nullopt;
}

FormStatus::FormStatus() : m_icon(new QLabel), m_text(plainLabel()), m_show(new QPushButton(Tr::tr("Show")))
{
    m_icon->setPixmap(style()->standardIcon(QStyle::SP_MessageBoxWarning).pixmap(20, 20));
    m_text->setObjectName("formStatus");
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Neither a long word nor a long message may push the dialog off a small screen.
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_text->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_text->setMaximumHeight(6 * fontMetrics().lineSpacing());
    m_show->setAutoDefault(false);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_icon);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_show);
    connect(m_show, &QPushButton::clicked, this, &FormStatus::reveal);
    showNote({});
}

void FormStatus::showNote(const QString &text)
{
    if (m_marked)
        m_marked->setPalette({});
    m_marked = nullptr;
    m_text->setText(text);
    m_icon->hide();
    m_show->hide();
}

void FormStatus::showFault(const FormFault &fault, const FormTrail &trail)
{
    showNote(fault.message);
    m_icon->show();
    m_marked = trail.value(fault.line - 1);
    if (!m_marked)
        return;
    // The reader names the file's key, and the form has a label in its place.
    const QString key = m_marked->objectName().section('.', -1);
    if (fault.message.startsWith(key + ": "))
        m_text->setText(Tr::tr("%1: %2").arg(m_marked->accessibleName(), fault.message.mid(key.size() + 2)));
    else if (fault.message == missingKeyMessage(key))
        m_text->setText(Tr::tr("Fill in \"%1\".").arg(m_marked->accessibleName()));

    QPalette tinted = m_marked->palette();
    const bool dark = tinted.color(QPalette::Base).lightness() < 128;
    for (const QPalette::ColorRole role : {QPalette::Base, QPalette::Button})
        tinted.setColor(role, dark ? QColor(110, 45, 35) : QColor(255, 218, 208));
    m_marked->setPalette(tinted);
    m_show->show();
}

void FormStatus::reveal()
{
    for (QWidget *inner = m_marked; inner && !inner->isWindow(); inner = inner->parentWidget()) {
        // A tab's page lies in a stack, and a scroll area's in a viewport.
        QWidget *holder = inner->parentWidget()->parentWidget();
        if (auto *tabs = qobject_cast<QTabWidget *>(holder))
            tabs->setCurrentWidget(inner);
        else if (auto *area = qobject_cast<QScrollArea *>(holder))
            area->ensureWidgetVisible(m_marked);
    }
    if (m_marked)
        m_marked->setFocus();
}

} // namespace rackweave
