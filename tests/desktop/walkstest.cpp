#include "tests/desktop/shownwindow.h"

#include "model/core/files.h"
#include "model/plan/cableends.h"
#include "model/plan/geometry.h"
#include "model/plan/lookup.h"
#include "model/plan/ports.h"
#include "model/reports/bill.h"
#include "model/storage/planfile.h"
#include "views/canvas/sceneview.h"
#include "views/panels/catalogpanel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QSpinBox>
#include <QToolButton>

namespace rackweave::testing {

/// What a new user does, from the first click to the paper.
class WalksTest : public QObject {
    Q_OBJECT

    static canvas::SceneView &view(ShownWindow &window, const QString &name)
    {
        auto &found = window.child<canvas::SceneView>(name);
        // Painting brings the scene and its camera up to date.
        found.repaint();
        return found;
    }

    static QPoint pixelOf(const canvas::SceneView &view, const Selection &selection)
    {
        return view.camera().map(view.areaOf(selection).center()).toPoint();
    }

    /// Three gestures: the search, the count and the drag, which ends `down` from the top of any A01.
    static void dragIn(ShownWindow &window, const QString &search, int count, double down = 0)
    {
        auto &catalog = window.child<CatalogPanel>();
        window.pressKeys("Ctrl+K");
        window.type(search);
        catalog.findChild<QSpinBox *>()->setValue(count);
        const std::unique_ptr<QMimeData> data = catalog.takeDragData();
        canvas::SceneView &racks = view(window, "rackView");
        QPoint spot = racks.rect().center();
        if (const RackId rack = findByName(window.plan().racks, "A01")) {
            const QRectF area = racks.camera().map(racks.areaOf({.racks = {rack}}));
            spot = QPointF(area.left() + area.width() / 4, area.top() + area.height() * down).toPoint();
        }
        QDragEnterEvent enter(spot, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDragMoveEvent move(spot, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(spot, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        for (QEvent *event : std::initializer_list<QEvent *>{&enter, &move, &drop})
            QApplication::sendEvent(&racks, event);
    }

    static Answer routeAt(const QString &ratio)
    {
        return [ratio](QDialog &dialog) {
            QTest::keyClicks(dialog.focusWidget(), ratio);
            pressDefault()(dialog);
        };
    }

    static Answer pressAndClose(const QString &button)
    {
        return [button](QDialog &dialog) {
            press(button)(dialog);
            dialog.reject();
        };
    }

    static void verifyFourLeavesUnderTwoSpines(const Plan &plan)
    {
        QMap<std::pair<DeviceId, DeviceId>, int> uplinks;
        QSet<DeviceId> hosts;
        for (const Link &link : plan.links()) {
            if (plan.devices()[link.a.device].role == Role::Host)
                hosts.insert(link.a.device);
            else
                ++uplinks[{link.a.device, link.b.device}];
        }
        QCOMPARE(hosts.size(), 50);
        QCOMPARE(uplinks.values(), QList<int>(8, 4));
        for (const Cable &cable : plan.cables)
            QVERIFY(cable.run > Length() && cable.length >= cable.run);
    }

    static QString settledCost(ShownWindow &window)
    {
        const QString cost = formatMoney(makeBill(window.plan()).total().priced, "USD");
        const auto &shown = window.child<QToolButton>("cost");
        return QTest::qWaitFor([&] { return shown.text().startsWith(cost); }, 60'000) ? cost : QString();
    }

private slots:
    void fromAnEmptyPlanToLabelsAndBill()
    {
        ShownWindow window;
        findButton(window, "New Plan")->click();
        dragIn(window, "42U", 2);
        dragIn(window, "sfs7000 24", 6, 0.15);
        dragIn(window, "server-1u", 50, 0.9);
        QCOMPARE(window.plan().racks.size(), 2);
        QCOMPARE(window.plan().devices().size(), 56);

        trigger(window, "autoRoute", {routeAt("2:1")});
        verifyFourLeavesUnderTwoSpines(window.plan());
        QTRY_VERIFY(window.child<QLabel>("counts").text().startsWith("50 hosts · 6 switches · 82 cables"));

        trigger(window, "printLabels", {pressAndClose("Save As"), chooseFile("labels.pdf")});
        const QString labels = runProgram("pdftotext", {"labels.pdf", "-"}).out;
        for (const Cable &cable : window.plan().cables)
            QVERIFY2(labels.count(cable.name) >= 2, qPrintable(cable.name));

        trigger(window, "exportBill", {pressAndClose("Export"), chooseFile("bill.csv")});
        trigger(window, "save", {chooseFile("first.rackweave")});
        QVERIFY(loadPlan("first.rackweave") == window.plan());
        QCOMPARE(runCli({"export", "bom", "first.rackweave", "-o", "again.csv"}).status, 0);
        QCOMPARE(readTextFile("bill.csv"), readTextFile("again.csv"));
        QMap<BillCategory, int> quantities;
        for (const BillLine &line : makeBill(window.plan()).lines)
            quantities[line.category] += line.quantity;
        QCOMPARE(quantities[BillCategory::Switch], 6);
        QCOMPARE(quantities[BillCategory::Cable], 82);
    }

    void theSamePlanByKeyboardAlone()
    {
        ShownWindow window;
        window.pressKeys("Ctrl+N");
        for (const char *entry : {"42U\t2\n", "sfs7000 24\t6\n", "server-1u\t50\n"}) {
            window.pressKeys("Ctrl+K");
            window.type(entry);
        }
        answering({routeAt("2:1")}, [&] { window.pressKeys("Ctrl+R"); });
        QCOMPARE(window.plan().racks.size(), 2);
        verifyFourLeavesUnderTwoSpines(window.plan());
    }

    void movingNarvalsSpineRackChangesTheCostUntilItIsUndone()
    {
        ShownWindow window;
        window.open(":/examples/narval.yaml");
        const Plan before = window.plan();
        const QString cost = settledCost(window);
        const RackId spines = before.devices()[findByName(before.devices(), "ib-spine01")].place.rack;

        window.pressKeys("Ctrl+1");
        canvas::SceneView &floor = view(window, "floorView");
        floor.zoomAt(floor.rect().center(), 0.4);
        const QPoint target(60, floor.height() / 2);
        QTest::mousePress(&floor, Qt::LeftButton, {}, pixelOf(floor, {.racks = {spines}}));
        QTest::mouseMove(&floor, target + QPoint(30, 0));
        QTest::mouseMove(&floor, target);
        QTest::mouseRelease(&floor, Qt::LeftButton, {}, target);

        QVERIFY(gridDistance(window.plan().racks[spines].center, before.racks[spines].center) > Length::m(8));
        QVERIFY(!settledCost(window).isEmpty());
        VERIFY_CONTAINS(window.child<QToolButton>("cost").text(), "(+");
        window.pressKeys("Ctrl+Z");
        QVERIFY(window.plan() == before);
        QCOMPARE(settledCost(window), cost);
    }

    void twoGesturesFindBothEndsOfACable()
    {
        const Plan plan = example("narval");
        const CableId cable = plan.cables.ids().last();
        ShownWindow window(plan);
        window.pressKeys("Ctrl+F");
        window.type(plan.cables[cable].name.toLower() + '\n');

        QCOMPARE(window.document().selection().cables, QSet{cable});
        const canvas::SceneView &racks = view(window, "rackView");
        for (const CableEnd &end : endsOf(plan, cable)) {
            VERIFY_CONTAINS(window.propertiesText(), describePort(plan, end.ports.first()));
            VERIFY_CONTAINS(window.propertiesText(), plan.racks[plan.devices()[end.device()].place.rack].name);
            QVERIFY(racks.rect().contains(pixelOf(racks, {.devices = {end.device()}})));
        }
    }
};

RACKWEAVE_TEST(WalksTest)

} // namespace rackweave::testing

#include "walkstest.moc"
