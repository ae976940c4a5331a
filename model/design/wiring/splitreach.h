#pragma once

#include "model/core/error.h"

#include <QSet>

namespace rackweave {

/// A host is too far for the splitters that were chosen, and a narrower split has parts that reach farther.
class SplitFallsShort : public Error {
public:
    SplitFallsShort(const QString &message, QString name) : Error(message), fabric(std::move(name)) {}

    QString fabric;
};

/// The names of fabrics whose hosts need a split with optical parts.
using FarFabrics = QSet<QString>;

/// Runs are known only once the gear is placed, so `attempt` starts over for each fabric whose split falls short.
template <typename Attempt> auto withSplitsThatReach(const Attempt &attempt)
{
    for (FarFabrics farFabrics;;) {
        try {
            return attempt(farFabrics);
        } catch (const SplitFallsShort &shortfall) {
            if (farFabrics.contains(shortfall.fabric))
                throw;
            farFabrics.insert(shortfall.fabric);
        }
    }
}

} // namespace rackweave
