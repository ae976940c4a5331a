#include "model/catalog/catalogfile.h"
#include "model/core/files.h"
#include "model/plan/geometry.h"
#include "model/plan/lookup.h"
#include "model/plan/rooms.h"
#include "model/power/loads.h"
#include "model/reports/schedules.h"
#include "model/sheets/sheetwriter.h"
#include "model/storage/planfile.h"
#include "tests/exchange/exchanging.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rackweave::testing {

class ProfilesTest : public QObject {
    Q_OBJECT

    /// The fuzzer starts from the same lists.
    static QString sample(const QString &name)
    {
        return readTextFile(RACKWEAVE_SOURCE_DIR "/tests/fuzz/seeds/table/" + name);
    }

    static const Cable &cableOf(const Plan &plan, const QString &device)
    {
        return plan.cables[firstLinkOf(plan, device).cable];
    }

    static QString placeOf(const Plan &plan, const QString &name)
    {
        const Device &device = deviceNamed(plan, name);
        return roomNameOf(plan, device.place.rack) + ", " + plan.racks[device.place.rack].name + ", "
            + QString::number(bottomUnit(device));
    }

private slots:
    void unitsKeepTheNumbersOfTheirRack()
    {
        Plan plan =
            accepted(importedList("name,site,width,u_height,starting_unit,desc_units\n"
                                  "up,East,19,12,31,false\ndown,East,19,12,31,true\nzero,East,19,12,0,false\n"));
        plan = accepted(importedList("Name,Site,Rack,Position,Rack face,Role,Manufacturer,Type\n"
                                     "a,East,up,33,Front,Server,Generic,server-2u\n"
                                     "b,East,down,33,Front,Server,Generic,server-2u\n"
                                     "c,East,zero,0,Front,Server,Generic,server-2u\n",
                                     plan));
        const auto unitsIn = [](const Plan &each) {
            QStringList units;
            for (const QString name : {"a", "b", "c"}) {
                const Device &device = deviceNamed(each, name);
                units.append(unitText(each, device) + " at " + QString::number(bottomUnit(device)));
            }
            return units.join(", ");
        };
        const QString units = "U33 at 3, U33 at 9, U0 at 1";
        QCOMPARE(unitsIn(plan), units);
        savePlan(plan, "units.rackweave");
        QCOMPARE(unitsIn(loadPlan("units.rackweave")), units);
        const Plan racks = accepted(importedList(sheetToCsv(rackSchedule(plan))));
        QCOMPARE(unitsIn(accepted(importedList(sheetToCsv(deviceSchedule(plan)), racks))), units);
        for (const Rack &rack : plan.racks)
            QCOMPARE(unitWithNumber(plan, rack, unitNumber(plan, rack, 4.5, 2), 2), 4.5);
    }

    void eachSourceIsKnown_data()
    {
        QTest::addColumn<QString>("profile");
        QTest::addColumn<QString>("links");
        QTest::addColumn<int>("added");
        QTest::addColumn<int>("passedOver");
        const auto row = [](const char *name, const QString &profile, const QString &links, int added, int passed) {
            QTest::newRow(name) << profile << links << added << passed;
        };
        row("netbox-cables", "netbox",
            "n1 eth0 - elm swp1/1; n2 eth0 - elm swp1/2; oak swp1 - elm swp31; oak swp2 - elm swp32", 3, 3);
        row("netbox-cable-form", "netbox", "East-n1 eth0 - East-elm swp1; West-n1 eth0 - West-elm swp1", 2, 1);
        row("netbox-connections", "netbox", "n1 eth0 - elm swp1/1; n2 eth0 - elm swp1/2; n3 eth0 - elm swp2", 2, 3);
        row("netbox-racks", "netbox", "", 2, 0);
        row("netbox-devices", "netbox", "", 3, 0);
        row("nautobot-devices", "nautobot", "", 2, 1);
        row("avd", "avd", "elm Ethernet1 - oak Ethernet1; elm Ethernet3 - fir Ethernet3; n1 PCI1 - elm Ethernet5", 3,
            4);
        row("sonic-links", "sonic", "elm Ethernet0 - oak Ethernet1; elm Ethernet4 - oak Ethernet2", 2, 0);
        row("sonic-devices", "sonic", "", 3, 0);
        row("canu", "canu", "ncn-w001 ocp/1 - sw-leaf-001 7; ncn-w001 pcie-slot1/1 - sw-leaf-001 8", 2, 0);
        row("nvidia-p2p", "nvidia-p2p", "g1 1 - elm 1/4; g1 12 - elm 1/3", 2, 0);
        row("nvidia-links", "nvidia-p2p", "g1 ibp3s0 - elm sw1p1", 1, 1);
        row("nvidia-ndt", "nvidia-ndt",
            "elm Port 1 - g1 mlx5_0/Port 1; elm Port 2 - g1 mlx5_1/Port 1; g2 ibp11s0f0 - elm Port 3", 3, 1);
        row("rackula", "rackula", "", 3, 0);
    }

    void eachSourceIsKnown()
    {
        QFETCH(QString, links);
        QFETCH(int, added);
        const QString list = sample(QTest::currentDataTag());
        const ImportResult result = importedList(list);
        const auto unordered = [](const QStringList &texts) {
            QSet<QSet<QString>> pairs;
            for (const QString &text : texts)
                pairs.insert({text.section(" - ", 0, 0), text.section(" - ", 1)});
            return pairs;
        };
        const QStringList found = linkTexts(accepted(result));
        QVERIFY2(unordered(found) == unordered(links.split("; ", Qt::SkipEmptyParts)), qPrintable(found.join("; ")));
        QTEST(result.toJson()["profile"].toString(), "profile");
        QCOMPARE(result.ledger.count(RowFate::Added), added);
        QTEST(result.ledger.count(RowFate::PassedOver), "passedOver");

        const ImportResult again = importedList(list, result.plan);
        QCOMPARE(accepted(again), result.plan);
        QCOMPARE(again.ledger.count(RowFate::Known), added);
    }

    void ownListsAreKnown()
    {
        const Plan plan = example("beowulf-50");
        for (const Sheet &sheet : {rackSchedule(plan), deviceSchedule(plan), cableSchedule(plan)})
            QCOMPARE(findMapping(parseCsv(sheetToCsv(sheet), "list")).profile.title, "Rackweave, " + sheet.name);
    }

    void aListWithoutNamesSaysWhatToExport()
    {
        VERIFY_CONTAINS(errorOf([] { importedList(sample("bad-nautobot-ids")); }), "Interface Connections");
        VERIFY_CONTAINS(errorOf([] { importedList("ID,Label,Termination A,Termination B\n1,,eth0,swp1"); }),
                        "All Data");
    }

    void netBoxCablesKeepTheirFacts()
    {
        const Plan plan = accepted(importedList(sample("netbox-cables")));
        QCOMPARE(cableOf(plan, "n1"), cableOf(plan, "n2"));
        QCOMPARE(std::tuple(cableOf(plan, "n1").name, cableOf(plan, "n1").length), std::tuple("K1", Length::m(3)));
        QCOMPARE(cableOf(plan, "n1").record.value("notes"), "under the floor");
        QCOMPARE(cableOf(plan, "oak").record.value("field:Label"), "uplink");
        QCOMPARE(plan.cables.size(), 3);
    }

    void aBreakoutDividesAKnownCage()
    {
        const Plan gear = accepted(importedList("Name,Model\nelm,nvidia-sn3700"));
        const QString list = "Termination A,Termination B,Device A,Device B\nswp1,\"%1\",elm,\"n1,n2\"";
        for (const Plan &onto : {gear, Plan()})
            QCOMPARE(accepted(importedList(list.arg("eth0,eth0"), onto)).cables.size(), 1);
        QCOMPARE(linkTexts(accepted(importedList(list.arg("eth0,eth0"), gear))),
                 (QStringList{"n1 eth0 - elm swp1s0", "n2 eth0 - elm swp1s1"}));
        VERIFY_CONTAINS(importedList(list.arg("eth0,eth1")).remarks.join(' '), "Check them: row 2");
        VERIFY_CONTAINS(importedList(list.arg("eth0,eth1,eth2")).ledger.conflicts().join(' '), "3 ports on 2 devices");
    }

    void aPowerCableBecomesACordWhereItsPduIsKnown()
    {
        const Plan gear = accepted(importedList("Name,Model,Rack,U\nn1,server-2u,R1,1\npdu1,pdu-230v-16a,R1,"));
        const Plan plan = accepted(importedList("Termination A,Termination B,Device A,Device B\n"
                                                "PSU0,Outlet 3,n1,pdu1\n7,PSU1,pdu1,n1",
                                                gear));
        const DeviceId host = deviceNamed(plan, "n1").id;
        QCOMPARE(plan.cords().size(), 2);
        QCOMPARE(plan.cords()[cordInInlet(plan, host, 0)].outlet, 2);
        QCOMPARE(plan.cords()[cordInInlet(plan, host, 1)].outlet, 6);
    }

    void devicesFindTheirRoomAndUnit()
    {
        const ImportResult result =
            importedList(sample("netbox-devices"), accepted(importedList(sample("netbox-racks"))));
        const Plan plan = accepted(result);
        QCOMPARE(plan.racks.size(), 2);
        QCOMPARE(placeOf(plan, "n1"), "Hall 1, Hall-1-R1, 3");
        QCOMPARE(placeOf(plan, "elm"), "Hall 2, Hall-2-R1, 40");
        QCOMPARE(deviceNamed(plan, "n1").record.value("serial"), "CZ1");
        QCOMPARE(deviceNamed(plan, "unnamed-R1-U1").role, Role::Other);
        VERIFY_CONTAINS(result.remarks.join(' '), "\"other\": Busway Plug");
        QCOMPARE(placeOf(accepted(importedList("Name,Rack,U\nn1,R1,201\nn2,R1,240")), "n2"), ", R1, 40");
        QCOMPARE(placeOf(accepted(importedList(sample("rackula"))), "unnamed-list-U10"), ", list, 10");
    }

    void gearOnBothFacesSharesAUnit()
    {
        const QString list =
            "Name,Site,Rack,Position,Type,Rack face,Role\nn1,S,R1,1,Box,Front,Compute Nodes\np1,S,R1,1,Pan,";
        const Plan plan = accepted(importedList(list + "Rear,"));
        QCOMPARE(placeOf(plan, "p1"), placeOf(plan, "n1"));
        QCOMPARE(deviceNamed(plan, "n1").role, Role::Host);
        QCOMPARE(importedList(list + "Front,").ledger.count(RowFate::Conflict), 1);
    }

    void aSecondSiteNeverMergesWithTheFirst()
    {
        const QString list = "Name,Site,Location,Rack,Position\nn1,%1,Hall,R1,%2";
        const Plan both =
            accepted(importedList(list.arg("West").arg(2), accepted(importedList(list.arg("East").arg(1)))));
        QCOMPARE(placeOf(both, "n1"), "Hall, R1, 1");
        QCOMPARE(placeOf(both, "West-n1"), "West-Hall, West-R1, 2");
        QCOMPARE(accepted(importedList(list.arg("West").arg(2), both)), both);
        QCOMPARE(accepted(importedList(list.arg("East").arg(1), both)), both);
    }

    void aPointToPointNumberIsAnRdmaDevice()
    {
        const Plan gear = accepted(importedList("Name,Model\ng1,nvidia-dgx-h100"));
        QCOMPARE(linkTexts(accepted(importedList(sample("nvidia-p2p"), gear))),
                 (QStringList{"g1 OSFP1P1 - elm 1/3", "g1 OSFP4P2 - elm 1/4"}));
    }

    void aPointToPointSheetWithItsEndsSwappedIsNotMisread()
    {
        for (const char *list : {"Rack,U,Name,Port,Rack,U,Name,HCA/Port\nA2,30,elm,1/3,A1,10,g1,12\n",
                                 "Port,Name,Name,Rack,HCA/Port,Name,U,Rack\n1/3,elm,30,A2,12,g1,10,A1\n"}) {
            writeFile("swapped.csv", list);
            const ProcessResult result = runCli({"import", "swapped.csv", "--dry-run"});
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.err, "Reorder the columns, or map them.");
        }
        const QString columns = "a_device=F,a_port=E,b_device=B,b_port=A";
        QCOMPARE(runCli({"import", "swapped.csv", "--map", columns, "-o", "mapped.rackweave"}).status, 0);
        QCOMPARE(linkTexts(loadPlan("mapped.rackweave")), QStringList{"g1 12 - elm 1/3"});
    }

    void aSavedMappingReadsTheNextList()
    {
        writeFile("one.csv", "Here,Card+,Port,There,Port,Length\nn1,1,2,elm,3,9\n");
        writeFile("two.csv", "There,Length,Here,Card+,Port,Port\nelm,9,n2,4,5,6\n");
        QCOMPARE(runCli({"import", "two.csv", "--dry-run"}).status, 2);
        for (const char *name : {"mine.yaml", "My Site"}) {
            QCOMPARE(runCli({"import", "one.csv", "--map", "a_device=Here,a_port=B+C,b_device=There,b_port=E,length_m=",
                             "--save-profile", name, "--dry-run"})
                         .status,
                     0);
            QCOMPARE(runCli({"import", "two.csv", "--profile", name, "-o", "two.rackweave"}).status, 0);
            const Plan plan = loadPlan("two.rackweave");
            QCOMPARE(linkTexts(plan), QStringList{"n2 4/5 - elm 6"});
            QCOMPARE(plan.cables.begin()->length, Length{});
        }
        const ProcessResult run = runCli({"import", "two.csv", "--dry-run", "--json"});
        QCOMPARE(QJsonDocument::fromJson(run.out.toUtf8())["profile"], "my site");
        VERIFY_CONTAINS(runCli({"import", "two.csv", "--profile", "sonic", "--dry-run"}).err, "lacks columns");
        VERIFY_CONTAINS(runCli({"import", "two.csv", "--profile", "none", "--dry-run"}).err, "are: my site, avd");
        VERIFY_CONTAINS(runCli({"import", "two.csv", "--save-profile", "NetBox", "--dry-run"}).err, "built-in");
    }

    void aFaultInAProfileIsNamedByItsLine()
    {
        VERIFY_CONTAINS(errorOf([] { parseProfiles("name: x\npatterns:\n  a_port: (1", "x.yaml"); }), "x.yaml, line 3");
        VERIFY_CONTAINS(errorOf([] { parseProfiles("name: x\ncolumns: {hue: Hue}", "x.yaml"); }), "no field \"hue\"");
        QCOMPARE(parseProfiles(profilesToYaml(builtInProfiles()), "copy"), builtInProfiles());
    }

    void lengthsHaveAnyOfNetBoxsUnits()
    {
        const QList<std::pair<QString, double>> units{{"Kilometers", 1000}, {"kilometres", 1000},  {"km", 1000},
                                                      {"Meters", 1},        {"Centimeters", 0.01}, {"centimetre", 0.01},
                                                      {"cm", 0.01},         {"Miles", 1609.344},   {"mi", 1609.344},
                                                      {"Feet", 0.3048},     {"Inches", 0.0254}};
        for (const auto &[unit, meters] : units) {
            for (const QString list : {"Length\nn1,eth0,leaf1,1,2 %1\n", "Length,Unit\nn1,eth0,leaf1,1,2,%1\n",
                                       "Length (%1)\nn1,eth0,leaf1,1,2\n"}) {
                const Plan plan = accepted(importedList("From,From Port,To,To Port," + list.arg(unit)));
                QCOMPARE(plan.cables[firstLinkOf(plan, "n1").cable].length.um, Length::m(2 * meters).um);
            }
        }
        VERIFY_CONTAINS(
            importedList("From,From Port,To,To Port,Length\nn1,eth0,leaf1,1,2 rods\n").ledger.conflicts().join(' '),
            "\"rods\" is not a length unit");
    }

    void whatIsChangedOrGuessedIsRemarkedOn()
    {
        VERIFY_CONTAINS(
            importedList("Name,Model,Status\na,server-1u,Active\nb,server-1u,Offline\nc,server-1u,Inventory\n")
                .remarks.join(' '),
            "changed: Offline = existing, Inventory = ordered.");
        const ImportResult result = importedList("From,From Port,To,To Port\na1,eth0,swN,1\nswan,eth0,box,1\n");
        QVERIFY(isSwitch(deviceNamed(accepted(result), "swN").role));
        QCOMPARE(deviceNamed(result.plan, "swan").role, Role::Host);
        VERIFY_CONTAINS(result.remarks.filter("taken for hosts").join(' '), "type: box.");
    }
};

RACKWEAVE_TEST(ProfilesTest)

} // namespace rackweave::testing

#include "profilestest.moc"
