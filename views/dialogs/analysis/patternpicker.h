#pragma once

#include "model/analysis/traffic.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace rackweave {

/// Chooses a traffic pattern, and shows only the fields that it needs.
class PatternPicker : public QWidget {
    Q_OBJECT

public:
    PatternPicker();

    /// Offers these as the two ends of leaf-to-leaf traffic. Until then they are chosen automatically.
    void setLeaves(const QStringList &names);
    /// A grid that cannot be read is an Error.
    TrafficRequest request() const;

signals:
    void changed();

private:
    Pattern pattern() const;
    void chooseMatrix();
    void showFields();

    QComboBox *m_pattern;
    QLineEdit *m_grid;
    QComboBox *m_from;
    QComboBox *m_to;
    QPushButton *m_file;
    TrafficMatrix m_matrix;
};

} // namespace rackweave
