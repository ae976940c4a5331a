#pragma once

#include "app/cli/command.h"
#include "model/analysis/traffic.h"

namespace rackweave {

/// The options that choose a traffic pattern.
QList<Option> trafficOptions();
TrafficRequest trafficRequestOf(const Invocation &call);

/// An option's values between commas; empty if it was not given.
QStringList listOption(const Invocation &call, const QString &option);

} // namespace rackweave
