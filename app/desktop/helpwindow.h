#pragma once

#include <QWidget>

class QListWidget;
class QTextBrowser;

namespace rackweave {

/// The manual, which is built into the program.
class HelpWindow : public QWidget {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget *parent);

    /// `page` is a file of docs/, perhaps with "#heading".
    void showPage(const QString &page);

private:
    void listPages(const QString &search);
    void follow(const QUrl &link);

    QListWidget *m_pages;
    QTextBrowser *m_browser;
    QString m_page;
};

} // namespace rackweave
