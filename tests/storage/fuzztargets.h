#pragma once

#include <QMap>
#include <QString>

namespace rackweave::testing {

/// Feeds any bytes to a parser, and uses what it accepts as the programs would. Refusing them is an Error;
/// any other exception is a fault.
using FuzzTarget = void (*)(const QByteArray &bytes);

/// By the name of their folder in tests/fuzz/seeds.
const QMap<QString, FuzzTarget> &fuzzTargets();

} // namespace rackweave::testing
