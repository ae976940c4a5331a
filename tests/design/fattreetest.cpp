#include "tests/support/testing.h"

#include "model/analysis/checks.h"
#include "model/catalog/catalogfile.h"
#include "model/design/brieffile.h"
#include "model/design/design.h"
#include "model/plan/ports.h"
#include "tests/design/planaudit.h"

namespace rackweave {

using namespace testing;

class FatTreeTest : public QObject {
    Q_OBJECT

private slots:
    void sizesByTheRules_data()
    {
        QTest::addColumn<QString>("brief");
        QTest::addColumn<QString>("tiers");
        const auto row = [](const char *name, const QString &brief, const char *tiers) {
            QTest::newRow(name) << brief << QString(tiers);
        };
        row("one switch", simpleBrief(24, "switch: cisco-sfs7000"), "1 leaves, 0 spines, 0 cores, 0 uplinks");
        row("one host more", simpleBrief(25, "switch: cisco-sfs7000"), "3 leaves, 2 spines, 0 cores, 36 uplinks");
        row("reserved ports", simpleBrief(24, "switch: cisco-sfs7000, reserved_ports: 4"),
            "3 leaves, 2 spines, 0 cores, 30 uplinks");
        row("50 at 2:1", simpleBrief(50, "switch: cisco-sfs7000, blocking: 2"),
            "4 leaves, 2 spines, 0 cores, 32 uplinks");
        row("50 at 1:1", simpleBrief(50, "switch: cisco-sfs7000"), "5 leaves, 3 spines, 0 cores, 60 uplinks");
        row("spines divide the uplinks", simpleBrief(276, "switch: mellanox-sx6036"),
            "16 leaves, 9 spines, 0 cores, 288 uplinks");
        row("25:15 beats 26:13",
            simpleBrief(300, "switch: nvidia-qm8700, host_speed: 100, blocking: 2", "type: server-2u4n"),
            "6 leaves, 3 spines, 0 cores, 90 uplinks");
        row("26:14 is meant",
            simpleBrief(300, "switch: nvidia-qm8700, host_speed: 100, blocking: '26:14'", "type: server-2u4n"),
            "6 leaves, 7 spines, 0 cores, 84 uplinks");
        row("4.7 admits 33:7",
            simpleBrief(462, "switch: nvidia-qm8700, host_speed: 100, blocking: 4.7, uplinks: 7", "type: server-2u4n"),
            "7 leaves, 7 spines, 0 cores, 49 uplinks");
        row("bank of uplinks", simpleBrief(192, "switch: nvidia-sn2410, spine_switch: arista-7050cx3-32s, blocking: 3"),
            "4 leaves, 2 spines, 0 cores, 16 uplinks");
        row("faster spines", simpleBrief(96, "switch: nvidia-sn2410, spine_switch: arista-7060dx4-32, blocking: 3"),
            "2 leaves, 2 spines, 0 cores, 8 uplinks");
        row("twin-port spines over HDR leaves", simpleBrief(100, "switch: nvidia-qm8700, spine_switch: nvidia-qm9700"),
            "5 leaves, 2 spines, 0 cores, 100 uplinks");
        row("HDR100 in fours while copper reaches", simpleBrief(40, "switch: nvidia-qm9700, host_speed: 100"),
            "1 leaves, 0 spines, 0 cores, 0 uplinks");
        row("HDR100 in pairs beyond", simpleBrief(70, "switch: nvidia-qm9700, host_speed: 100, blocking: 3"),
            "2 leaves, 2 spines, 0 cores, 8 uplinks");
        row("gigabit management",
            simpleBrief(100, "role: management, blocking: 23, switch: {ports: 48, speed: 1, protocol: ethernet}"),
            "3 leaves, 2 spines, 0 cores, 6 uplinks");
        row("gigabit under 10G",
            simpleBrief(100,
                        "role: management, blocking: 23, switch: {ports: 48, speed: 1, protocol: ethernet}, "
                        "spine_switch: {ports: 8, speed: 10, protocol: ethernet}"),
            "3 leaves, 2 spines, 0 cores, 6 uplinks");
        row("three tiers", simpleBrief(16, "switch: {ports: 4, speed: 100}"),
            "8 leaves, 8 spines, 4 cores, 32 uplinks");
        row("spare ports", simpleBrief(50, "switch: cisco-sfs7000, blocking: 2, spare_ports: uplinks"),
            "4 leaves, 2 spines, 0 cores, 40 uplinks");
        row("group",
            simpleBrief(64, "switch: cisco-sfs7000, blocking: 5, groups: [{hosts: 'n[041-064]', blocking: 1}]"),
            "4 leaves, 2 spines, 0 cores, 32 uplinks");
    }

    void sizesByTheRules()
    {
        QFETCH(const QString, brief);
        QFETCH(const QString, tiers);
        const Plan plan = designed(brief);
        QCOMPARE(tiersOf(plan), tiers);
        QCOMPARE(faultsOf(plan), QString());
        const FabricCounts counts = countBrief(parseBrief(brief, builtInCatalog(), "brief"), builtInCatalog()).first();
        QCOMPARE(QString("%1 leaves, %2 spines, %3 cores, %4 uplinks")
                     .arg(counts.leaves)
                     .arg(counts.spines)
                     .arg(counts.cores)
                     .arg(counts.switchLinks),
                 tiers);
    }

    void theSplitHasAPartThatMatesAndReaches_data()
    {
        QTest::addColumn<int>("hosts");
        QTest::addColumn<QString>("fabric");
        QTest::addColumn<int>("ways");
        const auto row = [](const char *name, int hosts, const QString &fabric, int ways) {
            QTest::newRow(name) << hosts << fabric << ways;
        };
        row("near", 40, "switch: nvidia-qm9700, host_speed: 100", 4);
        row("far", 150, "switch: nvidia-qm9700, host_speed: 100, blocking: 3", 2);
        row("optical", 20, "switch: nvidia-qm9700, host_speed: 100, medium: optical", 2);
        row("EDR adapter", 60, "switch: nvidia-qm8700, host_speed: 100, adapter: hca-edr", 1);
        row("HDR adapter", 80, "switch: nvidia-qm9700, host_speed: 200, adapter: hca-hdr", 2);
    }

    void theSplitHasAPartThatMatesAndReaches()
    {
        QFETCH(const int, hosts);
        QFETCH(const QString, fabric);
        QFETCH(const int, ways);
        const Plan plan = designed(simpleBrief(hosts, fabric));
        QCOMPARE(faultsOf(plan), QString());
        for (const Link &link : plan.links())
            QVERIFY(plan.devices()[link.a.device].role != Role::Host || link.b.ways == ways);
        QCOMPARE(cablingOf(designed(plan.briefText, plan)), cablingOf(plan));
    }

    void tooSmallSpinesGetAdviceThatHelps()
    {
        const QString fabric = "role: management, switch: nvidia-sn2201";
        const QString refusal = errorOf([&] { designed(simpleBrief(500, fabric)); });
        VERIFY_CONTAINS(refusal, "Set spine_switch to a type with more such ports; two tiers take at least 11");
        QVERIFY(!refusal.contains("blocking"));
        QCOMPARE(tiersOf(designed(simpleBrief(500, fabric + ", spine_switch: arista-7050cx3-32s"))),
                 "11 leaves, 2 spines, 0 cores, 22 uplinks");
    }

    void leavesCanBeNamedForTheirRack()
    {
        const QString naming = "\nnaming: {leaves: '{rack}-ib'}";
        const Plan plan = designed(simpleBrief(60, "switch: nvidia-qm8700", "per_rack: 20") + naming);
        QCOMPARE(deviceNamed(plan, "A02-ib").role, Role::Leaf);
        VERIFY_CONTAINS(errorOf([&] { designed(simpleBrief(60, "switch: nvidia-qm8700", "per_rack: 40") + naming); }),
                        "gives the name A01-ib twice");
    }

    void panelsWithoutFiberPartsAreAFinding()
    {
        const auto isFound = [](const QString &type) {
            const Plan plan = designed(simpleBrief(72, "patch_panels: true, medium: optical, switch: " + type));
            return std::ranges::count(checkPlan(plan, builtInCatalog()), "no-panel-parts", &Finding::code) > 0;
        };
        QVERIFY(isFound("intel-opa-48"));
        QVERIFY(!isFound("nvidia-qm8700"));
    }

    void saysWhatTheSwitchesAtHandCanDo()
    {
        QCOMPARE(errorOf([] { designed(simpleBrief(50, "switch: cisco-sfs7000, max_switches: 6")); }),
                 "Fabric ib takes 8 switches at 1:1, but max_switches is 6. That many switches can link all hosts at "
                 "1.4:1. At 1:1 they can take 48 host links.");
        VERIFY_CONTAINS(
            errorOf([] { designed(simpleBrief(72, "switch: mellanox-sb7800, planes: 2, max_switches: 10")); }),
            "takes 12 switches at 1:1, but max_switches is 10.");
    }

    void refusesTheImpossible_data()
    {
        QTest::addColumn<QString>("fabric");
        QTest::addColumn<QString>("cause");
        QTest::newRow("ratio") << "switch: cisco-sfs7000, blocking: '1:100'"
                               << "none left for hosts";
        QTest::newRow("uplinks") << "switch: cisco-sfs7000, uplinks: 24"
                                 << "none left for hosts";
        QTest::newRow("spines") << "switch: cisco-sfs7000, spines: 2"
                                << "cannot take the uplinks of 9 leaves";
        QTest::newRow("speed") << "switch: mellanox-sb7800, host_speed: 200"
                               << "host_speed of 200";
        QTest::newRow("protocols") << "switch: mellanox-sb7800, spine_switch: nvidia-sn3700"
                                   << "No part in the catalog joins";
        QTest::newRow("four tiers") << "switch: {ports: 4, speed: 100}"
                                    << "too many for three tiers";
        QTest::newRow("slots") << "switch: mellanox-sb7800, links_per_host: 4"
                               << "no free port or adapter slot";
    }

    void refusesTheImpossible()
    {
        QFETCH(const QString, fabric);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(errorOf([&] { designed(simpleBrief(100, fabric)); }), cause);
    }

    void sameLeafPortLeadsToSameSpine()
    {
        const Plan plan = example("narval-site");
        QHash<QString, DeviceId> spineOfPort;
        for (const Link &link : plan.links()) {
            if (plan.devices()[link.b.device].role != Role::Spine
                || plan.devices()[link.a.device].fabric != link.fabric)
                continue;
            const QString port = plan.devices()[link.a.device].type + portName(plan, link.a);
            QCOMPARE(spineOfPort.value(port, link.b.device), link.b.device);
            spineOfPort.insert(port, link.b.device);
        }
        QCOMPARE(spineOfPort.size(), 14 + 2);
    }

    void superPodHasItsPublishedParts()
    {
        const Plan plan = example("superpod-h100");
        QCOMPARE(tiersOf(plan), "32 leaves, 16 spines, 0 cores, 1024 uplinks");
        QCOMPARE(plan.cables.size(), 2040);
        QMap<bool, qsizetype> modules;
        for (const Device &device : plan.devices())
            modules[device.role == Role::Host] += plan.transceivers[device.id].size();
        QCOMPARE(modules, (QMap<bool, qsizetype>{{false, 1536}, {true, 508}}));
        for (const Link &link : plan.links()) {
            if (plan.devices()[link.a.device].role == Role::Host)
                QCOMPARE(plan.devices()[link.b.device].rail, link.a.cage * 2 + link.a.index + 1);
        }
    }

    void sameBriefGivesSamePlan() { QVERIFY(example("three-tier") == example("three-tier")); }
};

RACKWEAVE_TEST(FatTreeTest)

} // namespace rackweave

#include "fattreetest.moc"
