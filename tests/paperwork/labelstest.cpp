#include "model/catalog/catalogfile.h"
#include "model/core/files.h"
#include "model/edits/deviceedits.h"
#include "model/edits/marking.h"
#include "model/edits/rackedits.h"
#include "model/storage/planfile.h"
#include "model/storage/revisions.h"
#include "tests/paperwork/papers.h"
#include "views/drawing/labels/labelpages.h"

#include <QRandomGenerator>
#include <QXmlStreamReader>

namespace rackweave::testing {

class LabelsTest : public QObject {
    Q_OBJECT

    static constexpr double millimeter = 72 / 25.4;

    static QList<QStringList> textsOf(const Plan &plan, const QString &host, const QString &layout = "standard")
    {
        QList<QStringList> texts;
        for (const Label &label : cableLabels(plan, cableOfHost(plan, host), LabelTemplate(labelTemplateText(layout))))
            texts.append(label.text());
        return texts;
    }

    /// From the top of the rack down, which is the order of their labels.
    static Plan rackOf(const QStringList &names)
    {
        Plan plan;
        const RackId rack = addRack(plan, builtInCatalog(), "rack-42u");
        int halfUnit = 82;
        for (const QString &name : names)
            addDevice(plan, builtInCatalog(), "server-1u", {rack, std::exchange(halfUnit, halfUnit - 2)}, name);
        return plan;
    }

    static PdfWord wordIn(const QString &path, const QString &text)
    {
        for (const PdfWord &word : pdfWords(path)) {
            if (word.text == text)
                return word;
        }
        throw Error(path + " lacks " + text);
    }

    static QSet<QString> labeledIds(const Plan &plan, const QMap<QString, QString> &options)
    {
        exportPaper("labels", plan, "some.csv", options);
        const QStringList ids = csvColumn("some.csv", "id");
        return {ids.begin(), ids.end()};
    }

private slots:
    void eachEndComesFirstOnItsOwnLabel()
    {
        const Plan plan = splitterPlan();
        const Cable &cable = plan.cables[cableOfHost(plan, "n3")];
        const QString title = cable.name + ' ' + QString::number(cable.length.meters()) + 'm';
        QCOMPARE(textsOf(plan, "n3"),
                 (QList<QStringList>{{title, "A02 U1 n3 hca1", "> A01 U20 sw1 IB1/2"},
                                     {title, "A01 U20 sw1 IB1/2", "> A02 U1 n3 hca1"}}));
    }

    void aSplitterHasThreeLabels()
    {
        QCOMPARE(
            textsOf(splitterPlan(), "n1", "{device} {port}\\n{leg}> {to_device}"),
            (QList<QStringList>{{"sw1 IB1/1/1-2", "1> n1", "2> n2"}, {"n1 hca1", "1> sw1"}, {"n2 hca1", "2> sw1"}}));
    }

    void anImportedSplitterStillHasThree()
    {
        const Plan plan = splitterPlan();
        exportPaper("cables", plan, "cables.csv");
        QCOMPARE(runCli({"import", "cables.csv", "-o", "back.rackweave"}).status, 0);
        exportPaper("labels", loadPlan("back.rackweave"), "back.csv");
        QCOMPARE(csvColumn("back.csv", "id").count(plan.cables[cableOfHost(plan, "n1")].name), 3);
    }

    void aRackNumberedFromTheTopShowsItsNewNumbers()
    {
        Plan plan = splitterPlan();
        plan.racks.edit(plan.devices()[deviceNamed(plan, "sw1")].place.rack).numberedFromTop = true;
        QCOMPARE(textsOf(plan, "n3", "{unit} {to_unit}"), (QList<QStringList>{{"U1 U23"}, {"U23 U1"}}));
    }

    void aRacksLabelNamesItsRoom()
    {
        Plan plan = rackOf({});
        plan.rooms.edit(firstRoom).name = "East";
        QCOMPARE(rackLabel(plan, plan.racks.ids().first(), LabelTemplate("{room}")).text(), QStringList{"East"});
    }

    void theTiaStyleNamesBothEnds()
    {
        QCOMPARE(textsOf(splitterPlan(), "n3", "tia-606").last().last(), "A01-20:IB1/2/A02-01:hca1");
    }

    void thirtyOneLabelsTakeASecondSheet()
    {
        QStringList names;
        for (int number = 1; number <= 31; ++number)
            names.append(QString("n%1").arg(number, 2, 10, QChar('0')));
        names[7] = "a-name-of-forty-five-characters-in-rack-eight";
        QCOMPARE(names[7].size(), 45);
        const QStringList remarks = exportPaper(
            "labels", rackOf(names), "31.pdf", {{"for", "devices"}, {"stock", "avery-5160"}, {"template", "{device}"}});
        QCOMPARE(remarks, QStringList());
        // Avery's figures in inches: margins of 3/16 and 1/2, a pitch of 2.75 by 1, and our inset of 1/16.
        const auto isAt = [](const PdfWord &word, int column, int row) {
            return std::abs(word.box.left() - (0.25 + 2.75 * column) * 72) < 0.2 * millimeter
                && std::abs(word.box.center().y() - (1 + row) * 72) < 0.2 * millimeter;
        };
        QVERIFY(isAt(wordIn("31.pdf", "n01"), 0, 0));
        QVERIFY(isAt(wordIn("31.pdf", "n30"), 2, 9));
        QVERIFY(isAt(wordIn("31.pdf", "n31"), 0, 0));
        QCOMPARE(wordIn("31.pdf", "n30").page, 0);
        QCOMPARE(wordIn("31.pdf", "n31").page, 1);
        QVERIFY(labelCell(builtInCatalog().labelStock("avery-5160"), 7).contains(wordIn("31.pdf", names[7]).box));
    }

    void textUnderTheMinimumIsWholeAndReported()
    {
        const QString name(200, 'W');
        const QStringList remarks =
            exportPaper("labels", rackOf({name}), "small.pdf",
                        {{"for", "devices"}, {"stock", "avery-5167"}, {"template", "{device}"}});
        VERIFY_CONTAINS(remarks.join(' '), "1 label does not fit at the minimum of 5 pt");
        QString printed;
        for (const PdfWord &word : pdfWords("small.pdf")) {
            if (labelCell(builtInCatalog().labelStock("avery-5167"), 0).contains(word.box))
                printed += word.text;
        }
        QCOMPARE(printed, name);
    }

    void fittingNeverDropsALetterOrLeavesTheRoom()
    {
        QRandomGenerator random(5);
        const TextMeasure measure = [](const QString &text, bool) { return 0.55 * double(text.size()); };
        for (int round = 0; round < 300; ++round) {
            QList<LabelLine> lines(random.bounded(1, 6));
            QString letters;
            for (LabelLine &line : lines) {
                for (int pieces = random.bounded(1, 4); pieces > 0; --pieces) {
                    const QString word(random.bounded(1, 30), QChar('a' + random.bounded(26)));
                    line.append(word + ' ');
                    letters += word;
                }
            }
            const QSizeF room(random.bounded(30, 200), random.bounded(12, 80));
            const FittedText fitted = fitLabelText(lines, room, 5, 11, measure);
            QString printed;
            for (const FittedLine &line : fitted.lines) {
                QVERIFY((line.indent + measure(line.text, false)) * line.points <= room.width() + 1e-6);
                printed += line.text;
            }
            QVERIFY(fitted.height() <= room.height() + 1e-6);
            QCOMPARE(printed.remove(' '), letters);
        }
    }

    void aLongLineLeavesTheIdLarge()
    {
        const TextMeasure measure = [](const QString &text, bool) { return 0.5 * double(text.size()); };
        const FittedText fitted = fitLabelText({{"sw1"}, {QString(30, 'x')}}, {91, 60}, 5, 14, measure);
        QCOMPARE(fitted.lines[0].points, 14);
        QCOMPARE(fitted.lines[1].points, 6);
    }

    void aUsedSheetStartsAtItsFirstFreeCell()
    {
        exportPaper("labels", rackOf({"n1", "n2"}), "used.pdf",
                    {{"for", "devices"}, {"stock", "avery-5160"}, {"start", "30"}});
        const LabelStock &stock = builtInCatalog().labelStock("avery-5160");
        QVERIFY(labelCell(stock, 29).contains(wordIn("used.pdf", "n1").box));
        QVERIFY(labelCell(stock, 0).contains(wordIn("used.pdf", "n2").box));
        QCOMPARE(wordIn("used.pdf", "n2").page, 1);
    }

    void aPrintersDriftIsCorrected()
    {
        const Plan plan = rackOf({"n1"});
        QMap<QString, QString> options{{"for", "devices"}, {"stock", "avery-5160"}, {"start", "30"}};
        exportPaper("labels", plan, "true.pdf", options);
        options.insert({{"offset-x", "1,5"}, {"offset-y", "-2"}, {"scale-y", "101"}});
        exportPaper("labels", plan, "moved.pdf", options);
        const QPointF before = wordIn("true.pdf", "n1").box.center();
        const QPointF wanted(before.x() + 1.5 * millimeter, before.y() * 1.01 - 2 * millimeter);
        QVERIFY((wordIn("moved.pdf", "n1").box.center() - wanted).manhattanLength() < 0.1 * millimeter);
        options.insert("test-page", {});
        exportPaper("labels", plan, "test.pdf", options);
        VERIFY_CONTAINS(pdfPages("test.pdf").join(' '), "150 mm across and 200 mm down");
    }

    void everyStockKeepsItsTextInThePrintZone()
    {
        const Plan plan = splitterPlan();
        for (const LabelStock &stock : builtInCatalog().labelStocks) {
            exportPaper("labels", plan, "zone.pdf", {{"stock", stock.key}});
            const QList<QRectF> faces = facesOf(stock, LabelSubject::Cables);
            int ids = 0;
            for (const PdfWord &word : pdfWords("zone.pdf")) {
                for (int cell = 0; cell < std::min(5, stock.columns * stock.rows); ++cell) {
                    const QRectF area = labelCell(stock, cell);
                    const auto holds = [&](const QRectF &face) {
                        return face.translated(area.topLeft()).adjusted(-0.3, -0.3, 0.3, 0.3).contains(word.box);
                    };
                    QVERIFY2(!area.intersects(word.box) || std::any_of(faces.begin(), faces.end(), holds),
                             qPrintable(stock.key + ": " + word.text));
                }
                ids += int(word.text.startsWith("IB-"));
            }
            QCOMPARE(ids, 5 * faces.size());
        }
    }

    void qrCodesScanAt300Dpi_data()
    {
        QTest::addColumn<QString>("stock");
        for (const char *stock : {"avery-5160", "avery-5167", "avery-l7651", "panduit-s100x225yaj"})
            QTest::newRow(stock) << stock;
    }

    void qrCodesScanAt300Dpi()
    {
        QFETCH(QString, stock);
        const Plan plan = splitterPlan();
        exportPaper("labels", plan, "qr.pdf", {{"stock", stock}, {"qr", {}}});
        runProgram("pdftoppm", {"-r", "300", "-gray", "-H", "700", "-singlefile", "qr.pdf", "qr"});
        const QString scanned = runProgram("zbarimg", {"-q", "--nodbus", "--raw", "qr.pgm"}).out;
        for (const Cable &cable : plan.cables)
            VERIFY_CONTAINS(scanned, cable.name);
    }

    void aNameWithAccentsScansAsItIsWritten()
    {
        Plan plan = splitterPlan();
        renameDevice(plan, deviceNamed(plan, "n1"), "dépôt-1");
        exportPaper("labels", plan, "qr.pdf", {{"stock", "avery-5160"}, {"for", "devices"}, {"qr", {}}});
        runProgram("pdftoppm", {"-r", "300", "-gray", "-H", "900", "-singlefile", "qr.pdf", "qr"});
        VERIFY_CONTAINS(runProgram("zbarimg", {"-q", "--nodbus", "--raw", "qr.pgm"}).out, "dépôt-1");
    }

    void aWholeSheetOfCodesScansAtOnce()
    {
        const Plan plan = example("beowulf-50");
        exportPaper("labels", plan, "sheet.pdf", {{"stock", "avery-5160"}, {"qr", {}}});
        runProgram("pdftoppm", {"-r", "300", "-gray", "-f", "2", "-singlefile", "sheet.pdf", "sheet"});
        QCOMPARE(runProgram("zbarimg", {"-q", "--nodbus", "--raw", "sheet.pgm"}).out.count("IB-"), 30);
    }

    void theStockIsSuggestedByDiameter()
    {
        const Catalog &stocks = builtInCatalog();
        const auto suggested = [&](double diameter, bool roll) {
            return stocks.labelStock(suggestLabelStock(stocks, {Length::mm(diameter), Length::mm(diameter)}, roll));
        };
        QCOMPARE(suggested(8, false).key, "panduit-s100x225yaj");
        QCOMPARE(suggested(8, true).key, "zebra-wrap");
        QCOMPARE(suggested(2, false).style, LabelStyle::Flag);
        QCOMPARE(suggested(2, true).key, "zebra-flag");
    }

    void aFlagLeavesRoomToGoRoundItsCable()
    {
        LabelStock stock = builtInCatalog().labelStock("avery-5160-flag");
        const QList<QRectF> faces = facesOf(stock, LabelSubject::Cables, Length::mm(7));
        QCOMPARE(qRound((faces[1].left() - faces[0].right()) / millimeter), 22);
        const Plan plan = splitterPlan();
        const LabelJob job{.run = LabelRun(plan, LabelSubject::Cables), .settings = LabelSettings{}, .stock = stock};
        exportPaper("labels", plan, "flags.pdf", {{"stock", stock.key}});
        const QRectF cell = labelCell(stock, 0);
        for (const PdfWord &word : pdfWords("flags.pdf")) {
            const double gap = std::max(word.box.left() - cell.center().x(), cell.center().x() - word.box.right());
            QVERIFY(!cell.intersects(word.box) || gap > job.run.diameterAt(0).millimeters() * 1.55 * millimeter);
        }
        QVERIFY(!stockSuits(stock, {Length::mm(3), Length::mm(13)}));
        stock.width = Length::mm(25);
        VERIFY_CONTAINS(errorOf([&] { labelPages({.run = job.run, .settings = LabelSettings{}, .stock = stock}); }),
                        "too short");
    }

    void sheetsMarkBundlesAndThePackSuggestsStock()
    {
        const Plan plan = splitterPlan();
        const LabelRun run(plan, LabelSubject::Cables);
        QCOMPARE(run.bundleStartingAt(0), 1);
        QCOMPARE(run.bundleStartingAt(1), 0);
        exportPaper("pack", plan, "pack");
        VERIFY_CONTAINS(pdfPages("pack/labels-cables.pdf").first(), "A bar starts each bundle: 1, 2");
        VERIFY_CONTAINS(pdfPages("pack/contents.pdf").first(), "panduit-s100x225yaj");
    }

    void aLetterWithoutAFontIsReportedAndSpelledOut()
    {
        // A Tangut ideograph, which only a font made for that script has.
        Plan plan = splitterPlan();
        Device host = plan.devices()[deviceNamed(plan, "n1")];
        host.name = QString::fromUcs4(U"n\U00017000");
        plan.updateDevice(host);
        VERIFY_CONTAINS(exportPaper("labels", plan, "odd.pdf", {{"for", "devices"}}).join(' '), "U+17000");
        VERIFY_CONTAINS(pdfPages("odd.pdf").first(), "n[U+17000]");
        VERIFY_CONTAINS(exportPaper("elevations", plan, "odd.pdf").join(' '), "U+17000");
        VERIFY_CONTAINS(exportPaper("labels", plan, "odd.zpl", {{"for", "devices"}, {"qr", {}}}).join(' '), "own font");
        QVERIFY(readFile("odd.zpl").contains("^FDMM,B0005n"));
    }

    void everyPaperReportsALetterWithoutAFont()
    {
        Plan plan = splitterPlan();
        freezeRevision(plan, "First");
        plan.name = QString::fromUcs4(U"\U00017000");
        for (const Exporter &exporter : allExporters()) {
            if (exporter.paintedFormats.contains("pdf"))
                QVERIFY2(exportPaper(exporter.kind, plan, exporter.formats.isEmpty() ? "odd" : "odd.pdf")
                             .join(' ')
                             .contains("U+17000"),
                         qPrintable(exporter.kind));
        }
        plan.name = "Plain";
        plan.cables.edit(cableOfHost(plan, "n3")).name = QString::fromUcs4(U"\U00017001");
        VERIFY_CONTAINS(exportPaper("pulls", plan, "odd.pdf").join(' '), "U+17001");
        QVERIFY(!exportPaper("bom", plan, "odd.pdf").join(' ').contains("U+"));
    }

    void zplKeepsToZebrasManual()
    {
        // 4 inches at 8 dots to the millimeter.
        const QMap<QString, QString> options{{"for", "devices"}, {"stock", "brady-m6-33-427"}, {"qr", {}}};
        VERIFY_CONTAINS(exportPaper("labels", rackOf({"a\\b"}), "one.zpl", options).join(' '), "own font");
        QVERIFY(readFile("one.zpl").startsWith("^XA\n^CI28^PW305^LL813^LH0,0\n"));
        QVERIFY(readFile("one.zpl").contains("^BY2,3,10^BQN,2,"));
        const QMap<QString, QString> crowded{{"for", "devices"}, {"template", "{device}" + QString(200, '_')}};
        VERIFY_CONTAINS(exportPaper("labels", rackOf({"a"}), "long.zpl", crowded).join(' '), "run off the label");
    }

    void labelsComeInTheOrderOfThePullSheets()
    {
        const Plan plan = example("beowulf-50");
        exportPaper("labels", plan, "labels.csv");
        exportPaper("pulls", plan, "pulls.csv");
        QStringList twice;
        for (const QString &cable : csvColumn("pulls.csv", "cable"))
            twice << cable << cable;
        QCOMPARE(twice.size(), 164);
        QCOMPARE(csvColumn("labels.csv", "id"), twice);
    }

    void aRackAStatusOrAChangeNarrowsThem()
    {
        Plan plan = splitterPlan();
        const QSet<QString> splitter{plan.cables[cableOfHost(plan, "n1")].name};
        const QSet<QString> straight{plan.cables[cableOfHost(plan, "n3")].name};
        QCOMPARE(labeledIds(plan, {{"racks", "A02"}}), straight);
        QCOMPARE(labeledIds(plan, {{"devices", "n[1-2]"}}), splitter);
        setStatus(plan, cableOfHost(plan, "n3"), Status::Installed);
        QCOMPARE(labeledIds(plan, {{"status", "planned,ordered"}}), splitter);
        freezeRevision(plan, "Ordered");
        QCOMPARE(labeledIds(plan, {{"since", "Ordered"}}), QSet<QString>());
        renameDevice(plan, deviceNamed(plan, "n3"), "login");
        QCOMPARE(labeledIds(plan, {{"since", "Ordered"}}), straight);
        QCOMPARE(labeledIds(plan, {{"since", "Ordered"}, {"for", "devices"}}), QSet<QString>{"login"});
    }

    void namesStayTextInZplAndSvg()
    {
        const Plan plan = rackOf({"a^XZ~JA<b>&"});
        exportPaper("labels", plan, "odd.zpl", {{"for", "devices"}, {"stock", "avery-5160"}});
        const QByteArray zpl = readFile("odd.zpl");
        QCOMPARE(zpl.count("^XZ"), 1);
        QVERIFY(zpl.contains("^FH^FDa_5EXZ_7EJA<b>&^FS"));
        QVERIFY(zpl.contains("^PW533^LL203"));
        exportPaper("labels", plan, "odd.svg", {{"for", "devices"}});
        QXmlStreamReader svg(readFile("odd.svg"));
        svg.readNextStartElement();
        VERIFY_CONTAINS(svg.readElementText(QXmlStreamReader::IncludeChildElements), "a^XZ~JA<b>&");
        QVERIFY(!svg.hasError());
    }

    void badOptionsWriteNothing_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("message");
        QTest::newRow("stock") << "stock"
                               << "avery-5161"
                               << "avery-5160";
        QTest::newRow("field") << "template"
                               << "{cabel}"
                               << "cabel";
        QTest::newRow("brace") << "template"
                               << "{cable"
                               << "{cable";
        QTest::newRow("start") << "start"
                               << "31"
                               << "from 1 to 30";
        QTest::newRow("rack") << "racks"
                              << "A03"
                              << "no rack \"A03\"";
        QTest::newRow("scale") << "scale-x"
                               << "1.01"
                               << "from 90 to 110";
    }

    void badOptionsWriteNothing()
    {
        QFETCH(QString, option);
        QFETCH(QString, value);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { exportPaper("labels", splitterPlan(), "bad.pdf", {{option, value}}); }), message);
        QVERIFY(!QFile::exists("bad.pdf"));
    }
};

RACKWEAVE_TEST(LabelsTest)

} // namespace rackweave::testing

#include "labelstest.moc"
