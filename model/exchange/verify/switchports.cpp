#include "model/exchange/flatports.h"
#include "model/exchange/portnames.h"
#include "model/exchange/verify/recognition.h"
#include "model/plan/ports.h"

namespace rackweave {
namespace {

/// A cage is divided as the plan's links divide it, or else as finely as the found links need.
QHash<int, int> foundDivisions(const Plan &plan, DeviceId device, const FoundDevice &found,
                               const QList<std::optional<FlatPorts::Lane>> &lanes)
{
    const DeviceType &type = plan.typeOf(device);
    QHash<int, int> ways;
    for (qsizetype index = 0; index < lanes.size(); ++index) {
        const std::optional<FlatPorts::Lane> &lane = lanes.at(index);
        if (!lane)
            continue;
        // One leg of a splitter shows by its width, though the other is dark.
        const Cage &cage = type.cages.at(lane->cage);
        if (found.ports.at(index).lanes == 2 && lane->span == 2 * cage.ports && cage.names.contains(lane->span))
            ways[lane->cage] = lane->span;
        for (const int each : type.cages.at(lane->cage).names.keys()) {
            if (lane->lane * each % lane->span == 0) {
                ways[lane->cage] = std::max(ways.value(lane->cage), each);
                break;
            }
        }
    }
    ways.insert(linkedDivisions(plan, device));
    return ways;
}

} // namespace

FoundPorts switchPortsOf(const Plan &plan, DeviceId device, const FoundDevice &found, PortNames &names)
{
    const DeviceType &type = plan.typeOf(device);
    if (found.ports.isEmpty())
        return {};
    if (found.ports.first().number == 0 || found.ports.first().card > 0) {
        QStringList texts;
        for (const FoundPort &port : found.ports)
            texts.append(port.name);
        FoundPorts named = names.find(device, texts);
        if (found.ports.first().number == 0 || named.count(std::nullopt) < named.size())
            return named;
    }

    const FlatPorts flat(type, found.portCount > 0 ? strideFor(type, found.portCount) : plannedStride(plan, device));
    QList<std::optional<FlatPorts::Lane>> lanes;
    for (const FoundPort &port : found.ports)
        lanes.append(
            flat.laneAt(port.card > 0 ? flatNumberOf(type, {port.card, port.chip, port.number}) : port.number));
    const QHash<int, int> divisions = foundDivisions(plan, device, found, lanes);

    FoundPorts ports;
    for (const std::optional<FlatPorts::Lane> &lane : std::as_const(lanes)) {
        ports.append(std::nullopt);
        if (!lane)
            continue;
        int ways = divisions.value(lane->cage);
        if (ways == 0 || lane->lane * ways % lane->span != 0)
            ways = lane->span;
        if (type.cages.at(lane->cage).names.contains(ways))
            ports.last() = Port{device, lane->cage, lane->lane * ways / lane->span, ways};
    }
    return ports;
}

} // namespace rackweave
