#pragma once

#include <QWidget>

class QListWidget;

namespace rackweave {

/// What the window shows before there is a plan: ways to begin, the examples and the recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QWidget *parent = nullptr);

    /// A large button that triggers the action.
    void addWayIn(QAction *action, const QString &explanation);
    void setRecentFiles(const QStringList &paths);

signals:
    /// A plan file, or an example's brief.
    void fileChosen(const QString &path);

private:
    QListWidget *addFileList(QLayout *layout, const QString &name, const QString &title);

    QLayout *m_waysIn;
    QListWidget *m_recent = nullptr;
};

} // namespace rackweave
