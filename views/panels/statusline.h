#pragma once

#include "model/analysis/checks.h"
#include "model/core/money.h"

#include <QStatusBar>

class QLabel;
class QTimer;
class QToolButton;

namespace rackweave {

class Document;
class LatestJob;

/// Hints and news at the left; the plan's totals, worked out in the background, at the right.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Document &document, QWidget *parent = nullptr);

    /// Shows while there is no news.
    void setHint(const QString &hint);
    void countFindings(const QList<Finding> &findings);

signals:
    void findingsWanted();
    void billWanted();

private:
    struct Totals;
    void showAtLeft(const QString &text);
    void addUp();
    void showTotals(const Totals &totals);

    Document &m_document;
    LatestJob *m_job;
    /// Runs while news hides the hint.
    QTimer *m_news;
    QString m_hintText;
    QLabel *m_hint;
    QLabel *m_counts;
    QToolButton *m_cost;
    QToolButton *m_findings;
    /// What was shown before the last edit.
    Price m_formerCost;
};

} // namespace rackweave
