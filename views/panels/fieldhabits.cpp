#include "views/panels/fieldhabits.h"

#include <QKeyEvent>
#include <QWidget>

namespace rackweave {
namespace {

class FieldHabits : public QObject {
public:
    FieldHabits(QWidget *field, bool scratch) : QObject(field), m_scratch(scratch) { field->installEventFilter(this); }

protected:
    bool eventFilter(QObject *field, QEvent *event) override
    {
        // Later, or the click would drop the selection.
        if (m_scratch && event->type() == QEvent::FocusIn
            && static_cast<QFocusEvent *>(event)->reason() == Qt::MouseFocusReason)
            QMetaObject::invokeMethod(field, "selectAll", Qt::QueuedConnection);
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto *key = static_cast<QKeyEvent *>(event);
        return (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            && (m_scratch || !field->property("modified").toBool());
    }

private:
    bool m_scratch;
};

} // namespace

void makeScratchField(QWidget *field)
{
    new FieldHabits(field, true);
}

void makePlanField(QWidget *field)
{
    new FieldHabits(field, false);
}

} // namespace rackweave
