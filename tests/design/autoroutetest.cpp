#include "tests/support/testing.h"

#include "model/catalog/catalogfile.h"
#include "model/design/autoroute.h"
#include "model/design/straylegs.h"
#include "model/edits/bulkedits.h"
#include "model/edits/deviceedits.h"
#include "model/edits/linkedits.h"
#include "model/edits/rackedits.h"
#include "tests/design/planaudit.h"

namespace rackweave {

using namespace testing;

class AutoRouteTest : public QObject {
    Q_OBJECT

    /// A rack for each pair of counts: hosts and switches.
    static Plan placedByHand(const QList<std::pair<int, int>> &racks, const QString &type = "cisco-sfs7000",
                             const QString &host = "server-1u")
    {
        Plan plan;
        for (const auto &[hosts, switches] : racks) {
            const RackId rack = addRack(plan, builtInCatalog(), "rack-42u");
            if (hosts > 0)
                fillRack(plan, builtInCatalog(), rack, host, hosts);
            if (switches > 0)
                fillRack(plan, builtInCatalog(), rack, type, switches);
        }
        return plan;
    }

    static Plan routed(Plan plan, const RouteRequest &request)
    {
        autoRoute(plan, builtInCatalog(), request);
        return plan;
    }

private slots:
    void sixSwitchesServeFiftyHosts()
    {
        const Plan plan = routed(placedByHand({{25, 2}, {0, 2}, {25, 2}}), {.blocking = {2, 1}});
        QCOMPARE(faultsOf(plan), QString());
        QCOMPARE(tiersOf(plan), "4 leaves, 2 spines, 0 cores, 32 uplinks");
        QCOMPARE(deviceNamed(plan, "ib-spine01").place.rack, RackId{2});
        for (const Link &link : plan.links()) {
            if (plan.devices()[link.a.device].role == Role::Host)
                QCOMPARE(plan.devices()[link.a.device].place.rack, plan.devices()[link.b.device].place.rack);
        }
        QVERIFY(routed(plan, {.blocking = {2, 1}}) == plan);
    }

    void aHostThatItsSplitterCannotReachGetsAnotherPort()
    {
        const auto withStrayHost = [](int hosts) {
            Plan plan = designed(QString("hosts: [{names: 'n[01-%1]', per_rack: 20}]\n"
                                         "fabrics: [{name: ib, switch: nvidia-qm8700, host_speed: 100}]")
                                     .arg(hosts));
            const RackId far = addRack(plan, builtInCatalog(), "rack-42u");
            moveDevices(plan, builtInCatalog(), {{deviceNamed(plan, "n01").id, Placement{far, 0}}});
            return plan;
        };
        const Plan moved = withStrayHost(8);
        const FabricId fabric = moved.fabrics.begin()->id;
        QCOMPARE(stretchedSplitters(moved, fabric).size(), 1);
        for (const QList<DeviceId> &hosts : {QList<DeviceId>(), QList{deviceNamed(moved, "n01").id}}) {
            const Plan plan = routed(moved, {.hosts = hosts});
            QCOMPARE(strayLegsRemark(plan, fabric), QString());
            QCOMPARE(plan.links().size(), 8);
            QCOMPARE(plan.cables.size(), 5);
            QVERIFY(routed(plan, {.hosts = hosts}) == plan);
        }
        Plan pinned = moved;
        pinned.cables.edit(stretchedSplitters(moved, fabric).first()).pinned = true;
        for (const Plan &stuck : {pinned, withStrayHost(80)}) {
            const Plan plan = routed(stuck, {});
            QCOMPARE(plan.links().size(), stuck.links().size());
            VERIFY_CONTAINS(strayLegsRemark(plan, fabric), "do not reach their hosts: IB-");
        }
    }

    void switchesAwayFromHostsBecomeSpines()
    {
        const Plan plan = routed(placedByHand({{12, 1}, {12, 1}, {12, 1}, {12, 1}, {0, 7}}), {.blocking = {3, 1}});
        QCOMPARE(tiersOf(plan), "4 leaves, 7 spines, 0 cores, 28 uplinks");
    }

    void oneSwitchNeedsNoSpine()
    {
        QCOMPARE(tiersOf(routed(placedByHand({{20, 1}}), {})), "1 leaves, 0 spines, 0 cores, 0 uplinks");
    }

    void missingGearIsNamedAndAdded()
    {
        Plan plan = placedByHand({{16, 1}, {16, 1}});
        const Plan before = plan;
        VERIFY_CONTAINS(errorOf([&] {
                            autoRoute(plan, builtInCatalog(), {.blocking = {2, 1}});
                        }),
                        "needs 2 more spines.");
        QVERIFY(plan == before);
        plan = routed(plan, {.blocking = {2, 1}, .addMissing = true});
        QCOMPARE(faultsOf(plan), QString());
        QCOMPARE(tiersOf(plan), "2 leaves, 2 spines, 0 cores, 16 uplinks");
    }

    void pinnedCablesStay()
    {
        Plan plan = placedByHand({{16, 1}, {16, 1}, {0, 2}});
        const LinkId pinned = linkEnds(plan, builtInCatalog(), {deviceNamed(plan, "node001").id},
                                       {{}, Port{deviceNamed(plan, "switch02").id, 23}});
        const Link link = plan.links()[pinned];
        plan = routed(plan, {.blocking = {2, 1}});
        QCOMPARE(faultsOf(plan), QString());
        QVERIFY(plan.links()[pinned] == link);
        QCOMPARE(plan.links().size(), 32 + 16);
    }

    void aLooserRatioTakesUplinksOut()
    {
        const Plan tight = designed(simpleBrief(48, "switch: cisco-sfs7000"));
        const Plan loose = routed(tight, {.blocking = {2, 1}});
        QCOMPARE(tiersOf(loose), "4 leaves, 2 spines, 0 cores, 24 uplinks");
        QVERIFY(cablingOf(tight).contains(cablingOf(loose)));
        QCOMPARE(tiersOf(routed(loose, {})), tiersOf(tight));
    }

    void designsAreRoutedAlready()
    {
        for (const char *name : {"superpod-h100", "three-tier"}) {
            const Plan plan = example(name);
            const Fabric &fabric = *plan.fabrics.begin();
            QCOMPARE(cablingOf(routed(plan, {fabric.id, fabric.blocking.value_or(Ratio{})})), cablingOf(plan));
        }
    }

    void railsAndSplittersByHand()
    {
        const Plan rails = routed(placedByHand({{4, 2}, {4, 2}, {0, 2}}, "nvidia-qm9700", "nvidia-dgx-h100"),
                                  {.linksPerHost = 4, .rails = true});
        QCOMPARE(faultsOf(rails), QString());
        QCOMPARE(tiersOf(rails), "4 leaves, 2 spines, 0 cores, 32 uplinks");
        const Plan split = routed(placedByHand({{36, 1}, {36, 0}}, "nvidia-qm8700"), {.hostSpeed = 100});
        QCOMPARE(faultsOf(split), QString());
        QCOMPARE(split.cables.size(), 36);
    }

    void whatWasAskedForCanBeTakenBack()
    {
        const Plan gear = placedByHand({{4, 2}, {4, 2}, {0, 2}}, "nvidia-qm9700", "nvidia-dgx-h100");
        const Plan rails = routed(gear, {.linksPerHost = 4, .rails = true, .spareUplinks = true});
        const FabricId fabric = rails.fabrics.begin()->id;
        QVERIFY(routed(rails, {}).fabrics[fabric].rails);
        const Plan plain = routed(rails, {.rails = false, .spareUplinks = false});
        QVERIFY(!plain.fabrics[fabric].rails && !plain.fabrics[fabric].spareUplinks);
        QCOMPARE(faultsOf(plain), QString());

        const Plan planes = routed(gear, {.linksPerHost = 4, .planes = 2});
        QCOMPARE(routed(planes, {}).fabrics[fabric].planes, 2);
        const Plan one = routed(planes, {.planes = 1});
        QCOMPARE(one.fabrics[fabric].planes, 1);
        QCOMPARE(faultsOf(one), QString());
    }

    void threeTiersByHand()
    {
        const Plan plan = routed(placedByHand({{8, 4}, {8, 4}, {0, 12}}, "generic-infiniband-4x100"), {});
        QCOMPARE(faultsOf(plan), QString());
        QCOMPARE(tiersOf(plan), "8 leaves, 8 spines, 4 cores, 32 uplinks");
    }

    void aCopperSwitchBecomesTheManagementNetwork()
    {
        Plan plan = routed(placedByHand({{20, 1}}), {});
        fillRack(plan, builtInCatalog(), {1}, "nvidia-sn2201", 1);
        plan = routed(plan, {});
        QCOMPARE(faultsOf(plan), QString());
        QCOMPARE(plan.linksOf(deviceNamed(plan, "mgmt-leaf01").id).size(), 21);
    }
};

RACKWEAVE_TEST(AutoRouteTest)

} // namespace rackweave

#include "autoroutetest.moc"
