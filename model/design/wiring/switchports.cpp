#include "model/design/wiring/switchports.h"

#include "model/core/tr.h"
#include "model/plan/ports.h"

#include <algorithm>
#include <bit>

namespace rackweave {
namespace {

quint64 bitOfLane(int index)
{
    return quint64(1) << (index % 64);
}

} // namespace

QList<SwitchPorts::CageState> &SwitchPorts::cagesOf(DeviceId device)
{
    QList<CageState> &cages = m_cages[device];
    if (!cages.isEmpty())
        return cages;
    cages.resize(cageCount(m_plan, m_plan.devices()[device]));
    for (const LinkId id : m_plan.linksOf(device)) {
        const Link &link = m_plan.links()[id];
        const bool isBought = link.cable && m_plan.cables[link.cable].status != Status::Planned;
        const CableFamily *family = isBought ? m_plan.familyOf(m_plan.cables[link.cable]) : nullptr;
        for (const Port &port : {link.a, link.b}) {
            if (port.device == device)
                cages[port.cage] = {port.ways, cages.at(port.cage).used | bitOfLane(port.index),
                                    family && family->medium != Medium::Fiber};
        }
    }
    return cages;
}

bool SwitchPorts::isFree(const Port &port)
{
    const CageState cage = cagesOf(port.device).at(port.cage);
    return cage.used == 0 || (cage.ways == port.ways && (cage.used & bitOfLane(port.index)) == 0);
}

bool SwitchPorts::hasRoomBeside(const Port &port)
{
    return std::popcount(cagesOf(port.device).at(port.cage).used) < port.ways;
}

bool SwitchPorts::hasEmptyCage(DeviceId device, const JointEnd &end)
{
    const QList<CageState> &cages = cagesOf(device);
    return std::ranges::any_of(end.bank.cages, [&](int number) { return cages.at(number).used == 0; });
}

void SwitchPorts::take(const Port &port)
{
    CageState &cage = cagesOf(port.device)[port.cage];
    cage = {port.ways, cage.used | bitOfLane(port.index)};
}

void SwitchPorts::release(const Port &port)
{
    cagesOf(port.device)[port.cage].used &= ~bitOfLane(port.index);
}

Port SwitchPorts::takeFirst(DeviceId device, const JointEnd &end)
{
    QList<CageState> &cages = cagesOf(device);
    for (const bool orSpokenFor : {false, true}) {
        for (const int number : end.bank.cages) {
            CageState &cage = cages[number];
            const bool mayShare = cage.ways == end.ways && (orSpokenFor || !cage.isSpokenFor);
            for (int index = 0; index < end.ways && (cage.used == 0 || mayShare); ++index) {
                if ((cage.used & bitOfLane(index)) == 0) {
                    cage = {end.ways, cage.used | bitOfLane(index)};
                    return {device, number, index, end.ways};
                }
            }
        }
    }
    throw noPortLeft(device);
}

Port SwitchPorts::takeBeside(DeviceId device, const JointEnd &end, const std::optional<Port> &previous)
{
    if (previous) {
        for (Port port{previous->device, previous->cage, 0, previous->ways}; port.index < port.ways; ++port.index) {
            if (isFree(port)) {
                take(port);
                return port;
            }
        }
    }
    QList<CageState> &cages = cagesOf(device);
    for (const int number : end.bank.cages) {
        if (cages.at(number).used == 0) {
            cages[number] = {end.ways, 1};
            return {device, number, 0, end.ways};
        }
    }
    if (!end.fansOut)
        throw noPortLeft(device);
    return takeFirst(device, end);
}

QList<Port> SwitchPorts::freePorts(DeviceId device, const JointEnd &end)
{
    const QList<CageState> &cages = cagesOf(device);
    QList<Port> ports;
    for (const int number : end.bank.cages) {
        const CageState &cage = cages.at(number);
        for (int index = 0; index < end.ways && (cage.used == 0 || cage.ways == end.ways); ++index) {
            if ((cage.used & bitOfLane(index)) == 0)
                ports.append({device, number, index, end.ways});
        }
    }
    return ports;
}

Error SwitchPorts::noPortLeft(DeviceId device) const
{
    return Error(Tr::tr("%1 has no free port left for a link that it needs. Unpin or remove some of its cables, or "
                        "use more or larger switches.")
                     .arg(m_plan.devices()[device].name));
}

} // namespace rackweave
