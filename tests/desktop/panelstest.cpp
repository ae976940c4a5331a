#include "tests/desktop/shownwindow.h"

#include "model/catalog/catalogfile.h"
#include "model/edits/deviceedits.h"
#include "model/plan/cableends.h"
#include "model/plan/geometry.h"
#include "model/plan/lookup.h"
#include "model/reports/bill.h"
#include "model/storage/planfile.h"
#include "views/panels/catalogentries.h"
#include "views/panels/findingspanel.h"
#include "views/panels/plansearch.h"
#include "views/panels/tables/plantables.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace rackweave::testing {

class PanelsTest : public QObject {
    Q_OBJECT

    static const Device &device(const ShownWindow &window, const QString &name)
    {
        return window.plan().devices()[findByName(window.plan().devices(), name)];
    }

    static void select(ShownWindow &window, const QStringList &names)
    {
        Selection selection;
        for (const QString &name : names)
            selection.devices.insert(device(window, name).id);
        window.document().select(selection);
    }

private slots:
    void theCatalogFindsGearByItsPorts()
    {
        QStringList keys;
        for (const CatalogEntry &entry : catalogEntries(builtInCatalog(), "24-port infiniband"))
            keys.append(entry.key);
        QVERIFY(keys.contains("cisco-sfs7000"));
        QVERIFY(!keys.contains("nvidia-qm8700"));
    }

    void searchTakesNamesListsPartsAndPorts()
    {
        const Plan plan = handMadePlan();
        const auto found = [&](const QString &text) { return searchPlan(plan, text).value(0).selection; };
        const DeviceId n2 = findByName(plan.devices(), "n2");
        const CableId cable = cablesOf(plan, n2).first();
        QCOMPARE(found("N2").devices, QSet{n2});
        QCOMPARE(found("a02").racks, QSet{findByName(plan.racks, "A02")});
        QCOMPARE(found("n[2-3]").devices, QSet({n2, findByName(plan.devices(), "n3")}));
        QCOMPARE(found("sw1 ib1/2").cables, QSet{cable});
        QCOMPARE(found("sw1 2").cables, QSet{cable});
        QVERIFY(found(plan.cables[cable].part).cables.contains(cable));
        QVERIFY(found("n[2-").isEmpty());
    }

    void manyDevicesMoveInOneUndoStep()
    {
        ShownWindow window(handMadePlan());
        const CableId cable = cablesOf(window.plan(), device(window, "n1").id).first();
        select(window, {"n1", "n2"});
        window.editProperty("rack", "a02");
        QCOMPARE(window.plan().devicesIn(device(window, "sw1").place.rack).size(), 3);
        QVERIFY(window.plan().cables[cable].run < handMadePlan().cables[cable].run);
        QCOMPARE(window.document().undoStack()->undoText(), "Change Rack");
        window.undo();
        QVERIFY(window.plan() == handMadePlan());
    }

    void namesCountFromTheFirstUnitOn()
    {
        Plan plan = handMadePlan();
        plan.racks.edit(findByName(plan.racks, "A01")).numberedFromTop = true;
        ShownWindow window(plan);
        select(window, {"n1", "n2", "n3"});
        window.editProperty("deviceNames", "g{n}");
        QCOMPARE(findByName(window.plan().devices(), "g1"), findByName(plan.devices(), "n3"));
    }

    void aMixedSelectionGetsOneStatus()
    {
        ShownWindow window(handMadePlan());
        const CableId cable = window.plan().cables.begin()->id;
        window.document().select({.devices = {device(window, "n3").id}, .cables = {cable}});
        QTest::keyClick(&window.child<QComboBox>("status"), Qt::Key_Down);
        QTRY_COMPARE(window.plan().cables[cable].status, Status::Ordered);
        QCOMPARE(device(window, "n3").status, Status::Ordered);
        QCOMPARE(device(window, "n2").status, Status::Planned);
    }

    void aRefusedValueIsExplainedAndPutBack()
    {
        ShownWindow window(handMadePlan());
        select(window, {"n1"});
        window.editProperty("unit", "3");
        VERIFY_CONTAINS(window.propertiesText(), "n3");
        QCOMPARE(window.child<QLineEdit>("unit").text(), "1");
        window.editProperty("unit", "high");
        VERIFY_CONTAINS(window.propertiesText(), "is not a number");
        QVERIFY(window.plan() == handMadePlan());
    }

    void flippedNumberingMovesNothing()
    {
        ShownWindow window(handMadePlan());
        window.document().select({.racks = {device(window, "n1").place.rack}});
        QTest::keyClick(&window.child<QComboBox>("numbering"), Qt::Key_Down);
        QTRY_COMPARE(shownUnit(window.plan(), device(window, "n1")), 42);
        QVERIFY(window.plan().cables == handMadePlan().cables);
        select(window, {"n1"});
        window.editProperty("unit", "1");
        QCOMPARE(device(window, "n1").place.halfUnit, 82);
    }

    void aPduAtTheSideHasNoUnit()
    {
        Plan plan = handMadePlan();
        addDevice(plan, builtInCatalog(), "pdu-400v-32a", {findByName(plan.racks, "A01"), 0, Face::Rear, 1});
        const IndexedTable table = deviceTable(plan, builtInCatalog());
        QCOMPARE(table.text(table.rowCount() - 1, table.columnWithId("rack")), "A01");
        QCOMPARE(table.text(table.rowCount() - 1, table.columnWithId("unit")), "");
    }

    void aRunIsTypedInFeetAndTakenBack()
    {
        ShownWindow window(handMadePlan());
        const CableId cable = window.plan().cables.begin()->id;
        window.document().select({.cables = {cable}});
        window.editProperty("run", "30 ft");
        QCOMPARE(window.plan().cables[cable].runOverride, Length::mm(9144));
        QCOMPARE(window.plan().cables[cable].length, Length::m(10));
        window.editProperty("run", "");
        QCOMPARE(window.plan().cables[cable].length, handMadePlan().cables[cable].length);
    }

    void slackIsAWholePercentage()
    {
        ShownWindow window(handMadePlan());
        window.editProperty("slackPercent", "2.4");
        VERIFY_CONTAINS(window.propertiesText(), "not a whole number");
        QCOMPARE(window.plan().rules.slackPercent, 0);
    }

    void typingGoesToWhatWasSelectedWhenItBegan()
    {
        ShownWindow window(handMadePlan());
        select(window, {"n1"});
        VERIFY_CONTAINS(window.propertiesText(), "n1");
        window.child<QLineEdit>("deviceName").setFocus();
        window.type("x");
        // As a click on other gear does.
        trigger(window, "show-canvas");
        select(window, {"n2"});
        QTRY_VERIFY(!findByName(window.plan().devices(), "n1"));
        QVERIFY(bool(findByName(window.plan().devices(), "n2")));
    }

    void undoMeansThePlanInEveryFieldOfTheWindow()
    {
        ShownWindow window(handMadePlan());
        window.pressKeys("Ctrl+K");
        window.type("server-1u\n");
        QCOMPARE(window.plan().devices().size(), 5);
        window.pressKeys("Ctrl+Z");
        QVERIFY(window.plan() == handMadePlan());

        select(window, {"n1"});
        window.editProperty("deviceName", "head");
        window.type("x");
        window.pressKeys("Ctrl+Z");
        QCOMPARE(window.child<QLineEdit>("deviceName").text(), "head");
        QVERIFY(window.plan() != handMadePlan());
        window.pressKeys("Ctrl+Z");
        QVERIFY(window.plan() == handMadePlan());
    }

    void savingTakesWhatIsStillBeingTyped()
    {
        ShownWindow window(handMadePlan());
        select(window, {"n1"});
        window.editProperty("deviceName", "head");
        trigger(window, "save", {chooseFile("typed.rackweave")});
        window.child<QLineEdit>("deviceName").selectAll();
        window.type("login");
        window.pressKeys("Ctrl+S");
        QVERIFY(bool(findByName(loadPlan("typed.rackweave").devices(), "login")));
    }

    void namesStayText()
    {
        ShownWindow window(handMadePlan());
        const DeviceId host = device(window, "n1").id;
        window.document().edit("Rename", [&](Plan &plan) { renameDevice(plan, host, "<b>&amp;"); });
        select(window, {"sw1"});
        VERIFY_CONTAINS(window.propertiesText(), "→ <b>&amp;");
    }

    void aFindingAppearsAndLeadsToItsCulprit()
    {
        ShownWindow window(handMadePlan());
        const RackId rack = device(window, "n1").place.rack;
        window.document().select({.racks = {rack}});
        window.editProperty("powerLimit", "0.1");
        window.document().select({});
        auto &counts = window.child<QToolButton>("findingCounts");
        auto &findings = window.child<FindingsPanel>();
        QTRY_COMPARE(findings.findItems("kW", Qt::MatchContains).size(), 1);
        counts.click();
        QVERIFY(findings.isVisible());
        findings.setCurrentItem(findings.findItems("kW", Qt::MatchContains).first());
        QCOMPARE(window.document().selection().racks, QSet{rack});
        window.undo();
        QTRY_COMPARE(findings.findItems("kW", Qt::MatchContains).size(), 0);
    }

    void newsOfAnEditGoesWithItsUndo()
    {
        ShownWindow window(handMadePlan());
        window.document().edit("Rename", [](Plan &plan) { plan.name = "Hall"; });
        window.document().announce("Renamed.");
        QCOMPARE(window.child<QLabel>("hint").text(), "Renamed.");
        window.undo();
        QVERIFY(window.child<QLabel>("hint").text() != "Renamed.");
    }

    void theStatusLineAddsUp()
    {
        ShownWindow window(handMadePlan());
        QTRY_VERIFY(window.child<QLabel>("counts").text().startsWith("3 hosts · 1 switch · 3 cables"));
        VERIFY_CONTAINS(window.child<QToolButton>("cost").text(),
                        formatMoney(makeBill(window.plan()).total().priced, "USD"));
    }
};

RACKWEAVE_TEST(PanelsTest)

} // namespace rackweave::testing

#include "panelstest.moc"
