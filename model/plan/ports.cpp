#include "model/plan/ports.h"

#include "model/catalog/splits.h"

namespace rackweave {
namespace {

bool isEthernetCard(const DeviceType &adapter)
{
    return !adapter.cages.isEmpty() && adapter.cages.first().protocols == QList{Protocol::Ethernet};
}

QString adapterPortName(const Plan &plan, const Device &device, const Port &port)
{
    int cage = port.cage - int(plan.typeOf(device).cages.size());
    int hcas = 0;
    int nics = 0;
    for (const Part &fitted : plan.adapters[device.id]) {
        const DeviceType &adapter = plan.types.device(fitted.type);
        const bool ethernet = isEthernetCard(adapter);
        const int number = ++(ethernet ? nics : hcas);
        if (cage >= adapter.cages.size()) {
            cage -= int(adapter.cages.size());
            continue;
        }
        QString name = (ethernet ? "nic" : "hca") + QString::number(number);
        if (adapter.cages.size() > 1)
            name += '/' + QString::number(cage + 1);
        if (port.ways > 1)
            name += '/' + QString::number(port.index + 1);
        return name;
    }
    throw std::out_of_range("no such cage");
}

template <typename Visit> void visitPortsOn(const Link &link, DeviceId device, Visit visit)
{
    if (link.a.device == device)
        visit(link.a);
    if (link.b.device == device)
        visit(link.b);
    for (const PanelHop &hop : link.via) {
        if (hop.port.device == device)
            visit(hop.port);
    }
}

} // namespace

int cageCount(const Plan &plan, const Device &device)
{
    qsizetype count = plan.typeOf(device).cages.size();
    for (const Part &adapter : plan.adapters[device.id])
        count += plan.types.device(adapter.type).cages.size();
    return int(count);
}

const Cage &cageAt(const Plan &plan, const Device &device, int cage)
{
    const QList<Cage> *cages = &plan.typeOf(device).cages;
    for (const Part &adapter : plan.adapters[device.id]) {
        if (cage < cages->size())
            break;
        cage -= int(cages->size());
        cages = &plan.types.device(adapter.type).cages;
    }
    if (cage < 0 || cage >= cages->size())
        throw std::out_of_range("no such cage");
    return cages->at(cage);
}

const Cage &cageOf(const Plan &plan, const Port &port)
{
    return cageAt(plan, plan.devices()[port.device], port.cage);
}

bool forwardsTraffic(const Plan &plan, const Port &port)
{
    return isSwitch(plan.devices()[port.device].role) && cageOf(plan, port).use != CageUse::Management;
}

QString portName(const Plan &plan, const Port &port)
{
    const Device &device = plan.devices()[port.device];
    const QList<Cage> &cages = plan.typeOf(device).cages;
    if (port.cage >= cages.size())
        return adapterPortName(plan, device, port);
    return cages.at(port.cage).names.value(port.ways).value(port.index);
}

QString describePort(const Plan &plan, const Port &port)
{
    return plan.devices()[port.device].name + ' ' + portName(plan, port);
}

std::optional<Port> findPort(const Plan &plan, DeviceId device, const QString &name)
{
    const Device &row = plan.devices()[device];
    const int builtIn = int(plan.typeOf(row).cages.size());
    const int cages = cageCount(plan, row);
    std::optional<Port> found;
    for (int cage = 0; cage < cages; ++cage) {
        const QMap<int, QStringList> &names = cageAt(plan, row, cage).names;
        for (auto division = names.begin(); division != names.end(); ++division) {
            for (int index = 0; index < division->size(); ++index) {
                const Port port{device, cage, index, division.key()};
                const QString &its = cage < builtIn ? division->at(index) : portName(plan, port);
                if (its.compare(name, Qt::CaseInsensitive) != 0)
                    continue;
                // Some makers give a whole port and its first part one name; the links tell which is meant.
                if (found && !linksInCage(plan, device, cage).isEmpty() && portsOf(plan, device).contains(port))
                    return port;
                found = found.value_or(port);
            }
        }
        if (found)
            break;
    }
    return found;
}

int portSpeed(const Plan &plan, const Port &port)
{
    return speedWhenDivided(cageOf(plan, port), port.ways);
}

bool isSplit(const Plan &plan, const Port &port)
{
    return port.ways > 1 && port.ways > cageOf(plan, port).ports;
}

QList<LinkId> linksInCage(const Plan &plan, DeviceId device, int cage)
{
    QList<LinkId> found;
    for (const LinkId id : plan.linksOf(device)) {
        visitPortsOn(plan.links()[id], device, [&](const Port &port) {
            if (port.cage == cage && !found.endsWith(id))
                found.append(id);
        });
    }
    return found;
}

LinkId linkOn(const Plan &plan, const Port &port)
{
    LinkId found;
    for (const LinkId id : plan.linksOf(port.device)) {
        visitPortsOn(plan.links()[id], port.device, [&](const Port &used) {
            if (used.cage == port.cage && (used.index == port.index || used.ways != port.ways))
                found = id;
        });
        if (found)
            break;
    }
    return found;
}

QHash<int, int> linkedDivisions(const Plan &plan, DeviceId device)
{
    QHash<int, int> ways;
    for (const LinkId id : plan.linksOf(device))
        visitPortsOn(plan.links()[id], device, [&](const Port &port) { ways.insert(port.cage, port.ways); });
    return ways;
}

QList<Port> portsOf(const Plan &plan, DeviceId device)
{
    const Device &row = plan.devices()[device];
    QList<int> ways(cageCount(plan, row));
    for (const LinkId id : plan.linksOf(device))
        visitPortsOn(plan.links()[id], device, [&](const Port &port) { ways[port.cage] = port.ways; });

    QList<Port> ports;
    for (int cage = 0; cage < ways.size(); ++cage) {
        const int parts = ways[cage] > 0 ? ways[cage] : cageAt(plan, row, cage).ports;
        for (int index = 0; index < parts; ++index)
            ports.append({device, cage, index, parts});
    }
    return ports;
}

} // namespace rackweave
