#pragma once

#include "model/plan/plan.h"

#include <QHash>

namespace rackweave {

/// The port numbers that fabric tools give a switch's cages.
class FlatPorts {
public:
    /// `stride` is how many numbers each cage takes while the switch is set to split ports; 0 while it is not.
    FlatPorts(const DeviceType &type, int stride);

    int count() const { return m_count; }
    /// 0 for a port that has none.
    int numberOf(const Port &port) const;

    /// One of the `span` numbers of a cage, from 0.
    struct Lane {
        int cage = 0;
        int lane = 0;
        int span = 1;
    };
    std::optional<Lane> laneAt(int number) const;

private:
    void add(int cage, int first, int span);
    bool numberByNames(const DeviceType &type);

    /// By cage: the first number and how many.
    QHash<int, std::pair<int, int>> m_numbers;
    QHash<int, Lane> m_lanes;
    int m_count = 0;
};

/// The stride that the plan's links ask of this switch.
int plannedStride(const Plan &plan, DeviceId device);

/// The stride of a switch that shows this many ports.
int strideFor(const DeviceType &type, int portCount);

/// Where a director's port is: the line card and its chip, from 1, and the port on that chip.
struct ChipPort {
    int card = 0;
    int chip = 0;
    int number = 0;
};
ChipPort chipPortOf(const DeviceType &director, int flatNumber);
/// 0 if the director has no such chip.
int flatNumberOf(const DeviceType &director, const ChipPort &port);

/// The ports of a host that speak this protocol, in the order in which they are numbered from 1.
QList<Port> numberedHostPorts(const Plan &plan, DeviceId host, Protocol protocol);

/// The whole numbers in a port's name: 1, 7 and 2 for "IB1/7/2".
QList<int> numbersInName(const QString &name);

} // namespace rackweave
