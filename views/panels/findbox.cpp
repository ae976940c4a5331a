#include "views/panels/findbox.h"

#include "views/document/document.h"
#include "views/panels/fieldhabits.h"
#include "views/panels/icons.h"
#include "views/panels/plansearch.h"
#include "views/panels/twolinedelegate.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStandardItemModel>

namespace rackweave {

FindBox::FindBox(Document &document, QWidget *parent)
    : QLineEdit(parent), m_document(document), m_suggestions(new QStandardItemModel(this)),
      m_completer(new QCompleter(m_suggestions, this))
{
    setPlaceholderText(Tr::tr("Find a name, cable or serial"));
    setAccessibleName(placeholderText());
    setToolTip(Tr::tr("Also finds an asset tag, words of a note, a host list such as n[01-20], a type, a part number, "
                      "a GUID, or a device and port."));
    setClearButtonEnabled(true);
    makeScratchField(this);
    addAction(themedIcon("find"), LeadingPosition)->setText(Tr::tr("Find"));
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(10);
    m_completer->popup()->setItemDelegate(new TwoLineDelegate(this));

    connect(this, &QLineEdit::textEdited, this, &FindBox::suggest);
    connect(this, &QLineEdit::returnPressed, this, [this] {
        const QAbstractItemView *list = m_completer->popup();
        revealHit(list->isVisible() ? std::max(list->currentIndex().row(), 0) : 0);
    });
    connect(m_completer->popup(), &QAbstractItemView::clicked, this,
            [this](const QModelIndex &index) { revealHit(index.row()); });
}

void FindBox::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel) && !m_completer->popup()->isVisible())
        emit left();
    else
        QLineEdit::keyPressEvent(event);
}

void FindBox::suggest()
{
    m_suggestions->clear();
    for (const SearchHit &hit : searchPlan(m_document.plan(), text())) {
        auto *item = new QStandardItem(themedIcon(hit.icon), hit.name);
        item->setData(hit.detail, TwoLineDelegate::DetailRole);
        item->setAccessibleDescription(hit.detail);
        m_suggestions->appendRow(item);
    }
    const int wide = std::max(width(), fontMetrics().averageCharWidth() * 80);
    if (m_suggestions->rowCount() > 0)
        m_completer->complete(QRect(width() - wide, 0, wide, height()));
    else
        m_completer->popup()->hide();
}

void FindBox::revealHit(int index)
{
    m_completer->popup()->hide();
    // Searched again, since the plan may have changed under the list.
    const SearchHit hit = searchPlan(m_document.plan(), text()).value(index);
    if (hit.name.isEmpty()) {
        m_document.announce(Tr::tr("Nothing in the plan matches \"%1\".").arg(text()));
        return;
    }
    // The next id, typed or scanned, replaces this one.
    selectAll();
    m_document.reveal(hit.selection);
    m_document.announce(Tr::tr("%1: %2").arg(hit.name, hit.detail));
    emit found();
}

} // namespace rackweave
