#pragma once

#include "app/desktop/mainwindow.h"
#include "tests/support/testing.h"
#include "tests/support/windowdriver.h"
#include "views/document/document.h"

#include <QUndoStack>

class QTableView;

namespace rackweave::testing {

/// The real main window, shown and active on a laptop's screen.
class ShownWindow : public MainWindow {
public:
    /// On the start page.
    ShownWindow();
    explicit ShownWindow(const Plan &plan);

    const Plan &plan() const { return document().plan(); }
    void undo() { trigger(*this, "undo"); }

    /// Waits for it, since panels follow the plan a moment later. Its absence throws.
    template <typename Widget> Widget &child(const QString &name = {})
    {
        if (!QTest::qWaitFor([&] { return findChild<Widget *>(name); }))
            throw std::runtime_error("No widget is named " + name.toStdString());
        return *findChild<Widget *>(name);
    }

    /// Presses a shortcut, such as "Ctrl+F", in whatever has the focus.
    void pressKeys(const QString &keys);
    /// Types into whatever has the focus; "\n" is Return.
    void type(const QString &text);
    /// Types over a field of the properties panel, and waits for the edit or its refusal.
    void editProperty(const QString &key, const QString &text);
    QString propertiesText();
    /// Shows "cableTable", "deviceTable", "rackTable" or "billTable", and waits for its rows.
    QTableView &showTable(const QString &name);
};

/// Two racks A01 and A02; in the first the hosts n1, n2 and n3, linked to ports 1 to 3 of sw1 in the second.
Plan handMadePlan();

QStringList columnTexts(const QTableView &table, int column);

} // namespace rackweave::testing
