#include "tests/support/testing.h"

#include "model/catalog/catalogfile.h"
#include "model/core/error.h"
#include "model/design/brieffile.h"
#include "model/design/design.h"
#include "model/design/designremarks.h"
#include "model/edits/marking.h"
#include "tests/design/planaudit.h"

namespace rackweave {

using namespace testing;

class GrowthTest : public QObject {
    Q_OBJECT

    static QString edr(int hosts, const QString &keys = {})
    {
        return simpleBrief(hosts, "switch: mellanox-sb7800, " + keys, "per_rack: 36");
    }

    static Plan installed(Plan plan)
    {
        for (const CableId id : plan.cables.ids())
            setStatus(plan, id, Status::Installed);
        return plan;
    }

private slots:
    void aLeapInTheSpinesIsRemarkedOn()
    {
        const QString brief = "hosts: [{names: 'n[001-%1]'}]\n"
                              "fabrics: [{name: ib, switch: generic-infiniband-24x100, uplinks: 10}]";
        const Plan plan = designed(brief.arg(100));
        const auto remarksFor = [&](int hosts) {
            return designRemarks(plan, {}, designed(brief.arg(hosts), plan), builtInCatalog());
        };
        QCOMPARE(remarksFor(120), QString());
        VERIFY_CONTAINS(remarksFor(130), "Fabric ib goes from 5 to 10 spines");
    }

    void theSameBriefChangesNothing()
    {
        for (const char *name : {"beowulf-50", "narval-site", "three-tier", "patch-panels", "torus", "existing-room"}) {
            const Plan plan = example(name);
            QVERIFY2(designed(plan.briefText, plan) == plan, name);
        }
    }

    void unevenBundlesGoToSpinesThatHaveAPort()
    {
        const auto brief = [](int hosts) {
            return QString("hosts: [{names: 'n[001-%1]', type: server-4u}, {names: 's[1-5]', type: server-2u}]\n"
                           "fabrics: [{name: ib, switch: nvidia-qm9700, blocking: '1:2', reserved_ports: 1,"
                           " medium: optical, groups: [{hosts: 's[1-5]', hosts_per_leaf: 2}]}]")
                .arg(hosts, 3, 10, QChar('0'));
        };
        const Plan grown = designed(brief(90), designed(brief(43)));
        QCOMPARE(faultsOf(grown), QString());
        QCOMPARE(tiersOf(grown), "9 leaves, 3 spines, 0 cores, 192 uplinks");
    }

    void aGroupSharesLeavesThatTakeLessThanOneSplitter()
    {
        const Plan plan =
            designed("hosts: [{names: 'n[01-16]', type: server-2u4n}, {names: 's[1-5]', type: server-2u}]\n"
                     "fabrics: [{name: ib, switch: nvidia-qm9700, host_speed: 200, blocking: 3,"
                     " hosts_per_leaf: 3, medium: optical,"
                     " groups: [{hosts: 's[1-5]', leaves: shared, links_per_host: 2}]}]");
        QCOMPARE(faultsOf(plan), QString());
        QCOMPARE(plan.linksOf(deviceNamed(plan, "s5").id).size(), 2);
    }

    void aNewHostTakesTheIdleLegOfASplitter()
    {
        // With 79 hosts, every cage of the one switch is in use.
        for (const int hosts : {9, 79}) {
            const auto brief = [](int count) {
                return simpleBrief(count, "switch: nvidia-qm8700, host_speed: 100, medium: optical", "per_rack: 30");
            };
            const Plan old = installed(designed(brief(hosts)));
            const Plan grown = designed(brief(hosts + 1), old);
            QCOMPARE(faultsOf(grown), QString());
            QVERIFY(cablingOf(grown).contains(cablingOf(old)));
            QCOMPARE(grown.links().size(), hosts + 1);
            QCOMPARE(grown.cables.size(), old.cables.size());
        }
    }

    void anIdleLegThatDoesNotReachIsLeftAlone()
    {
        const auto brief = [](int count) {
            return simpleBrief(count, "switch: nvidia-qm8700, host_speed: 100, medium: optical", "per_rack: 30");
        };
        Plan old = installed(designed(brief(79)));
        // The last host hangs on a half-used splitter, whose run the user has given as its whole length.
        const CableId splitter = old.links()[old.linksOf(deviceNamed(old, "n079").id).first()].cable;
        old.cables.edit(splitter).runOverride = old.cables[splitter].length;
        const Plan grown =
            designPlan(parseBrief(brief(80), builtInCatalog(), "brief"), builtInCatalog(), old, Consent::Given);
        QCOMPARE(faultsOf(grown), QString());
        QVERIFY(devicesWithRole(grown, Role::Leaf).size() > 1);
    }

    void noCableIsOrderedWhileItsLikeLiesInStock()
    {
        const auto brief = [](int hosts) { return simpleBrief(hosts, "switch: nvidia-sn5600, host_speed: 200"); };
        const Plan old = installed(designed(brief(247)));
        const Plan grown =
            designPlan(parseBrief(brief(260), builtInCatalog(), "brief"), builtInCatalog(), old, Consent::Given);
        QCOMPARE(faultsOf(grown), QString());
        QVERIFY(!grown.looseCables.isEmpty());
        for (const Cable &spare : grown.looseCables) {
            const auto isOrderedAgain = [&](const Cable &cable) {
                return cable.status == Status::Planned && cable.family == spare.family && cable.length <= spare.length;
            };
            QVERIFY2(std::none_of(grown.cables.begin(), grown.cables.end(), isOrderedAgain), qPrintable(spare.part));
        }
    }

    void aTreeKeepsItsShapeThoughTheBriefOmitsIt()
    {
        // With 20 uplinks, a leaf would be saved. Over nine spines they make unequal bundles, over two equal ones.
        for (const auto &[hosts, more, uplinks, spines] : {std::tuple(72, 8, 18, 9), std::tuple(32, 8, 16, 2)}) {
            const QString shape = QString("hosts_per_leaf: %1, uplinks: %1, spines: %2").arg(uplinks).arg(spines);
            const Plan old = installed(designed(simpleBrief(hosts, "switch: nvidia-qm8700, " + shape)));
            const Plan grown = designed(simpleBrief(hosts + more, "switch: nvidia-qm8700"), old);
            QCOMPARE(faultsOf(grown), QString());
            QVERIFY(cablingOf(grown).contains(cablingOf(old)));
            QCOMPARE(grown.links().size() - old.links().size(), more + uplinks);
        }
    }

    void aSmallGroupGrowsOnItsOwnLeaves()
    {
        const QString brief = "hosts: [{names: 'c[001-101]'}, {names: 'oss[1-%1]'}]\n"
                              "fabrics: [{name: ib, switch: nvidia-qm9700, host_speed: 200, blocking: '2:1', groups: "
                              "[{hosts: 'oss[1-%1]', blocking: '1:1', links_per_host: 2, leaf_pairs: true}]}]";
        const Plan old = installed(designed(brief.arg(3)));
        const Plan grown = designed(brief.arg(6), old);
        QCOMPARE(faultsOf(grown), QString());
        QCOMPARE(grown.devices().size() - old.devices().size(), 3);
    }

    void freePortsTakeNewLeaves()
    {
        const Plan old = installed(designed(edr(216, "spines: 9")));
        const Plan grown = designed(edr(288, "spines: 9"), old);
        QCOMPARE(faultsOf(grown), QString());
        QVERIFY(cablingOf(grown).contains(cablingOf(old)));
        QCOMPARE(grown.cables.size() - old.cables.size(), 144);
    }

    void newSpinesTakeTheFewestUplinks()
    {
        const Plan old = installed(designed(edr(288)));
        const Brief brief = parseBrief(edr(360), builtInCatalog(), "brief");
        VERIFY_CONTAINS(errorOf([&] { designPlan(brief, builtInCatalog(), old); }), "144 cables");
        const Plan grown = designPlan(brief, builtInCatalog(), old, Consent::Given);
        QCOMPARE(faultsOf(grown), QString());
        QCOMPARE(tiersOf(grown), "20 leaves, 18 spines, 0 cores, 360 uplinks");
        QCOMPARE((cablingOf(old) - cablingOf(grown)).size(), 144);
    }

    void freedCablesAreNotBoughtAgain()
    {
        const auto brief = [](int hosts) { return simpleBrief(hosts, "switch: nvidia-qm9700, links_per_host: 2"); };
        const Plan old = installed(designed(brief(128)));
        const Plan grown =
            designPlan(parseBrief(brief(200), builtInCatalog(), "brief"), builtInCatalog(), old, Consent::Given);
        QCOMPARE(faultsOf(grown), QString());
        int freed = 0;
        for (const Cable &cable : old.cables) {
            if (grown.cables.contains(cable.id))
                continue;
            ++freed;
            for (const LinkId id : grown.linksOf(old.links()[old.linksOf(cable.id).first()].a.device)) {
                const Cable &beside = grown.cables[grown.links()[id].cable];
                QVERIFY2(beside.status != Status::Planned || beside.part != cable.part, qPrintable(cable.name));
            }
        }
        QVERIFY(freed > 0);
    }

    void changedGearKeysAreWarnedOf()
    {
        const Plan old = designed(edr(72));
        const auto warning = [&](const QString &yaml) {
            return briefWarning(old, parseBrief(yaml, builtInCatalog(), "brief"));
        };
        QCOMPARE(warning(edr(90)), QString());
        VERIFY_CONTAINS(warning(edr(90, "medium: optical").replace("sb7800", "sb7890")), "(switch)");
    }

    void unevenBundlesDifferOnlyInTheLastPorts()
    {
        const Plan plan = designed(simpleBrief(100, "switch: nvidia-qm8700, spines: 3, uplinks: 10, blocking: 3"));
        QMap<int, QSet<DeviceId>> spinesOfCage;
        for (const Link &link : plan.links()) {
            if (plan.devices()[link.a.device].role == Role::Leaf)
                spinesOfCage[link.a.cage].insert(link.b.device);
        }
        QCOMPARE(spinesOfCage.take(spinesOfCage.lastKey()).size(), 3);
        for (const QSet<DeviceId> &spines : std::as_const(spinesOfCage))
            QCOMPARE(spines.size(), 1);
    }

    void newSpinesOfASmallRoomTakeFreeUnits()
    {
        const auto brief = [](int hosts) { return simpleBrief(hosts, "switch: cisco-sfs7000, blocking: 2"); };
        const Plan grown =
            designPlan(parseBrief(brief(100), builtInCatalog(), "brief"), builtInCatalog(), designed(brief(64)));
        for (const Device &spine : devicesWithRole(grown, Role::Spine))
            QVERIFY(grown.devicesIn(spine.place.rack).size() > 10);
    }

    void partFilledLeavesAndChassisAreFilledFirst()
    {
        const auto brief = [](int hosts) {
            return simpleBrief(hosts, "switch: cisco-sfs7000, blocking: 2", "type: server-2u4n");
        };
        const Plan old = installed(designed(brief(50)));
        const Plan grown = designed(brief(64), old);
        QCOMPARE(faultsOf(grown), QString());
        QCOMPARE(tiersOf(grown), tiersOf(old));
        QCOMPARE(devicesWithRole(grown, Role::Chassis).size(), 16);
    }

    void oneSwitchGrowsToThreeTiers()
    {
        Plan plan;
        for (const int hosts : {6, 20, 32, 70, 128}) {
            plan = designed(simpleBrief(hosts, "switch: {ports: 8, speed: 100}"), plan);
            QCOMPARE(faultsOf(plan), QString());
        }
        QCOMPARE(tiersOf(plan), "32 leaves, 32 spines, 16 cores, 256 uplinks");
    }

    void aPlannedHostKeepsItsType()
    {
        const Plan old = designed(simpleBrief(4, "switch: cisco-sfs7000"));
        VERIFY_CONTAINS(errorOf([&] { designed(simpleBrief(8, "switch: cisco-sfs7000", "type: server-2u"), old); }),
                        "n001 is a server-1u in the plan");
    }
};

RACKWEAVE_TEST(GrowthTest)

} // namespace rackweave

#include "growthtest.moc"
