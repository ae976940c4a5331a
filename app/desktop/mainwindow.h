#pragma once

#include <QMainWindow>

namespace rackweave {

class CanvasArea;
class Document;
class FileCommands;

/// Assembles the workspace, the menus and the toolbar around one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document &document() const { return *m_document; }
    /// A plan or a brief. A failure is shown to the user, and gives false.
    bool open(const QString &path);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    std::unique_ptr<Document> m_document;
    FileCommands *m_files = nullptr;
};

} // namespace rackweave
