#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// Things whose template is empty keep their names.
struct RenameRequest {
    Naming naming{{}, {}, {}, {}, {}, {}};
    std::optional<bool> unitsFromTop;
};

/// The templates of a Naming, by their keys in a brief.
QList<std::pair<QString, QString Naming::*>> namingKeys();

/// Names racks by room and row, and switches in the order of their present names. A cable whose id follows the
/// template keeps it, and no other gets an id that was ever given. New things follow the templates too.
void applyNaming(Plan &plan, const RenameRequest &request);

} // namespace rackweave
