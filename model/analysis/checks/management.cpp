#include "model/analysis/checks/rules.h"

namespace rackweave {

QList<Finding> checkManagement(const CheckedPlan &checked)
{
    const Plan &plan = checked.plan;
    std::vector<bool> reached(plan.devices().lastId() + 1);
    QStringList networks;
    for (const FabricGraph &graph : checked.graphs) {
        if (plan.fabrics[graph.fabric].role != FabricRole::Management)
            continue;
        networks.append(plan.fabrics[graph.fabric].name);
        for (const FabricGraph::Host &host : graph.hosts)
            reached[host.device.value] = true;
        for (const FabricGraph::Switch &node : graph.switches)
            reached[node.device.value] = true;
    }
    if (networks.isEmpty())
        return {};

    QList<DeviceId> missing;
    for (const Device &device : plan.devices()) {
        if (!reached[device.id.value]
            && (device.role == Role::Host || (isSwitch(device.role) && plan.typeOf(device).managed)))
            missing.append(device.id);
    }
    if (missing.isEmpty())
        return {};
    return {{.code = "off-management",
             .message = Tr::tr("The management network %1 does not reach %2.")
                            .arg(networks.join(", "), someNames(plan.devices(), missing)),
             .remedy = Tr::tr("Link their management ports, or auto-route the management network."),
             .devices = missing}};
}

} // namespace rackweave
