#include "model/core/files.h"
#include "model/exchange/export/fieldfiles.h"
#include "model/exchange/verify/verifyreport.h"
#include "model/plan/lookup.h"
#include "model/plan/ports.h"
#include "model/storage/planfile.h"
#include "tests/exchange/exchanging.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace rackweave::testing {

/// Each test changes a copy of a plan as an installer might, and verifies the plan against that copy's net file.
class VerifyTest : public QObject {
    Q_OBJECT

    Plan m_plan;

    static QString dumpOf(const Plan &built) { return ibsimNetFile(built, requireFabric(built, {})).text; }

    static Verification against(const Plan &plan, const Plan &built, const VerifyScope &scope = {})
    {
        return verifyPlan(plan, discovered(dumpOf(built)), scope);
    }

    static Plan crossed(Plan plan, Link first, Link second)
    {
        std::swap(first.b, second.b);
        plan.updateLink(first);
        plan.updateLink(second);
        return plan;
    }

    static QStringList fixes(const Verification &result)
    {
        QStringList texts;
        for (const FixStep &step : fixSteps(result))
            texts.append(step.text);
        return texts;
    }

    static QString counts(int matched, int miswired = 0, int missing = 0, int unexpected = 0, int degraded = 0)
    {
        return QString("%1 matched, %2 miswired, %3 missing, %4 unexpected, %5 degraded")
            .arg(matched)
            .arg(miswired)
            .arg(missing)
            .arg(unexpected)
            .arg(degraded);
    }

    static Plan listed()
    {
        return accepted(
            importedList("cable,status,speed,a_device,a_port,a_type,a_rack,a_u,b_device,b_port,b_type,b_rack,b_u\n"
                         "C1,ordered,100,n1,hca1,server-1u,A01,1,leaf1,11,SB7800,A01,40\n"
                         "C2,ordered,100,n2,hca1,server-1u,A01,2,leaf1,12,SB7800,A01,40\n"
                         "C3,ordered,100,n3,hca1,server-1u,A01,3,leaf1,13,SB7800,A01,40\n"));
    }

private slots:
    void initTestCase() { m_plan = listed(); }

    void aSwapIsOneStep()
    {
        const Verification result =
            against(m_plan, crossed(m_plan, firstLinkOf(m_plan, "n1"), firstLinkOf(m_plan, "n2")));
        QCOMPARE(verificationSummary(result), counts(1, 2));
        QCOMPARE(fixes(result), QStringList{"Swap C1 and C2 at leaf1 (A01 U40), ports IB1/11 and IB1/12."});
    }

    void aStrayPlugIsMoved()
    {
        Plan built = m_plan;
        Link link = firstLinkOf(built, "n3");
        link.b.cage = 19;
        built.updateLink(link);
        QCOMPARE(fixes(against(m_plan, built)),
                 QStringList{"Move C3 at leaf1 (A01 U40) from port IB1/20 to port IB1/13."});
    }

    void missingAndUnexpectedLinksAreNamed()
    {
        Plan fewer = m_plan;
        fewer.eraseLink(firstLinkOf(fewer, "n2").id);
        QCOMPARE(verificationSummary(against(m_plan, fewer)), counts(2, 0, 1));
        VERIFY_CONTAINS(fixes(against(m_plan, fewer)).first(),
                        "Plug C2 into n2 (A01 U2) port hca1 and leaf1 (A01 U40) port IB1/12.");
        QCOMPARE(verificationSummary(against(fewer, m_plan)), counts(2, 0, 0, 1));
        VERIFY_CONTAINS(fixes(against(fewer, m_plan)).first(), "leaf1 (A01 U40) port IB1/12");
    }

    void narrowAndSlowLinksAreDegraded()
    {
        for (const char *rate : {"1xEDR", "2xEDR", "4xFDR"}) {
            const Verification result = verifyPlan(m_plan, discovered(dumpOf(m_plan).replace("4xEDR", rate)));
            QCOMPARE(verificationSummary(result), counts(0, 0, 0, 0, 3));
            VERIFY_CONTAINS(fixes(result).first(), rate);
        }
    }

    void unitsAreThoseOnTheRack()
    {
        Plan plan = m_plan;
        plan.racks.edit(plan.racks.begin()->id).numberedFromTop = true;
        VERIFY_CONTAINS(fixes(against(plan, crossed(plan, firstLinkOf(plan, "n1"), firstLinkOf(plan, "n2")))).first(),
                        "leaf1 (A01 U3)");
    }

    void flatNumbersBecomeSplitPorts()
    {
        const Plan plan = accepted(importedList("cable,a_device,a_port,a_type,b_device,b_port,b_type\n"
                                                "S1,n1,hca1,server-1u,sw,IB1/7/1,QM8700\n"
                                                "S1,n2,hca1,server-1u,sw,IB1/7/2,QM8700\n"));
        const QString dump = "Switch 81 \"sw\"\n[%1] \"n1\"[1]\n[%2] \"n2\"[1]\n";
        QCOMPARE(verificationSummary(verifyPlan(plan, discovered(dump.arg(13).arg(14)))), counts(2));
        QCOMPARE(fixes(verifyPlan(plan, discovered(dump.arg(14).arg(13)))),
                 QStringList{"Swap the legs of S1 at n1 port hca1 and n2 port hca1."});
        QCOMPARE(fixes(verifyPlan(plan, discovered(dump.arg(15).arg(16)))),
                 QStringList{"Move S1 at sw from port IB1/8 to port IB1/7."});
    }

    void exactlyTheCrossedLinksAreFound_data()
    {
        QTest::addColumn<QString>("brief");
        const QString form = "hosts: [{names: 'n[01-64]'%1}]\nfabrics: [{name: ib, %2}]";
        QTest::newRow("three tiers") << form.arg("", "switch: {ports: 8, speed: 100}");
        QTest::newRow("splitters") << form.arg("", "switch: nvidia-qm8700, host_speed: 100, blocking: '2:1'");
        QTest::newRow("rails through panels")
            << form.arg(", per_rack: 16",
                        "switch: nvidia-qm9700, links_per_host: 2, rails: true, medium: optical, patch_panels: true");
    }

    void exactlyTheCrossedLinksAreFound()
    {
        QFETCH(QString, brief);
        const Plan plan = designed(brief);
        const QList<LinkId> ids = plan.links().ids();
        QRandomGenerator random(7);
        for (int round = 0; round < 8; ++round) {
            QList<LinkId> pair;
            std::ranges::sample(ids, std::back_inserter(pair), 2, random);
            const Link &first = plan.links()[pair[0]];
            const Link &second = plan.links()[pair[1]];
            if (first.a.device == second.b.device || first.b.device == second.a.device)
                continue;
            const Verification result = against(plan, crossed(plan, first, second));
            QCOMPARE(verificationSummary(result), counts(int(ids.size()) - 2, 2));
            QCOMPARE((QSet{result.differences[0].link, result.differences[1].link}), (QSet{pair[0], pair[1]}));
            QCOMPARE(fixes(result).size(), 1);
        }
    }

    void unnamedSwitchesAreKnownByNeighborsAndThenByGuid()
    {
        const QString named = fixture("ibnetdiscover.txt");
        Plan plan = accepted(importedDump(named));
        for (const DeviceId id : plan.devices().ids()) {
            Device device = plan.devices()[id];
            device.guids.clear();
            // A name that was made of a GUID would give the device away too.
            device.name.replace(QRegularExpression("[0-9a-f]{8,}"), "spare");
            plan.updateDevice(device);
        }
        QString factory = named;
        for (const QString name : {"leaf1", "leaf2", "spine1"})
            factory.replace("MF0;" + name + ":MQM8700/U1", "Quantum Mellanox Technologies");
        const Verification result = verifyPlan(plan, discovered(factory));
        QCOMPARE(verificationSummary(result), counts(7));
        VERIFY_CONTAINS(result.remarks.join(' '), "Recognized by their neighbors: leaf1, leaf2, spine1");

        for (const char *host : {"gpu1 mlx5_0", "gpu1 mlx5_1", "cn1 HCA-1", "cn2 HCA-1"})
            factory.replace(host, "MT4123 ConnectX6 Mellanox Technologies");
        QCOMPARE(verifyPlan(plan, discovered(factory)).matched.size(), 0);
        rememberGuids(plan, result);
        QCOMPARE(verificationSummary(verifyPlan(plan, discovered(factory))), counts(7));
    }

    void onePodIsVerifiedWhileTheRestIsDark()
    {
        const Plan plan =
            designed("hosts: [{names: 'n[01-64]'}]\nfabrics: [{name: ib, switch: {ports: 8, speed: 100}}]");
        Plan built = plan;
        for (const Link &link : plan.links()) {
            if (plan.devices()[link.b.device].pod != 2)
                built.eraseLink(link.id);
        }
        QCOMPARE(against(plan, built).count(Fault::Missing), 160);
        QCOMPARE(verificationSummary(against(plan, built, {.devices = devicesInPod(plan, 2)})),
                 counts(32, 0, 16) + ", 144 not checked");
        QCOMPARE(verificationSummary(against(plan, built, {.skipDark = true})), counts(32) + ", 160 not checked");
    }

    void lldpSpeaksOnlyForTheDeviceThatWasAsked()
    {
        const Plan plan = accepted(importedList("cable,a_device,a_port,b_device,b_port\nE1,n1,ens1f0,leaf1,swp1\n"
                                                "E2,n2,eth0,leaf1,swp2\nE3,leaf1,swp31,spine1,swp8\n"
                                                "E4,n4,eth0,leaf1,swp4\nE5,leaf2,swp31,spine1,swp7\n"));
        const Verification result = verifyPlan(plan, readDiscovery(fixturePath("lldp.json"), "leaf1"));
        QCOMPARE(verificationSummary(result), counts(2, 1, 1) + ", 1 not checked");
        QCOMPARE(fixes(result).first(), "Move E3 at spine1 from port swp7 to port swp8.");
    }

    void theCommandReportsPrintsAndMarks()
    {
        savePlan(m_plan, "plan.rackweave");
        writeFile("found.txt", dumpOf(crossed(m_plan, firstLinkOf(m_plan, "n1"), firstLinkOf(m_plan, "n2"))).toUtf8());
        const ProcessResult run = runCli({"verify", "plan.rackweave", "found.txt", "--json", "--fixes", "fixes.pdf",
                                          "--mark-installed", "-o", "new.rackweave"});
        QCOMPARE(run.status, 1);
        const QJsonObject entry = QJsonDocument::fromJson(run.out.toUtf8())["miswired"][0].toObject();
        QCOMPARE(entry["cable"].toString(), "C1");
        QCOMPARE(entry["found_b_port"].toString(), "IB1/12");
        VERIFY_CONTAINS(runProgram("pdftotext", {"fixes.pdf", "-"}).out, "Swap C1 and C2");
        for (const Plan marked = loadPlan("new.rackweave"); const Cable &cable : marked.cables)
            QCOMPARE(cable.status, cable.name == "C3" ? Status::Installed : Status::Ordered);
    }
};

RACKWEAVE_TEST(VerifyTest)

} // namespace rackweave::testing

#include "verifytest.moc"
