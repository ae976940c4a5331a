#pragma once

#include "model/exchange/import/listmapping.h"

namespace rackweave {

/// Finds the columns that describe each end of a cable, and adds them as the fields a_... and b_...
void mapCableEnds(const TextTable &table, const QStringList &titles, ListMapping &mapping);

} // namespace rackweave
