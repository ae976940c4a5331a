#pragma once

#include "model/analysis/checks.h"

#include <QListWidget>

namespace rackweave {

class Document;
class LatestJob;

/// What the checks find, kept up to date in the background. Choosing a finding shows its culprits.
class FindingsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Document &document, QWidget *parent = nullptr);

signals:
    void findingsChanged(const QList<rackweave::Finding> &findings);

private:
    void check();
    void list(const QList<Finding> &findings);
    void revealCulprits();

    Document &m_document;
    LatestJob *m_job;
    QList<Finding> m_findings;
};

} // namespace rackweave
