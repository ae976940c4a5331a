#include "model/cabling/mating.h"
#include "model/core/text.h"
#include "model/design/design.h"
#include "model/edits/bulkedits.h"
#include "model/edits/settle.h"
#include "model/layout/switchracks.h"

#include <algorithm>

namespace rackweave {
namespace {

class UnplacedRacker {
public:
    UnplacedRacker(Plan &plan, const Catalog &catalog, const RackSupplies &supplies)
        : m_plan(plan), m_racking(plan, catalog, supplies), m_waiting(plan.devicesIn({}))
    {
        std::sort(m_waiting.begin(), m_waiting.end(),
                  [&](DeviceId a, DeviceId b) { return naturalLess(plan.devices()[a].name, plan.devices()[b].name); });
        for (const DeviceId id : std::as_const(m_waiting)) {
            if (const DeviceId chassis = plan.devices()[id].chassis)
                m_hostsOfChassis[chassis].append(id);
        }
    }

    void run()
    {
        if (!m_racking.canAddRacks() && m_plan.rooms.size() == 1) {
            RackDemand hosts;
            for (const DeviceId id : std::as_const(m_waiting)) {
                if (const Device &device = m_plan.devices()[id];
                    device.role == Role::Host || device.role == Role::Chassis)
                    hosts += demandOf(m_plan, device);
            }
            m_racking.requireTotalRoom(m_racking.racks(), hosts);
        }
        for (const DeviceId id : std::as_const(m_waiting)) {
            if (m_plan.devices()[id].role == Role::Host && !m_racking.slotOf(id))
                rackWithItsLeaf(id);
        }
        QMap<std::tuple<FabricId, Role, int>, QList<DeviceId>> tiers;
        for (const DeviceId id : std::as_const(m_waiting)) {
            const Device &device = m_plan.devices()[id];
            if (m_racking.slotOf(id))
                continue;
            if (!isSwitch(device.role))
                rackInTurn({id}, {});
            else if (const QList<DeviceId> hosts = hostsOf(id); !hosts.isEmpty())
                rackAmidHosts(m_plan, m_racking, id, hosts, false);
            else
                tiers[{device.fabric, device.role, device.pod}].append(id);
        }
        for (const QList<DeviceId> &switches : std::as_const(tiers)) {
            QList<DeviceId> below;
            for (const LinkId link : m_plan.linksOf(switches.first()))
                below.append(m_plan.links()[link].farFrom(switches.first()).device);
            rackTogether(m_plan, m_racking, switches, below,
                         m_plan.devices()[switches.first()].pod > 0 ? Site::AmidThoseBelow : Site::MiddleOfRoom);
        }
        m_racking.finish();
    }

private:
    QList<DeviceId> hostsOf(DeviceId device) const
    {
        QList<DeviceId> hosts;
        for (const LinkId link : m_plan.linksOf(device)) {
            const DeviceId far = m_plan.links()[link].farFrom(device).device;
            if (m_plan.devices()[far].role == Role::Host && !hosts.contains(far))
                hosts.append(far);
        }
        return hosts;
    }

    DeviceId mountOf(DeviceId device) const
    {
        const DeviceId chassis = m_plan.devices()[device].chassis;
        return chassis ? chassis : device;
    }

    RackDemand demandOfMount(DeviceId mount) const
    {
        RackDemand demand = demandOf(m_plan, m_plan.devices()[mount]);
        for (const DeviceId host : m_hostsOfChassis.value(mount))
            demand += demandOf(m_plan, m_plan.devices()[host]);
        return demand;
    }

    /// The hosts of one leaf stay together, in its rack if it has one.
    void rackWithItsLeaf(DeviceId host)
    {
        DeviceId leaf;
        for (const LinkId id : m_plan.linksOf(host)) {
            const Link &link = m_plan.links()[id];
            const bool isData = link.fabric && m_plan.fabrics[link.fabric].role == FabricRole::Data;
            if (!leaf && isData && isSwitch(m_plan.devices()[link.farFrom(host).device].role))
                leaf = link.farFrom(host).device;
        }
        QList<DeviceId> hosts = leaf ? hostsOf(leaf) : QList{host};
        std::sort(hosts.begin(), hosts.end(), [&](DeviceId a, DeviceId b) {
            return naturalLess(m_plan.devices()[a].name, m_plan.devices()[b].name);
        });
        QList<DeviceId> mounts;
        for (const DeviceId each : std::as_const(hosts)) {
            if (!m_racking.slotOf(each) && !mounts.contains(mountOf(each)))
                mounts.append(mountOf(each));
        }
        if (leaf && m_racking.slotOf(leaf))
            m_rack = m_racking.slotOf(leaf).rack;
        m_racking.enterRoom(m_racking.roomOf(m_rack));
        const bool bringsLeaf = leaf && !m_racking.slotOf(leaf);
        rackInTurn(mounts, bringsLeaf ? demandOf(m_plan, m_plan.devices()[leaf]) : RackDemand{});
        if (bringsLeaf)
            rackAmidHosts(m_plan, m_racking, leaf, hosts, false);
    }

    /// In one rack with `extra` if any rack takes them all, and else rack after rack.
    void rackInTurn(const QList<DeviceId> &mounts, const RackDemand &extra)
    {
        RackDemand all = extra;
        for (const DeviceId mount : mounts)
            all += demandOfMount(mount);
        const bool asOne = m_racking.canAddRacks() && m_racking.fits(-1, all);
        for (const DeviceId mount : mounts) {
            RackDemand demand = asOne && mount == mounts.first() ? all : demandOfMount(mount);
            if (!asOne)
                demand.heights += extra.heights;
            if (m_rack < 0 || !m_racking.fits(m_rack, demand))
                m_rack = firstWithRoom(demand, mount);
            m_racking.book(mount, m_rack);
            for (const DeviceId host : m_hostsOfChassis.value(mount))
                m_racking.bookInChassis(host, mount, m_plan.devices()[host].place.slot);
        }
    }

    int firstWithRoom(const RackDemand &demand, DeviceId mount)
    {
        for (const int rack : m_racking.racks()) {
            if (m_racking.standingRack(rack) && m_racking.fits(rack, demand))
                return rack;
        }
        if (m_racking.canAddRacks() && m_racking.fits(-1, demand))
            return m_racking.addRack();
        return m_racking.nearestWithRoom(m_rack, demandOfMount(mount), m_plan.devices()[mount].name);
    }

    Plan &m_plan;
    Racking m_racking;
    QList<DeviceId> m_waiting;
    QHash<DeviceId, QList<DeviceId>> m_hostsOfChassis;
    int m_rack = -1;
};

} // namespace

RackSupplies rackSuppliesOf(const Plan &plan, const Catalog &catalog)
{
    RackSupply ofPlan{availableTypes(plan, catalog).rack(usualRackType(plan))};
    for (const Rack &rack : plan.racks) {
        ofPlan.powerLimitW = rack.powerLimitW;
        ofPlan.numberedFromTop = rack.numberedFromTop;
    }
    RackSupplies supplies;
    for (const Room &room : plan.rooms)
        supplies.insert(room.id, ofPlan)->racksPerRow = room.racks.racksPerRow;
    for (const Rack &rack : plan.racks) {
        RackSupply &supply = supplies[rack.room];
        supply.powerLimitW = rack.powerLimitW;
        if (rack.assembly.isEmpty())
            supply.type = plan.typeOf(rack);
    }
    return supplies;
}

QString guessedPlacesWarning(const Plan &before)
{
    const auto count = std::ranges::count_if(
        before.devicesIn({}), [&](DeviceId id) { return before.devices()[id].status == Status::Existing; });
    if (count == 0)
        return {};
    return Tr::tr("The places of %n existing device(s) were guessed. Correct them before you order cables.", nullptr,
                  int(count));
}

void placeUnplaced(Plan &plan, const Catalog &catalog, const std::optional<RackSupplies> &supplies)
{
    const Plan before = plan;
    const QList<DeviceId> devices = plan.devicesIn({});
    const int lastOldRack = plan.racks.lastId();
    UnplacedRacker(plan, catalog, supplies ? *supplies : rackSuppliesOf(plan, catalog)).run();
    // Gear that runs today stands in some rack already, which must not be ordered.
    for (const DeviceId id : devices) {
        const Device &device = plan.devices()[id];
        if (device.status == Status::Existing && device.place.rack.value > lastOldRack && !plan.linksOf(id).isEmpty())
            plan.racks.edit(device.place.rack).status = Status::Existing;
    }
    settle(before, plan, catalog);
}

} // namespace rackweave
