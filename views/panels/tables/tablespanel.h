#pragma once

#include <QTabWidget>

namespace rackweave {

class Document;

/// Tabs with the plan's cables, devices, racks and bill, which share the document's selection.
class TablesPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit TablesPanel(Document &document, QWidget *parent = nullptr);
};

} // namespace rackweave
