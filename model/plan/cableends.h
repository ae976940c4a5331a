#pragma once

#include "model/plan/plan.h"

namespace rackweave {

/// One link's way through one cable.
struct Segment {
    CableId cable;
    Port from;
    Port to;
};

/// In order from the link's `a` end.
QList<Segment> segmentsOf(const Link &link);

/// One plug of a cable, which gets one label.
struct CableEnd {
    /// The ports behind this plug, on one device: several for a splitter's head, a twin plug or a trunk.
    QList<Port> ports;
    /// For each of those, the port at the other end of this cable.
    QList<Port> farPorts;

    DeviceId device() const { return ports.first().device; }
};

/// A plain cable's `a` end and then its `b` end; a splitter's head and then each leg in use.
QList<CableEnd> endsOf(const Plan &plan, CableId cable);

/// Every cable plugged into the device, in order of id.
QList<CableId> cablesOf(const Plan &plan, DeviceId device);

/// The fabric of its first link; none for an idle trunk.
FabricId fabricOf(const Plan &plan, CableId cable);

} // namespace rackweave
