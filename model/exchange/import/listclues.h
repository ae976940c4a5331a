#pragma once

#include "model/exchange/import/listmapping.h"

// What the cells of a list tell where its headers are not enough.

namespace rackweave {

/// The first of the column's top cells that holds anything.
QString firstCellBelow(const TextTable &table, int headerRow, int column);

/// Whether a list whose rows have just a "Name", read with this mapping for racks, is one of racks.
bool describesRacks(const TextTable &table, const ListMapping &racks);

/// Tells a device's position from its height, and puts the row or room before rack names that repeat without it.
ListMapping settledByCells(const TextTable &table, ListMapping mapping);

} // namespace rackweave
