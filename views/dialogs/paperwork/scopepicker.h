#pragma once

#include "model/reports/install/scope.h"

#include <QObject>

class QComboBox;
class QFormLayout;

namespace rackweave {

class Document;

/// Rows of a form that narrow paperwork to a selection, a rack, a fabric, a status or what changed.
class ScopePicker : public QObject {
public:
    ScopePicker(QWidget *parent, QFormLayout &form, const Document &document, const std::function<void()> &changed);

    Scope scope() const;

private:
    void loadChosenBaseline(QWidget *parent);

    const Document &m_document;
    QComboBox *m_part;
    QComboBox *m_fabric;
    QComboBox *m_status;
    QComboBox *m_since;
    std::optional<Plan> m_baseline;
};

} // namespace rackweave
