#include "model/plan/rooms.h"
#include "model/cabling/runs.h"
#include "model/cabling/traygraph.h"
#include "model/catalog/catalogfile.h"
#include "model/design/autoroute.h"
#include "model/design/brieffile.h"
#include "model/design/planbrief.h"
#include "model/edits/bulkedits.h"
#include "model/edits/rackedits.h"
#include "model/edits/renaming.h"
#include "model/edits/roomedits.h"
#include "model/edits/settle.h"
#include "model/edits/typeupdates.h"
#include "model/plan/disturbance.h"
#include "model/plan/lookup.h"
#include "model/reports/bill/subtotals.h"
#include "model/reports/labels.h"
#include "model/reports/labels/labeltemplate.h"
#include "model/storage/planfile.h"
#include "tests/design/planaudit.h"
#include "tests/support/testing.h"

namespace rackweave::testing {

class RoomsTest : public QObject {
    Q_OBJECT

    static QString twoRooms(const QString &length = "40 m", int west = 10, const QString &fabric = {})
    {
        return QString("rooms: [{name: East}, {name: West, rack: rack-48u, trays: underfloor}]\n"
                       "pathways: [%1]\n"
                       "hosts: [{names: 'e[01-30]', per_rack: 15}, {names: 'w[01-%2]', room: west, per_rack: 10}]\n"
                       "fabrics: [{name: ib, switch: nvidia-qm8700, blocking: 2%3}]")
            .arg(length.isEmpty() ? QString() : "{between: [East, West], length: " + length + '}')
            .arg(west)
            .arg(fabric);
    }

    static QString roomOf(const Plan &plan, DeviceId device)
    {
        return roomNameOf(plan, plan.devices()[device].place.rack);
    }

    static QList<Link> crossingLinks(const Plan &plan)
    {
        QList<Link> links(plan.links().begin(), plan.links().end());
        links.removeIf([&](const Link &link) { return roomOf(plan, link.a.device) == roomOf(plan, link.b.device); });
        return links;
    }

    static void verifyLeavesStayWithHosts(const Plan &plan)
    {
        QCOMPARE(faultsOf(plan), QString());
        QVERIFY(!crossingLinks(plan).isEmpty());
        for (const Link &link : crossingLinks(plan))
            QVERIFY2(plan.devices()[link.a.device].role != Role::Host, qPrintable(plan.devices()[link.a.device].name));
        for (const Device &host : devicesWithRole(plan, Role::Host))
            QCOMPARE(roomOf(plan, host.id), host.name.startsWith('e') ? "East" : "West");
    }

private slots:
    void leavesStayWithTheirHosts_data()
    {
        QTest::addColumn<QString>("keys");
        for (const char *keys : {"", ", links_per_host: 2, rails: true", ", links_per_host: 2, leaf_pairs: true",
                                 ", leaves_in: network-racks", ", leaves_in: each-rack", ", host_speed: 100"})
            QTest::newRow(keys) << keys;
    }

    void leavesStayWithTheirHosts()
    {
        QFETCH(QString, keys);
        const Plan plan = designed(twoRooms("40 m", 10, keys));
        verifyLeavesStayWithHosts(plan);
        const Plan grown = designed(twoRooms("40 m", 16, keys), plan);
        verifyLeavesStayWithHosts(grown);
        QVERIFY(designed(currentBriefText(grown), grown).links() == grown.links());
    }

    void renamedRacksKeepTheirRoomAndSpot()
    {
        const Plan plan = designed(twoRooms().replace("{name: East}", "{name: East, outline: 0 0; 14 0; 14 10; 0 10}"));
        const RackId east = findByName(plan.racks, "East-A01");
        const RackId west = findByName(plan.racks, "West-A01");
        Plan after = plan;
        RenameRequest request;
        request.naming.racks = Naming().racks;
        applyNaming(after, request);
        QVERIFY(after.racks == plan.racks);
        request.naming.racks = "{room}.{row}{position}";
        applyNaming(after, request);
        QCOMPARE(after.racks[west].name, "West.A1");
        renameRacksByPattern(after, {east}, "{row}{position}");
        QCOMPARE(after.racks[east].name, "A1");
    }

    void anUpdatedRackTypeIsTriedInItsOwnRoom()
    {
        Plan plan = designed(twoRooms());
        Catalog newer = builtInCatalog();
        newer.racks["rack-48u"].maxLoadKg = 1234;
        QCOMPARE(errorOf([&] { updateTypes(plan, newer); }), QString());
        QCOMPARE(plan.types.rack("rack-48u").maxLoadKg, 1234.0);
    }

    void manyDevicesStayInTheRoomWhereTheyStart()
    {
        for (const char *start : {"East-A01", "West-A01"}) {
            Plan plan = designed(twoRooms());
            const RackId rack = findByName(plan.racks, start);
            const int racks = plan.racks.size();
            for (const DeviceId id : addManyDevices(plan, builtInCatalog(), "server-1u", 300, rack))
                QCOMPARE(plan.racks[plan.devices()[id].place.rack].room, plan.racks[rack].room);
            QVERIFY(plan.racks.size() > racks);
        }
    }

    void theSameSpotInAnotherRoomIsAMove()
    {
        Plan before = designed(twoRooms());
        const RackId rack = findByName(before.racks, "East-A01");
        before.racks.edit(rack).status = Status::Installed;
        Plan after = before;
        after.racks.edit(rack).room = findRoom(after, "West");
        QCOMPARE(disturbanceBetween(before, after).racks, 1);
    }

    void aLongerPathwayLengthensOnlyTheCablesInIt()
    {
        const Plan before = designed(twoRooms());
        Plan plan = before;
        Pathway pathway = *plan.pathways.begin();
        pathway.length = Length::m(70);
        setPathway(plan, pathway);
        settle(before, plan, builtInCatalog());
        for (const Link &link : plan.links()) {
            const Cable &cable = plan.cables[link.cable];
            QCOMPARE((cable.run - before.cables[link.cable].run).meters(),
                     crossingLinks(plan).contains(link) ? 30.0 : 0.0);
            QVERIFY(cable.length >= cable.run);
        }
        const QList<RunTerm> terms = explainRun(plan, crossingLinks(plan).first().cable);
        QCOMPARE(std::ranges::find(terms, "Pathways between rooms", &RunTerm::what)->length.meters(), 70.0);
        VERIFY_CONTAINS(currentBriefText(plan), "70 m");
    }

    void cablesPassThroughARoomOnTheWay()
    {
        const Plan direct = designed(twoRooms());
        const Plan plan = designed(
            twoRooms({})
                .replace("rooms: [{name: East},", "rooms: [{name: East}, {name: Hall},")
                .replace("pathways: []",
                         "pathways: [{between: [East, Hall], length: 15}, {between: [West, Hall], length: 25}]"));
        QCOMPARE(cablingOf(plan), cablingOf(direct));
    }

    void badRoomsAreRefused()
    {
        const auto refusalOf = [](const QString &yaml) { return errorOf([&] { designed(yaml); }); };
        VERIFY_CONTAINS(refusalOf(twoRooms({})), "No pathway joins the rooms");
        VERIFY_CONTAINS(refusalOf(twoRooms().replace("room: west", "room: Westt")), "no room \"Westt\"");
        VERIFY_CONTAINS(refusalOf(twoRooms().replace("[East, West]", "[East, East]")), "two different rooms");
        VERIFY_CONTAINS(refusalOf(twoRooms().replace("{name: West,", "{name: east,")), "given twice");
        VERIFY_CONTAINS(refusalOf(twoRooms() + "\nroom: {rack: rack-48u}"), "both room and rooms");
        Plan plan = designed(twoRooms());
        VERIFY_CONTAINS(errorOf([&] { designed(twoRooms().replace("room: west", "room: East"), plan); }),
                        "w01 is in West");
        VERIFY_CONTAINS(errorOf([&] { removeRoom(plan, findRoom(plan, "West")); }), "West holds");
        VERIFY_CONTAINS(errorOf([&] { removePathway(plan, plan.pathways.begin()->id); }), "No pathway would join");
    }

    void theFileKeepsEveryFactOfTheFloor()
    {
        Plan plan = designed(twoRooms());
        const RoomId west = findRoom(plan, "West");
        Room &room = plan.rooms.edit(west);
        room.outline = parseOutline("-2 -2; 9 -2; 9 7.5; -2 7.5");
        room.aisles = {Length::m(1.8), Length::m(1.1)};
        room.floorLoad = 1200;
        room.power.colors = QStringList{"gray", "pink"};
        plan.pathways.edit(plan.pathways.begin()->id).b.entry = parsePoint("9 3");
        plan.obstacles.add(
            {.name = "Door", .room = west, .kind = ObstacleKind::Door, .height = Length::m(2), .rotation = 90});
        plan.trays.add(
            {.to = parsePoint("3 0"), .room = west, .height = Length::m(-0.5), .use = TrayUse::Fiber, .name = "Duct"});
        savePlan(plan, "rooms.rackweave");
        QVERIFY(loadPlan("rooms.rackweave") == plan);
    }

    void papersKnowTheRoom()
    {
        const Plan plan = designed(twoRooms());
        QVERIFY(findByName(plan.racks, "West-A01"));
        const QList<Label> labels =
            cableLabels(plan, crossingLinks(plan).first().cable, LabelTemplate("{room} to {to_room}"));
        QCOMPARE(labels.first().text() + labels.last().text(), (QStringList{"West to East", "East to West"}));
        const Bill bill = makeBill(plan);
        QStringList names;
        Cents sum = 0;
        for (const Subtotal &subtotal : subtotalsOf(plan, bill, BillGrouping::Room)) {
            names.append(subtotal.name);
            sum += subtotal.cost.priced;
        }
        QCOMPARE(names.first(2), (QStringList{"East", "West"}));
        QCOMPARE(sum, bill.total().priced);
    }

    void theOptimizerKeepsEverythingInItsRoom()
    {
        savePlan(designed(twoRooms()), "before.rackweave");
        QCOMPARE(runCli({"optimize", "before.rackweave", "--for", "length", "-o", "after.rackweave"}).status, 0);
        const Plan before = loadPlan("before.rackweave");
        const Plan after = loadPlan("after.rackweave");
        for (const Device &device : before.devices())
            QCOMPARE(roomOf(after, device.id), roomOf(before, device.id));
    }

    void autoRouteAddsRacksLikeThoseOfTheirRoom()
    {
        Plan plan = designed("rooms: [{name: East, rack_power_kw: 7, racks_per_row: 2},\n"
                             "        {name: West, rack: rack-48u, rack_power_kw: 40}]\n"
                             "pathways: [{between: [East, West], length: 20 m}]\n"
                             "hosts: [{names: 'e[001-200]'}, {names: 'w[01-04]', room: West}]\n"
                             "fabrics: [{name: ib, switch: mellanox-sb7800, blocking: 8}]");
        const int racks = plan.racks.size();
        autoRoute(plan, builtInCatalog(), {.addMissing = true});
        QVERIFY(plan.racks.size() > racks);
        for (const RackId id : racksIn(plan, firstRoom)) {
            QCOMPARE(plan.racks[id].type, "rack-42u");
            QCOMPARE(plan.racks[id].powerLimitW, 7'000);
            QVERIFY(plan.racks[id].center.x < Length::m(1));
        }
    }

    void railLeavesTakeTheBestRackInEveryRoom()
    {
        const Plan plan =
            designed("rooms: [{name: East}, {name: West}]\n"
                     "pathways: [{between: [East, West], length: 20 m}]\n"
                     "hosts: [{names: 'e[01-36]', per_rack: 3}, {names: 'w[01-36]', room: West, per_rack: 3}]\n"
                     "fabrics: [{name: ib, switch: mellanox-sb7800, links_per_host: 2, rails: true, medium: optical}]");
        TrayGraph trays(plan);
        for (const Device &leaf : devicesWithRole(plan, Role::Leaf)) {
            QList<Device> peers;
            for (const LinkId id : plan.linksOf(leaf.id))
                peers.append(plan.devices()[plan.links()[id].farFrom(leaf.id).device]);
            const auto totalFrom = [&](RackId rack) {
                Length total;
                for (const Device &peer : std::as_const(peers))
                    total += trays.distance(peer.place.rack, rack).value_or(Length{});
                return total;
            };
            for (const Device &peer : std::as_const(peers))
                QVERIFY(peer.role != Role::Host || totalFrom(leaf.place.rack) <= totalFrom(peer.place.rack));
        }
    }
};

RACKWEAVE_TEST(RoomsTest)

} // namespace rackweave::testing

#include "roomstest.moc"
