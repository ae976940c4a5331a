#pragma once

#include "views/dialogs/forms/form.h"

class QLabel;
class QPushButton;

namespace rackweave {

/// What a reader refused, in a shape that can leave a background job.
struct FormFault {
    QString message;
    /// 0 where no one value is at fault.
    int line = 0;
};

/// Runs `work`, and gives the Error that it threw. Canceled goes on to the caller.
std::optional<FormFault> faultOf(const std::function<void()> &work);

/// A line under a form that says what is wrong, marks the field and leads to it; or gives a plain note.
class FormStatus : public QWidget {
public:
    FormStatus();

    void showNote(const QString &text);
    void showFault(const FormFault &fault, const FormTrail &trail = {});
    /// Brings the marked field into sight, with the focus.
    void reveal();

private:
    QLabel *m_icon;
    QLabel *m_text;
    QPushButton *m_show;
    QPointer<QWidget> m_marked;
};

} // namespace rackweave
