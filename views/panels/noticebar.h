#pragma once

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace rackweave {

/// A strip above the canvas for news that should neither interrupt nor fade away.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    struct Remedy {
        QString text;
        std::function<void()> run;
    };

    explicit NoticeBar(QWidget *parent = nullptr);

    void post(const QString &message, const QList<Remedy> &remedies = {});
    void postLegend(const QString &title, const QList<std::pair<QColor, QString>> &legend);
    QString message() const;

signals:
    void dismissed();

private:
    void restart(const QString &message);

    QLabel *m_message;
    QHBoxLayout *m_extras;
};

} // namespace rackweave
