#include "model/exchange/export/fieldfiles.h"
#include "model/plan/ports.h"

namespace rackweave {

FieldFile dotGraph(const Plan &plan, FabricId fabric)
{
    QStringList refused;
    const auto quoted = [&](QString text) {
        if (text.contains('\\') || text.contains('\n'))
            refused.append(text);
        return '"' + text.replace('"', "\\\"") + '"';
    };
    // Graphviz reads "&amp;" in a label as "&".
    const auto label = [&](QString text) { return quoted(text.replace('&', "&amp;")); };

    QList<bool> linked(plan.devices().lastId() + 1);
    const auto endText = [&](const Port &port) {
        linked[port.device.value] = true;
        return quoted(plan.devices()[port.device].name) + ':' + quoted(portName(plan, port));
    };
    QString edges;
    for (const Link &link : plan.links()) {
        if (!fabric || link.fabric == fabric)
            edges += QString("    %1 -- %2 [cable=%3];\n")
                         .arg(endText(link.a), endText(link.b), quoted(plan.cables[link.cable].name));
    }
    QString nodes;
    for (const Device &device : plan.devices()) {
        if (linked.at(device.id.value)) {
            nodes += QString("    %1 [label=%2, role=\"%3\"];\n")
                         .arg(quoted(device.name), label(device.name),
                              device.role == Role::Core ? "super_spine" : keyword(device.role));
        }
    }
    refuseNames("Graphviz", refused, Tr::tr("It gives backslashes and line ends a meaning of their own."));
    return {"graph G {\n    graph [hostnametype=\"hostname\"];\n    node [shape=box];\n" + nodes + edges + "}\n", {}};
}

} // namespace rackweave
