#include "model/catalog/catalogfile.h"
#include "model/core/files.h"
#include "model/design/brieffile.h"
#include "model/design/design.h"
#include "model/edits/deviceedits.h"
#include "model/edits/marking.h"
#include "model/plan/cableends.h"
#include "model/plan/namefinder.h"
#include "model/reports/bill/quantities.h"
#include "model/reports/bill/quotation.h"
#include "model/reports/install/addresses.h"
#include "model/reports/install/bringup.h"
#include "model/reports/install/labor.h"
#include "model/reports/labels/labelsettings.h"
#include "model/sheets/tablereader.h"
#include "model/storage/planfile.h"
#include "model/storage/revisions.h"
#include "tests/paperwork/papers.h"
#include "views/drawing/paperwork/billpages.h"

#include <QDir>

namespace rackweave::testing {

class InstallPackTest : public QObject {
    Q_OBJECT

    static QString managedBrief(int hosts)
    {
        return QString("name: Managed\nhosts: [{names: 'n[01-%1]'}]\nfabrics:\n"
                       "  - {name: ib, switch: mellanox-sb7800, blocking: '2:1', spines: 2}\n"
                       "  - {name: oob, role: management, switch: nvidia-sn2201, spine_switch: nvidia-sn3700}\n")
            .arg(hosts);
    }

    static QMap<QString, QString> addressesOf(const Plan &plan, const PackSettings &settings = {})
    {
        QMap<QString, QString> byName;
        for (const AddressBlock &block : planAddresses(plan, settings)) {
            for (const Address &entry : block.addresses)
                byName.insert(entry.hostname, entry.address);
        }
        return byName;
    }

private slots:
    void thePackWarnsOfInstalledCablesThatNeedNewLabels()
    {
        Plan plan = splitterPlan();
        markPlan(plan, {.status = Status::Installed});
        freezeRevision(plan, "Built");
        Device host = plan.devices()[deviceNamed(plan, "n3")];
        host.name = "login";
        host.status = Status::Planned;
        plan.updateDevice(host);
        VERIFY_CONTAINS(exportPaper("pack", plan, "grown").join(' '), "\"Built\", 1 cable");

        VERIFY_CONTAINS(exportPaper("pack", plan, "since", {{"since", "Built"}}).join(' '), "also has 1 cable");
        for (const QString file : {"since/labels-cables.pdf", "since/pull-sheets.pdf"}) {
            const QString text = pdfPages(file).join(' ');
            VERIFY_CONTAINS(text, plan.cables[cableOfHost(plan, "login")].name);
            QVERIFY(!text.contains(plan.cables[cableOfHost(plan, "n1")].name));
        }
    }

    void thePackNeverShowsWhatTheSellerPays()
    {
        Plan plan = splitterPlan();
        plan.prices["server-1u"] = 61'700;
        plan.prices["label-sheet"] = 300;
        QuotationTerms terms;
        setCategoryPercents(terms, &CategoryTerms::marginPercent, "20");
        setQuotationTerms(plan, terms);
        const auto textOf = [](const QString &folder) {
            QStringList text;
            for (const QString &name : QDir(folder).entryList({"*.pdf"}))
                text += pdfPages(folder + '/' + name);
            for (const TextTable &table : readTables(folder + "/workbook.xlsx")) {
                for (const TextRow &row : table.rows)
                    text += row.cells;
            }
            return text.join(' ');
        };
        exportPaper("pack", plan, "quoted");
        const QString quoted = textOf("quoted");
        QVERIFY(!quoted.contains("617"));
        VERIFY_CONTAINS(pdfPages("quoted/bill.pdf").join(' '), "771.25");
        QVERIFY(quoted.count("771.25") > pdfPages("quoted/bill.pdf").join(' ').count("771.25"));
        // The priced label sheets are in it, so the total is that of the quotation.
        VERIFY_CONTAINS(quoted, "Total " + formatMoney(quotedBill(makeBill(plan), terms).total().priced));
        exportPaper("pack", plan, "bare", {{"no-prices", {}}});
        const QString bare = textOf("bare");
        QVERIFY(!bare.contains("617") && !bare.contains("771.25") && !bare.contains("tender"));
    }

    void theChangeOrderSellsTheLabelSheetsThatThePackPrints()
    {
        const Plan bid = designed(managedBrief(10));
        Plan built = bid;
        markPlan(built, {.status = Status::Installed});
        const Plan grown = designPlan(parseBrief(managedBrief(12), builtInCatalog(), "brief"), builtInCatalog(), built,
                                      Consent::Given);
        const Installation work = installationOf(grown);
        // One for the cables and one for the hosts.
        QCOMPARE(work.bill.lines.last().quantity, 2);
        for (const Plan &before : {bid, built})
            QCOMPARE(compareBills(comparePlans(before, grown)).parts.last().toOrder, 2);
        VERIFY_CONTAINS(secondOrderWarnings(grown, work.bill, work.billFilter()).join(' '), "spares of its own");
        QVERIFY(!secondOrderWarnings(grown, work.bill, work.billFilter()).join(' ').contains("ordered already"));
        Plan reusing = grown;
        reusing.cables.edit(reusing.cables.ids().last()).status = Status::Ordered;
        VERIFY_CONTAINS(secondOrderWarnings(reusing, work.bill, work.billFilter()).join(' '), "ordered already");
        QVERIFY(secondOrderWarnings(bid, makeBill(bid), installationOf(bid).billFilter()).isEmpty());
    }

    void eachCableIsPrintedOnAStockThatFits()
    {
        // 3 mm of active optical cable between the switches, and thick copper to the hosts.
        const Plan plan =
            designed("hosts: [{names: 'n[01-44]', per_rack: 4}]\nfabrics: [{name: ib, switch: nvidia-qm8700}]");
        exportPaper("pack", plan, "fitted", {{"stock", "auto"}});
        const QStringList files = QDir("fitted").entryList({"labels-cables*"});
        QCOMPARE(files.size(), 2);
        QMap<QString, QString> printed;
        for (const QString &file : files) {
            const QString text = pdfPages("fitted/" + file).join(' ');
            printed[text.contains("S100X225YAJ") ? "wrap" : "flag"] = text;
        }
        int wraps = 0;
        for (const Cable &cable : plan.cables) {
            const bool isThick = plan.familyOf(cable)->diameter >= Length::mm(6);
            wraps += isThick ? 2 : 0;
            QCOMPARE(printed["wrap"].contains(cable.name), isThick);
            QCOMPARE(printed["flag"].contains(cable.name), !isThick);
        }
        const TextTable bill = readTables("fitted/workbook.xlsx").first();
        const auto line = std::ranges::find(bill.rows, "S100X225YAJ", [](const TextRow &row) { return row.cell(1); });
        QVERIFY(line != bill.rows.end());
        QCOMPARE(line->cell(4).toInt(), (wraps + 31) / 32);
    }

    void theBillHasTheSheetsThatGearLabelsArePrintedOn()
    {
        exportPaper("pack", splitterPlan(), "wrapped", {{"stock", "panduit-s100x225yaj"}});
        QStringList parts;
        for (const TextRow &row : readTables("wrapped/workbook.xlsx").first().rows.mid(1))
            parts.append(row.cell(1));
        QVERIFY(parts.contains(builtInCatalog().labelStock(defaultLabelStock(false)).partNumber));
        QVERIFY(!pdfPages("wrapped/bill.pdf").join(' ').contains("Sheet of 30 labels"));
    }

    void everyPageNamesItsRevisionAndNumber()
    {
        Plan plan = splitterPlan();
        freezeRevision(plan, "Tender-B");
        exportPaper("pack", plan, "pack");
        QCOMPARE(QDir("pack").entryList(QDir::Files).join(' '),
                 "addresses.csv addresses.pdf bill.pdf bring-up.pdf contents.pdf elevations.pdf floor.pdf hosts "
                 "labels-cables.pdf labels-devices.pdf labels-racks.pdf labor.pdf pick-lists.pdf port-maps.pdf "
                 "pull-sheets.pdf topology.pdf workbook.xlsx");
        for (const QString &name : QDir("pack").entryList({"*.pdf"})) {
            const QStringList pages = pdfPages("pack/" + name);
            QVERIFY(!pages.isEmpty());
            for (qsizetype page = 0; page < pages.size(); ++page) {
                VERIFY_CONTAINS(pages[page], "Tender-B");
                VERIFY_CONTAINS(pages[page], QString("%1 of %2").arg(page + 1).arg(pages.size()));
            }
        }
        VERIFY_CONTAINS(pdfPages("pack/port-maps.pdf").last(), "IB1/3 to IB1/40 free");
    }

    void theBillCountsTheSheetsThatArePrinted()
    {
        exportPaper("pack", example("beowulf-50"), "wraps", {{"stock", "panduit-s100x225yaj"}});
        QCOMPARE(pdfPages("wraps/labels-cables.pdf").size(), 6);
        VERIFY_CONTAINS(pdfPages("wraps/bill.pdf").join(' '), "counted in sheets 6 0 6");
    }

    void aBadSubnetLeavesNoFolder()
    {
        const auto refusal = [](const QString &subnet) {
            return errorOf([&] { exportPaper("pack", splitterPlan(), "none", {{"management-subnet", subnet}}); });
        };
        VERIFY_CONTAINS(refusal("10.0.0.0/30"), "Give a /29");
        VERIFY_CONTAINS(refusal("10.0.0.9/24"), "10.0.0.0/24");
        VERIFY_CONTAINS(refusal("10.32.1.0/24"), "overlap");
        VERIFY_CONTAINS(refusal("10.0.0.256/24"), "not an IPv4 subnet");
        QVERIFY(!QFile::exists("none"));
    }

    void managementComesFirstThenPodsThenSpines()
    {
        const Plan plan = designed(managedBrief(60));
        QStringList titles;
        QList<CableId> cables;
        const Installation work = installationOf(plan);
        for (const Milestone &milestone : bringUpPlan(work)) {
            titles.append(milestone.title);
            cables += milestone.cables;
            QVERIFY(!milestone.checks.isEmpty());
        }
        QCOMPARE(titles,
                 (QStringList{"Racks and switches", "Hosts", "Out-of-band Ethernet", "Fabric ib: pod by pod",
                              "Fabric ib: spines", "Fabric ib: the whole"}));
        QList<CableId> pulled;
        for (const Bundle &bundle : work.bundles)
            pulled += bundle.cables;
        QCOMPARE(cables, pulled);
        std::sort(cables.begin(), cables.end());
        QCOMPARE(cables, plan.cables.ids());
    }

    void portsComeInNaturalOrder()
    {
        exportPaper("pulls", designed("hosts: [{names: 'n[01-12]'}]\nfabrics: [{name: ib, switch: mellanox-sb7800}]"),
                    "pulls.csv");
        QStringList wanted;
        for (int port = 1; port <= 12; ++port)
            wanted.append("IB1/" + QString::number(port));
        QCOMPARE(csvColumn("pulls.csv", "from_port"), wanted);
    }

    void trunksAndCordsArePulledAndLabeled()
    {
        const Plan plan = example("patch-panels");
        exportPaper("pulls", plan, "pulls.csv");
        exportPaper("labels", plan, "labels.csv");
        const QStringList pulled = csvColumn("pulls.csv", "cable");
        const QStringList labeled = csvColumn("labels.csv", "id");
        QVERIFY(csvColumn("pulls.csv", "stage").contains("trunks"));
        for (const Cable &cable : plan.cables) {
            QCOMPARE(pulled.count(cable.name), 1);
            QCOMPARE(labeled.count(cable.name), 2);
        }
        const auto link = std::find_if(plan.links().begin(), plan.links().end(),
                                       [](const Link &each) { return !each.via.isEmpty(); });
        const auto row = labeled.indexOf(plan.cables[link->cable].name);
        VERIFY_CONTAINS(csvColumn("labels.csv", "line4")[row], plan.devices()[link->b.device].name);
    }

    void aPlanWithoutRacksStillGetsItsPack()
    {
        writeFile("list.csv", "a_device,a_port,b_device,b_port\nn1,1,sw1,1\nn2,1,sw1,2\n");
        QCOMPARE(runCli({"import", "list.csv", "-o", "loose.rackweave"}).status, 0);
        VERIFY_CONTAINS(exportPaper("pack", loadPlan("loose.rackweave"), "loose").join(' '), "in no rack");
        VERIFY_CONTAINS(pdfPages("loose/pull-sheets.pdf").first(), "unplaced n2");
        QVERIFY(!QFile::exists("loose/floor.pdf"));
        QVERIFY(!pdfPages("loose/contents.pdf").first().contains("labels-racks.pdf"));
    }

    void thePackWarnsOfErrorsInThePlan()
    {
        Plan plan = splitterPlan();
        plan.cables.edit(cableOfHost(plan, "n3")).length = Length::mm(100);
        exportPaper("pack", plan, "short");
        VERIFY_CONTAINS(pdfPages("short/contents.pdf").first(), "check finds");
    }

    void eachEndsTransceiverIsOnThePullSheet()
    {
        const Plan plan = designed("hosts: [{names: 'dgx[1-2]', type: nvidia-dgx-h100}]\n"
                                   "fabrics: [{name: ib, switch: nvidia-qm9700, links_per_host: 8, medium: optical}]");
        exportPaper("pulls", plan, "optics.csv");
        exportPaper("pulls", plan, "optics.pdf");
        QCOMPARE(csvColumn("optics.csv", "from_transceiver"), QStringList(16, "MMA4Z00-NS"));
        QCOMPARE(csvColumn("optics.csv", "to_transceiver"), QStringList(16, "MMA4Z00-NS-FLT"));
        VERIFY_CONTAINS(pdfPages("optics.pdf").first(), "MMA4Z00-NS to MMA4Z00-NS-FLT");
    }

    void linksBetweenEqualsShareTheBundlesOfTheirRacks()
    {
        const Plan plan =
            designed("hosts: [{names: 'n[01-12]', per_rack: 4}]\n"
                     "fabrics: [{name: ib, switch: mellanox-sb7800, topology: kautz, degree: 2, diameter: 1}]");
        exportPaper("pulls", plan, "kautz.csv");
        const QStringList from = csvColumn("kautz.csv", "from_rack");
        const QStringList to = csvColumn("kautz.csv", "to_rack");
        QVERIFY(from != to);
        for (qsizetype row = 0; row < from.size(); ++row)
            QVERIFY(from[row] <= to[row]);
    }

    void railsInOneRackShareTheirBundles()
    {
        const Plan plan = designed(R"(
room: {rack: rack-48u}
hosts: [{names: "g[01-16]", type: nvidia-dgx-h100, per_rack: 4}]
fabrics: [{name: ib, switch: nvidia-qm9700, links_per_host: 8, rails: true, leaves_in: network-racks}])");
        QList<qsizetype> sizes;
        for (const Bundle &bundle : bundlesOf(plan)) {
            if (bundle.stage == InstallStage::Pods)
                sizes.append(bundle.cables.size());
        }
        QCOMPARE(sizes, QList<qsizetype>(4, 32));
    }

    void splitPortsAreListed()
    {
        exportPaper("splits", splitterPlan(), "splits.csv");
        QCOMPARE(readTextFile("splits.csv"),
                 "switch,rack,port,ways,split_ports,speed_gbps,links,lanes,blocked_ports,command\n"
                 "sw1,A01,IB1/1,2,IB1/1/1-2,100,2,2,,interface ib 1/1 module-type qsfp-split-2\n");
    }

    void growthBringsOnlyNewLabelsAndKeepsAddresses()
    {
        Plan before = designed(managedBrief(30));
        for (const CableId cable : before.cables.ids())
            setStatus(before, cable, Status::Installed);
        freezeRevision(before, "Built");
        const Plan after = designed(managedBrief(34), before);
        exportPaper("labels", after, "new.csv", {{"since", "Built"}});
        QCOMPARE(csvColumn("new.csv", "id").size(), 4 * 2 * 2);
        const QMap<QString, QString> kept = addressesOf(after);
        const QMap<QString, QString> old = addressesOf(before);
        for (auto entry = old.begin(); entry != old.end(); ++entry)
            QCOMPARE(kept[entry.key()], entry.value());
    }

    void hostsCountUpAndSwitchesDown()
    {
        Plan plan = splitterPlan();
        renameDevice(plan, deviceNamed(plan, "n3"), "tête_1");
        const PackSettings settings{"192.168.4.0/24", {"172.16.0.0/16"}};
        QCOMPARE(hostsFile(plan, planAddresses(plan, settings)),
                 "# Sample (Draft)\n\n# management 192.168.4.0/24\n"
                 "192.168.4.2     n1-mgmt\n192.168.4.3     n2-mgmt\n192.168.4.4     tete-1-mgmt\n192.168.4.254   sw1\n"
                 "\n# ib 172.16.0.0/16\n172.16.0.2      n1-ib\n172.16.0.3      n2-ib\n172.16.0.4      tete-1-ib\n");
    }

    void laborIsCountTimesMinutes()
    {
        const LaborCounts counts = countLabor(installationOf(splitterPlan()));
        QCOMPARE(counts[LaborTask::Label], 5 + 4 + 2 * 2);
        QCOMPARE(counts[LaborTask::Plug], 5);
        QCOMPARE(counts[LaborTask::PullInRack], 1);
        QCOMPARE(counts[LaborTask::PullBetweenRacks], 1);
        QCOMPARE(counts[LaborTask::VerifyLink], 3);
        QCOMPARE(laborHours({{LaborTask::Rack, 2}, {LaborTask::Plug, 5}}, {.minutes = {{LaborTask::Plug, 6}}}), 2.5);
        exportPaper("pack", splitterPlan(), "timed", {{"minutes", "rack=90,plug=1,5"}});
        VERIFY_CONTAINS(pdfPages("timed/labor.pdf").first(), "ground a rack 2 90 3.0");
        VERIFY_CONTAINS(pdfPages("timed/labor.pdf").first(), "cable end 5 1.5 0.1");
    }

    void whatIsInstalledLeavesThePullSheets()
    {
        Plan plan = splitterPlan();
        const int number = installationOf(plan).bundles.last().number;
        setStatus(plan, cableOfHost(plan, "n1"), Status::Installed);
        const QList<Bundle> left = installationOf(plan).bundles;
        QCOMPARE(left.size(), 1);
        QCOMPARE(left.first().cables, QList{cableOfHost(plan, "n3")});
        QCOMPARE(left.first().number, number);
    }

    void idsAreReadAsTypedOrScanned()
    {
        const Plan plan = splitterPlan();
        const auto named = NameFinder(plan.cables).findAll("ib-0002\r\nIB-[0001-0003]; x");
        QCOMPARE(named.found.size(), 2);
        QCOMPARE(plan.cables[named.found.first()].name, "IB-0002");
        QCOMPARE(named.unknown, (QStringList{"IB-0003", "x"}));
    }
};

RACKWEAVE_TEST(InstallPackTest)

} // namespace rackweave::testing

#include "installpacktest.moc"
