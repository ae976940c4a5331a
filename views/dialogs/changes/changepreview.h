#pragma once

#include "model/changes/changesheets.h"
#include "views/drawing/style/selection.h"

#include <QWidget>

class QLabel;
class QTabWidget;

namespace rackweave {

/// A comparison's tables, worked out off the interface thread.
struct ChangeReport {
    QStringList summary;
    QList<Sheet> sheets;
};

ChangeReport reportChanges(const Comparison &comparison, const Progress &progress);

/// Colors the things of `shown`, which may be either plan or a third, by their names.
Overlay changeOverlay(const Comparison &comparison, const Plan &shown, const QString &title);

/// The summary over a tab for each table that has rows.
class ChangeView : public QWidget {
public:
    ChangeView();

    void setReport(const ChangeReport &report);
    /// In front of the tables.
    void addPage(const QString &title, QWidget *page);

private:
    QLabel *m_summary;
    QTabWidget *m_tabs;
};

/// Shows what an edit would change before it is made. Throws Canceled unless the user applies it.
void confirmChanges(QWidget *parent, const QString &title, ChangeView *view);
void confirmChanges(QWidget *parent, const QString &title, const ChangeReport &report);

} // namespace rackweave
