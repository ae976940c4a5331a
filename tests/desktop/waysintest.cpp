#include "tests/desktop/formdriver.h"
#include "tests/desktop/shownwindow.h"

#include "model/catalog/catalogfile.h"
#include "model/core/files.h"
#include "model/design/brieffile.h"
#include "model/design/design.h"
#include "model/plan/lookup.h"
#include "views/dialogs/catalog/faceplatepreview.h"
#include "views/drawing/racks/faceart.h"
#include "views/panels/catalogpanel.h"
#include "views/panels/twolinedelegate.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QTableView>
#include <QTreeWidget>

namespace rackweave::testing {

/// Dropped files, context menus, and new types for the catalog.
class WaysInTest : public QObject {
    Q_OBJECT

    static QStringList dropFile(ShownWindow &window, const QString &path, const QList<Answer> &answers)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath())});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        return answering(answers, [&] {
            QApplication::sendEvent(window.windowHandle(), &enter);
            QApplication::sendEvent(window.windowHandle(), &drop);
            QApplication::processEvents();
        });
    }

    static QStringList contextMenuOf(QWidget &widget, QPoint at)
    {
        QContextMenuEvent event(QContextMenuEvent::Keyboard, at, widget.mapToGlobal(at));
        QApplication::sendEvent(&widget, &event);
        QStringList texts;
        if (auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget())) {
            for (const QAction *action : menu->actions())
                texts.append(action->text().remove('&'));
            menu->close();
        }
        return texts;
    }

    static void dragOn(FaceplatePreview &preview, QPointF from, QPointF to)
    {
        QTest::mousePress(&preview, Qt::LeftButton, {}, from.toPoint());
        QTest::mouseMove(&preview, to.toPoint());
        QTest::mouseRelease(&preview, Qt::LeftButton, {}, to.toPoint());
    }

private slots:
    void cleanup() { QFile::remove(userCatalogPath()); }

    void aDroppedListIsImported()
    {
        ShownWindow window(handMadePlan());
        writeFile("assets.csv", "Name,Serial Number\nn2,X7\n");
        dropFile(window, "assets.csv", {pressDefault(), press("Import")});
        QCOMPARE(window.plan().devices()[findByName(window.plan().devices(), "n2")].record.value("serial"), "X7");
    }

    void aDroppedDumpIsVerifiedOrElseImported()
    {
        writeFile("dump.txt", R"(Switch 40 "S-0002c90300000001" # "sw1" enhanced port 0 lid 1 lmc 0
[1] "H-0002c90300000010"[1](0002c90300000011) # "n1 mlx5_0" lid 2 4xHDR

Ca 1 "H-0002c90300000010" # "n1 mlx5_0"
[1](0002c90300000011) "S-0002c90300000001"[1] # lid 2 lmc 0 "sw1" lid 1 4xHDR
)");
        ShownWindow window(handMadePlan());
        dropFile(window, "dump.txt", {});
        VERIFY_CONTAINS(window.document().overlay().title, "Verification");
        ShownWindow empty;
        dropFile(empty, "dump.txt", {press("Import")});
        QCOMPARE(empty.plan().links().size(), 1);
    }

    void aDroppedBriefIsDesignedOrGrowsThePlan()
    {
        ShownWindow window;
        for (const int hosts : {4, 6})
            writeFile(QString("b%1.yaml").arg(hosts),
                      "{hosts: {names: 'n[1-" + QByteArray::number(hosts)
                          + "]'}, fabrics: {name: ib, switch: nvidia-qm8700}}");
        dropFile(window, "b4.yaml", {});
        QCOMPARE(window.plan().links().size(), 4);
        dropFile(window, "b6.yaml", {press("Grow")});
        QCOMPARE(window.plan().links().size(), 6);
        window.undo();
        QCOMPARE(window.plan().links().size(), 4);
    }

    void aDroppedBriefMayNameATypeThatOnlyThePlanHas()
    {
        Catalog catalog = builtInCatalog();
        DeviceType type = catalog.device("nvidia-qm8700");
        type.key = "own-switch";
        catalog.devices.insert(type.key, type);
        writeFile("own4.yaml", "{hosts: {names: 'n[1-4]'}, fabrics: {name: ib, switch: own-switch}}");
        writeFile("own6.yaml", "{hosts: {names: 'n[1-6]'}, fabrics: {name: ib, switch: own-switch}}");
        ShownWindow window(designPlan(loadBrief("own4.yaml", catalog), catalog));
        dropFile(window, "own6.yaml", {press("Grow")});
        QCOMPARE(window.plan().links().size(), 6);
    }

    void contextMenusSetStatusReplaceTypesAndCopyOnce()
    {
        ShownWindow window(handMadePlan());
        QTableView &table = window.showTable("deviceTable");
        const QPoint cell = table.visualRect(table.model()->index(0, 0)).center();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, cell);
        for (const QStringList &menu :
             {contextMenuOf(*table.viewport(), cell), contextMenuOf(window.child<QWidget>("rackView"), {5, 5})}) {
            QCOMPARE(menu.count("Copy"), 1);
            QCOMPARE(menu.count("Paste"), 1);
            QVERIFY(menu.contains("Set Status…") && menu.contains("Replace a Type…"));
        }
        trigger(window, "setStatus", {acceptWith({{"status", "ordered"}})});
        QCOMPARE(window.plan().devices()[findByName(window.plan().devices(), "n1")].status, Status::Ordered);
        QCOMPARE(window.plan().devices()[findByName(window.plan().devices(), "n2")].status, Status::Planned);
    }

    void aSettingHasOneName()
    {
        ShownWindow window(handMadePlan());
        const QString dialog = trigger(window, "editRoom", {press("Cancel")}).first();
        for (const QString name : {"Slack at each end", "Slack between racks (%)"})
            QVERIFY2(dialog.contains(name) && window.propertiesText().contains(name), qPrintable(name));
    }

    void theCatalogShowsEverySpeedUnclipped()
    {
        ShownWindow window(handMadePlan());
        auto *tree = window.child<CatalogPanel>().findChild<QTreeWidget *>();
        QStringList details;
        for (QTreeWidgetItemIterator item(tree); *item; ++item) {
            const QString speeds = (*item)->data(0, TwoLineDelegate::DetailRole).toString().section(" · ", 0, 0);
            details.append(speeds);
            QVERIFY2(tree->fontMetrics().horizontalAdvance(speeds) * 0.9 < tree->visualItemRect(*item).width() - 30,
                     qPrintable(speeds));
        }
        QVERIFY(details.contains("64 × 400G") && details.contains("48 × 25G + 8 × 100G"));
    }

    void aSearchWithoutResultOffersToCreateTheType()
    {
        ShownWindow window(handMadePlan());
        window.pressKeys("Ctrl+K");
        QVERIFY(!findButton(window, "Create It"));
        window.type("Acme Z9");
        QVERIFY(findButton(window, "Import from NetBox"));
        answering({acceptWith({})},
                  [&] { shown<QPushButton>(window, "createType")->menu()->actions().at(1)->trigger(); });
        QCOMPARE(window.document().catalog().device("acme-z9").kind, DeviceKind::Switch);
        QCOMPARE(window.child<CatalogPanel>().findChild<QTreeWidget *>()->currentItem()->text(0), "Acme Z9");
    }

    void theEditorPlacesPortsByDraggingAndTakesAPicture()
    {
        QImage photo(3000, 300, QImage::Format_RGB32);
        photo.fill(Qt::darkRed);
        QVERIFY(photo.save("front.png"));
        writeFile("front.jpg", "no picture");
        ShownWindow window;
        const Answer edit = [](QDialog &dialog) {
            auto &preview = *static_cast<FaceplatePreview *>(shown(dialog, "faceplatePreview"));
            const auto at = [&](Face face, double x, double y) {
                return canvas::partOf(preview.plateOf(face), {x, y, 0, 0}).topLeft();
            };
            dragOn(preview, at(Face::Rear, 0.0975, 0.67), at(Face::Front, 0.5175, 0.37));
            dragOn(preview, at(Face::Front, 0.535, 0.37), at(Face::Front, 0.6, 0.37));
            shown<QPushButton>(dialog, "frontPicture")->menu()->actions().first()->trigger();
            shown<QPushButton>(dialog, "frontPicture")->menu()->actions().first()->trigger();
            acceptWith({})(dialog);
        };
        VERIFY_CONTAINS(
            trigger(window, "editCatalog", {edit, chooseFile("front.jpg"), pressDefault(), chooseFile("front.png")})
                .join(' '),
            "is not a picture");
        const DeviceType type = loadUserCatalog().device("server-1u");
        const CageGroup &port = type.cageGroups.first();
        QCOMPARE(port.face, Face::Front);
        QVERIFY(QLineF(port.area.topLeft(), {0.5, 0.2}).length() < 0.03 && std::abs(port.area.width() - 0.1) < 0.01);
        QVERIFY(QImage::fromData(type.faceplate.frontPicture).width() > 400);
    }
};

RACKWEAVE_TEST(WaysInTest)

} // namespace rackweave::testing

#include "waysintest.moc"
