#include "model/exchange/verify/verifyreport.h"
#include "tests/exchange/exchanging.h"

namespace rackweave::testing {

class LldpTest : public QObject {
    Q_OBJECT

    /// One entry of lldpctl's, from "local port|name|chassis id|type of port id|port id|port description".
    static QString entry(const QString &fields)
    {
        const QStringList field = fields.split('|');
        const QString id = QString(R"({"id": {"type": "mac", "value": "%1"}})").arg(field[2]);
        return QString(R"({"%1": {"chassis": %2, "port": {"id": {"type": "%3", "value": "%4"}, "descr": "%5"}}})")
            .arg(field[0], field[1].isEmpty() ? id : QString(R"({"%1": %2})").arg(field[1], id), field[3], field[4],
                 field[5]);
    }

    static QString dump(const QMap<QString, QStringList> &devices)
    {
        QStringList reports;
        for (const auto &[device, neighbors] : devices.asKeyValueRange()) {
            QStringList entries;
            for (const QString &neighbor : neighbors)
                entries.append(entry(neighbor));
            reports.append(QString(R"("%1": {"lldp": {"interface": [%2]}})").arg(device, entries.join(',')));
        }
        return '{' + reports.join(',') + '}';
    }

    static QString leafSees(const QStringList &neighbors)
    {
        QMap<QString, QStringList> devices;
        devices.insert("leaf1", neighbors);
        return dump(devices);
    }

    static Verification verified(const QStringList &neighbors)
    {
        const Plan plan = accepted(importedList("a_device,a_port,b_device,b_port,b_type,protocol\n"
                                                "n1,eth0,leaf1,swp2,SN3700,eth\nn2,eth0,leaf1,swp3,SN3700,eth"));
        return verifyPlan(plan, discovered(leafSees(neighbors)));
    }

    static bool allMatch(const QStringList &neighbors)
    {
        return verificationSummary(verified(neighbors))
            == verificationSummary(verified({"swp2|n1|c1|mac|p1|eth0", "swp3|n2|c2|mac|p2|eth0"}));
    }

private slots:
    void aNamedNeighborGoesBeforeItsAdaptersFirmware()
    {
        const QStringList swapped{"swp2||p2|mac|p2|", "swp2|n2|c2|mac|p2|eth0", "swp3||p1|mac|p1|",
                                  "swp3|n1|c1|mac|p1|eth0"};
        VERIFY_CONTAINS(verificationSummary(verified(swapped)), "2 miswired");
        QCOMPARE(discovered(leafSees(swapped)).devices.size(), 3);
        QCOMPARE(discovered(leafSees(swapped)).remarks, QStringList());
    }

    void aLocalIdGivesWayToThePortsName()
    {
        VERIFY_CONTAINS(linkTexts(accepted(importedDump(leafSees({"eth0|qfx|c|local|513|xe-0/0/1.0"})))).first(),
                        "qfx xe-0/0/1");
        for (const QString description : {"Ethernet0", "uplink"}) {
            QMap<QString, QStringList> devices;
            devices["leaf1"].append("Ethernet0|spine1|c1|local|etp1|" + description);
            devices["spine1"].append("Ethernet0|leaf1|c2|local|etp1|" + description);
            QCOMPARE(discovered(dump(devices)).links.size(), 1);
        }
    }

    void sonicCountsLanes()
    {
        QVERIFY(allMatch({"Ethernet4|n1|c1|mac|p1|eth0", "Ethernet8|n2|c2|mac|p2|eth0"}));
        QVERIFY(allMatch({"Ethernet2|n1|c1|mac|p1|eth0", "Ethernet3|n2|c2|mac|p2|eth0"}));
    }

    void namesThatTellNothingApartAreDropped()
    {
        for (const QString name : {"localhost.localdomain", "ubuntu"}) {
            const QStringList neighbors{"swp2|" + name + "|c1|mac|p1|eth0", "swp3|" + name + "|c2|mac|p2|eth1"};
            QCOMPARE(discovered(leafSees(neighbors)).devices.size(), 3);
            QVERIFY(allMatch(neighbors));
        }
        QCOMPARE(
            discovered(leafSees({"swp1|n1|c|mac|p1|Broadcom 25Gb", "swp2|n1|c|mac|p2|Broadcom 25Gb"})).links.size(), 2);
        VERIFY_CONTAINS(discovered(leafSees({"swp1|n1|c1|mac|p1|eth0", "swp2|n1|c2|mac|p2|eth1"})).remarks.join(' '),
                        "taken for one: n1");
    }
};

RACKWEAVE_TEST(LldpTest)

} // namespace rackweave::testing

#include "lldptest.moc"
