#pragma once

#include "views/document/document.h"

#include <QKeySequence>

class QWidget;

namespace rackweave {

enum class Menu { File, Import, Export, Edit, View, Design, Analyze, Paperwork, Site, Help };

/// A menu entry that needs only the document and a parent for its dialogs.
struct Action {
    /// The QAction's object name, such as "printLabels".
    QString id;
    Menu menu = Menu::Design;
    /// Entries are sorted by it, with a separator between the hundreds.
    int order = 0;
    QString text;
    QKeySequence shortcut;
    /// Runs inside guarded().
    std::function<void(QWidget *window, Document &)> run;
    /// The export whose entry in the Export menu runs this too, in place of a plain list of its options.
    QString exportKind;
};

/// Each file actions/NAME.cpp defines `QList<Action> NAMEActions()`; the build lists them.
QList<QList<Action>> allActions();

} // namespace rackweave
