#include "model/plan/geometry.h"
#include "model/plan/lookup.h"
#include "tests/exchange/exchanging.h"

namespace rackweave::testing {

/// Lists as sites and other tools keep them, whose headers alone would mislead.
class SiteListTest : public QObject {
    Q_OBJECT

    const QString m_ends = "From,From Port,To,To Port";

    static QString conflictsOf(const QString &list) { return importedList(list).ledger.conflicts().join(' '); }
    static QString remarksOf(const QString &list) { return importedList(list).remarks.join(' '); }

private slots:
    void aPlannedRackIsFoundInAnyLetterCase()
    {
        const Plan first = accepted(importedList("rack,x_m,y_m\nA01,1,1"));
        const Plan plan = accepted(importedList("rack,power_limit_w\na01,12000", first));
        QCOMPARE(plan.racks.size(), 1);
        QCOMPARE(plan.racks.begin()->name, "A01");
        QCOMPARE(plan.racks.begin()->powerLimitW, 12000);
    }

    void aPortBelongsToTheGearThatItsHeaderNames()
    {
        for (const char *list :
             {"Node,Switch,Switch Port,Node Port\nn1,sw,7,ib0", "Host,Leaf,Switch Port,Port\nn1,sw,7,ib0",
              "Switch,Hostname,NIC,Port\nsw,n1,ib0,7", "Server,Switch,Port,HCA Port\nn1,sw,7,ib0",
              "Device,Switch,Switch Port,Interface\nn1,sw,7,ib0"})
            QCOMPARE(linkTexts(accepted(importedList(list))), QStringList{"n1 ib0 - sw 7"});
        const Plan plan = accepted(importedList(
            "Leaf,Spine,Spine Port,Leaf Port,Spine Rack,Leaf Rack,Spine U,Leaf U\nleaf1,spine1,1,33,S,L,4,9"));
        QCOMPARE(linkTexts(plan), QStringList{"leaf1 33 - spine1 1"});
        QCOMPARE(plan.racks[deviceNamed(plan, "leaf1").place.rack].name, "L");
        QCOMPARE(bottomUnit(deviceNamed(plan, "leaf1")), 9);
        QCOMPARE(linkTexts(accepted(importedList("Host,HCA,Port,Switch,Switch Port\nn1,mlx5_0,1,sw,7"))),
                 QStringList{"n1 mlx5_0/1 - sw 7"});
    }

    void aLengthHasTheUnitThatTheListGives()
    {
        const QList<std::pair<QString, Length>> lists{
            {"Length (in meters)\n%1", Length::m(10)}, {"Length (inches)\n%1", Length::mm(254)},
            {"Length (in)\n%1", Length::mm(254)},      {"LengthFt\n%1", Length::mm(3048)},
            {"Length in feet\n%1", Length::mm(3048)},  {"Cable Length ft\n%1", Length::mm(3048)},
            {"Length,Unit\n%1,ft", Length::mm(3048)},  {"Length\n,,,,ft\n%1", Length::mm(3048)},
            {"Length,Unit\n%1,12", Length::m(10)}};
        for (const auto &[form, length] : lists)
            QCOMPARE(accepted(importedList(m_ends + ',' + form.arg("n1,a,sw,1,10"))).cables.begin()->length, length);
        QCOMPARE(accepted(importedList("Rack,Xmm,Ymm\nR1,600,1200")).racks.begin()->center.y, Length::m(1.2));
    }

    void aPowerLimitNeedsAUnit()
    {
        for (const char *rest :
             {"Max Power (kVA)\nR1,17", "Power limit kW\nR1,17", "Power limit\nR1,17 kW", "Power limit\nR1,17000"})
            QCOMPARE(accepted(importedList(QString("Rack,") + rest)).racks.begin()->powerLimitW, 17'000);
        for (const char *power : {"17.5", "32 A"})
            VERIFY_CONTAINS(conflictsOf(QString("Rack,Power limit\nR1,") + power), "needs the unit W or kW");
    }

    void aRowWiderThanTheHeaderIsRefused()
    {
        VERIFY_CONTAINS(conflictsOf(m_ends + ",Length\nn1,a,sw,1,1,5"), "row 2: It has 6 cells");
        VERIFY_CONTAINS(conflictsOf(m_ends + ",Length,Note\nn1,a,sw,1,2,\nn2,a,sw,2,1,5,"), "row 3: It has 7 cells");
        QCOMPARE(conflictsOf(m_ends + ",\nn1,a,sw,1,a note"), "");
        QCOMPARE(conflictsOf(m_ends + "\nn1,a,sw,1,\nn2,a,sw,2,"), "");
    }

    void aHeightIsNotAPosition()
    {
        for (const QString titles : {"Position,RU", "Start U,U", "U,Height"}) {
            const Plan plan = accepted(importedList("Hostname,Rack," + titles + "\nn1,A01,10,2\nn2,A02,20,1"));
            QCOMPARE(bottomUnit(deviceNamed(plan, "n1")), 10);
            QCOMPARE(plan.typeOf(deviceNamed(plan, "n1")).halfUnits, 4);
        }
        QCOMPARE(bottomUnit(deviceNamed(accepted(importedList("Hostname,Rack,Position,U\nn1,A01,rear,2")), "n1")), 2);
    }

    void whatASpreadsheetSpoiledIsRefused()
    {
        for (const char *date : {"07-janv", "01-févr", "07. Jan", "07.01.2026", "46029"})
            VERIFY_CONTAINS(conflictsOf(m_ends + "\nn1,a,sw," + date), "looks like a date");
        QCOMPARE(conflictsOf(m_ends + "\nn1,a,sw,1/1/12"), "");
        VERIFY_CONTAINS(conflictsOf(m_ends + "\nn1,a,#REF!,1"), "b_device is \"#REF!\"");
        const QStringList cells = readTables(fixturePath("dates.xlsx")).first().rows.first().cells;
        QCOMPARE(cells, (QStringList{"2026-01-07", "2026-01-07", "46029 m", "46029"}));
    }

    void racksOfOneNameInTwoRowsStayApart()
    {
        const Plan racks = accepted(importedList("Rack,Row,Position\n1,A,1\n1,B,1"));
        const Plan plan = accepted(importedList("Hostname,Row,Rack,U\nn1,A,1,10\nn2,B,1,20", racks));
        QCOMPARE(plan.racks.size(), 2);
        QCOMPARE(plan.racks[deviceNamed(plan, "n2").place.rack].name, "B1");
        QCOMPARE(accepted(importedList("Hostname,Row,Rack,U\nn1,A,A01,1\nn2,B,B01,1")).racks.begin()->name, "A01");
        QCOMPARE(accepted(importedList("Row,Hostname,Rack,U\n1,n1,R,1\n2,n2,R,2\n3,n3,R,3")).racks.size(), 1);
    }

    void netBoxDevicesKeepTheirPlaces()
    {
        const Plan plan = accepted(importedList("Name,Rack,Position,Parent Device,Position (Device Bay)\n"
                                                "ch1,R1,10.0,,\nn1,R1,,ch1,Node 2"));
        QCOMPARE(bottomUnit(deviceNamed(plan, "n1")), 10);
        QCOMPARE(deviceNamed(plan, "n1").place.slot, 2);
    }

    void netBoxRacksAreRacks()
    {
        for (const char *list : {"Name,Site,Status,Facility ID,Role,Height,Devices\nR1,S,Active,,Compute,48U,3",
                                 "site,name,status,width,u_height\nS,R1,active,19,48"}) {
            const Plan plan = accepted(importedList(list));
            QCOMPARE(plan.devices().size(), 0);
            QCOMPARE(plan.typeOf(*plan.racks.begin()).units, 48);
        }
    }

    void powerAndConsoleCablesAreNoLinks()
    {
        const ImportResult result =
            importedList("side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name\n"
                         "n1,dcim.interface,eth0,sw,dcim.interface,1\n"
                         "n1,dcim.powerport,PSU1,pdu1,dcim.poweroutlet,1\n"
                         "sw,dcim.consoleport,con0,cs1,dcim.consoleserverport,1");
        QCOMPARE(linkTexts(accepted(result)), QStringList{"n1 eth0 - sw 1"});
        QCOMPARE(result.ledger.passedOver(),
                 (QStringList{"Passed over (a console cable): row 4.",
                              "Passed over (a power cord whose PDU is not known): row 3."}));
    }

    void switchesOfOneTypeShareANotation()
    {
        const QString list = m_ends + ",To Type\nn1,a,sw1,1/2,QM8700\nn2,a,sw2,1/2,QM8700\n";
        QCOMPARE(linkTexts(accepted(importedList(list))).first(), "n1 a - sw1 IB1/2");
        QCOMPARE(linkTexts(accepted(importedList(list + "n3,a,sw2,2/1,QM8700"))).first(), "n1 a - sw1 IB1/1/2");
    }

    void aRemarkSaysHowTheColumnsWereRead()
    {
        VERIFY_CONTAINS(remarksOf(m_ends + ",Color\nn1,a,sw,1,red"),
                        "a_device=From, a_port=From Port, b_device=To, b_port=To Port. These were ignored: Color.");
        VERIFY_CONTAINS(remarksOf("a_device,a_port,b_device,b_port,lenght\nn1,a,sw,1,2"), "ignored: lenght");
        QCOMPARE(remarksOf("a_device,a_port,b_device,b_port,medium\nn1,a,sw,1,dac").count("columns"), 0);
        VERIFY_CONTAINS(remarksOf("Rack,U,Hostname\nA01,1,n1\n,2,n2"), "no rack, so they are left unplaced: n2");
    }
};

RACKWEAVE_TEST(SiteListTest)

} // namespace rackweave::testing

#include "sitelisttest.moc"
