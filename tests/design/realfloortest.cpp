#include "model/analysis/checks.h"
#include "model/cabling/runs.h"
#include "model/catalog/catalogfile.h"
#include "model/edits/rackedits.h"
#include "model/edits/roomedits.h"
#include "model/edits/settle.h"
#include "model/plan/lookup.h"
#include "model/plan/roomfloor.h"
#include "model/plan/rooms.h"
#include "tests/design/planaudit.h"
#include "tests/support/testing.h"
#include <QRandomGenerator>

namespace rackweave::testing {

class RealFloorTest : public QObject {
    Q_OBJECT

    static QString brief(int racks, const QString &roomKeys = {})
    {
        return simpleBrief(2 * racks, "switch: nvidia-qm8700, medium: optical", "per_rack: 2", roomKeys);
    }

    static QStringList floorCodes(const Plan &plan)
    {
        QStringList codes;
        for (const Finding &finding : checkPlan(plan, builtInCatalog())) {
            if (QStringList{"tray-through-obstacle", "no-clearance", "off-tray", "floor-over-load"}.contains(
                    finding.code))
                codes.append(finding.code);
        }
        return codes;
    }

    static void edit(Plan &plan, const std::function<void()> &change)
    {
        const Plan before = plan;
        change();
        settle(before, plan, builtInCatalog());
    }

    static const Cable &longestCable(const Plan &plan)
    {
        return *std::max_element(plan.cables.begin(), plan.cables.end(),
                                 [](const Cable &a, const Cable &b) { return a.run < b.run; });
    }

    /// Two racks whose drop points are at (0.3, y) and (6.3, y), without trays.
    static Plan twoRacksApart(const QString &fabric = "switch: nvidia-qm8700, medium: optical")
    {
        Plan plan = designed(simpleBrief(2, fabric, "per_rack: 1"));
        const Rack last = plan.racks[plan.racks.ids().last()];
        moveRacks(plan, builtInCatalog(), {{last.id, FloorPosition{Point{Length::m(6.3), last.center.y}}}});
        return plan;
    }

private slots:
    void badOutlinesAreRefused()
    {
        const auto refusalOf = [](const char *text) { return errorOf([&] { parseOutline(text); }); };
        VERIFY_CONTAINS(refusalOf("0 0; 9 9; 9 0; 0 9"), "crosses itself");
        VERIFY_CONTAINS(refusalOf("0 0; 4 0; 9 0"), "doubles back");
        VERIFY_CONTAINS(refusalOf("0 0; 9 9"), "from 3 to");
        VERIFY_CONTAINS(refusalOf("0 0; 9; 3 3"), "not a point");
        QCOMPARE(outlineText(parseOutline("0,0; 9, 0; 9 4,5; 0 0;")), "0 0; 9 0; 9 4.5");
        const QList<Point> inFeet = parseOutline("0 0; 30 0; 30 -12.5", LengthUnit::Feet);
        QCOMPARE(outlineText(inFeet), "0 0; 9.144 0; 9.144 -3.81");
        QCOMPARE(outlineText(inFeet, LengthUnit::Feet), "0 0; 30 0; 30 -12.5");
        const QList<Point> inMeters = parseOutline("0 0; 9.001 0; 7 4.3");
        QVERIFY(parseOutline(outlineText(inMeters, LengthUnit::Feet), LengthUnit::Feet) == inMeters);
        Plan plan = designed(brief(4));
        const Plan before = plan;
        VERIFY_CONTAINS(errorOf([&] { setOutline(plan, firstRoom, parseOutline("-1 -1; 1.5 -1; 1.5 3; -1 3")); }),
                        "A03");
        QVERIFY(plan == before);
    }

    void aFullRoomSaysHowManyRacksDoNotFit()
    {
        // One row of five, between walkways of 0.9 m.
        const QString room = "outline: 0 0; 4.8 0; 4.8 3.6; 0 3.6";
        QCOMPARE(designed(brief(5, room)).racks.size(), 5);
        VERIFY_CONTAINS(errorOf([&] { designed(brief(8, room)); }), "no place for 3 more rack");
    }

    void rowsKeepTheAislesThatAreSet()
    {
        const Plan plan = designed(brief(3, "racks_per_row: 1, cold_aisle: 2 m, hot_aisle: 1.5 m"));
        const auto y = [&](const char *rack) { return plan.racks[findByName(plan.racks, rack)].center.y; };
        const Length depth = plan.typeOf(*plan.racks.begin()).depth;
        QCOMPARE((y("B01") - y("A01") - depth).meters(), 1.5);
        QCOMPARE((y("C01") - y("B01") - depth).meters(), 2.0);
    }

    void racksAndTraysKeepClearOfWallsAndColumns()
    {
        const QStringList outlines{"0 0; 7 0; 7 7; 15 7; 15 15; 0 15", "8 0; 15 0; 15 15; 0 15; 0 8; 8 8",
                                   "0 0; 5 0; 5 9; 10 9; 10 0; 15 0; 15 15; 0 15", "7 -2; 17 8; 7 18; -3 8"};
        for (int seed = 0; seed < 16; ++seed) {
            QRandomGenerator dice(seed);
            Plan floor;
            setOutline(floor, firstRoom, parseOutline(outlines.at(seed % 4)));
            for (int column = 0; column < 6; ++column)
                addObstacle(floor,
                            {.center = Point{Length::mm(50 * dice.bounded(300)), Length::mm(50 * dice.bounded(300))}});
            const Plan plan = designed(brief(12), floor);
            const Plan grown = designed(brief(17), plan);
            for (const Plan &each : {plan, grown}) {
                const QString faults = faultsOf(each) + floorCodes(each).join(' ');
                QVERIFY2(faults.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(faults)));
                for (const Rack &rack : each.racks)
                    QVERIFY(!RoomFloor(each, firstRoom).hindersRack(footprintOf(each, rack)));
            }
        }
    }

    void automaticTraysGoAroundAColumnAndOverACoolingUnit()
    {
        Plan plan = twoRacksApart();
        const Length straight = longestCable(plan).run;
        ObstacleId column;
        edit(plan, [&] { column = addObstacle(plan, {.center = Point{Length::m(3), plan.trays.begin()->from.y}}); });
        QCOMPARE((longestCable(plan).run - straight).meters(), 2 * (0.3 + 0.35));
        QCOMPARE(floorCodes(plan), QStringList());
        edit(plan, [&] { plan.obstacles.edit(column).height = Length::m(2); });
        QCOMPARE(longestCable(plan).run.meters(), straight.meters());
    }

    void runsClimbBetweenTrays()
    {
        Plan plan = twoRacksApart();
        const Length level = longestCable(plan).run;
        const Tray whole = *plan.trays.begin();
        const auto at = [&](double x) { return Point{Length::m(x), whole.from.y}; };
        removeTrays(plan, builtInCatalog(), plan.trays.ids());
        addTray(plan, builtInCatalog(), whole.from, at(2));
        const TrayId middle = addTray(plan, builtInCatalog(), at(2), at(4));
        addTray(plan, builtInCatalog(), at(4), whole.to);
        edit(plan, [&] { plan.trays.edit(middle).height = trayHeightOf(plan) + Length::m(0.5); });
        QCOMPARE((longestCable(plan).run - level).meters(), 1.0);
        edit(plan, [&] { plan.trays.edit(middle).height = Length::m(-0.4); });
        QCOMPARE((longestCable(plan).run - level).meters(), ((trayHeightOf(plan) + Length::m(0.4)) * 2).meters());
    }

    void eachMediumTakesItsOwnTrays()
    {
        for (const bool optical : {true, false}) {
            Plan plan = twoRacksApart(optical ? "switch: nvidia-qm8700, medium: optical"
                                              : "switch: nvidia-sn2201, role: management");
            const Length usual = longestCable(plan).run;
            edit(plan, [&] {
                plan.rooms.edit(firstRoom).automaticTrays = false;
                Tray &copper = plan.trays.edit(plan.trays.begin()->id);
                copper.use = TrayUse::Copper;
                plan.trays.add({.from = copper.from,
                                .to = copper.to,
                                .height = trayHeightOf(plan) + Length::m(1),
                                .use = TrayUse::Fiber});
            });
            QCOMPARE((longestCable(plan).run - usual).meters(), optical ? 2.0 : 0.0);
            QVERIFY(longestCable(plan).length >= longestCable(plan).run);
        }
    }

    void noDataCableTakesAPowerTray()
    {
        Plan plan = twoRacksApart();
        const CableId cable = longestCable(plan).id;
        edit(plan, [&] { plan.trays.edit(plan.trays.begin()->id).use = TrayUse::Power; });
        QCOMPARE(plan.cables[cable].run.um, 0);
    }

    void impossibleFloorsAreFound()
    {
        const Plan sound = twoRacksApart();
        const Rack rack = *sound.racks.begin();
        const Tray tray = *sound.trays.begin();
        const auto codesAfter = [&](const std::function<void(Plan &)> &change) {
            Plan plan = sound;
            plan.rooms.edit(firstRoom).automaticTrays = false;
            edit(plan, [&] { change(plan); });
            return floorCodes(plan).join(' ');
        };
        QCOMPARE(floorCodes(sound), QStringList());
        QCOMPARE(codesAfter([&](Plan &plan) {
                     addObstacle(plan, {.center = Point{Length::m(3), tray.from.y}});
                 }),
                 "tray-through-obstacle");
        QCOMPARE(codesAfter([&](Plan &plan) {
                     addObstacle(plan, {.center = Point{rack.center.x, Length::m(-0.3)}});
                 }),
                 "no-clearance");
        QCOMPARE(codesAfter([&](Plan &plan) { plan.racks.edit(rack.id).center.y += Length::m(4); }), "off-tray");
        QCOMPARE(codesAfter([](Plan &plan) { plan.rooms.edit(firstRoom).floorLoad = 100; }), "floor-over-load");
        QCOMPARE(codesAfter([](Plan &plan) { plan.rooms.edit(firstRoom).floorLoad = 1000; }), "");
    }
};

RACKWEAVE_TEST(RealFloorTest)

} // namespace rackweave::testing

#include "realfloortest.moc"
