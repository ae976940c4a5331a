#include "model/catalog/catalogfile.h"
#include "model/core/files.h"
#include "model/edits/deviceedits.h"
#include "model/edits/marking.h"
#include "model/reports/analysis/plansummary.h"
#include "model/reports/bill/billsettings.h"
#include "model/reports/bill/billworkbook.h"
#include "model/reports/bill/lengthlimit.h"
#include "model/reports/bill/pricelist.h"
#include "model/reports/bill/subtotals.h"
#include "model/sheets/tablereader.h"
#include "model/storage/planfile.h"
#include "tests/paperwork/papers.h"

#include <QScopeGuard>

namespace rackweave::testing {

class BillTest : public QObject {
    Q_OBJECT

    static QMap<QString, int> countsOf(const Bill &bill)
    {
        QMap<QString, int> counts;
        for (const BillLine &line : bill.lines)
            counts[keyword(line.category)] += line.quantity;
        return counts;
    }

    static BillLine firstLine(const Plan &plan, BillCategory category)
    {
        for (const BillLine &line : makeBill(plan).lines) {
            if (line.category == category)
                return line;
        }
        throw Error("The bill has no " + keyword(category));
    }

    static QStringList importPrices(Plan &plan, const QByteArray &csv)
    {
        writeFile("prices.csv", csv);
        return importPriceList(plan, builtInCatalog(), "prices.csv");
    }

private slots:
    void everythingForTheOrderIsThere()
    {
        // Accessories: four rail kits, and two cords for each device. Labels: a sheet each for cables, devices and
        // racks.
        QCOMPARE(countsOf(makeBill(splitterPlan())),
                 (QMap<QString, int>{{"rack", 2},
                                     {"host", 3},
                                     {"switch", 1},
                                     {"adapter", 3},
                                     {"cable", 2},
                                     {"accessory", 12},
                                     {"label", 3}}));
    }

    void theBillWarnsOfABoughtCableThatIsTooShort()
    {
        Plan plan = splitterPlan();
        const Cable cable = plan.cables[cableOfHost(plan, "n3")];
        plan.cables.edit(cable.id).status = Status::Ordered;
        const QString warning = "too short for their runs, and the bill has no longer ones for them: " + cable.name;
        QVERIFY(!exportPaper("bom", plan, "bom.csv").join(' ').contains("too short"));
        plan.cables.edit(cable.id).runOverride = cable.length + Length::mm(1);
        VERIFY_CONTAINS(exportPaper("bom", plan, "bom.csv").join(' '), warning);
        exportPaper("bom", plan, "bom.pdf");
        VERIFY_CONTAINS(pdfPages("bom.pdf").join(' '), warning);
    }

    void aSwitchComesInTheAirflowForItsPosition()
    {
        Plan plan = splitterPlan();
        QCOMPARE(firstLine(plan, BillCategory::Switch).part, "MQM8700-HS2F");
        const Device leaf = plan.devices()[deviceNamed(plan, "sw1")];
        moveDevices(plan, builtInCatalog(), {{leaf.id, {leaf.place.rack, leaf.place.halfUnit, Face::Front}}});
        QCOMPARE(firstLine(plan, BillCategory::Switch).part, "MQM8700-HS2R");
    }

    void aSecondOrderHoldsOnlyWhatIsNew()
    {
        Plan plan = splitterPlan();
        setStatus(plan, deviceNamed(plan, "n1"), Status::Existing);
        setStatus(plan, deviceNamed(plan, "n2"), Status::Ordered);
        QCOMPARE(countsOf(makeBill(plan))["host"], 2);
        QCOMPARE(countsOf(makeBill(plan, {.statuses = {Status::Planned}}))["adapter"], 1);
        QVERIFY(makeBill(plan, {.statuses = {Status::Existing}}).lines.isEmpty());
    }

    void sparesRoundUpUnlessTheUserGivesThem()
    {
        Plan plan = splitterPlan();
        const BillLine cable = firstLine(plan, BillCategory::Cable);
        QCOMPARE(cable.spares, 1);
        QCOMPARE(firstLine(plan, BillCategory::Switch).spares, 0);
        setBillSettings(plan, {.spares = {{cable.part, 0}, {"MQM8700-HS2F", 2}}});
        QCOMPARE(firstLine(plan, BillCategory::Cable).spares, 0);
        QCOMPARE(firstLine(plan, BillCategory::Switch).orderQuantity(), 3);
    }

    void unpricedIsNotFree()
    {
        Plan plan = splitterPlan();
        setCurrency(plan, "eur");
        setExtraLine(plan, {"velcro", "Hook and loop", 4});
        setTypedPrice(plan, "velcro", "12,50 €");
        setTypedPrice(plan, "server-1u", "0");
        const Bill bill = makeBill(planFromBytes(planToBytes(plan), "plan"));
        QCOMPARE(bill.total().priced, 5000);
        QCOMPARE(bill.total().unpricedLines, bill.lines.size() - 2);
        VERIFY_CONTAINS(exportPaper("bom", plan, "bill.csv").join(' '), "unpriced lines");
        QCOMPARE(csvColumn("bill.csv", "total_price").count(QString()), bill.lines.size() - 2);
        VERIFY_CONTAINS(errorOf([&] { setTypedPrice(plan, "velcro", "12 USD"); }), "in USD");
    }

    void subtotalsAddUp()
    {
        const Plan plan = example("patch-panels");
        const Bill bill = makeBill(plan);
        QVERIFY(bill.total().priced > 0);
        for (const BillGrouping grouping : {BillGrouping::Category, BillGrouping::Fabric, BillGrouping::Rack}) {
            Cents sum = 0;
            for (const Subtotal &subtotal : subtotalsOf(plan, bill, grouping))
                sum += subtotal.cost.priced;
            QCOMPARE(sum, bill.total().priced);
        }
        QCOMPARE(countsOf(bill)["cable"], plan.cables.size());
        QVERIFY(countsOf(bill)["panel"] > 0);
    }

    void theWorkbooksSumsAreFormulas()
    {
        Plan plan = splitterPlan();
        plan.prices[firstLine(plan, BillCategory::Rack).part] = 150'050;
        const Bill bill = makeBill(plan);
        const Worksheet lines = billWorksheets(plan, bill).first();
        QCOMPARE(lines.formulas.value({0, 6}), "E2+F2");
        QCOMPARE(lines.formulas.value({0, 8}), R"(IF(ISNUMBER(H2),G2*H2,"unpriced"))");
        QCOMPARE(lines.formulas.value({bill.lines.size(), 8}), QString("SUM(I2:I%1)").arg(bill.lines.size() + 1));
        exportPaper("bom", plan, "bill.xlsx");
        QCOMPARE(readTables("bill.xlsx").first().rows[1].cell(8), "3001");
    }

    void aTenderNamesNoSupplier()
    {
        exportPaper("bom", splitterPlan(), "own.csv", {{"suppliers", "server-1u=Acme"}});
        QVERIFY(csvColumn("own.csv", "supplier").contains("Acme"));
        exportPaper("bom", splitterPlan(), "bid.csv", {{"suppliers", "server-1u=Acme"}, {"tender", {}}});
        QVERIFY(!readFile("bid.csv").contains("Acme"));
    }

    void aTenderShowsNoPrice()
    {
        Plan plan = splitterPlan();
        plan.prices[firstLine(plan, BillCategory::Rack).part] = 77'700;
        exportPaper("bom", plan, "priced.pdf");
        VERIFY_CONTAINS(pdfPages("priced.pdf").first(), "777.00 1,554.00");
        exportPaper("bom", plan, "tender.pdf", {{"tender", {}}});
        QVERIFY(!pdfPages("tender.pdf").join(' ').contains(".00"));
        exportPaper("bom", plan, "tender.xlsx", {{"tender", {}}});
        for (const TextTable &table : readTables("tender.xlsx")) {
            for (const TextRow &row : table.rows)
                QVERIFY(!row.cells.contains("777") && !row.cells.contains("1554"));
        }
    }

    void priceListsAreReadAsVendorsSendThem_data()
    {
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QString>("currency");
        QTest::newRow("plain") << QByteArray("part,price\nMQM8700-HS2F,12345.6\n") << "USD";
        QTest::newRow("excel") << QByteArray("\xef\xbb\xbfPart No.;Unit Price (EUR);\r\nmqm8700-hs2f ;12.345,60;\r\n")
                               << "EUR";
        QTest::newRow("discounted") << QByteArray("Part #,Unit List Price GBP,Unit Net Price GBP,Extended Net Price\n"
                                                  "MQM8700-HS2F,20000,12345.60,24691.20\n")
                                    << "GBP";
        QTest::newRow("french") << QByteArray("Référence;Qté;Prix unitaire HT\nMQM8700-HS2F;2;12 345,60 €\n") << "EUR";
        QTest::newRow("net") << QByteArray("Part,Qty,Unit Price,Net Price\nMQM8700-HS2F,2,20000,12345.60\n") << "USD";
        QTest::newRow("net of the line") << QByteArray(
            "Part,Qty,List Price,Your Price\nMQM8700-HS2F,2,20000,24691.20\n")
                                         << "USD";
        QTest::newRow("other dollars") << QByteArray("Part,Price\nMQM8700-HS2F,CA$12345.60\n") << "CAD";
        QTest::newRow("quotation") << QByteArray("Quotation 17\n\nItem,Part Number,Qty,Net price\n"
                                                 "1,MQM8700-HS2F,1,\"$12,345.60\"\n2,FREIGHT,1,90\n,Total,,12435.60\n")
                                   << "USD";
    }

    void priceListsAreReadAsVendorsSendThem()
    {
        QFETCH(QByteArray, csv);
        QFETCH(QString, currency);
        Plan plan = splitterPlan();
        importPrices(plan, csv);
        QCOMPARE(plan.prices, (QMap<QString, Cents>{{"MQM8700-HS2F", 1'234'560}}));
        QCOMPARE(plan.currency, currency);
    }

    void aPartListedWithoutAPriceIsNamed()
    {
        Plan plan = splitterPlan();
        VERIFY_CONTAINS(importPrices(plan, "part,price\nrack-42u,10\nserver-1u,n/a\n").join(' '),
                        "stay as they were: server-1u");
    }

    void typedPricesAndPagesFollowTheLocaleAndCsvDoesNot()
    {
        Plan plan = splitterPlan();
        savePlan(plan, "plain.rackweave");
        QCOMPARE(runCli({"bill", "plain.rackweave", "--part", "server-1u", "--price", "1,250", "-o", "typed.rackweave"})
                     .status,
                 0);
        QCOMPARE(loadPlan("typed.rackweave").prices["server-1u"], 125'000);

        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale("de_DE"));
        setTypedPrice(plan, "server-1u", "1.250");
        plan.cables.edit(cableOfHost(plan, "n1")).length = Length::mm(1500);
        exportPaper("bom", plan, "german.pdf");
        exportPaper("bom", plan, "german.csv");
        VERIFY_CONTAINS(pdfPages("german.pdf").first(), "1.250,00");
        VERIFY_CONTAINS(pdfPages("german.pdf").first(), "1,5 m");
        VERIFY_CONTAINS(readTextFile("german.csv"), ",1250,3750,");
        VERIFY_CONTAINS(readTextFile("german.csv"), ", 1.5 m");
    }

    void aBadPriceListChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QString>("message");
        const QByteArray start = "part,price\nrack-42u,10\n";
        QTest::newRow("words") << start + "server-1u,ask us\n"
                               << "row 3";
        QTest::newRow("negative") << start + "server-1u,-4\n"
                                  << "from 0";
        QTest::newRow("twice") << start + "rack-42u,11\n"
                               << "both 10.00 and 11.00";
        QTest::newRow("currencies") << start + "server-1u,5 EUR\nserver-2u,5 GBP\n"
                                    << "Convert";
        QTest::newRow("point for thousands") << start + "server-1u,14.250 €\n"
                                             << "decimals or with thousands";
        QTest::newRow("comma outside quotes") << start + "server-1u,14,250.00\n"
                                              << "row 3: It has 3 cells";
        QTest::newRow("yen or yuan") << start + "server-1u,¥1425\n"
                                     << "which currency";
        QTest::newRow("thousands") << QByteArray("part,price (kEUR)\nserver-1u,6.1\n") << "counts in thousands";
        QTest::newRow("no header") << QByteArray("a,b\n1,2\n") << "columns headed";
    }

    void aBadPriceListChangesNothing()
    {
        QFETCH(QByteArray, csv);
        QFETCH(QString, message);
        Plan plan = splitterPlan();
        VERIFY_CONTAINS(errorOf([&] { importPrices(plan, csv); }), message);
        QVERIFY(plan.prices.isEmpty());
    }

    void anExportedBillComesBackWithOnlyItsRealPrices()
    {
        Plan priced = splitterPlan();
        priced.prices[firstLine(priced, BillCategory::Rack).part] = 99'999;
        for (const char *path : {"back.csv", "back.xlsx"}) {
            exportPaper("bom", priced, path);
            Plan plan = splitterPlan();
            importPriceList(plan, builtInCatalog(), path);
            QCOMPARE(plan.prices, priced.prices);
        }
    }

    void theProposalGivesTheSparesUnrounded()
    {
        Plan plan;
        plan.sparesPercent = 12.5;
        QVERIFY(
            std::ranges::any_of(assumptionsOf(plan), [](const auto &topic) { return topic.second.contains("12.5%"); }));
    }

    void fewerLengthsStillReach()
    {
        const Plan free = example("beowulf-50");
        QVERIFY(lengthUseOf(free).lengths.size() > 2);
        Plan plan = free;
        VERIFY_CONTAINS(limitCableLengths(plan, builtInCatalog(), 2), "The limit adds");
        QCOMPARE(lengthUseOf(plan).lengths.size(), 2);
        QVERIFY(lengthUseOf(plan).total > lengthUseOf(free).total);
        for (const Cable &cable : plan.cables)
            QVERIFY(cable.length >= cable.run);
        limitCableLengths(plan, builtInCatalog(), 0);
        QVERIFY(plan.cables == free.cables);
    }
};

RACKWEAVE_TEST(BillTest)

} // namespace rackweave::testing

#include "billtest.moc"
