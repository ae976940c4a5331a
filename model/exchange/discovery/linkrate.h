#pragma once

#include <QString>

#include <optional>

namespace rackweave {

/// The width and speed of an InfiniBand link.
struct LinkRate {
    /// 0 where it is unknown.
    int lanes = 0;
    /// "EDR".
    QString generation;

    /// As it is sold: 56 for 4xFDR. 0 where it is unknown.
    int gbps() const;
    /// "4xEDR", or empty.
    QString toString() const;
};

/// The generation whose lanes signal at about this rate, as iblinkinfo prints it.
QString generationOfLane(double gbps);

/// The slowest rate that carries this much; a split port prefers fewer lanes.
LinkRate rateFor(int gbps, bool split);

} // namespace rackweave
