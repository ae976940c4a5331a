#include "model/design/wiring/treebuilder.h"

#include "model/core/arithmetic.h"
#include "model/design/wiring/leafchoice.h"
#include "model/design/wiring/treeracks.h"
#include "model/design/wiring/treesizing.h"

#include <algorithm>

namespace rackweave {
namespace {

class TreeBuilder {
public:
    TreeBuilder(Plan &plan, const Catalog &types, Racking &racking, FabricWork &work)
        : m_plan(plan), m_types(types), m_racking(racking), m_work(work), m_size(work.size)
    {
    }

    bool run(IdleLegs idleLegs)
    {
        const QList<LeafChoice> choices = chooseAllLeaves(idleLegs);
        const int most = m_work.spec.maxSwitches;
        if (most > 0 && switchCount(m_work.demand, m_size) > most / m_work.spec.planes)
            throw Error(tooFewSwitchesMessage(m_work.demand, m_size, most, m_work.spec.planes));
        for (qsizetype index = 0; index < choices.size(); ++index) {
            addLeaves(m_work.classes[index], m_size.classes.at(index));
            seatHosts(m_work.classes[index], m_size.classes.at(index), choices.at(index));
        }
        addSpines();
        const QList<QList<DeviceId>> pods = shareLeavesAmongPods();

        QList<UpperTier> tiers;
        QList<DeviceId> allSpines;
        for (qsizetype pod = 0; pod < pods.size(); ++pod) {
            tiers.append({m_spines.at(pod), pods.at(pod), pods.size() > 1 ? Site::AmidThoseBelow : Site::MiddleOfRoom});
            allSpines += m_spines.at(pod);
            m_work.wanted.switches += pods.at(pod);
        }
        tiers.append({m_cores, allSpines});
        rackUpperTiers(m_plan, m_racking, m_work, tiers,
                       m_work.spec.patchPanels ? m_work.demand.classes.first().spine.lanes() : 0);

        m_work.wanted.switches += allSpines + m_cores;
        m_work.wanted.keepsOtherKinds = true;
        bookEqualShares();
        for (qsizetype index = 0; index < choices.size(); ++index)
            wantLeafLinks(index);
        wantCoreLinks();
        wantHostLinks(m_work);
        return std::ranges::any_of(choices, &LeafChoice::needsIdleLegs);
    }

private:
    template <typename Change> void change(DeviceId id, Change apply)
    {
        Device device = m_plan.devices()[id];
        apply(device);
        m_plan.updateDevice(std::move(device));
    }

    QList<LeafChoice> chooseAllLeaves(IdleLegs idleLegs)
    {
        QList<LeafChoice> choices;
        while (choices.size() < m_work.classes.size()) {
            const qsizetype index = choices.size();
            const LeafSize size = m_size.classes.at(index);
            if (const std::optional<LeafChoice> choice =
                    chooseLeaves(m_plan, m_racking, m_work, m_work.classes[index], size, idleLegs)) {
                choices.append(*choice);
                continue;
            }
            if (size.leaves > m_work.dropCount() + m_work.classes.at(index).pools.first().leaves.size()) {
                throw Error(Tr::tr("Fabric %1: a leaf takes %2 host links, which is fewer than one host needs. Raise "
                                   "hosts_per_leaf or the blocking, or choose a larger switch.")
                                .arg(m_work.spec.name, QString::number(size.hostLinks)));
            }
            m_work.demand.classes[index].leastLeaves = size.leaves + 1;
            m_size = sizeFatTree(m_work.demand);
            choices.clear();
        }
        return choices;
    }

    /// Leaves are numbered across the pools, so those that serve the same hosts follow each other.
    void addLeaves(LeafClass &leafClass, const LeafSize &size)
    {
        int lastPair = 0;
        for (const DeviceId id : tierOfFabric(m_plan, {m_work.id}, Role::Leaf))
            lastPair = std::max(lastPair, m_plan.devices()[id].pair);
        for (int number = 0; number < size.leaves; ++number) {
            int pair = 0;
            for (int pool = 0; pool < leafClass.pools.size(); ++pool) {
                QList<DeviceId> &leaves = leafClass.pools[pool].leaves;
                leaves.resize(size.leaves);
                if (!leaves.at(number))
                    leaves[number] = insertSwitch(m_plan, m_types, m_work, leafClass.rules.switchType, Role::Leaf);
                if (const int own = m_plan.devices()[leaves.at(number)].pair; leafClass.hasPairs && pool % 2 == 0)
                    pair = own > 0 ? own : ++lastPair;
                change(leaves.at(number), [&](Device &leaf) {
                    leaf.rail = leafClass.hasRails ? pool + 1 : 0;
                    leaf.pair = pair;
                });
            }
        }
    }

    /// Gives each drop its leaf, and each new leaf its rack.
    void seatHosts(LeafClass &leafClass, const LeafSize &size, const LeafChoice &choice)
    {
        QHash<DeviceId, QList<DeviceId>> hostsOf;
        for (qsizetype pool = 0; pool < leafClass.pools.size(); ++pool) {
            LeafPool &its = leafClass.pools[pool];
            for (qsizetype drop = 0; drop < its.drops.size(); ++drop) {
                its.drops[drop].leaf = its.leaves.at(choice.ofPools.at(pool).at(drop));
                hostsOf[its.drops.at(drop).leaf].append(its.drops.at(drop).port.device);
            }
        }
        for (qsizetype guest = 0; guest < leafClass.guests.size(); ++guest) {
            QList<HostDrop> &drops = leafClass.guests[guest].pools.first().drops;
            for (qsizetype drop = 0; drop < drops.size(); ++drop) {
                const auto [pool, index] = choice.ofGuests.at(guest).at(drop);
                drops[drop].leaf = leafClass.pools.at(pool).leaves.at(index);
                hostsOf[drops.at(drop).leaf].append(drops.at(drop).port.device);
            }
        }
        QList<NewLeaf> added;
        for (int number = 0; number < size.leaves; ++number) {
            for (qsizetype pool = 0; pool < leafClass.pools.size(); ++pool) {
                const DeviceId id = leafClass.pools.at(pool).leaves.at(number);
                const double leaning = leafClass.hasRails ? (double(pool) + 0.5) / double(leafClass.pools.size()) : 0.5;
                if (m_plan.devices()[id].name.isEmpty())
                    added.append({SwitchToRack{id, hostsOf.value(id),
                                               m_work.spec.patchPanels ? size.uplinks + leafClass.peerLinks : 0},
                                  leaning});
            }
        }
        rackLeaves(m_plan, m_racking, m_work, leafClass, added);
        for (const LeafPool &pool :
             m_work.spec.patchPanels &&leafClass.hostEnd.fansOut ? leafClass.pools : QList<LeafPool>()) {
            for (const HostDrop &drop : pool.drops) {
                const RackSlot host = m_racking.slotOf(drop.port.device);
                const RackSlot leaf = m_racking.slotOf(drop.leaf);
                if (host && leaf && host.rack != leaf.rack) {
                    m_racking.holdPanelPorts(host.rack, 1);
                    m_racking.holdPanelPorts(leaf.rack, 1);
                }
            }
        }
    }

    void setPod(DeviceId id, qsizetype pod)
    {
        change(id, [&](Device &device) { device.pod = m_size.cores() > 0 ? int(pod) + 1 : 0; });
    }

    /// Standing spines stay in their pod while it has room for them.
    void addSpines()
    {
        const QString &type = m_work.spec.spineType();
        m_spines = QList<QList<DeviceId>>(m_size.pods);
        const auto hasRoom = [&](const QList<DeviceId> &pod) { return pod.size() < m_size.spines; };
        for (const DeviceId id : tierOfFabric(m_plan, m_work, Role::Spine)) {
            const int own = m_plan.devices()[id].pod - 1;
            const auto pod = own >= 0 && own < m_size.pods && hasRoom(m_spines.at(own))
                ? m_spines.begin() + own
                : std::ranges::find_if(m_spines, hasRoom);
            (pod != m_spines.end() ? *pod : m_work.wanted.switches).append(id);
        }
        for (int pod = 0; pod < m_size.pods; ++pod) {
            while (hasRoom(m_spines.at(pod)))
                m_spines[pod].append(insertSwitch(m_plan, m_types, m_work, type, Role::Spine));
            for (const DeviceId id : m_spines.at(pod))
                setPod(id, pod);
        }
        m_cores = tierOfFabric(m_plan, m_work, Role::Core);
        while (m_cores.size() < m_size.cores())
            m_cores.append(insertSwitch(m_plan, m_types, m_work, type, Role::Core));
    }

    /// The leaves of each pod. A standing leaf stays under its spines while they have room for it.
    QList<QList<DeviceId>> shareLeavesAmongPods()
    {
        // For each leaf: the ports that it takes of a spine, and the pool that a pod by rail is for.
        QMap<DeviceId, std::pair<int, const LeafPool *>> leaves;
        for (qsizetype index = 0; index < m_work.classes.size(); ++index) {
            const int bundle = divideUp(m_size.classes.at(index).uplinks, std::max(1, m_size.spines));
            for (const LeafPool &pool : m_work.classes.at(index).pools) {
                for (const DeviceId leaf : pool.leaves)
                    leaves.insert(leaf,
                                  {spineLanesFor(m_work.demand.classes.at(index), bundle),
                                   m_work.spec.railPods ? &pool : nullptr});
            }
        }
        QList<QList<DeviceId>> pods(m_size.pods);
        QList<int> used(m_size.pods);
        for (const auto &[leaf, needs] : leaves.asKeyValueRange()) {
            const auto hasRoom = [&, its = needs](qsizetype pod) {
                const QList<DeviceId> &members = pods.at(pod);
                return used.at(pod) + its.first <= m_size.podPorts
                    && (m_work.spec.leavesPerPod == 0 || members.size() < m_work.spec.leavesPerPod)
                    && (members.isEmpty() || leaves.value(members.first()).second == its.second);
            };
            const QList<LinkId> uplinks = linksToTier(m_plan, m_work, leaf, Role::Spine);
            qsizetype pod =
                uplinks.isEmpty() ? -1 : m_plan.devices()[m_plan.links()[uplinks.first()].farFrom(leaf).device].pod - 1;
            if (pod < 0 || pod >= pods.size() || !hasRoom(pod)) {
                for (pod = 0; pod < pods.size() && !hasRoom(pod);)
                    ++pod;
            }
            if (pod == pods.size())
                pod = std::ranges::min_element(used) - used.begin();
            used[pod] += needs.first;
            pods[pod].append(leaf);
            setPod(leaf, pod);
        }
        return pods;
    }

    const QList<DeviceId> &spinesAbove(DeviceId leaf) const
    {
        return m_spines.at(std::max(0, m_plan.devices()[leaf].pod - 1));
    }

    /// Of a spine's ports, what a bundle from a leaf of this class takes.
    double shareOfSpine(qsizetype leafClass, int bundle) const
    {
        const LeafDemand &leaf = m_work.demand.classes.at(leafClass);
        return double(spineLanesFor(leaf, bundle)) / leaf.spine.lanes();
    }

    void bookEqualShares()
    {
        for (qsizetype index = 0; m_size.spines > 0 && index < m_work.classes.size(); ++index) {
            const double share = shareOfSpine(index, m_size.classes.at(index).uplinks / m_size.spines);
            for (const LeafPool &pool : m_work.classes.at(index).pools) {
                for (const DeviceId leaf : pool.leaves) {
                    for (const DeviceId spine : spinesAbove(leaf))
                        m_fullness[spine] += share;
                }
            }
        }
    }

    /// Equal shares. The links left over go to spines that have a port for them: where the leaf has them already, or
    /// else to the emptiest.
    void wantUplinks(DeviceId leaf, qsizetype leafClass)
    {
        const QList<DeviceId> &spines = spinesAbove(leaf);
        const int uplinks = m_size.classes.at(leafClass).uplinks;
        QList<SwitchEdge> edges;
        for (const DeviceId spine : spines)
            edges.append({LinkKind::Uplink, leaf, spine, uplinks / int(spines.size())});
        QHash<DeviceId, int> linked;
        for (const LinkId id : linksToTier(m_plan, m_work, leaf, Role::Spine))
            ++linked[m_plan.links()[id].farFrom(leaf).device];
        for (qsizetype extra = 0; !spines.isEmpty() && extra < uplinks % spines.size(); ++extra) {
            const int equal = uplinks / int(spines.size());
            const double more = shareOfSpine(leafClass, equal + 1) - shareOfSpine(leafClass, equal);
            const auto best = std::ranges::min_element(edges, {}, [&](const SwitchEdge &edge) {
                return std::tuple(edge.links, m_fullness.value(edge.b) + more > 1 + 1e-9, linked.value(edge.b) <= equal,
                                  m_extras.value(edge.b));
            });
            m_fullness[best->b] += more;
            ++best->links;
            ++m_extras[best->b];
        }
        m_work.wanted.edges += edges;
    }

    void wantLeafLinks(qsizetype classIndex)
    {
        const LeafClass &leafClass = m_work.classes.at(classIndex);
        QList<DeviceId> leaves;
        for (qsizetype pool = 0; pool < leafClass.pools.size(); ++pool) {
            const QList<DeviceId> &its = leafClass.pools.at(pool).leaves;
            leaves += its;
            for (qsizetype index = 0; leafClass.peerLinks > 0 && pool % 2 == 1 && index < its.size(); ++index)
                m_work.wanted.edges.append({LinkKind::Peer, leafClass.pools.at(pool - 1).leaves.at(index),
                                            its.at(index), leafClass.peerLinks});
        }
        std::sort(leaves.begin(), leaves.end());
        for (const DeviceId leaf : std::as_const(leaves))
            wantUplinks(leaf, classIndex);
    }

    /// Spine k of every pod shares its cores with spine k of every other.
    void wantCoreLinks()
    {
        for (const QList<DeviceId> &pod : std::as_const(m_spines)) {
            for (qsizetype spine = 0; spine < pod.size(); ++spine) {
                for (qsizetype core = 0; core < m_size.coresPerSpine; ++core)
                    m_work.wanted.edges.append({LinkKind::Uplink, pod.at(spine), m_cores.at(core * pod.size() + spine),
                                                m_size.spineUplinks / m_size.coresPerSpine});
            }
        }
    }

    Plan &m_plan;
    const Catalog &m_types;
    Racking &m_racking;
    FabricWork &m_work;
    TreeSize &m_size;
    /// Those of each pod.
    QList<QList<DeviceId>> m_spines;
    QList<DeviceId> m_cores;
    /// For each spine, the links that it has above an equal share.
    QHash<DeviceId, int> m_extras;
    /// And the share of its ports that the leaves take.
    QHash<DeviceId, double> m_fullness;
};

} // namespace

bool buildTree(Plan &plan, const Catalog &types, Racking &racking, FabricWork &work, IdleLegs idleLegs)
{
    return TreeBuilder(plan, types, racking, work).run(idleLegs);
}

} // namespace rackweave
