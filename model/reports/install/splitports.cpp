#include "model/reports/install/splitports.h"

#include "model/cabling/transceivers.h"
#include "model/core/text.h"
#include "model/plan/ports.h"
#include "model/reports/labels.h"

#include <algorithm>
#include <map>

namespace rackweave {
namespace {

QString cagePortsText(const Plan &plan, const Port &port, int ways)
{
    QList<Port> ports;
    for (int index = 0; index < ways; ++index)
        ports.append({port.device, port.cage, index, ways});
    return portsText(plan, ports);
}

} // namespace

QList<SplitCage> splitCagesOf(const Plan &plan, const Scope &scope)
{
    const QSet<CableId> wanted = cablesInScope(plan, scope);
    std::map<std::pair<DeviceId, int>, SplitCage> cages;
    for (const Link &link : plan.links()) {
        for (const Port &port : {link.a, link.b}) {
            if (!isSwitch(plan.devices()[port.device].role) || !isSplit(plan, port)
                || !wanted.contains(cableAt(link, port)))
                continue;
            SplitCage &cage = cages[{port.device, port.cage}];
            const int whole = cageOf(plan, port).ports;
            if (cage.links == 0)
                cage = {port.device, cagePortsText(plan, port, whole), cagePortsText(plan, port, port.ways),
                        port.ways / whole, link.speed};
            ++cage.links;
        }
    }
    QList<SplitCage> sorted;
    for (const auto &cage : cages)
        sorted.append(cage.second);
    std::stable_sort(sorted.begin(), sorted.end(), [&](const SplitCage &a, const SplitCage &b) {
        if (a.device == b.device)
            return naturalLess(a.unsplitPorts, b.unsplitPorts);
        return naturalLess(plan.devices()[a.device].name, plan.devices()[b.device].name);
    });
    return sorted;
}

Sheet splitPortSheet(const Plan &plan, const QList<SplitCage> &cages)
{
    Sheet sheet{"splits", {"switch", "rack", "port", "ways", "split_ports", "speed_gbps", "links"}, {}};
    for (const SplitCage &cage : cages) {
        const Device &device = plan.devices()[cage.device];
        sheet.rows.append({device.name, device.place.rack ? plan.racks[device.place.rack].name : QString(),
                           cage.unsplitPorts, double(cage.ways), cage.splitPorts,
                           cage.speed > 0 ? Cell(double(cage.speed)) : Cell(), double(cage.links)});
    }
    return sheet;
}

} // namespace rackweave
