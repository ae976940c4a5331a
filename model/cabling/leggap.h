#pragma once

#include "model/cabling/runs.h"

namespace rackweave {

/// The way between the ports of two legs of a splitter.
struct LegGap {
    Length length;
    Port a;
    Port b;
};

/// The widest gap, if the cable is a splitter whose legs cannot span it.
std::optional<LegGap> gapTooWide(const Plan &plan, const Cable &cable, RunMeter &meter);

} // namespace rackweave
