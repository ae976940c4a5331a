#pragma once

#include "model/exchange/verify/verify.h"

#include <QSet>

namespace rackweave {

/// Gives each difference its fix, and puts them in order. `seen` are the devices that were found.
void writeFixes(const Plan &plan, const QSet<DeviceId> &seen, QList<Difference> &differences);

/// "leaf07 (A03 U42)", or the bare name of what is in no rack.
QString describeDevice(const Plan &plan, const SeenEnd &end);
/// "leaf07 (A03 U42) port 11".
QString describeEnd(const Plan &plan, const SeenEnd &end);

} // namespace rackweave
