#pragma once

#include "model/cabling/partchooser.h"

namespace rackweave {

/// The stock lengths of all the link's cables together.
Length lengthOf(const Plan &plan, const Link &link);

/// The cable that is plugged into this end of the link.
CableId cableAt(const Link &link, const Port &end);

const FittedTransceiver *transceiverIn(const Device &device, int cage);

/// Gives the port's cage the transceiver that its fibers need, or none if it has no fiber.
void fitTransceiver(Plan &plan, const PartChooser &chooser, const Port &port);

} // namespace rackweave
