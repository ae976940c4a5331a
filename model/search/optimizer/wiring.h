#pragma once

#include "model/search/optimizer/pricecurves.h"
#include "model/search/optimizer/stages.h"

namespace rackweave::optimizer {

/// A cage with something plugged into it.
struct Plug {
    DeviceId device;
    int cage = 0;
    PlugSpot spot;
    std::vector<int> wires;
};

/// A cable, as plugs that the search can move without touching the plan.
struct Wire {
    CableId cable;
    /// The plugs at the `a` and `b` end of each link.
    std::vector<std::pair<int, int>> legs;
    /// A splitter's tails, and how far apart they may be.
    std::vector<int> tails;
    Length legSpread;
    const PriceCurve *curve = nullptr;
    double weight = 0;
};

/// The cables of a plan whose ends are placed. The plan must not change meanwhile.
class Wiring {
public:
    Wiring(const Plan &plan, const Search &search);

    /// To its farthest leg, with the plugs where they are now; empty where no tray leads.
    std::optional<Length> runOf(const Wire &wire);
    double weigh(const Wire &wire);
    /// By how much these wires' weights have risen since they were kept. A wire may be listed twice.
    double rise(const std::vector<int> &touched);
    /// Keeps the weights that rise() last worked out.
    void keep();
    /// Made if nothing is plugged in there.
    int plugAt(DeviceId device, int cage);
    /// It, or a cable on it, is pinned down by its status, by the user or by external gear.
    bool isAnchored(const Device &device) const;
    /// The brief names its rack, or its own name has that of its rack in it.
    bool dependsOnRackName(const Device &device) const;

    std::vector<Plug> plugs;
    std::vector<Wire> wires;
    /// By device id.
    std::vector<std::vector<int>> plugsOfDevice;
    /// How many wires have been weighed, which is the measure of work.
    qint64 work = 0;

private:
    void addWire(const Cable &cable);

    const Plan &m_plan;
    RunMeter m_meter;
    PriceCurves m_curves;
    std::vector<std::pair<int, double>> m_trial;
    std::vector<qint64> m_lastTrial;
    qint64 m_trials = 0;
};

} // namespace rackweave::optimizer
