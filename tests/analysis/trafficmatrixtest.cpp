#include "model/analysis/throughput.h"
#include "model/core/files.h"
#include "tests/analysis/wiring.h"
#include "tests/support/testing.h"

namespace rackweave {
namespace {

/// "0>2:3 ..." among two leaves of two hosts.
QString flowsInMatrix(const QByteArray &text)
{
    writeFile("matrix.csv", text);
    const Wiring tree = wiredTree(2, 2, 1, 1);
    const TrafficRequest request{.pattern = Pattern::Matrix, .matrix = readTrafficMatrix("matrix.csv")};
    QStringList flows;
    for (const Flow &flow : makeTraffic(tree.plan, tree.graph(), request).flows)
        flows.append(QString("%1>%2:%3").arg(flow.from).arg(flow.to).arg(flow.amount));
    flows.sort();
    return flows.join(' ');
}

} // namespace

class TrafficMatrixTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormGivesTheSameFlows_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("list") << QByteArray("from,to,amount\nh0,h2,3\nh1,h3,1.5\nh1,h1,9\n");
        QTest::newRow("spreadsheet") << QByteArray(
            "\xef\xbb\xbfRun 7;;\r\nBytes (MB);Source;Destination\r\n3;H0;H2\r\n1,5;h1;h3\r\n;;\r\n");
        QTest::newRow("ranks") << QByteArray("src,dst,bytes\n0,2,3\n1,3,1.5\n");
        QTest::newRow("named square") << QByteArray(",h2,h3\nh0,3\nh1,-,1.5\n");
        QTest::newRow("list with a total") << QByteArray("from,to,amount\nh0,h2,3\nh1,h3,1.5\nTotal,,4.5\n");
        QTest::newRow("square with totals") << QByteArray(",h2,h3,Total\nh0,3,0,3\nh1,0,1.5,1.5\nTotal,3,1.5,4.5\n");
        QTest::newRow("corner") << QByteArray("from\\to,h2,h3\nh0,3,0\nh1,0,1.5\n");
        QTest::newRow("names above alone") << QByteArray("h1,h0,h2,h3\n0,0,0,1.5\n0,0,3,0\n0,0,0,0\n0,0,0,0\n");
        QTest::newRow("square of ranks") << QByteArray("rank,2,3\n0,3,0\n1,0,1.5\n2,0,0\n");
        QTest::newRow("bare square") << QByteArray("0,0,3,0\n0,0,0,1.5\n0,0,0,0\n0,0,0,0\n");
        QTest::newRow("blank zeros") << QByteArray("0,,3,\n,0,,1.5\n,,0,\n,,,0\n");
    }

    void everyFormGivesTheSameFlows()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(flowsInMatrix(text), "0>2:3 1>3:1.5");
    }

    void badFilesAreRefusedWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown host") << QByteArray("from,to\nh0,zeus\n") << "zeus";
        QTest::newRow("rank too high") << QByteArray("from,to\n0,4\n") << "ranks from 0 to 3";
        QTest::newRow("negative") << QByteArray("from,to,amount\nh0,h1,-2\n") << "row 2";
        QTest::newRow("words") << QByteArray("from,to,amount\nh0,h1,much\n") << "much";
        QTest::newRow("no receiver") << QByteArray("from,to,amount\nh0,,2\n") << "receiver is missing";
        QTest::newRow("unnamed amounts") << QByteArray("from,to,stuff\nh0,h1,2\n") << "amount";
        QTest::newRow("not square") << QByteArray("0,1,5\n1,0,5\n") << "3 cells";
        QTest::newRow("no traffic") << QByteArray("from,to,amount\nh0,h1,0\n") << "no traffic";
    }

    void badFilesAreRefusedWithTheCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(testing::errorOf([&] { flowsInMatrix(text); }), cause);
    }

    void theBusiestSenderSetsTheScale()
    {
        const Wiring tree = wiredTree(2, 2, 1, 1);
        const TrafficRequest request{.pattern = Pattern::Matrix,
                                     .matrix = {{"h0", "h1", "h2", "h3"}, {{0, 2, 3}, {1, 3, 1}}}};
        const Throughput throughput = measureThroughput(tree.graph(), makeTraffic(tree.plan, tree.graph(), request));
        QCOMPARE(throughput.hostGbps, 75.0);
        QCOMPARE(throughput.share, 0.75);
    }
};

RACKWEAVE_TEST(TrafficMatrixTest)

} // namespace rackweave

#include "trafficmatrixtest.moc"
