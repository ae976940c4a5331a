#include "model/core/files.h"
#include "model/plan/lookup.h"
#include "model/reports/schedules.h"
#include "tests/exchange/exchanging.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace rackweave::testing {
namespace {

/// A random list of cables, with what must become of each row and the links that must result.
class RandomCableList {
public:
    explicit RandomCableList(quint32 seed) : m_random(seed)
    {
        for (int count = m_random.bounded(4); count > 0; --count)
            m_known.append(newLink());
        earlier = header + '\n' + m_known.join('\n') + '\n' + newLink();
        for (int count = 5 + m_random.bounded(25); count > 0; --count)
            addRow();
        add(newLink(), RowFate::Added);
    }

    const QString header = "From,From Port,From Module,To,To Port,To Module";
    /// For the plan that the rows are imported onto.
    QString earlier;
    QStringList rows;
    QList<RowFate> fates;
    QStringList links;

private:
    QString newLink()
    {
        const QString number = QString::number(++m_number);
        links.append(QString("n%1 ib0 - leaf1 %1").arg(number));
        return QString("n%1,ib0,1,leaf1,%1,2").arg(number);
    }

    void add(const QString &row, RowFate fate)
    {
        rows.append(row);
        fates.append(fate);
    }

    void addRow()
    {
        const int choice = m_random.bounded(m_listed.isEmpty() ? 8 : 12);
        const QStringList old = m_listed.value(m_random.bounded(std::max(1, int(m_listed.size())))).split(',');
        const QString fresh = QString::number(++m_number);
        if (choice == 0 && !m_known.isEmpty())
            add(m_listed.emplace_back(m_known.takeLast()), RowFate::Known);
        else if (choice <= 2)
            add(m_listed.emplace_back(newLink()), RowFate::Added);
        else if (choice == 3)
            add(QStringList{header, ",,,leaf1,99", "n1,PSU1,,pdu1,4", "leaf1,Console,,term1,2"}.at(m_random.bounded(4)),
                RowFate::PassedOver);
        else if (choice == 4)
            add(QStringList{"n1,,,leaf1,98", "n1,7-Jan,,leaf1,98", "n1,a,,#REF!,98", "leaf1,98,,leaf1,98"}.at(
                    m_random.bounded(4)),
                RowFate::Conflict);
        else if (choice <= 7)
            addChain(fresh, choice);
        else if (choice == 8)
            add(old.first().toUpper() + ',' + old.mid(1).join(','), RowFate::PassedOver);
        else if (choice == 9)
            add((old.mid(3) + old.first(3)).join(','), RowFate::PassedOver);
        else if (choice == 10)
            add(old.first(5).join(',') + ",3", RowFate::Conflict);
        else
            add("n" + fresh + ",ib0,1," + old.mid(3).join(','), RowFate::Conflict);
    }

    /// A whole way through two panels, one that ends at the second, or only the cable between them.
    void addChain(const QString &number, int choice)
    {
        const RowFate fate = choice == 5 ? RowFate::Added : choice == 6 ? RowFate::Conflict : RowFate::PassedOver;
        add(QString("panel-a,%1,,panel-b,%1").arg(number), fate);
        if (choice < 7)
            add(QString("n%1,ib0,,panel-a,%1").arg(number), fate);
        if (choice == 5) {
            add(QString("panel-b,%1,,leaf1,%1").arg(number), fate);
            links.append(QString("n%1 ib0 - leaf1 %1").arg(number));
        }
    }

    QRandomGenerator m_random;
    int m_number = 100;
    QStringList m_known;
    QStringList m_listed;
};

} // namespace

class RowAccountTest : public QObject {
    Q_OBJECT

    const QString m_ends = "From,From Port,To,To Port";

private slots:
    void aRefusedRowTakesNoCableAway()
    {
        const QString header = "cable,a_device,a_port,b_device,b_port\n";
        const Plan plan = accepted(importedList(header + "C1,n1,eth0,sw1,swp1\nC2,n2,eth0,sw2,swp2"));
        const ImportResult result = importedList(header + "C2,n1,eth0,sw1,swp3", plan, {.update = true});
        VERIFY_CONTAINS(result.ledger.conflicts().join(' '), "C2 belongs to the cable at n2");
        QCOMPARE(linkTexts(result.plan), linkTexts(plan));
        QCOMPARE(result.plan.cables[firstLinkOf(result.plan, "n1").cable].name, "C1");
        QVERIFY(!result.remarks.join(' ').contains("removed"));
    }

    void noRowIsLost()
    {
        for (quint32 seed = 1; seed <= 25; ++seed) {
            RandomCableList list(seed);
            const ImportResult result =
                importedList(list.header + '\n' + list.rows.join('\n'), accepted(importedList(list.earlier)));
            QCOMPARE(result.ledger.size(), list.rows.size());
            for (int row = 0; row < list.rows.size(); ++row)
                QVERIFY2(result.ledger.fateOf({row}) == list.fates.at(row),
                         qPrintable(QString("seed %1: %2").arg(seed).arg(list.rows.at(row))));
            list.links.sort();
            QCOMPARE(linkTexts(result.plan), list.links);

            const QJsonObject json = result.toJson();
            const auto count = [&](const char *key) { return json["rows"][key].toInt(); };
            QCOMPARE(count("added") + count("in_plan") + count("passed_over") + count("in_conflict"), list.rows.size());
            QCOMPARE(json["passed_over"].toArray().size(), list.fates.count(RowFate::PassedOver));
            QCOMPARE(json["conflicts"].toArray().size(), list.fates.count(RowFate::Conflict));
        }
    }

    void aRefusedImportPrintsItsAccountToo()
    {
        writeFile("list.csv", ("Hall 2\n" + m_ends + "\nn1,a,sw,1\nn2,a,sw,1\n").toUtf8());
        const ProcessResult run = runCli({"import", "list.csv", "--json", "-o", "no.rackweave"});
        const QJsonDocument json = QJsonDocument::fromJson(run.out.toUtf8());
        QCOMPARE(run.status, 2);
        QCOMPARE(json["imported"], false);
        QCOMPARE(json["conflicts"][0]["row"], 4);
        QCOMPARE(json["passed_over"][0]["reason"], "above the header");
        VERIFY_CONTAINS(run.err, "3 rows: 1 added, 0 in the plan already, 1 passed over, 1 in conflict.");
    }

    void theLinksOfADumpAreCounted()
    {
        const ImportResult first = importedDump(fixture("iblinkinfo.txt"));
        QCOMPARE(std::pair(first.ledger.size(), first.ledger.count(RowFate::Added)), std::pair(7, 7));
        QCOMPARE(importedDump(fixture("iblinkinfo.txt"), first.plan).ledger.count(RowFate::Known), 7);
    }

    void rowsInTwoPlacesAreNotOne()
    {
        for (const char *column : {"Site", "From Rack", "Breakout Leg"}) {
            const QString list = m_ends + ',' + column + "\nn1,a,sw,1,1\nn1,a,sw,1,2";
            VERIFY_CONTAINS(importedList(list).ledger.conflicts().join(' '), QString("column \"%1\"").arg(column));
        }
        QCOMPARE(accepted(importedList(m_ends + ",Color\nn1,a,sw,1,red\nn1,a,sw,1,blue")).links().size(), 1);
    }

    void aKindOfCableIsNoId()
    {
        const auto cablesOf = [&](const QString &cell) {
            return accepted(importedList(m_ends + QString(",Cable\nn1,a,sw,1,%1\nn2,a,sw,2,%1").arg(cell))).cables;
        };
        for (const char *kind : {"Cat6a", "100G AOC 3m", "MPO12-SMF"}) {
            QCOMPARE(cablesOf(kind).size(), 2);
            QCOMPARE(cablesOf(kind).begin()->part, kind);
        }
        for (const char *id : {"S1", "DAC1", "DAC-001"})
            QCOMPARE(cablesOf(id).size(), 1);
    }

    void listsSortNaturally()
    {
        const Plan plan = accepted(importedList(m_ends + "\nn10,p1,sw,1\nn2,p10,sw,2\nn2,p9,sw,3"));
        const Sheet sheet = cableSchedule(plan);
        QStringList ports;
        for (const QList<Cell> &row : sheet.rows)
            ports.append(cellText(row.at(sheet.columns.indexOf("b_port"))));
        QCOMPARE(ports, (QStringList{"3", "2", "1"}));

        const Plan racks = accepted(importedList("Rack,Height\nH1-C10,42\nH1-C9,42"));
        const auto xOf = [&](const char *name) { return racks.racks[findByName(racks.racks, name)].center.x; };
        QVERIFY(xOf("H1-C9") < xOf("H1-C10"));
    }
};

RACKWEAVE_TEST(RowAccountTest)

} // namespace rackweave::testing

#include "rowaccounttest.moc"
