#include "model/changes/substitution.h"
#include "model/changes/plandiff.h"
#include "model/core/files.h"
#include "model/design/planbrief.h"
#include "model/plan/validate.h"
#include "model/storage/planfile.h"
#include "tests/site/siteplans.h"

namespace rackweave::testing {

class SubstitutionTest : public QObject {
    Q_OBJECT

    Plan m_plan;

    static Plan substituted(Plan plan, const Substitution &request)
    {
        substituteType(plan, builtInCatalog(), request);
        validatePlan(plan);
        return plan;
    }

    static int countOfType(const Plan &plan, const QString &type)
    {
        return countRows(plan.devices(), [&](const Device &device) { return device.type == type; });
    }

private slots:
    void initTestCase() { m_plan = designed(edrBrief(72, "subnet_manager: n001")); }

    void aSisterModelChangesNothingElse()
    {
        const Plan after = substituted(marked(m_plan, Status::Ordered), {"mellanox-sb7800", "mellanox-sb7890"});
        QCOMPARE(countOfType(after, "mellanox-sb7890"), 6);
        const PlanDiff diff = diffPlans(m_plan, after);
        QCOMPARE(diff.devices.replaced.size(), 6);
        QVERIFY(diff.devices.moved.isEmpty() && diff.cables.isEmpty() && diff.outdatedLabels.isEmpty());
        QVERIFY(diffPlans(after, designed(currentBriefText(after), after)).isEmpty());
    }

    void fasterSwitchesKeepNamesLinksAndIds()
    {
        const Plan after = substituted(m_plan, {"mellanox-sb7800", "nvidia-qm8700"});
        QCOMPARE(whoIsLinked(after), whoIsLinked(m_plan));
        for (const Link &link : after.links()) {
            QCOMPARE(link.speed, after.devices()[link.a.device].role == Role::Host ? 100 : 200);
            const Cable &cable = after.cables[link.cable];
            QVERIFY2(!cable.part.isEmpty() && cable.length >= cable.run, qPrintable(cable.name));
        }
    }

    void boughtCablesThatFitAreKept()
    {
        const Plan before = marked(m_plan, Status::Ordered);
        const Plan after = substituted(before, {"hca-edr", "hca-hdr100"});
        QCOMPARE(after.adapters[deviceNamed(after, "n072").id].first().type, "hca-hdr100");
        QVERIFY(diffPlans(before, after).cables.isEmpty());
    }

    void whatDoesNotFitIsNamed_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("substitute");
        QTest::addColumn<QString>("reason");
        QTest::newRow("too few ports") << "mellanox-sb7800"
                                       << "cisco-sfs7000"
                                       << "ib-leaf01 would have no port";
        QTest::newRow("too tall") << "server-1u"
                                  << "server-4u"
                                  << "would have no room for n0";
        QTest::newRow("another kind") << "mellanox-sb7800"
                                      << "server-1u"
                                      << "a switch with a switch";
        QTest::newRow("another protocol") << "hca-edr"
                                          << "nic-100g"
                                          << "n001 would have no port";
        QTest::newRow("not in the plan") << "nvidia-qm8700"
                                         << "nvidia-qm8790"
                                         << "There is no nvidia-qm8700";
    }

    void whatDoesNotFitIsNamed()
    {
        QFETCH(QString, type);
        QFETCH(QString, substitute);
        QFETCH(QString, reason);
        VERIFY_CONTAINS(errorOf([&] { substituted(m_plan, {type, substitute}); }), reason);
    }

    void installedGearTakesConsent()
    {
        const Plan before = marked(m_plan, Status::Installed);
        Substitution request{"mellanox-sb7800", "mellanox-sb7890"};
        QVERIFY_THROWS_EXCEPTION(ConsentNeeded, substituted(before, request));
        request.inPlaceToo = true;
        VERIFY_CONTAINS(errorOf([&] { substituted(before, request); }), "6 of type mellanox-sb7800");
        request.consent = Consent::Given;
        const Plan after = substituted(before, request);
        QCOMPARE(deviceNamed(after, "ib-leaf01").status, Status::Planned);
        QCOMPARE(countRows(after.cables, [](const Cable &cable) { return cable.status == Status::Installed; }), 144);
    }

    void onlyTheNamedDevicesChange()
    {
        const Plan after =
            substituted(m_plan, {"mellanox-sb7800", "mellanox-sb7890", {deviceNamed(m_plan, "ib-leaf02").id}});
        QCOMPARE(namesIn(after.devices(), diffPlans(m_plan, after).devices.replaced), QStringList{"ib-leaf02"});
        QVERIFY(after.fabrics == m_plan.fabrics);
    }

    void switchesThatManageEachOtherBecomeUnmanaged()
    {
        writeFile("pair.csv",
                  QByteArray("a_device,a_port,b_device,b_port,a_type,b_type\n"
                             "s1,swp1,s2,eth0,nvidia-sn2201,nvidia-sn2201\n"
                             "s1,swp2,s2,swp2,nvidia-sn2201,nvidia-sn2201\n"
                             "s2,swp1,s1,eth0,nvidia-sn2201,nvidia-sn2201\n"));
        QCOMPARE(runCli({"import", "pair.csv", "-o", "pair.rackweave"}).status, 0);
        Catalog catalog = builtInCatalog();
        DeviceType unmanaged = catalog.device("nvidia-sn2201");
        unmanaged.key = "unmanaged";
        unmanaged.cages.removeIf([](const Cage &cage) { return cage.use == CageUse::Management; });
        catalog.devices.insert(unmanaged.key, unmanaged);
        Plan plan = loadPlan("pair.rackweave");
        substituteType(plan, catalog, {.type = "nvidia-sn2201", .substitute = "unmanaged", .consent = Consent::Given});
        QCOMPARE(countOfType(plan, "unmanaged"), 2);
        QCOMPARE(plan.links().size(), 1);
    }

    void theLossOfTheSubnetManagerIsRemarked()
    {
        Plan plan = designed(edrBrief(72));
        VERIFY_CONTAINS(substituteType(plan, builtInCatalog(), {"mellanox-sb7800", "mellanox-sb7890"}).join('\n'),
                        "subnet manager");
    }
};

RACKWEAVE_TEST(SubstitutionTest)

} // namespace rackweave::testing

#include "substitutiontest.moc"
