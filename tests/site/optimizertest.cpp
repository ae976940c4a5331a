#include "model/search/optimizer/optimizer.h"
#include "model/analysis/checks.h"
#include "model/changes/plandiff.h"
#include "model/edits/deviceedits.h"
#include "model/edits/rackedits.h"
#include "model/plan/geometry.h"
#include "model/plan/validate.h"
#include "tests/site/siteplans.h"

#include <QRandomGenerator>

#include <thread>

namespace rackweave::testing {

class OptimizerTest : public QObject {
    Q_OBJECT

    /// Twelve switches in a ring, each in a rack of its own, with the racks shuffled.
    Plan m_ring;

    static Plan shuffled(Plan plan, quint32 seed)
    {
        QRandomGenerator dice(seed);
        QList<RackId> others = plan.racks.ids();
        QMap<RackId, FloorPosition> moves;
        for (const Rack &rack : plan.racks) {
            const Rack &other = plan.racks[others.takeAt(dice.bounded(int(others.size())))];
            moves.insert(rack.id, {other.center, other.rotation});
        }
        moveRacks(plan, builtInCatalog(), moves);
        return plan;
    }

    static Optimized optimized(const Plan &plan, OptimizerGoal goal = OptimizerGoal::Length, quint64 seed = 1)
    {
        return optimizePlan(plan, builtInCatalog(), {.goal = goal, .seed = seed, .effort = 5});
    }

private slots:
    void initTestCase()
    {
        m_ring = shuffled(designed("room: {racks_per_row: 12}\n"
                                   "hosts: [{names: 'n[01-48]', per_rack: 4}]\n"
                                   "fabrics: [{name: ib, switch: mellanox-sb7800, topology: ring, switches: 12}]"),
                          7);
    }

    void aRingInARowGetsItsShortestTour()
    {
        const Plan plan = optimizePlan(m_ring, builtInCatalog(), {.effort = 30, .moveGear = false}).plan;
        qint64 tour = 0;
        for (const Link &link : plan.links()) {
            tour += std::abs(plan.racks[plan.devices()[link.a.device].place.rack].center.x.um
                             - plan.racks[plan.devices()[link.b.device].place.rack].center.x.um);
        }
        // Out along the row and back.
        QCOMPARE(tour, 2 * 11 * Length::mm(600).um);
    }

    void switchesStayWhereTheBriefOrTheirNamesPutThem()
    {
        const auto movedSwitches = [](const QString &naming, const QString &keys) {
            const Plan plan = shuffled(designed(naming
                                                + "hosts: [{names: 'n[001-108]', per_rack: 12}]\n"
                                                  "fabrics: [{name: ib, switch: mellanox-sb7800"
                                                + keys + "}]"),
                                       3);
            const Plan after = optimizePlan(plan, builtInCatalog(), {.effort = 20}).plan;
            return std::ranges::count_if(plan.devices(), [&](const Device &device) {
                const RackId rack = after.devices()[device.id].place.rack;
                const bool isRenamed = after.racks[rack].name != plan.racks[rack].name;
                return device.fabric && (rack != device.place.rack || (isRenamed && !naming.isEmpty()));
            });
        };
        QVERIFY(movedSwitches({}, {}) > 0);
        QCOMPARE(movedSwitches({}, ", leaves_in: network-racks"), 0);
        QCOMPARE(movedSwitches("naming: {leaves: '{rack}-leaf{n}', spines: '{rack}-spine{n}'}\n", {}), 0);
    }

    void costFallsAndTheFiguresAreThePlans()
    {
        const Optimized result = optimized(m_ring, OptimizerGoal::Cost);
        QVERIFY(result.after.price < result.before.price);
        QVERIFY(result.after.optical < result.before.optical);
        QVERIFY(result.before == cablingFiguresOf(m_ring));
        QVERIFY(result.after == cablingFiguresOf(result.plan));
    }

    void retiredCableIdsAreNamed()
    {
        const Plan plan = designed("hosts: [{names: 'n[001-200]'}]\n"
                                   "fabrics: [{name: ib, switch: nvidia-qm9700, host_speed: 200, blocking: 2}]");
        const Plan after = optimized(plan, OptimizerGoal::Cost).plan;
        const QStringList retired = namesIn(plan.cables, diffPlans(plan, after).cables.removed);
        QVERIFY(!retired.isEmpty());
        VERIFY_CONTAINS(cableIdRemark(plan, after), QString::number(retired.size()) + " cable id");
        VERIFY_CONTAINS(cableIdRemark(plan, after), retired.first());
        QCOMPARE(cableIdRemark(plan, plan), QString());
    }

    void aSeedRepeats()
    {
        QVERIFY(optimized(m_ring, OptimizerGoal::Length, 5).plan == optimized(m_ring, OptimizerGoal::Length, 5).plan);
    }

    void whatIsBoughtStays()
    {
        for (const Status status : {Status::Existing, Status::Ordered, Status::Installed}) {
            const Plan plan = marked(m_ring, status);
            QVERIFY(optimized(plan).plan == plan);
        }
    }

    void itCanBeStoppedMidway()
    {
        const Progress progress;
        const std::jthread watcher([&] {
            while (progress.fraction() <= 0)
                std::this_thread::yield();
            progress.cancel();
        });
        const Optimized result = optimizePlan(m_ring, builtInCatalog(), {.effort = 1'000}, progress);
        QVERIFY(result.stoppedEarly);
        QVERIFY(result.after.run < result.before.run);
        validatePlan(result.plan);
    }

    void anEmptyPlanComesBack() { QVERIFY(optimized({}).plan == Plan()); }

    void itKeepsEveryPromise_data()
    {
        QTest::addColumn<QString>("brief");
        QTest::addColumn<int>("seed");
        const QList<std::pair<const char *, QString>> briefs{
            {"tree", edrBrief(100, "blocking: '2:1'")},
            {"power",
             "room: {rack_power_kw: 9}\nhosts: [{names: 'n[01-60]'}]\n"
             "fabrics: [{name: ib, switch: mellanox-sb7800}]"},
            {"splitters",
             "hosts: [{names: 'n[001-120]', type: server-2u4n, per_rack: 40}]\n"
             "fabrics: [{name: ib, switch: nvidia-qm8700, host_speed: 100, blocking: '2:1'},"
             " {name: mgmt, switch: nvidia-sn2201, role: management}]"},
            {"panels",
             "hosts: [{names: 'g[1-8]', type: nvidia-dgx-h100, per_rack: 2}]\n"
             "fabrics: [{name: ib, switch: nvidia-qm9700, links_per_host: 4, rails: true, medium: optical,"
             " patch_panels: true}]"},
            {"standing racks",
             "room: {racks: [{name: X, row: 1, position: 1, occupied: 30-42},"
             " {name: Y, row: 1, position: 9}, {name: Z, row: 3, position: 2, occupied: 1-9}]}\n"
             "hosts: [{names: 'a[01-20]', racks: X}, {names: 'b[01-25]', racks: Z}]\n"
             "fabrics: [{name: ib, switch: mellanox-sb7800}]"}};
        for (const auto &[name, brief] : briefs) {
            for (const int seed : {1, 2})
                QTest::addRow("%s %d", name, seed) << brief << seed;
        }
    }

    void itKeepsEveryPromise()
    {
        QFETCH(QString, brief);
        QFETCH(int, seed);
        Plan before = designed(brief);
        QRandomGenerator dice(seed);
        for (const DeviceId id : before.devices().ids()) {
            Device device = before.devices()[id];
            device.pinned = dice.bounded(isSwitch(device.role) ? 4 : 60) == 0;
            before.updateDevice(device);
        }
        for (const CableId id : before.cables.ids())
            before.cables.edit(id).pinned = dice.bounded(20) == 0;
        const OptimizerGoal goal = seed == 1 ? OptimizerGoal::Length : OptimizerGoal::Cost;
        const Optimized result = optimized(before, goal, seed);
        const Plan &after = result.plan;

        validatePlan(after);
        QCOMPARE(whoIsLinked(after), whoIsLinked(before));
        QVERIFY(goal == OptimizerGoal::Cost
                    ? result.after.price <= result.before.price
                    : result.after.run <= result.before.run && result.after.stock <= result.before.stock);
        QCOMPARE(countFindings(checkPlan(after, builtInCatalog()), Severity::Error), 0);
        for (const Device &was : before.devices()) {
            const Placement &place = after.devices()[was.id].place;
            QVERIFY(!was.tiedToRack || place.rack == was.place.rack);
            QVERIFY(!was.pinned
                    || (place == was.place && after.racks[place.rack].center == before.racks[place.rack].center));
        }
        for (const Link &was : before.links()) {
            const Link &is = after.links()[was.id];
            QVERIFY(!before.cables[was.cable].pinned || (is.a == was.a && is.b == was.b));
        }
        for (const Rack &rack : after.racks) {
            QVERIFY(rack.powerLimitW == 0 || loadOf(after, rack.id).powerW <= rack.powerLimitW);
            QVERIFY(isFree(rack) || rack == before.racks[rack.id]);
        }
    }
};

RACKWEAVE_TEST(OptimizerTest)

} // namespace rackweave::testing

#include "optimizertest.moc"
