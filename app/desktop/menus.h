#pragma once

#include "app/desktop/action.h"

#include <QMap>

class QAction;
class QMainWindow;
class QMenu;

namespace rackweave {

/// Collects the entries of a window's menus from all who have some, and then puts them in order.
class MenuBuilder {
public:
    MenuBuilder(QMainWindow &window, Document &document);

    /// The QAction is named by the entry's id, and has the icon of that name if there is one.
    QAction *add(const Action &entry);
    QAction *add(Menu menu, int order, const QString &id, const QString &text, const QKeySequence &shortcut,
                 const std::function<void()> &run);
    void place(Menu menu, int order, const QList<QAction *> &actions);
    QMenu *addSubmenu(Menu menu, int order, const QString &title);
    /// Everything in allActions() and allExporters().
    void addTables();
    void fillMenuBar();

private:
    QMainWindow &m_window;
    Document &m_document;
    QMap<Menu, QMenu *> m_menus;
    QMap<std::pair<Menu, int>, QList<QAction *>> m_entries;
};

} // namespace rackweave
