#pragma once

#include "model/design/design.h"

#include <QScrollArea>

namespace rackweave {

/// What each fabric of a brief comes to, as figures under a sketch of its tiers.
class CountsPanel : public QScrollArea {
public:
    CountsPanel();
    void setCounts(const QList<FabricCounts> &fabrics, const QString &heading);
};

} // namespace rackweave
