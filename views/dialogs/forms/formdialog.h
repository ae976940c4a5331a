#pragma once

#include "views/dialogs/forms/formstatus.h"

#include <QDialog>

namespace rackweave {

/// One form over OK and Cancel. It stays open, with all that was typed, until its values are taken.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget *parent, const QString &name, const QString &title, const QList<FormField> &fields,
               int columns = 2);

    void setValue(const YamlNode &record) { m_form->setValue(record); }
    void setAcceptText(const QString &text);
    /// Shown below the form while nothing is wrong.
    void setNote(const QString &text) { m_note = text; }
    /// OK calls `apply`, whose Error is shown under the form. False if the user canceled.
    bool ask(const std::function<void(const YamlNode &)> &apply);
    void accept() override;

protected:
    /// Follows each edit.
    virtual void refresh() { m_status->showNote(m_note); }

    Form *m_form;
    FormStatus *m_status;

private:
    QString m_note;
    QPushButton *m_accept;
    std::function<void(const YamlNode &)> m_apply;
};

} // namespace rackweave
