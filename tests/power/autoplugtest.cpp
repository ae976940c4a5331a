#include "tests/power/powerplans.h"

#include "model/catalog/catalogfile.h"
#include "model/changes/substitution.h"
#include "model/design/brieffile.h"
#include "model/design/design.h"
#include "model/design/designremarks.h"
#include "model/design/planbrief.h"
#include "model/edits/bulkedits.h"
#include "model/edits/cordedits.h"
#include "model/edits/deviceedits.h"
#include "model/edits/marking.h"
#include "model/plan/geometry.h"
#include "model/reports/bill.h"
#include "model/search/optimizer/optimizer.h"

namespace rackweave::testing {

/// Power through design, growth and the edits.
class AutoPlugTest : public QObject {
    Q_OBJECT

    static Plan marked(const Plan &plan, Status status)
    {
        return edited(plan, [&](Plan &each) { markPlan(each, {.status = status}); });
    }

    static int plannedCords(const Plan &plan)
    {
        int count = 0;
        for (const BillLine &line : makeBill(plan, {{Status::Planned}}).lines)
            count += line.category == BillCategory::PowerCord ? line.quantity : 0;
        return count;
    }

    static Plan moved(const Plan &plan, const QString &device, RackId rack)
    {
        return edited(plan, [&](Plan &each) {
            const DeviceId id = named(each, device);
            moveDevices(each, builtInCatalog(), {{id, *findFreePlace(each, each.typeOf(id), rack)}});
        });
    }

private slots:
    void withoutPowerThereIsNone()
    {
        const Plan plan = designed(poweredBrief(30, {}));
        QVERIFY(!hasPdus(plan) && plan.cords().isEmpty() && plan.types.cords.isEmpty());
    }

    void feedsKeepTheirSidesAndOutletNumbers()
    {
        const Plan plan = designed(poweredBrief(50, "pdu: pdu-400v-32a", "per_rack: 25"));
        QCOMPARE(powerFault(plan, 2), "");
        for (const Device &device : plan.devices()) {
            const QList<CordId> &cords = plan.cordsOf(device.id);
            if (device.role == Role::Pdu)
                QCOMPARE(device.place.slot, device.feed + 1);
            else
                QCOMPARE(plan.cords()[cords.first()].outlet, plan.cords()[cords.last()].outlet);
        }
        const QStringList codes = findingCodes(plan);
        QVERIFY2(codes.filter(QRegularExpression("circuit|phase|power|cord|inlet")).isEmpty(),
                 qPrintable(codes.join(' ')));
        // The lowest server gets the lowest outlet.
        QCOMPARE(plan.cords()[plan.cordsOf(named(plan, "n001")).first()].outlet, 0);
    }

    void racksGetTheFewestPdusThatDo()
    {
        const Plan plan = designed(poweredBrief(25, "pdu: pdu-208v-30a, pdus_per_feed: 3", "per_rack: 20"));
        QCOMPARE(powerFault(plan, 2), "");
        const auto pdusWith = [&](const char *host) {
            return pdusIn(plan, plan.devices()[named(plan, host)].place.rack).size();
        };
        QCOMPARE(pdusWith("n001"), 4);
        QCOMPARE(pdusWith("n025"), 2);
    }

    void pdusThatTakeUnitsFindThem()
    {
        const Plan plan = designed(poweredBrief(20, "pdu: pdu-415v-60a-2u, feeds: 3", "type: server-4u"));
        QCOMPARE(powerFault(plan, 3), "");
        QVERIFY(takesUnits(plan, plan.devices()[pdusIn(plan, plan.racks.begin()->id).first()]));
    }

    void aRefusalNamesTheCircuitAndWhatWouldDo()
    {
        const QString said = errorOf([] { designed(poweredBrief(30, "pdu: pdu-208v-30a", "per_rack: 30")); });
        for (const char *part : {"Circuit ", " A when another feed is lost", "pdus_per_feed: 3", "18 fewer hosts"})
            VERIFY_CONTAINS(said, part);
        VERIFY_CONTAINS(errorOf([] { designed(poweredBrief(20, "pdu: pdu-208v-30a", "per_rack: 20")); }),
                        "such as pdu-208v-60a");
        VERIFY_CONTAINS(errorOf([] { designed(poweredBrief(2, "pdu: pdu-230v-16a-1u", "type: server-4u")); }),
                        "joins a C20 inlet");
        VERIFY_CONTAINS(errorOf([] { designed(poweredBrief(2, "pdu: server-1u")); }),
                        "line 3: pdu: server-1u is not a PDU");
        VERIFY_CONTAINS(errorOf([] { designed(poweredBrief(2, "feeds: 2")); }), "pdu");
    }

    void everyPduJoinsManagement()
    {
        // Full racks leave no power for a management switch, so those get racks and PDUs of their own.
        const Plan plan = designed(poweredBrief(60, "pdu: pdu-208v-30a", "per_rack: 12",
                                                "{name: oob, switch: nvidia-sn2201, role: management}"));
        QCOMPARE(powerFault(plan, 2), "");
        for (const Device &device : plan.devices())
            QVERIFY2(device.role != Role::Pdu || plan.linksOf(device.id).size() == 1, qPrintable(device.name));
        QVERIFY(designed(briefToYaml(briefOf(plan)), plan).cords() == plan.cords());
    }

    void growthLeavesCordsAndAnotherSpecReplacesPlannedOnes()
    {
        const Plan first = designed(poweredBrief(15, "pdu: pdu-400v-32a"));
        const Plan grown = designed(poweredBrief(40, "pdu: pdu-400v-32a"), first);
        QCOMPARE(powerFault(grown, 2), "");
        QVERIFY(cordFacts(grown).contains(cordFacts(first)));

        const QString larger = poweredBrief(15, "pdu: pdu-400v-63a, feeds: 3");
        const Plan changed = designed(larger, first);
        QCOMPARE(powerFault(changed, 3), "");
        QCOMPARE(changed.devices()[named(changed, "A01-pdu-A1")].type, "pdu-400v-63a");
        const Plan bought = marked(first, Status::Ordered);
        QCOMPARE(cordFacts(designed(larger, bought)), cordFacts(bought));
    }

    void cordsFollowGearAndBoughtOnesAreUsedAgain()
    {
        const Plan plan = marked(designed(poweredBrief(20, "pdu: pdu-400v-32a", "per_rack: 10")), Status::Installed);
        const RackId second = plan.devices()[named(plan, "n020")].place.rack;
        const Plan after = moved(plan, "n001", second);
        QCOMPARE(powerFault(after, 2), "");
        QCOMPARE(after.cordsOf(named(after, "n001")), plan.cordsOf(named(plan, "n001")));
        QCOMPARE(plannedCords(after), after.cordsOf({}).size());

        const Plan without =
            edited(plan, [](Plan &each) { removeDevices(each, builtInCatalog(), {named(each, "n005")}); });
        QCOMPARE(without.cordsOf({}).size(), 2);
        const Plan again = edited(without, [&](Plan &each) {
            const Device old = plan.devices()[named(plan, "n005")];
            addDevice(each, builtInCatalog(), old.type, old.place, "spare");
            planPower(each, builtInCatalog(), {}, PowerSpec(each.rooms[firstRoom].power));
        });
        QCOMPARE(powerFault(again, 2), "");
        QCOMPARE(std::pair(again.cordsOf({}).size(), plannedCords(again)), std::pair(qsizetype(0), 0));
    }

    void aServerThatMovesUpTakesItsCordsToNearOutlets()
    {
        const Plan plan = marked(designed(poweredBrief(4, "pdu: pdu-400v-32a")), Status::Ordered);
        const Plan after = edited(plan, [](Plan &each) {
            const DeviceId id = named(each, "n001");
            Placement place = each.devices()[id].place;
            place.halfUnit = 2 * 35;
            moveDevices(each, builtInCatalog(), {{id, place}});
        });
        QCOMPARE(powerFault(after, 2), "");
        QCOMPARE(plannedCords(after), 0);
    }

    void fillingAChassisOverloadsNothing()
    {
        const auto brief = [](int hosts) { return poweredBrief(hosts, "pdu: apc-ap8868", "type: server-2u4n"); };
        Plan plan = designed(brief(1));
        for (int hosts = 2; hosts <= 24; ++hosts) {
            plan = designed(brief(hosts), plan);
            QCOMPARE(powerFault(plan, 2), "");
        }
    }

    void boughtPdusChangeOnlyWhenReplaced()
    {
        const Plan plan = marked(designed(poweredBrief(4, "pdu: pdu-400v-32a")), Status::Ordered);
        const QString larger = poweredBrief(4, "pdu: pdu-400v-63a");
        const Brief brief = parseBrief(larger, builtInCatalog(), "brief");
        VERIFY_CONTAINS(designRemarks(plan, brief, designed(larger, plan), builtInCatalog()), "keep the PDUs");
        const Plan replaced = edited(plan, [](Plan &each) {
            substituteType(each, builtInCatalog(), {"pdu-400v-32a", "pdu-400v-63a"});
        });
        QCOMPARE(powerFault(replaced, 2), "");
        QCOMPARE(replaced.devices()[named(replaced, "A01-pdu-B1")].type, "pdu-400v-63a");
    }

    void gearThatLeavesItsPdusIsUnplugged()
    {
        Plan plan = designed(poweredBrief(4, "pdu: pdu-400v-32a"));
        plan = edited(plan, [](Plan &each) { addRackRow(each, builtInCatalog(), "rack-42u", 1); });
        const RackId empty{plan.racks.lastId()};
        QVERIFY(moved(plan, "n001", empty).cordsOf(named(plan, "n001")).isEmpty());
        QCOMPARE(moved(plan, "A01-pdu-A1", empty).cords().size(), plan.cords().size() / 2);
    }

    void aCopiedRackHasItsOwnCords()
    {
        const Plan plan = marked(designed(poweredBrief(6, "pdu: pdu-400v-32a")), Status::Installed);
        const Plan copied = edited(plan, [](Plan &each) { copyRacks(each, builtInCatalog(), each.racks.ids()); });
        QCOMPARE(powerFault(copied, 2), "");
        QCOMPARE(plannedCords(copied), plan.cords().size());
        QVERIFY(named(copied, "A02-pdu-B1"));
    }

    void someRacksAloneLeaveTheBriefWithoutPower()
    {
        const Plan bare = designed(poweredBrief(20, {}, "per_rack: 10"));
        const auto plug = [&](const QList<RackId> &racks) {
            return edited(bare, [&](Plan &plan) { planPower(plan, builtInCatalog(), racks, {.pdu = "pdu-400v-32a"}); });
        };
        const Plan one = plug({bare.racks.begin()->id});
        QVERIFY(!one.cords().isEmpty() && pdusIn(one, RackId{one.racks.lastId()}).isEmpty());
        QVERIFY(designed(briefToYaml(briefOf(one)), one).cords() == one.cords());
        VERIFY_CONTAINS(briefToYaml(briefOf(plug({}))), "pdu-400v-32a");
    }

    void theOptimizerOverloadsNothing()
    {
        const Plan plan = designed(poweredBrief(60, "pdu: pdu-208v-30a"));
        const Optimized result = optimizePlan(plan, builtInCatalog(), {.effort = 20});
        QVERIFY(result.after.run < result.before.run);
        QCOMPARE(powerFault(result.plan, 2), "");
    }

    void pdusFollowTheRacksThatTheOptimizerRenames()
    {
        const Plan plan =
            designed("hosts: [{names: 'n[001-144]', per_rack: 12}]\n"
                     "power: {pdu: apc-ap8886}\n"
                     "fabrics: [{name: ib, switch: mellanox-sb7800, topology: kautz, degree: 2, diameter: 3}]");
        const Plan after = optimizePlan(plan, builtInCatalog(), {.effort = 10, .moveGear = false}).plan;
        QVERIFY(after.racks != plan.racks);
        for (const Rack &rack : after.racks)
            QCOMPARE(after.devices()[pdusIn(after, rack.id).first()].name, rack.name + "-pdu-A1");
    }
};

RACKWEAVE_TEST(AutoPlugTest)

} // namespace rackweave::testing

#include "autoplugtest.moc"
