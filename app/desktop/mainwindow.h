#pragma once

#include <QMainWindow>

class QStackedWidget;

namespace rackweave {

class Document;
class FileCommands;
class FindBox;
class StartPage;
class Workspace;

/// Assembles the start page, the workspace, the menus and the toolbar around one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document &document() const { return *m_document; }
    /// A plan or a brief. A failure is shown to the user, and gives false.
    bool open(const QString &path);
    /// What follows the first show(): offers any work that a crash left, and otherwise opens `path` if given.
    void start(const QString &path = {});

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addMenus();
    void addMainToolBar();
    void addStatusLine();
    void showWorkspace();
    void showStartPage();

    std::unique_ptr<Document> m_document;
    QStackedWidget *m_pages;
    StartPage *m_startPage;
    Workspace *m_workspace;
    FindBox *m_findBox;
    FileCommands *m_files = nullptr;
    bool m_workspaceWasShown = false;
};

} // namespace rackweave
