#include "tests/support/testing.h"

#include "model/catalog/catalogfile.h"
#include "model/design/autoroute.h"
#include "model/design/brieffile.h"
#include "model/design/design.h"
#include "model/design/designremarks.h"
#include "model/design/planbrief.h"
#include "model/edits/bulkedits.h"
#include "model/edits/marking.h"
#include "model/plan/fabriclinks.h"
#include "model/plan/ports.h"
#include "model/storage/planfile.h"
#include "tests/design/planaudit.h"

namespace rackweave::testing {

class RedundancyTest : public QObject {
    Q_OBJECT

    static QList<Device> leavesOf(const Plan &plan, DeviceId host)
    {
        QList<Device> leaves;
        for (const LinkId id : plan.linksOf(host))
            leaves.append(plan.devices()[plan.links()[id].farFrom(host).device]);
        return leaves;
    }

    static void verifyPairs(const Plan &plan, int peerLinks)
    {
        QCOMPARE(faultsOf(plan), QString());
        for (const Device &host : devicesWithRole(plan, Role::Host)) {
            const QList<Device> leaves = leavesOf(plan, host.id);
            QCOMPARE(leaves.size(), 2);
            QVERIFY2(leaves[0].id != leaves[1].id && leaves[0].pair == leaves[1].pair && leaves[0].pair > 0,
                     qPrintable(host.name));
            QCOMPARE(linksToTier(plan, {{1}}, leaves[0].id, Role::Leaf).size(), peerLinks);
        }
    }

    static QSet<RackId> racksOf(const Plan &plan, Role role, int plane = 0)
    {
        QSet<RackId> racks;
        for (const Device &device : devicesWithRole(plan, role)) {
            if (plane == 0 || device.plane == plane)
                racks.insert(device.place.rack);
        }
        return racks;
    }

private slots:
    void pairsAreDesignedAndGrown()
    {
        const auto brief = [](int hosts) {
            return simpleBrief(hosts,
                               "switch: nvidia-sn2410, spine_switch: nvidia-sn3700, blocking: 3, links_per_host: 2, "
                               "leaf_pairs: true, peer_links: 2");
        };
        Plan plan = designed(brief(50));
        verifyPairs(plan, 2);
        markPlan(plan, {.status = Status::Installed});
        const Plan larger = designed(brief(110), plan);
        verifyPairs(larger, 2);
        QVERIFY(cablingOf(larger).contains(cablingOf(plan)));
        QVERIFY(planFromBytes(planToBytes(larger), "plan") == larger);
    }

    void aPairIsSplitOverTheNamedRacks()
    {
        for (const int racks : {2, 3}) {
            const Plan plan = designed(
                simpleBrief(50,
                            QString("switch: nvidia-qm8700, links_per_host: 2, leaf_pairs: true, leaves_in: 'N[1-%1]'")
                                .arg(racks)));
            verifyPairs(plan, 0);
            QCOMPARE(racksOf(plan, Role::Leaf).size(), racks);
            for (const Device &host : devicesWithRole(plan, Role::Host))
                QVERIFY(leavesOf(plan, host.id).first().place.rack != leavesOf(plan, host.id).last().place.rack);
        }
    }

    void aPlanIsGivenPairsLater()
    {
        const QString keys = "switch: nvidia-qm8700, links_per_host: 2";
        verifyPairs(designed(simpleBrief(30, keys + ", leaf_pairs: true"), designed(simpleBrief(30, keys))), 0);
    }

    void pairsAreRoutedByHand()
    {
        Plan plan;
        const QList<RackId> racks = addRackRow(plan, builtInCatalog(), "rack-42u", 3);
        for (const RackId rack : racks) {
            if (rack != racks.last())
                fillRack(plan, builtInCatalog(), rack, "server-1u", 16);
            fillRack(plan, builtInCatalog(), rack, "nvidia-sn3700", 2);
        }
        autoRoute(plan, builtInCatalog(), {.blocking = {2, 1}, .linksPerHost = 2, .leafPairs = true, .peerLinks = 2});
        verifyPairs(plan, 2);
        for (const Device &host : devicesWithRole(plan, Role::Host))
            QCOMPARE(leavesOf(plan, host.id).last().place.rack, host.place.rack);
        QVERIFY(designed(currentBriefText(plan), plan).links() == plan.links());
    }

    void serviceHostsTakeFreePorts()
    {
        const Plan plan =
            designed("hosts: [{names: 'n[01-15]', type: server-4u}, {names: 'ufm[1-2]'}]\nfabrics: [{name: ib, switch: "
                     "{ports: 16, speed: 100}, links_per_host: 4, rails: true, groups: [{hosts: 'ufm[1-2]', "
                     "links_per_host: 2, leaves: shared}]}]");
        QCOMPARE(faultsOf(plan), QString());
        QCOMPARE(tiersOf(plan), "8 leaves, 4 spines, 0 cores, 64 uplinks");
        const QList<Device> leaves = leavesOf(plan, deviceNamed(plan, "ufm2").id);
        QVERIFY(leaves.size() == 2 && leaves[0].id != leaves[1].id);
    }

    void planesShareOnlyTheHostsCages()
    {
        const Plan plan =
            designed(simpleBrief(8, "switch: nvidia-sn5600, links_per_host: 2, rails: true, planes: 2, medium: optical",
                                 "type: nvidia-dgx-b300"));
        QCOMPARE(faultsOf(plan), QString());
        for (const Link &link : plan.links()) {
            const Device &lower = plan.devices()[link.a.device];
            QCOMPARE(plan.devices()[link.b.device].plane, lower.role == Role::Host ? link.a.index + 1 : lower.plane);
            QVERIFY(lower.role != Role::Host || link.a.cage < 2);
        }
        QVERIFY(!racksOf(plan, Role::Spine, 1).intersects(racksOf(plan, Role::Spine, 2)));
    }

    void podsHoldOneRail()
    {
        const Plan plan =
            designed(simpleBrief(32,
                                 "switch: {ports: 16, speed: 100}, links_per_host: 2, rails: true, hosts_per_leaf: 4, "
                                 "leaves_per_pod: 4, rail_pods: true, spines: 2"));
        QCOMPARE(faultsOf(plan), QString());
        QCOMPARE(tiersOf(plan), "16 leaves, 8 spines, 4 cores, 128 uplinks");
        QSet<std::pair<int, int>> podsAndRails;
        for (const Device &leaf : devicesWithRole(plan, Role::Leaf))
            podsAndRails.insert({leaf.pod, leaf.rail});
        QCOMPARE(podsAndRails.size(), 4);
    }

    void externalGearIsAtItsDistance()
    {
        const Plan plan = designed("hosts: [{names: 'n[1-4]'}, {names: router, type: external, distance: 40 m}]\n"
                                   "fabrics: [{name: eth, switch: nvidia-sn3700, groups: [{hosts: router}]}, {name: "
                                   "ib, switch: nvidia-qm8700}]");
        QCOMPARE(faultsOf(plan), QString());
        const DeviceId router = deviceNamed(plan, "router").id;
        QCOMPARE(plan.linksOf(router).size(), 1);
        const Length run = plan.cables[plan.links()[plan.linksOf(router).first()].cable].run;
        QVERIFY(run > Length::m(41) && run < Length::m(45));
        QVERIFY(plan.transceivers[router].isEmpty());
    }

    void switchesGoWhereTheyAreWanted()
    {
        const QString keys = "switch: mellanox-sb7800, blocking: 2, ";
        const Plan apart = designed(simpleBrief(100, keys + "leaves_in: network-racks"));
        QVERIFY(!racksOf(apart, Role::Host).intersects(racksOf(apart, Role::Leaf) + racksOf(apart, Role::Spine)));

        const Plan each = designed(simpleBrief(100, keys + "leaves_in: each-rack", "per_rack: 10"));
        for (const Device &host : devicesWithRole(each, Role::Host))
            QCOMPARE(leavesOf(each, host.id).first().place.rack, host.place.rack);

        const Plan named = designed(simpleBrief(100, keys + "leaves_in: N1, spines_in: 'S[1-2]'"));
        QCOMPARE(named.racks[deviceNamed(named, "ib-leaf05").place.rack].name, "N1");
        QCOMPARE(named.racks[deviceNamed(named, "ib-spine02").place.rack].name, "S2");
    }

    void railLeavesStandTogether()
    {
        const Plan plan =
            designed(simpleBrief(32, "switch: nvidia-qm9700, links_per_host: 8, rails: true, medium: optical",
                                 "type: nvidia-dgx-h100, per_rack: 4", "rack: rack-48u"));
        QCOMPARE(racksOf(plan, Role::Leaf).size(), 1);
        QVERIFY(racksOf(plan, Role::Host).contains(racksOf(plan, Role::Leaf)));
    }

    void impossibleRequestsNameTheirKeys_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("remedy");
        QTest::newRow("odd") << "leaf_pairs: true, links_per_host: 3"
                             << "Set links_per_host to 4";
        QTest::newRow("peers") << "peer_links: 2"
                               << "Set leaf_pairs to true";
        QTest::newRow("pods") << "leaves_per_pod: 1"
                              << "A leaves_per_pod of 2 would work";
        QTest::newRow("large pods") << "leaves_per_pod: 9"
                                    << "A leaves_per_pod of 4 would work";
        QTest::newRow("rail pods") << "rail_pods: true"
                                   << "Set rails to true";
        QTest::newRow("all") << "links_per_host: all"
                             << "only with role: management";
        QTest::newRow("planes") << "planes: 2, spines_in: S1"
                                << "must name 2 racks";
        QTest::newRow("site") << "leaves_in: network-rack"
                              << "Unknown place";
    }

    void impossibleRequestsNameTheirKeys()
    {
        QFETCH(QString, keys);
        QFETCH(QString, remedy);
        VERIFY_CONTAINS(errorOf([&] { designed(simpleBrief(40, "switch: {ports: 8, speed: 100}, " + keys)); }), remedy);
    }

    void keysWithoutEffectAreWarnedOf()
    {
        const auto warning = [](const QString &keys) {
            return briefWarning(
                {}, parseBrief(simpleBrief(40, "switch: nvidia-qm8700, " + keys), builtInCatalog(), "brief"));
        };
        QCOMPARE(warning("links_per_host: 2, rails: true"), QString());
        VERIFY_CONTAINS(warning("topology: torus, uplinks: 4, leaf_pairs: true"), "uplinks, leaf_pairs");
        VERIFY_CONTAINS(warning("rails: true, degree: 2"), "degree, rails");
        QCOMPARE(warning("topology: torus, switches: 9"), QString());
        VERIFY_CONTAINS(warning("topology: torus, switches: 9, shape: 2x2"), "switches");
    }
};

RACKWEAVE_TEST(RedundancyTest)

} // namespace rackweave::testing

#include "redundancytest.moc"
