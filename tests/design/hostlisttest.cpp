#include "tests/support/testing.h"

#include "model/core/hostlist.h"

#include <QRandomGenerator>

namespace rackweave {

class HostListTest : public QObject {
    Q_OBJECT

private slots:
    void expandsAsSlurmDoes()
    {
        QCOMPARE(expandHostList("n[08-10],head"), QStringList({"n08", "n09", "n10", "head"}));
        QCOMPARE(expandHostList("r[1-2]n[9-10]-ib"), QStringList({"r1n9-ib", "r1n10-ib", "r2n9-ib", "r2n10-ib"}));
        QCOMPARE(expandHostList(" n[1, 3 - 4]; a\nb, "), QStringList({"n1", "n3", "n4", "a", "b"}));
        QCOMPARE(expandHostList("\"Rack 1, left\",x"), QStringList({"Rack 1, left", "x"}));
    }

    void refusalsQuoteTheCulprit()
    {
        const QList<std::pair<QString, QString>> cases{{"n[50-01]", "50-01"},        {"n[01-09],n07", "n07"},
                                                       {"n[1-4", "n[1-4"},           {"n[a-c]", "a-c"},
                                                       {"n[1-999999999]", "262144"}, {"a[1-999]b[1-999]", "262144"}};
        for (const auto &each : cases)
            VERIFY_CONTAINS(testing::errorOf([&] { expandHostList(each.first); }), each.second);
    }

    void compressesInNaturalOrder()
    {
        QCOMPARE(compressHostList({"n10", "n9", "head", "n8", "n12"}), "head,n[8-10,12]");
    }

    void compressingLosesNoName()
    {
        QRandomGenerator random(7);
        const QStringList stems{"n", "n0", "r1-c", "", "a b", "x[", "q\"", "é"};
        for (int round = 0; round < 200; ++round) {
            QStringList names;
            for (int count = random.bounded(1, 30); count > 0; --count) {
                names.append(stems.at(random.bounded(int(stems.size())))
                             + QString::number(random.bounded(14)).rightJustified(random.bounded(3), '0')
                             + (random.bounded(4) == 0 ? "-ib" : ""));
            }
            names.removeDuplicates();
            names.sort();
            QStringList back = expandHostList(compressHostList(names));
            back.sort();
            QCOMPARE(back, names);
        }
    }
};

RACKWEAVE_TEST(HostListTest)

} // namespace rackweave

#include "hostlisttest.moc"
