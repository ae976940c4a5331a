#include "views/dialogs/forms/formdialog.h"

#include "views/document/jobs.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace rackweave {

FormDialog::FormDialog(QWidget *parent, const QString &name, const QString &title, const QList<FormField> &fields,
                       int columns)
    : QDialog(parent), m_form(new Form(
                           fields, [this] { refresh(); }, columns)),
      m_status(new FormStatus)
{
    setObjectName(name);
    setWindowTitle(title);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setObjectName("accept");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->setMinimumWidth(200 + 280 * columns);
    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetMinimumSize);
    layout->addWidget(m_form, 1);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
}

void FormDialog::setAcceptText(const QString &text)
{
    m_accept->setText(text);
}

bool FormDialog::ask(const std::function<void(const YamlNode &)> &apply)
{
    m_apply = apply;
    refresh();
    // So that typing replaces what the first field offers.
    if (const QList<QLineEdit *> fields = m_form->findChildren<QLineEdit *>(); !fields.isEmpty() && fields.size() <= 2)
        fields.first()->selectAll();
    return exec() == Accepted;
}

void FormDialog::accept()
{
    guarded(this, [this] {
        FormTrail trail;
        const YamlNode record = m_form->value(&trail);
        if (const std::optional<FormFault> fault = faultOf([&] { m_apply(record); })) {
            m_status->showFault(*fault, trail);
            m_status->reveal();
            resize(width(), std::max(height(), heightForWidth(width())));
        } else {
            QDialog::accept();
        }
    });
}

} // namespace rackweave
