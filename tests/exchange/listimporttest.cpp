#include "model/catalog/catalogfile.h"
#include "model/core/files.h"
#include "model/plan/geometry.h"
#include "model/plan/lookup.h"
#include "model/sheets/sheetwriter.h"
#include "model/storage/planfile.h"
#include "tests/exchange/exchanging.h"

namespace rackweave::testing {

class ListImportTest : public QObject {
    Q_OBJECT

    const QString m_header = "a_device,a_port,b_device,b_port,length_m\n";
    const QString m_rows = "n1,ib0,leaf1,1,1.5\nn2,ib0,leaf1,2,3\n";
    const QStringList m_links{"n1 ib0 - leaf1 1", "n2 ib0 - leaf1 2"};

    static Length lengthAt(const Plan &plan, const QString &host)
    {
        return plan.cables[firstLinkOf(plan, host).cable].length;
    }

private slots:
    void noRecordIsTakenForTheHeader()
    {
        const QString map = "a_device=A,a_port=B,b_device=C,b_port=D";
        QCOMPARE(linkTexts(accepted(importedList("Here,Hole,There,Jack,Reach\n" + m_rows, {}, {}, map))), m_links);
        QCOMPARE(linkTexts(accepted(importedList(m_rows, {}, {}, map))), m_links);
    }

    void formsOfOneList_data()
    {
        QTest::addColumn<QString>("text");
        const QString clean = m_header + m_rows;
        QTest::newRow("clean") << clean;
        QTest::newRow("European Excel") << QChar(0xfeff)
                + QString(clean).replace(',', ';').replace('.', ',').replace('\n', ";\r\n");
        QTest::newRow("from a script")
            << "From,From Port,To,To Port,Length\nn1,ib0,leaf1,1.0,1.5\nn2,ib0,leaf1,2.0,3.0\nTotal,,2,,4.5\n";
        QTest::newRow("tabs") << QString(clean).replace(',', '\t');
        QTest::newRow("title, gaps, repeated header") << "Hall 2,,,,\n,,,,\n" + clean + ",,,,\n" + m_header;
        QTest::newRow("source") << "Source,Source Port,Destination,Destination Port,Length\n" + m_rows;
        QTest::newRow("start") << "#StartDevice,StartPort,EndDevice,EndPort,Cable Length\n" + m_rows;
        QTest::newRow("A and Z") << "A-Node Name,A-Port,Z-Node Name,Z-Port,Length (m)\n" + m_rows;
        QTest::newRow("NetBox") << "side_a_device,side_a_name,side_b_device,side_b_name,length\n" + m_rows;
        QTest::newRow("twice") << "From,,To,,Length\nName,Port,Name,Port,\n" + m_rows;
        QTest::newRow("switch first") << "Switch,Port,Host,Port,Length\nleaf1,1,n1,ib0,1.5\nleaf1,2,n2,ib0,3\n";
        QTest::newRow("units") << m_header + "n1,ib0,leaf1,1,150 cm\nn2,ib0,leaf1,2,3m\n";
        QTest::newRow("both directions") << clean + "leaf1,1,n1,ib0,1.5\nLEAF1,2,n2,ib0,3\n";
        QTest::newRow("free ports") << clean + ",,leaf1,3,\nSpare,-,leaf1,4,\n";
        QTest::newRow("ends in one cell") << "From,To,Length\nn1:ib0,leaf1:1,1.5\nn2: ib0,leaf1:2,3\n";
        QTest::newRow("French") << "Équipement source,Port source,Équipement destination,Port destination,Longueur\n"
                + m_rows;
        QTest::newRow("three names")
            << "Name,HCA/Port,Name,Name,Port,Length\nn1,ib0,40,leaf1,1,1.5\nn2,ib0,40,leaf1,2,3\n";
    }

    void formsOfOneList()
    {
        QFETCH(QString, text);
        const Plan plan = accepted(importedList(text));
        QCOMPARE(linkTexts(plan), m_links);
        QCOMPARE(lengthAt(plan, "n1"), Length::m(1.5));
        QCOMPARE(lengthAt(plan, "n2"), Length::m(3));
        QCOMPARE(plan.cables.begin()->status, Status::Existing);
    }

    void feetAreConverted()
    {
        const Plan plan = accepted(importedList("From,From Port,To,To Port,Length (ft)\nn1,ib0,leaf1,1,30\n"));
        QCOMPARE(lengthAt(plan, "n1"), Length::mm(9144));
    }

    void speedsAreReadAsTyped()
    {
        const QMap<QString, int> speeds{{"100", 100},      {"40000", 40},     {"100GbE", 100}, {"HDR100", 100},
                                        {"4xEDR", 100},    {"200G HDR", 200}, {"2x100G", 100}, {"25GBASE-SR", 25},
                                        {"1000BASE-T", 1}, {"400 Gb/s", 400}, {"auto", 0},     {"1600", 1600},
                                        {"1000", 1}};
        for (const auto &[text, gbps] : speeds.asKeyValueRange())
            QCOMPARE(
                firstLinkOf(accepted(importedList("From,From Port,To,To Port,Speed\nn1,a,sw,1," + text)), "n1").speed,
                gbps);
    }

    void aSpeedMayBeInKilobits()
    {
        for (const QString rest : {"Speed\nn1,a,sw,1,25000000 kbps", "Speed (Kbps)\nn1,a,sw,1,25000000"})
            QCOMPARE(firstLinkOf(accepted(importedList("From,From Port,To,To Port," + rest)), "n1").speed, 25);
    }

    void aKnownSwitchsPortHasManySpellings()
    {
        for (const QString port : {"7", "7.0", "1/7", "Port 7", "ib1/7"})
            QCOMPARE(
                linkTexts(accepted(importedList("a_device,a_port,b_device,b_type,b_port\nn1,a,sw,SB7800," + port))),
                QStringList{"n1 a - sw IB1/7"});
    }

    void aPortThatBecameADateIsRefused()
    {
        for (const char *date : {"7-Jan", "Jan-33", "1/7/2026", "2026-01-07"})
            VERIFY_CONTAINS(importedList(m_header + "n1,ib0,leaf1," + date).ledger.conflicts().join(' '),
                            "looks like a date");
    }

    void unitsCanCountFromTheTop()
    {
        const Plan racks = accepted(importedList("Rack,Height,Occupied\nR1,48,1-2\n", {}, {.unitsFromTop = true}));
        QCOMPARE(racks.racks.begin()->occupiedUnits, (QList{47, 48}));
        const QString list = "Name,Model,Rack,U\nn1,server-2u,R1,3\nn2,server-2u4n,R1,5\n";
        const Plan plan = accepted(importedList(list, racks, {.unitsFromTop = true}));
        QCOMPARE(bottomUnit(deviceNamed(plan, "n1")), 45);
        QCOMPARE(shownUnit(plan, deviceNamed(plan, "n1")), 3);
        QCOMPARE(shownUnit(plan, deviceNamed(plan, "n2")), 5);
        VERIFY_CONTAINS(importedList(list, racks).remarks.join(' '), "numbered from the top: R1");
    }

    void columnsAreMappedByHeaderOrLetter()
    {
        const QString text = "Here,Card,Hole,There,Jack\nn3,1,2,leaf1,3\n";
        QCOMPARE(
            linkTexts(accepted(importedList(text, {}, {}, "a_device=Here,a_port=Card+Hole,b_device=There,b_port=E"))),
            QStringList{"n3 1/2 - leaf1 3"});
        VERIFY_CONTAINS(errorOf([&] { importedList(text, {}, {}, "a_device=Nowhere"); }), "no column \"Nowhere\"");
        VERIFY_CONTAINS(errorOf([&] { importedList(text, {}, {}, "a_device=Here"); }), "a_port, b_device, b_port");
    }

    void tablesStartAnywhereOnAnySheet()
    {
        const auto row = [](const QString &cells) {
            QList<Cell> all(3);
            for (const QString &cell : cells.split(','))
                all.append(cell);
            return all;
        };
        const QList<Cell> header = row("Source,Port,Destination,Port");
        writeFile("book.xlsx",
                  sheetsToXlsx({{"Notes", {"Ask before you unplug"}, {}},
                                {"One", {"Rack 1"}, {{}, header, row("n1,ib0,leaf1,1")}},
                                {"Two", {"Rack 2"}, {header, row("n2,ib0,leaf1,2"), header, row("leaf1,1,n1,ib0")}}}));
        const ProcessResult run = runCli({"import", "book.xlsx", "-o", "book.rackweave"});
        VERIFY_CONTAINS(run.err, "not read: Notes");
        QCOMPARE(linkTexts(loadPlan("book.rackweave")), m_links);
        QCOMPARE(runCli({"import", "book.xlsx", "--sheets", "one", "-o", "book.rackweave"}).status, 0);
        QCOMPARE(linkTexts(loadPlan("book.rackweave")), m_links.first(1));
    }

    void aPortThatDoesNotExistStopsEverything()
    {
        QString text = "a_device,a_port,b_device,b_port,b_type\n";
        for (int row = 2; row <= 200; ++row)
            text += QString("n%1,ib0,sw%2,%3,QM9700\n").arg(row).arg(row / 64).arg(row == 137 ? 99 : row % 64 + 1);
        writeFile("long.csv", text.toUtf8());
        const ProcessResult run = runCli({"import", "long.csv", "-o", "long.rackweave"});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "row 137: sw2 (");
        VERIFY_CONTAINS(run.err, "has no port 99");
        QCOMPARE(run.err.count("row "), 1);
        QVERIFY(!QFile::exists("long.rackweave"));
        QCOMPARE(runCli({"import", "long.csv", "--skip-conflicts", "-o", "long.rackweave"}).status, 0);
        QCOMPARE(loadPlan("long.rackweave").links().size(), 198);
    }

    void everyContradictionIsListedByRow()
    {
        QCOMPARE(
            importedList(m_header + m_rows + "n3,ib0,leaf1,1,2\nleaf1,7,leaf1,7,2\nn4,,leaf1,8,2\n").ledger.conflicts(),
            (QStringList{"row 4: leaf1 1 is linked to n1 ib0 in row 2.",
                         "row 5: leaf1 7 cannot be linked to itself. Choose another port.", "row 6: n4 has no port."}));
        const QStringList conflicts =
            importedList("Name,Model,Rack,U\nn1,server-2u,A01,1\nn2,server-1u,A01,2\nn1,server-1u,A01,9\nn3,,A01,top\n")
                .ledger.conflicts();
        QCOMPARE(conflicts.size(), 3);
        VERIFY_CONTAINS(conflicts[0], "row 3: n2 does not fit");
        QCOMPARE(conflicts[1], "row 4: n1 is in row 2 too.");
        VERIFY_CONTAINS(conflicts[2], "row 5: \"top\"");
    }

    void aListImportedTwiceAddsNothing()
    {
        const Plan once = accepted(importedList(m_header + m_rows));
        const ImportResult twice = importedList(m_header + m_rows, once);
        QCOMPARE(accepted(twice), once);
        VERIFY_CONTAINS(twice.summary(), "not added again: 2");
    }

    void thePlanYieldsOnlyWhenAsked()
    {
        const Plan plan = accepted(importedList(m_header + m_rows));
        const QString other = m_header + "n9,ib0,leaf1,2,5\n";
        QCOMPARE(importedList(other, plan).ledger.conflicts(),
                 QStringList{"row 2: leaf1 2 is linked to n2 ib0 in the plan."});
        QCOMPARE(linkTexts(accepted(importedList(other, plan, {.update = true}))),
                 (QStringList{"n1 ib0 - leaf1 1", "n9 ib0 - leaf1 2"}));
    }

    void unknownTypesAreNamedByTheirPorts()
    {
        const Plan plan = accepted(importedList(m_header + m_rows + "n2,ib1,leaf1,3,3\n"));
        QCOMPARE(plan.typeOf(deviceNamed(plan, "n1")).name, "Unknown host, 1-port");
        QCOMPARE(plan.typeOf(deviceNamed(plan, "n2")).name, "Unknown host, 2-port");
    }

    void listsJoinInAnyOrder()
    {
        QStringList lists{"Rack,Height,Row,Position,Power limit (kW)\nR1,48,1,1,20\nR2,42,1,5,20\n",
                          "Hostname,Model,Rack,U\nn1,server-1u,R1,1\nn2,server-1u,R1,47\nleaf1,SB7800,R2,40\nTotal,3\n",
                          m_header + m_rows};
        lists.sort();
        do {
            Plan plan;
            for (const QString &list : std::as_const(lists))
                plan = accepted(importedList(list, plan));
            QCOMPARE(linkTexts(plan), (QStringList{"n1 hca1 - leaf1 IB1/1", "n2 hca1 - leaf1 IB1/2"}));
            QCOMPARE(plan.devices().size(), 3);
            QCOMPARE(deviceNamed(plan, "leaf1").role, Role::Leaf);
            const Rack &first = plan.racks[deviceNamed(plan, "n2").place.rack];
            QCOMPARE(plan.typeOf(first).units, 48);
            QCOMPARE(first.powerLimitW, 20'000);
            QCOMPARE(plan.racks[findByName(plan.racks, "R2")].center.x - first.center.x, Length::m(2.4));
            QVERIFY(plan.cables[firstLinkOf(plan, "n1").cable].run > Length::m(2.4));
        } while (std::ranges::next_permutation(lists).found);
    }

    void rowsThatMeetAtAPanelAreOneLink()
    {
        const Plan plan =
            accepted(importedList(m_header + "n1,ib0,panel-a,1,2\npanel-a,1,panel-b,1,30\npanel-b,1,leaf1,1,2\n"));
        QCOMPARE(linkTexts(plan), m_links.first(1));
        QCOMPARE(plan.links().begin()->via.size(), 2);
        QCOMPARE(plan.cables.size(), 3);
    }
};

RACKWEAVE_TEST(ListImportTest)

} // namespace rackweave::testing

#include "listimporttest.moc"
