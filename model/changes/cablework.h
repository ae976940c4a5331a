#pragma once

#include "model/changes/changesheets.h"

namespace rackweave {

/// With both ids, the cable is moved or exchanged in one go; with one, it is only unplugged or only plugged in.
struct CableStep {
    CableId unplugged;
    CableId pluggedIn;
    /// No order was found that spares the hosts behind it.
    bool cutsHostsOff = false;
};

struct CableWork {
    /// The cables of gear whose units are needed, which come out before anything is mounted.
    QList<CableStep> clearing;
    QList<CableStep> steps;
};

/// Orders the work so that each plug finds its port free, and switches with hosts stay joined to each other.
/// New cables go in as early as they can, and old ones come out as late.
CableWork orderCableWork(const Comparison &comparison, const QList<DeviceId> &takenOutFirst,
                         const Progress &progress = {});

} // namespace rackweave
