#pragma once

#include <QLineEdit>

class QStandardItemModel;

namespace rackweave {

class Document;

/// Finds anything in the plan as the user types. Enter shows the best match, or the one chosen from the list.
class FindBox : public QLineEdit {
    Q_OBJECT

public:
    explicit FindBox(Document &document, QWidget *parent = nullptr);

signals:
    void found();
    /// By Escape.
    void left();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void suggest();
    void revealHit(int index);

    Document &m_document;
    QStandardItemModel *m_suggestions;
    QCompleter *m_completer;
};

} // namespace rackweave
