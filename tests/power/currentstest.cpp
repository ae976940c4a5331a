#include "tests/power/powerplans.h"

#include "model/catalog/catalogcheck.h"
#include "model/catalog/catalogfile.h"
#include "model/edits/bulkedits.h"
#include "model/edits/cordedits.h"
#include "model/edits/deviceedits.h"
#include "model/power/sockets.h"

namespace rackweave::testing {

/// The arithmetic and the findings, on racks that are plugged by hand.
class CurrentsTest : public QObject {
    Q_OBJECT

    /// Hosts h0 and on from U1 up, and PDUs a, b and so on, left and right in turn.
    static Plan rackWith(const QString &pdu, int pdus, const QString &host, int hosts)
    {
        return edited({}, [&](Plan &plan) {
            const Catalog &catalog = catalogWithLoad();
            const RackId rack = addRackRow(plan, catalog, "rack-42u", 1).first();
            for (int index = 0; index < pdus; ++index)
                addDevice(plan, catalog, pdu, {rack, 0, Face::Rear, index + 1}, QChar('a' + index));
            for (int index = 0; index < hosts; ++index)
                addDevice(plan, catalog, host, {rack, index * catalog.device(host).halfUnits},
                          'h' + QString::number(index));
        });
    }

    /// Each is like "h0 1 a 7": a device, its inlet, a PDU and its outlet.
    static Plan plugged(const Plan &rack, const QStringList &cords)
    {
        return edited(rack, [&](Plan &plan) {
            for (const QString &cord : cords) {
                const QStringList words = cord.split(' ');
                plugCord(plan, catalogWithLoad(), named(plan, words[0]), words[1].toInt() - 1, named(plan, words[2]),
                         words[3].toInt() - 1);
            }
        });
    }

    static QString currents(const Plan &plan, const QString &pdu, int outage = allFeedsUp)
    {
        QStringList all;
        for (const CircuitLoad &circuit : circuitLoads(plan, named(plan, pdu)))
            all << circuit.name + '=' + QString::number(circuit.amps[outage], 'f', 1);
        return all.join(' ');
    }

private slots:
    void twoBanksOverloadTheLineThatTheyShare()
    {
        const Plan rack = rackWith("pdu-208v-30a", 1, "load", 6);
        const Plan two = plugged(rack, {"h0 1 a 1", "h1 1 a 2", "h2 1 a 3", "h3 1 a 15", "h4 1 a 16", "h5 1 a 17"});
        QCOMPARE(currents(two, "a"), "L1=14.9 L2=25.7 L3=14.9 B1=14.9 B2=14.9 B3=0.0");
        QVERIFY(findingCodes(two).contains("circuit-overload") && findingCodes(two).contains("phase-imbalance"));
        const Plan three = plugged(rack, {"h0 1 a 1", "h1 1 a 2", "h2 1 a 15", "h3 1 a 16", "h4 1 a 29", "h5 1 a 30"});
        QCOMPARE(currents(three, "a"), "L1=17.2 L2=17.2 L3=17.2 B1=9.9 B2=9.9 B3=9.9");
        QVERIFY(!findingCodes(three).contains("circuit-overload") && !findingCodes(three).contains("phase-imbalance"));
    }

    void wyeAndOnePhase()
    {
        QCOMPARE(currents(plugged(rackWith("pdu-400v-16a", 1, "load", 2), {"h0 1 a 1", "h1 1 a 29"}), "a"),
                 "L1=4.5 L2=0.0 L3=4.5 B1=4.5 B2=0.0 B3=4.5");
        QCOMPARE(currents(plugged(rackWith("pdu-208v-30a-1ph", 1, "load", 2), {"h0 1 a 1", "h1 1 a 22"}), "a"),
                 "L1=9.9 B1=5.0 B2=5.0");
    }

    void capacitiesAreThePublishedOnes()
    {
        const auto kilowatts = [](const char *key) { return qRound(capacityWatts(builtInCatalog().device(key).pdu)); };
        QCOMPARE(kilowatts("pdu-208v-30a"), 8646);
        QCOMPARE(kilowatts("pdu-208v-60a"), 17293);
        QCOMPARE(kilowatts("apc-ap8868"), 9984);
    }

    void anOverloadThatOnlyAnOutageBringsIsFound()
    {
        QStringList cords;
        for (int host = 0; host < 6; ++host)
            cords << QString("h%1 1 a %2").arg(host).arg(host + 1) << QString("h%1 2 b %2").arg(host).arg(host + 1);
        const Plan plan = plugged(rackWith("pdu-230v-16a", 2, "server-1u", 6), cords);
        QCOMPARE(currents(plan, "a"), "L1=9.1 B1=9.1");
        QCOMPARE(currents(plan, "a", 1), "L1=18.3 B1=18.3");
        QCOMPARE(currents(plan, "a", 0), "L1=0.0 B1=0.0");
        QVERIFY(findingCodes(plan).contains("circuit-overload"));
        QVERIFY(!findingCodes(edited(plan, [](Plan &each) {
                     each.rooms.edit(firstRoom).power.loadPercent = 80;
                 })).contains("circuit-overload"));
    }

    void suppliesAreChecked()
    {
        const Plan rack = rackWith("pdu-230v-32a", 2, "server-1u", 1);
        const auto powerCodes = [&](const QStringList &cords) {
            QStringList codes = findingCodes(plugged(rack, cords));
            codes.removeIf(
                [&](const QString &code) { return findingCodes(rack).contains(code) && code != "inlet-not-plugged"; });
            codes.sort();
            return codes.join(' ');
        };
        QCOMPARE(powerCodes({"h0 1 a 1", "h0 2 b 1"}), "");
        QCOMPARE(powerCodes({"h0 1 a 1"}), "inlet-not-plugged power-not-redundant");
        QCOMPARE(powerCodes({"h0 1 a 1", "h0 2 a 2"}), "cords-on-one-feed power-not-redundant");
        const Plan one = plugged(rack, {"h0 1 a 1", "h0 2 a 2"});
        QCOMPARE(supplyOf(one, one.devices()[named(one, "h0")], 0), Supply::Dark);
        QCOMPARE(supplyOf(one, one.devices()[named(one, "h0")], 1), Supply::Enough);
    }

    void aCordIsMeasuredAndColored()
    {
        const Plan plan = plugged(rackWith("pdu-230v-32a", 2, "server-1u", 1), {"h0 1 a 1", "h0 2 b 42"});
        const Cord &near = plan.cords()[cordInInlet(plan, named(plan, "h0"), 0)];
        const Cord &far = plan.cords()[cordInInlet(plan, named(plan, "h0"), 1)];
        QCOMPARE(near.part, "cord-c14-c13-1m-red");
        // Outlet 42 is a C19 near the top, on the side away from the supplies.
        QCOMPARE(far.part, "cord-c20-c13-2.5m-blue");
        Length sum;
        const QList<RunTerm> terms = explainCord(plan, far);
        for (const RunTerm &term : terms.first(terms.size() - 2))
            sum += term.length;
        QCOMPARE(sum, far.run);
        const Plan chosen =
            edited(plan, [&](Plan &each) { overrideCordPart(each, builtInCatalog(), far.id, near.part); });
        QVERIFY(findingCodes(chosen).contains("cord-too-short"));
    }

    void theImpossibleIsRefused()
    {
        const Plan rack = plugged(rackWith("pdu-230v-32a", 1, "server-4u", 2), {"h0 1 a 19"});
        VERIFY_CONTAINS(errorOf([&] { plugged(rack, {"h1 1 a 19"}); }), "already feeds h0 PSU1");
        VERIFY_CONTAINS(errorOf([&] { plugged(rack, {"h1 1 a 1"}); }), "joins a C20 inlet to a C13 outlet");
        VERIFY_CONTAINS(errorOf([&] { plugged(rack, {"h1 5 a 20"}); }), "no inlet 5");
        VERIFY_CONTAINS(errorOf([&] { plugged(rack, {"h1 1 a 43"}); }), "no outlet 43");
        VERIFY_CONTAINS(errorOf([&] { plugged(rack, {"h1 1 h0 1"}); }), "not a PDU");
    }

    void typesSurviveTheirYamlAndBadOnesAreRefused()
    {
        const Catalog again = parseCatalog(catalogToYaml(builtInCatalog()), "copy");
        QCOMPARE(again.cords, builtInCatalog().cords);
        QCOMPARE(again.device("apc-ap8841"), builtInCatalog().device("apc-ap8841"));
        QCOMPARE(again.device("apc-ap8841").pdu.outlet(7).form, "c19");
        const auto refusal = [](const QString &keys) {
            return errorOf([&] {
                const Catalog own = parseCatalog("devices: [{id: p, kind: pdu, units: 0, " + keys + "}]", "own");
                checkCatalog(own, own);
            });
        };
        QCOMPARE(
            refusal("input: {volts: 208, amps: 30, phases: 3}, banks: [{phase: l1-l3, outlets: 'c13: 2, c19: 1'}]"),
            "");
        VERIFY_CONTAINS(refusal("banks: [{outlets: {c13: 2}}]"), "its input");
        VERIFY_CONTAINS(refusal("input: {volts: 230, amps: 16}"), "outlets");
        VERIFY_CONTAINS(refusal("input: {volts: 230, amps: 16}, banks: [{outlets: 12}]"), "like {c13");
        VERIFY_CONTAINS(
            refusal("input: {volts: 230, amps: 16}, banks: [{outlets: {c13: 2}}, {phase: L2, outlets: {c13: 2}}]"),
            "phases: 3");
    }

    void anAdapterChangesItsRacksPower()
    {
        Plan before = designed(poweredBrief(4, "pdu: pdu-400v-32a"));
        before.types.devices["hca-edr"].powerW = 20;
        const Device host = before.devices()[named(before, "n001")];
        Plan after = before;
        after.adapters.keepFirst(host.id, 0);
        QVERIFY(nameplateWatts(after, host) < nameplateWatts(before, host));
        QVERIFY(racksWithChangedPower(before, after).contains(host.place.rack));
    }
};

RACKWEAVE_TEST(CurrentsTest)

} // namespace rackweave::testing

#include "currentstest.moc"
