#include "tests/desktop/formdriver.h"
#include "tests/desktop/shownwindow.h"

#include "model/edits/marking.h"
#include "model/plan/geometry.h"
#include "model/plan/lookup.h"
#include "model/plan/ports.h"
#include "views/panels/noticebar.h"
#include "views/panels/tables/sheetview.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QListView>
#include <QMenu>
#include <QSettings>

namespace rackweave::testing {

/// A window with one of its tables open, whose cells go by their column's title.
class SheetWindow : public ShownWindow {
public:
    explicit SheetWindow(const QString &name = "deviceTable", const Plan &start = handMadePlan())
        : ShownWindow(start), table(static_cast<SheetView &>(showTable(name)))
    {
        resize(1366, 1000);
        QCoreApplication::processEvents();
    }

    SheetView &table;

    int column(const QString &title) const
    {
        const IndexedTable &cells = static_cast<SheetModel *>(table.model())->table;
        for (int each = 0; each < cells.columnCount(); ++each) {
            if (cells.title(each) == title)
                return each;
        }
        return -1;
    }
    QStringList texts(const QString &title) const { return columnTexts(table, column(title)); }
    const Device &device(const QString &name) const { return plan().devices()[findByName(plan().devices(), name)]; }
    int steps() const { return document().undoStack()->index(); }
    QString refusal() { return child<NoticeBar>("refusalBar").message(); }

    QPoint click(int row, const QString &title, Qt::KeyboardModifiers keys = {})
    {
        const QModelIndex cell = table.model()->index(row, column(title));
        table.scrollTo(cell);
        table.setFocus();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, keys, table.visualRect(cell).center());
        return table.visualRect(cell).center();
    }

    void paste(int row, const QString &title, const QString &text)
    {
        QApplication::clipboard()->setText(text);
        click(row, title);
        pressKeys("Ctrl+V");
    }

    QAction &columnEntry(const QString &text)
    {
        auto *menu = table.parent()->findChild<QMenu *>("columns");
        emit menu->aboutToShow();
        const QList<QAction *> actions = menu->actions();
        return *actions.at(std::ranges::find(actions, text, &QAction::text) - actions.begin());
    }
};

class SpreadsheetTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().remove("tables"); }

    void theClipboardIsReadAsSpreadsheetsWriteIt()
    {
        QCOMPARE(pastedCells("a\t\"two\r\nlines, \"\"q\"\"\"\r\n\t\r\n5\" disk\t'1/7\r\n'tis\t"),
                 QList<QStringList>({{"a", "two\nlines, \"q\""}, {"", ""}, {"5\" disk", "1/7"}, {"'tis", ""}}));
        QCOMPARE(pastedCells("a\n\nb\n"), QList<QStringList>({{"a"}, {""}, {"b"}}));
    }

    void aDoubleClickEditsInPlace()
    {
        SheetWindow window;
        QTest::mouseDClick(window.table.viewport(), Qt::LeftButton, {}, window.click(1, "Unit"));
        window.type("20\n");
        QTRY_COMPARE(window.texts("Unit"), QStringList({"1", "20", "3", "42"}));
        QCOMPARE(bottomUnit(window.device("n2")), 20);
        QCOMPARE(window.table.currentIndex().row(), 2);
        QCOMPARE(window.steps(), 1);
    }

    void typingGoesOnDownAColumnWhileTheTableCatchesUp()
    {
        SheetWindow window;
        window.click(0, "Serial number");
        window.type("LV-1\nLV");
        QTRY_COMPARE(window.texts("Serial number").first(), "LV-1");
        window.type("-2\nZ3\n");
        QTRY_COMPARE(window.texts("Serial number"), QStringList({"LV-1", "LV-2", "Z3", ""}));
    }

    void fillDownCopiesValuesAndCountsNamesOn()
    {
        SheetWindow window;
        window.paste(0, "Asset tag", "T0009\tLeased");
        QTRY_COMPARE(window.texts("Notes").first(), "Leased");
        window.click(0, "Asset tag");
        window.click(2, "Notes", Qt::ShiftModifier);
        window.pressKeys("Ctrl+D");
        QTRY_COMPARE(window.texts("Asset tag"), QStringList({"T0009", "T0010", "T0011", ""}));
        QCOMPARE(window.texts("Notes"), QStringList({"Leased", "Leased", "Leased", ""}));
        window.pressKeys("Del");
        QTRY_COMPARE(window.texts("Notes"), QStringList({"", "", "", ""}));
        QCOMPARE(window.plan().devices().size(), 4);
        QCOMPARE(window.steps(), 3);
    }

    void aPastedBlockIsOneStepAndMayTradeNamesAndPlaces()
    {
        SheetWindow window;
        const Plan before = window.plan();
        window.paste(0, "Device", "Device\tRack\tUnit\nn2\tA01\t2\nn1\tA01\t1\ngpu3\ta02\t7\n");
        QCOMPARE(window.device("n2").id, findByName(before.devices(), "n1"));
        QCOMPARE(bottomUnit(window.device("n2")), 2);
        QCOMPARE(window.plan().racks[window.device("gpu3").place.rack].name, "A02");
        QVERIFY(window.plan().cables != before.cables);
        QCOMPARE(window.steps(), 1);
        window.undo();
        QVERIFY(window.plan() == before);
    }

    void aPastedUnitCountsInItsNewRackThoughItsNumberStays()
    {
        Plan plan = handMadePlan();
        plan.racks.edit(findByName(plan.racks, "A02")).numberedFromTop = true;
        SheetWindow window("deviceTable", plan);
        window.paste(1, "Rack", "A02\t2");
        QCOMPARE(window.plan().racks[window.device("n2").place.rack].name, "A02");
        QCOMPARE(shownUnit(window.plan(), window.device("n2")), 2);
    }

    void copiedRowsPasteBackUnchanged()
    {
        SheetWindow window("cableTable");
        window.table.setFocus();
        window.pressKeys("Ctrl+A");
        window.pressKeys("Ctrl+C");
        window.paste(0, "Cable", QApplication::clipboard()->text());
        QCOMPARE(window.refusal(), QString());
        QCOMPARE(window.steps(), 0);
    }

    void aWrongCellIsNamedAndNothingChanges_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("taken unit") << "Unit"
                                    << "10\n3"
                                    << "Row 2 (n2), Unit: n3 is in the way";
        QTest::newRow("no number") << "Unit"
                                   << "10\n11\nten"
                                   << "Row 3 (n3), Unit: \"ten\"";
        QTest::newRow("unknown rack") << "Rack"
                                      << "A02\nA09"
                                      << "Row 2 (n2), Rack: The plan has no rack \"A09\"";
        QTest::newRow("name twice") << "Device"
                                    << "x\nsw1"
                                    << "Row 2 (n2), Device: The name sw1 is given twice";
        QTest::newRow("status") << "Status"
                                << "Ordered\nBroken"
                                << "Row 2 (n2), Status: \"Broken\" is not one of";
        QTest::newRow("type") << "Type"
                              << "2U sever"
                              << "Row 1 (n1), Type: The catalog has no type \"2U sever\"";
        QTest::newRow("calculated") << "Links"
                                    << "1\n7"
                                    << "Row 2 (n2), Links: This column cannot be edited";
        QTest::newRow("too long") << "Notes"
                                  << "a\nb\nc\nd\ne"
                                  << "has 5 rows, but the table has only 4";
        QTest::newRow("too wide") << "Notes"
                                  << "a\tb"
                                  << "has 2 columns, but the table has only 1";
    }

    void aWrongCellIsNamedAndNothingChanges()
    {
        QFETCH(QString, title);
        QFETCH(QString, text);
        QFETCH(QString, message);
        SheetWindow window;
        window.paste(0, title, text);
        VERIFY_CONTAINS(window.refusal(), message);
        QCOMPARE(window.steps(), 0);
    }

    void typesPortsRunsAndLimitsAreEditedToo()
    {
        SheetWindow devices;
        devices.paste(2, "Type", "2u server");
        QCOMPARE(devices.device("n3").type, "server-2u");
        SheetWindow cables("cableTable");
        cables.paste(0, "B port", "IB1/9");
        QCOMPARE(portName(cables.plan(), cables.plan().links().begin()->b), "IB1/9");
        cables.paste(0, "Run (m)", "12");
        QCOMPARE(cables.plan().cables.begin()->runOverride, Length::m(12));
        SheetWindow racks("rackTable");
        racks.paste(0, "Power limit (kW)", "17.5\n20 kW");
        QTRY_COMPARE(racks.texts("Power limit (kW)"), QStringList({"17.5", "20"}));
    }

    void theStartOfOneChoiceIsEnough()
    {
        SheetWindow window;
        window.click(0, "Status");
        window.type("Inst\n");
        QTRY_COMPARE(window.device("n1").status, Status::Installed);
        window.paste(2, "Type", "NVIDIA");
        VERIFY_CONTAINS(window.refusal(), "no type \"NVIDIA\"");
    }

    void aSplitPortIsDividedForItsLinksSpeed()
    {
        SheetWindow window("cableTable",
                           designed("{hosts: [{names: 'n[1-4]'}], fabrics: [{name: eth, switch: nvidia-sn4600c, "
                                    "host_speed: 25}]}"));
        window.paste(0, "B port", "swp40s0");
        VERIFY_CONTAINS(window.refusal(), "swp40 cannot be split 4 ways");
        window.paste(0, "B port", "swp41s0");
        const Port moved = window.plan().links().begin()->b;
        QCOMPARE(portName(window.plan(), moved), "swp41s0");
        QCOMPARE(moved.ways, 4);
    }

    void movingInstalledGearAsksFirst()
    {
        Plan plan = handMadePlan();
        markPlan(plan, {.status = Status::Installed});
        SheetWindow window("deviceTable", plan);
        answering({press("Cancel")}, [&] { window.paste(0, "Unit", "9"); });
        QCOMPARE(window.steps(), 0);
    }

    void columnsAreChosenReorderedAndRemembered()
    {
        {
            SheetWindow window;
            window.columnEntry("Rack").trigger();
            window.table.horizontalHeader()->moveSection(window.column("Notes"), 1);
            answering({acceptWith({{"name", "Owner"}})}, [&] { window.columnEntry("Add Field…").trigger(); });
            QTRY_VERIFY(window.column("Owner") > 0);
        }
        SheetWindow window;
        window.paste(0, "Notes", "Loud\t9");
        QCOMPARE(window.device("n1").record.value("notes"), "Loud");
        QCOMPARE(bottomUnit(window.device("n1")), 9);
    }

    void aColumnIsFilteredByItsValuesAndAPasteSkipsWhatIsHidden()
    {
        SheetWindow window;
        window.click(0, "Unit");
        const Answer untickSecond = [](QDialog &dialog) {
            QAbstractItemModel *values = dialog.findChild<QListView *>()->model();
            QCOMPARE(values->rowCount(), 4);
            values->setData(values->index(1, 0), Qt::Unchecked, Qt::CheckStateRole);
            dialog.accept();
        };
        answering({untickSecond}, [&] { window.pressKeys("Alt+Down"); });
        QCOMPARE(window.texts("Device"), QStringList({"n1", "n3", "sw1"}));
        window.paste(0, "Serial number", "A\nB");
        QCOMPARE(window.device("n3").record.value("serial"), "B");
        findButton(*window.table.parentWidget(), "Show All")->click();
        QTRY_COMPARE(window.texts("Serial number"), QStringList({"A", "", "B", ""}));
    }
};

RACKWEAVE_TEST(SpreadsheetTest)

} // namespace rackweave::testing

#include "spreadsheettest.moc"
