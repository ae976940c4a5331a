#include "tests/power/powerplans.h"

#include "model/catalog/catalogfile.h"
#include "model/core/files.h"
#include "model/edits/cordedits.h"
#include "model/edits/deviceedits.h"
#include "model/edits/marking.h"
#include "model/exchange/export/netbox.h"
#include "model/power/sockets.h"
#include "model/reports/bill/lengthlimit.h"
#include "model/reports/bill/quantities.h"
#include "model/reports/install/labor.h"
#include "model/reports/install/worksheet.h"
#include "model/reports/labels/labelrun.h"
#include "model/reports/power/powerlists.h"
#include "model/storage/planfile.h"
#include "model/storage/revisions.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rackweave::testing {

/// Power in lists, on paper and in other tools' files.
class PowerFilesTest : public QObject {
    Q_OBJECT

    Plan m_plan;

    static void run(const QString &words)
    {
        const ProcessResult result = runCli(words.split(' '));
        QVERIFY2(result.status == 0, qPrintable(words + ": " + result.err));
    }

    static QString pdfText(const QString &path)
    {
        return runProgram("pdftotext", {"-layout", path, "-"}).out.simplified();
    }

    const Cord &cordOf(const QString &device, int inlet) const
    {
        return m_plan.cords()[cordInInlet(m_plan, named(m_plan, device), inlet)];
    }

private slots:
    void initTestCase()
    {
        m_plan = designed(poweredBrief(8, "pdu: pdu-400v-32a"));
        savePlan(m_plan, "plan.rackweave");
    }

    void theListsImportAgain()
    {
        QString onto;
        for (const QString list : {"racks", "devices", "power"}) {
            run(QString("export %1 plan.rackweave -o %1.csv").arg(list));
            run(QString("import %1.csv %2-o again.rackweave").arg(list, onto));
            onto = "--onto again.rackweave ";
        }
        const Plan again = loadPlan("again.rackweave");
        QCOMPARE(cordFacts(again), cordFacts(m_plan));
        QCOMPARE(powerFault(again, 2), "");
        QVERIFY(std::none_of(again.cords().begin(), again.cords().end(),
                             [](const Cord &cord) { return cord.partOverridden; }));
        run("import power.csv --onto again.rackweave -o twice.rackweave");
        QVERIFY(loadPlan("twice.rackweave").cords() == again.cords());
    }

    void badRowsAreNamedAndChangeNothing()
    {
        const QString used = QString::number(cordOf("n001", 0).outlet + 1);
        writeFile("bad.csv",
                  ("device,inlet,pdu,outlet\nn002,PSU1,A01-pdu-A1," + used
                   + "\nn003,3,A01-pdu-A1,40\nghost,1,A01-pdu-A1,40\nn004,1,n005,1\nn006,1,A01-pdu-A1,\n")
                      .toUtf8());
        const ProcessResult result =
            runCli({"import", "bad.csv", "--onto", "plan.rackweave", "--update", "-o", "no.rackweave"});
        QCOMPARE(result.status, 2);
        for (const char *cause :
             {"already feeds n001 PSU1", "no inlet 3", "no device ghost", "n005 is not a PDU", "needs an inlet"})
            VERIFY_CONTAINS(result.err, cause);
        run("import bad.csv --onto plan.rackweave --update --skip-conflicts -o same.rackweave");
        QCOMPARE(cordFacts(loadPlan("same.rackweave")), cordFacts(m_plan));
    }

    void twoCordsTradeOutletsAndTheWorkSheetFreesOneFirst()
    {
        const Cord &first = cordOf("n001", 0);
        const Cord &second = cordOf("n002", 0);
        writeFile("swap.csv",
                  QString("Device;PSU;PDU;Outlet\r\nn001;1;A01-pdu-A1;%1\r\nn002;1;A01-pdu-A1;%2\r\n")
                      .arg(second.outlet + 1)
                      .arg(first.outlet + 1)
                      .toUtf8());
        run("import swap.csv --onto plan.rackweave --update -o swapped.rackweave");
        const Comparison comparison = comparePlans(m_plan, loadPlan("swapped.rackweave"));
        QCOMPARE(comparison.diff.cords.moved.size(), 2);
        const WorkSheet work = makeWorkSheet(comparison);
        QCOMPARE(work.sheet.rows.size(), 3);
        QCOMPARE(cellText(work.sheet.rows[0][1]), "Unplug");
        QCOMPARE(cellText(work.sheet.rows[2][2]), cellText(work.sheet.rows[0][2]));
        QCOMPARE(work.interruptions, 0);
        VERIFY_CONTAINS(runCli({"diff", "plan.rackweave", "swapped.rackweave", "--json"}).out, first.name);
    }

    void aChangeOrderAsksOnlyForTheNewCords()
    {
        const Plan bought = edited(m_plan, [](Plan &plan) { markPlan(plan, {.status = Status::Installed}); });
        const BillChange change =
            compareBills(comparePlans(bought, designed(poweredBrief(10, "pdu: pdu-400v-32a"), bought)));
        QString text;
        for (const PartChange &part : change.parts)
            text += part.after.part + ' ';
        VERIFY_CONTAINS(text, "cord-c14-c13");
        QVERIFY2(!text.contains("pdu-400v") && change.takenOut.lines.isEmpty(), qPrintable(text));
    }

    void eachEndHasItsLabel()
    {
        const Cord &cord = cordOf("n002", 1);
        const LabelTemplate layout(builtInLabelTemplates().first().text);
        const QString outlet = "A01 Right A01-pdu-B1 " + QString::number(cord.outlet + 1);
        const QList<Label> labels = cordLabels(m_plan, cord.id, layout);
        QCOMPARE(labels.at(0).text().mid(1), QStringList({"A01 U2 n002 PSU2", "> " + outlet}));
        QCOMPARE(labels.at(1).text().mid(1), QStringList({outlet, "> A01 U2 n002 PSU2"}));
        QCOMPARE(LabelRun(m_plan, LabelSubject::Cables).count(), 2 * (m_plan.cables.size() + m_plan.cords().size()));
        QCOMPARE(cordsInScope(m_plan, {.picked = Picked{.devices = {cord.device}}}).size(), 2);
    }

    void aLimitOnLengthsDoesNotCountCords()
    {
        Plan plan = designed("{room: {power: {pdu: pdu-400v-32a}}, hosts: [{names: 'n[01-10]'}],"
                             " fabrics: [{name: ib, switch: nvidia-qm8700}]}");
        Length total;
        for (const Cable &cable : plan.cables)
            total += cable.length;
        QCOMPARE(lengthUseOf(plan).total.um, total.um);
        VERIFY_CONTAINS(limitCableLengths(plan, builtInCatalog(), 1), "come in 1 length");
    }

    void aCordsLabelsArePrintedAgainByItsId()
    {
        const QString id = cordOf("n002", 1).name;
        run("export labels plan.rackweave --cables " + id + " -o again.csv");
        const QList<QByteArray> rows = readFile("again.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 3);
        QVERIFY(rows.last().startsWith(id.toUtf8()));
    }

    void theFacilitiesSheetNamesEachRoomsShare()
    {
        savePlan(designed("{rooms: [{name: East}, {name: West, power: {pdu: pdu-400v-32a, load_percent: 60}}],"
                          " pathways: [{between: [East, West], length: 40 m}],"
                          " hosts: [{names: e1, room: East}, {names: w1, room: West}],"
                          " fabrics: [{name: ib, switch: nvidia-qm8700}]}"),
                 "rooms.rackweave");
        run("export facilities rooms.rackweave -o rooms.pdf");
        VERIFY_CONTAINS(pdfText("rooms.pdf"), "Gear counts at 60 / 100%");
    }

    void thePackHasThePowerPapers()
    {
        run("export pack plan.rackweave -o pack");
        const Cord &cord = cordOf("n003", 0);
        for (const QString paper : {"outlets", "facilities"})
            VERIFY_CONTAINS(pdfText("pack/" + paper + ".pdf"), "An electrician must confirm");
        VERIFY_CONTAINS(pdfText("pack/outlets.pdf"),
                        QString("%1 C13 n003 PSU1 U3 %2").arg(cord.outlet + 1).arg(cord.name));
        VERIFY_CONTAINS(pdfText("pack/facilities.pdf"), "Total 2 × IEC 60309 32 A 3P+N+E");
        VERIFY_CONTAINS(pdfText("pack/pull-sheets.pdf"), cord.name + " U3 n003 PSU1 A01-pdu-A1");
        VERIFY_CONTAINS(pdfText("pack/pick-lists.pdf"), cord.part);
        VERIFY_CONTAINS(pdfText("pack/elevations.pdf"), "A01-pdu-B1");
        const LaborCounts labor = countLabor(installationOf(m_plan));
        QCOMPARE(std::pair(labor[LaborTask::Pdu], labor[LaborTask::PowerCord]), std::pair(2, 18));
    }

    void heatIsSplitBetweenAirAndLiquid()
    {
        Plan plan = m_plan;
        plan.types.devices["server-1u"].liquidPercent = 75;
        plan.rooms.edit(firstRoom).power.loadPercent = 50;
        const RackServices rack = rackServicesOf(plan).first();
        QCOMPARE(rack.liquidWatts, 8 * 700 * 0.75 / 2);
        QCOMPARE(rack.watts, loadOf(plan, rack.rack).powerW / 2.0);
        QCOMPARE(rack.airBtuPerHour(), (rack.watts - 2100) * 3.412);
    }

    void netBoxGetsEveryEndOfEveryCord()
    {
        const QMap<QString, QByteArray> files = netBoxExport(m_plan, {.site = "Site"}).files;
        const auto rows = [&](const QString &name) {
            return QJsonDocument::fromJson(files.value(files.keys().filter(name).value(0))).array();
        };
        QSet<QString> ends;
        for (const char *file : {"power-ports", "power-outlets"}) {
            for (const auto &row : rows(file))
                ends.insert(row.toObject()["device"].toString() + '/' + row.toObject()["name"].toString());
        }
        QCOMPARE(rows("power-cords").size(), m_plan.cords().size());
        for (const auto &row : rows("power-cords")) {
            for (const QString side : {"side_a_", "side_b_"})
                QVERIFY(ends.remove(row.toObject()[side + "device"].toString() + '/'
                                    + row.toObject()[side + "name"].toString()));
        }
        QCOMPARE(rows("power-panels").size(), 2);
        QCOMPARE(rows("power-feeds").at(1).toObject()["voltage"].toInt(), 400);
    }

    void theCommandPlugsChosenRacks()
    {
        savePlan(designed(poweredBrief(20, {}, "per_rack: 10")), "bare.rackweave");
        run("plug bare.rackweave --pdu pdu-400v-16a --racks A01 -o one.rackweave");
        const Plan one = loadPlan("one.rackweave");
        QVERIFY(named(one, "A01-pdu-B1") && !named(one, "A02-pdu-A1"));
        const ProcessResult refused =
            runCli({"plug", "bare.rackweave", "--pdu", "pdu-230v-16a", "-o", "none.rackweave"});
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "Rack A01 cannot be powered. Circuit");
        QVERIFY(!QFile::exists("none.rackweave"));
    }

    void aMovedCordIsAChangeSinceTheRevision()
    {
        Plan plan = m_plan;
        freezeRevision(plan, "Ordered");
        markPlan(plan, {.status = Status::Ordered});
        QCOMPARE(revisionTitle(plan), "Ordered");
        Cord cord = *plan.cords().begin();
        ++cord.outlet;
        plan.updateCord(cord);
        QCOMPARE(revisionTitle(plan), "Ordered, changed since");
    }
};

RACKWEAVE_TEST(PowerFilesTest)

} // namespace rackweave::testing

#include "powerfilestest.moc"
