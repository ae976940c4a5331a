#pragma once

#include <QWidget>

namespace rackweave {

class Document;

/// Shows and edits whatever is selected, however many; with nothing selected, the plan itself.
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(Document &document, QWidget *parent = nullptr);

    QSize sizeHint() const override;
};

} // namespace rackweave
