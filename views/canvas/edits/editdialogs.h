#pragma once

#include "views/canvas/stage.h"

// Edits of the selection that ask a few things first. Each dialog says what OK will do, or why it cannot.

namespace rackweave::canvas {

void askAndFillRacks(const Stage &stage);
void askAndRename(const Stage &stage);
/// For two selected devices, or any number of hosts and one switch.
void askAndLinkPorts(const Stage &stage);
bool canLinkPorts(const Plan &plan, const Selection &selection);

} // namespace rackweave::canvas
