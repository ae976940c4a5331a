#include "model/reports/schedules.h"
#include "model/sheets/cellformat.h"
#include "model/sheets/sheetwriter.h"
#include "model/sheets/tablereader.h"
#include "tests/storage/sampleplan.h"
#include "tests/support/testing.h"

namespace rackweave::testing {

class SheetsTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const Sheet &sheet) { return QString(sheetToCsv(sheet)).trimmed().split('\n'); }

    /// Scripts may count on the places of these columns, so further ones only ever follow them.
    static QStringList linesUpTo(const QString &column, Sheet sheet)
    {
        sheet.columns.resize(sheet.columns.indexOf(column) + 1);
        for (QList<Cell> &row : sheet.rows)
            row.resize(sheet.columns.size());
        return linesOf(sheet);
    }

private slots:
    void aCsvReadsTheSameWhereverItsMiddleFalls()
    {
        const QString note = "one\n2,\"\nthree";
        for (int before = 0; before < 12; ++before) {
            QString text = QString("a,b\n").repeated(before) + "\n'=c,\"one\n2,\"\"\nthree\"\n";
            text += QString("a,'b\n").repeated(11 - before);
            const QList<TextRow> rows = parseCsv(text, "list").rows;
            QCOMPARE(rows.size(), 12);
            for (int row = 0; row < rows.size(); ++row) {
                QCOMPARE(rows[row].number, row < before ? row + 1 : row + 2);
                QCOMPARE(rows[row].cells,
                         (row == before ? QStringList{"=c", note} : QStringList{"a", row < before ? "b" : "'b"}));
            }
            VERIFY_CONTAINS(errorOf([&] { parseCsv(text + "d,\"e\nf\n", "list"); }), "row 14: a quotation mark opens");
        }
    }

    void numbersIgnoreTheLocale()
    {
        const QLocale before;
        QLocale::setDefault(QLocale(QLocale::German));
        const QByteArray csv = sheetToCsv({"", {"a"}, {{0.1 + 0.2, 1234567.0, -2.5, 0.000001, -0.0, Cell()}}});
        QLocale::setDefault(before);
        QCOMPARE(csv, "a\n0.3,1234567,-2.5,0.000001,0,\n");
    }

    void textNeverBecomesAFormula()
    {
        const Sheet sheet{"", {"=h"}, {{"=1+1", "+a", "-b", "@c", " =d", "'=e", "'f", "g-h", "i,\"j\""}}};
        QCOMPARE(sheetToCsv(sheet), "'=h\n'=1+1,'+a,'-b,'@c,' =d,''=e,'f,g-h,\"i,\"\"j\"\"\"\n");
        for (const QString text : {"=1+1", " =d", "'=e", "'f", "plain"})
            QCOMPARE(unguardCsvText(linesOf({"", {text}}).first()), text);
    }

    void workbooksKeepTextAndNumbers()
    {
        const Sheet sheet{"a/b", {"x", "y"}, {{"=1+1", 2.5}, {"007", "été <&>"}, {"<r>bold</r>", Cell()}}};
        const QByteArray bytes = sheetsToXlsx({sheet, sheet});
        const QList<TextTable> tables = parseXlsx(bytes, "book");
        QCOMPARE(tables.size(), 2);
        QCOMPARE(tables[0].name, "a b");
        QCOMPARE(tables[1].name, "a b 2");
        QCOMPARE(tables[1].rows.size(), 4);
        QCOMPARE(tables[1].rows[1].cells, QStringList({"=1+1", "2.5"}));
        QCOMPARE(tables[1].rows[2].cells, QStringList({"007", "été <&>"}));
        QCOMPARE(tables[1].rows[3].cells, QStringList{"<r>bold</r>"});
        QCOMPARE(sheetsToXlsx({sheet, sheet}), bytes);
    }

    void textThatLooksLikeAnEscapeSurvivesAWorkbook()
    {
        const QStringList texts{"gpu_x0041_", "_x005F_x0041_", "a\x01z"};
        QCOMPARE(parseXlsx(sheetsToXlsx({{"s", texts}}), "book").first().rows.first().cells, texts);
    }

    void cellsReadAsTheyAreShown()
    {
        const QList<std::tuple<double, QString, QString>> cases{{0.5, "# ?/?", "1/2"},
                                                                {1.0 / 12, "# ?\?/??", "1/12"},
                                                                {1.5, "?/?", "3/2"},
                                                                {0.5, "?/4", "2/4"},
                                                                {1.5, "# ?/?", "1.5"},
                                                                {0.123, "# ?/?", "0.123"},
                                                                {7, "000", "007"},
                                                                {7, "\"A\"00", "A07"},
                                                                {107, "0\"/\"00", "1/07"},
                                                                {1.1, "0.00", "1.10"},
                                                                {3, "0.00", "3"},
                                                                {1.456, "0.0", "1.456"},
                                                                {2.5, "0 \"ft\"", "2.5 ft"},
                                                                {2.5, "General\" m\"", "2.5 m"},
                                                                {1200, "#,##0 \"mm\"", "1200 mm"},
                                                                {2.5, "#,##0.0\" ft\"", "2.5 ft"},
                                                                {0.25, "0%", "25%"},
                                                                {1234.5, "#,##0.00 \"€\"", "1234.5"},
                                                                {12, "\"$\"0", "12"},
                                                                {46024, "m/d", "1/2"},
                                                                {40909, "m/d/yy;@", "1/1/12"},
                                                                {46024, "d\\-mmm", "2026-01-02"},
                                                                {46024, "m/d/yyyy", "2026-01-02"}};
        for (const auto &[number, code, shown] : cases)
            QCOMPARE(CellFormat(164, code).shownNumber(number, false), shown);
        QCOMPARE(CellFormat(12).shownNumber(0.25, false), "1/4");
        QCOMPARE(CellFormat(14).shownNumber(1, true), "1904-01-02");
        QCOMPARE(CellFormat(164, "\"sw-\"@").shownText("a"), "sw-a");
    }

    void whatAWorkbookCannotHoldIsRefused()
    {
        VERIFY_CONTAINS(errorOf([] { sheetsToXlsx({{"long", {QString(40'000, 'x')}}}); }), "CSV");
        VERIFY_CONTAINS(errorOf([] { writeSheet({}, "list.ods"); }), ".xlsx");
    }

    void racksAreListedInNaturalOrder()
    {
        QCOMPARE(linesUpTo("pinned", rackSchedule(samplePlan())).mid(1),
                 QStringList({"A9,cage-24u,ordered,-2.4,3,24,0,0,90,,,top,false",
                              "A10,cage-24u,existing,0.3,0.6,24,1400,26.5,0,8000,\"20,22-24\",bottom,true"}));
    }

    void devicesCountTheirUnitsFromTheBottom()
    {
        const QStringList lines = linesUpTo("u_on_rack", deviceSchedule(samplePlan()));
        QCOMPARE(lines.size(), 9);
        QCOMPARE(lines[1], "'=spare,edge-8,planned,switch,,,,1,front,,,,,,,,false,");
        QCOMPARE(lines[2], "leaf,edge-8,installed,leaf,ib,A10,5.5,1,rear,2,,,3,2,rear-to-front,\"0xb;0xa\",true,5.5");
        QCOMPARE(lines[4], "n2,sled,planned,host,,A10,2,2,front,2,twin1,\"card;card\",,,,,false,2");
        QCOMPARE(lines[7], "spine,director-16,planned,spine,ib,A9,1,2.5,front,,,,,,,,false,22.5");
        QCOMPARE(deviceSchedule(samplePlan(), {1}).rows.size(), 6);
    }

    void aSplitterHasARowForEachLink()
    {
        const QStringList lines = linesOf(cableSchedule(samplePlan()));
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[1].section(',', 0, 16),
                 "1,K1,installed,ib,n1,hca1,A10,2,leaf,P2/1,A10,5.5,100,S-15,dac,1.201,1.5");
        QCOMPARE(lines[2].section(',', 0, 9), "2,K1,installed,ib,n2,hca2,A10,2,leaf,P2/2");
        QCOMPARE(lines[3].section(',', 0, 16), "5,K2,planned,ib,leaf,P5,A10,5.5,spine,L2/2,A9,1,200,C-3,fibre,2.5,3");
        QVERIFY(cableSchedule(samplePlan(), {2}).rows.isEmpty());
    }

    void aLinkThroughPanelsHasThreeSegments()
    {
        QCOMPARE(linesOf(segmentSchedule(samplePlan())).mid(3),
                 QStringList({"5,1,K2,leaf,P5,pa,2,C-3,3,planned,ib,2.5", "5,2,K3,pa,2,pb,4,T-10,10,planned,ib,8",
                              "5,3,K4,pb,4,spine,L2/2,,,existing,ib,"}));
    }
};

RACKWEAVE_TEST(SheetsTest)

} // namespace rackweave::testing

#include "sheetstest.moc"
