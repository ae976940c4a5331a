#include "tests/support/testing.h"

#include "model/cabling/mating.h"
#include "model/catalog/catalogcheck.h"
#include "model/catalog/catalogfile.h"
#include "model/catalog/generictypes.h"
#include "model/core/files.h"

#include <QFile>

namespace rackweave {

class CatalogTest : public QObject {
    Q_OBJECT

    const Catalog &m_builtIn = builtInCatalog();

    /// The longest stock part between these sockets, either way round.
    static Length longestPart(const Catalog &types, const Socket &a, const Socket &b, const Signal &signal)
    {
        Length longest;
        for (const CableFamily &family : types.cables) {
            if (familyFits(types, family, a, b, signal) || familyFits(types, family, b, a, signal))
                longest = std::max(longest, family.stock.last().length);
        }
        return longest;
    }

    static Length reachToAdapters(const Catalog &types, const CageKind &cage, int ways)
    {
        const Signal signal{cage.protocols.first(), cage.speed * cage.ports / ways};
        Length longest;
        for (const DeviceType &adapter : types.devices) {
            if (adapter.kind == DeviceKind::Adapter && adapter.cages.first().speaks(signal.protocol)
                && adapter.cages.first().speed == signal.speed)
                longest = std::max(
                    longest, longestPart(types, socketOf(cage, ways), socketOf(adapter.cages.first(), 1), signal));
        }
        return longest;
    }

private slots:
    void cleanup() { QFile::remove(userCatalogPath()); }

    void builtInEntriesAgreeWithEachOther()
    {
        QCOMPARE(testing::errorOf([&] { checkCatalog(m_builtIn, m_builtIn); }), QString());
    }

    void switchesHaveTheirPublishedPorts()
    {
        const QList<std::tuple<QString, int, QString>> switches{{"cisco-sfs7000", 24, "24"},
                                                                {"cisco-sfs7024", 288, "24/12"},
                                                                {"mellanox-sx6036", 36, "IB1/36"},
                                                                {"mellanox-sb7890", 36, "IB1/36"},
                                                                {"nvidia-qm8700", 40, "IB1/40"},
                                                                {"nvidia-cs8500", 800, "IB20/40"},
                                                                {"nvidia-qm9700", 64, "IB1/32/2"},
                                                                {"nvidia-q3400", 144, "sw72p2"},
                                                                {"intel-opa-48", 48, "48"},
                                                                {"nvidia-sn2201", 52, "swp52"},
                                                                {"nvidia-sn2410", 56, "swp56"},
                                                                {"nvidia-sn5600", 128, "swp64s1"},
                                                                {"arista-7050cx3-32s", 32, "Ethernet32/1"}};
        for (const auto &[key, ports, lastName] : switches) {
            const DeviceType &type = m_builtIn.device(key);
            QCOMPARE(dataPortCount(type), ports);
            const Cage &last = type.cages.at(ports / type.cages.first().ports - 1);
            QCOMPARE(last.names[last.ports].last(), lastName);
        }
        QCOMPARE(m_builtIn.device("nvidia-qm9700").cages.at(4).names[4],
                 QStringList({"IB1/5/1/1", "IB1/5/1/2", "IB1/5/2/1", "IB1/5/2/2"}));
        QCOMPARE(m_builtIn.device("arista-7050cx3-32s").cages.first().names[2],
                 QStringList({"Ethernet1/1", "Ethernet1/3"}));
    }

    void cagesLieApartOnTheFaceplate()
    {
        for (const DeviceType &type : m_builtIn.devices) {
            for (qsizetype i = 0; i < type.cageGroups.size(); ++i) {
                const CageGroup &group = type.cageGroups.at(i);
                QVERIFY2(QRectF(0, 0, 1, 1).contains(group.area), qPrintable(type.key));
                for (const CageGroup &other : type.cageGroups.first(i))
                    QVERIFY2(other.face != group.face || !other.area.intersects(group.area), qPrintable(type.key));
            }
        }
    }

    void everySwitchPortReachesItsLikeAndAnAdapter()
    {
        Catalog types = m_builtIn;
        addGenericTypes(types, GenericSwitch{48, 100, Protocol::Ethernet}.key());
        for (const DeviceType &type : std::as_const(types.devices)) {
            for (const CageGroup &cage : type.cageGroups) {
                if (type.kind != DeviceKind::Switch || (cage.use != CageUse::Data && cage.use != CageUse::Uplink))
                    continue;
                const Socket whole = socketOf(cage, cage.ports);
                QVERIFY2(longestPart(types, whole, whole, {cage.protocols.first(), cage.speed}) >= Length::m(100),
                         qPrintable(type.key));
                for (const int ways : cage.portNames.keys()) {
                    QVERIFY2(reachToAdapters(types, cage, ways) >= Length::m(30),
                             qPrintable(QString("%1, %2 ways").arg(type.key).arg(ways)));
                }
            }
        }
    }

    void partsThatDoNotInterchangeDoNotMate()
    {
        const Signal ndr{Protocol::InfiniBand, 400};
        QVERIFY(!familyFits(m_builtIn, m_builtIn.cable("ndr-dac"), {"osfp-finned", 2, 2}, {"osfp-flat", 2, 2}, ndr));
        QVERIFY(!familyFits(m_builtIn, m_builtIn.cable("mpo-upc-mm"), {"osfp-finned", 2, 2}, {"osfp-flat", 2, 2}, ndr));
        QVERIFY(!canMate(m_builtIn, {"cx4"}, {"qsfp56"}, {Protocol::InfiniBand, 10}));
        QVERIFY(canMate(m_builtIn, {"osfp-finned", 2, 2}, {"qsfp56"}, {Protocol::InfiniBand, 200}));
    }

    void pricesAreMarkedAndRiseWithLength()
    {
        for (const DeviceType &type : m_builtIn.devices)
            QVERIFY2(!type.price || type.illustrativePrice, qPrintable(type.key));
        for (const CableFamily &family : m_builtIn.cables) {
            const auto notCheaper = [](const StockCable &a, const StockCable &b) { return a.price >= b.price; };
            QVERIFY2(family.illustrativePrice
                         && std::adjacent_find(family.stock.begin(), family.stock.end(), notCheaper)
                             == family.stock.end(),
                     qPrintable(family.key));
        }
    }

    void writingLosesNothing()
    {
        Catalog types = m_builtIn;
        addGenericTypes(types, "generic-infiniband-24x100");
        DeviceType odd{{.key = "odd: #1, é", .name = "null", .manufacturer = " a\n```\n\tb\u00a0", .price = 1}};
        odd.cageGroups = {{.count = 4, .names = {"~", "{x}", "1:2", "a, b"}}};
        expandCages(odd);
        types.devices.insert(odd.key, odd);
        QVERIFY(parseCatalog(catalogToYaml(types), "c") == types);
        QVERIFY(parseCatalog(catalogToYaml({}), "c") == Catalog());
    }

    void readsFormatOne()
    {
        const Catalog own =
            parseCatalog(readTextFile(RACKWEAVE_SOURCE_DIR "/tests/design/fixtures/user-catalog-1.yaml"), "c");
        QCOMPARE(own.rack("site-rack").price, 123'450);
        QCOMPARE(own.device("site-switch").halfUnits, 3);
        QCOMPARE(own.device("site-switch").cages.at(0).names[2], QStringList({"p0.1", "p0.2"}));
        QCOMPARE(own.cable("site-splitter").stock,
                 QList<StockCable>({{Length::m(2), "site-splitter-2m"}, {Length::mm(9144), "SP-30", "0030", 50'000}}));
        QCOMPARE(own.transceiver("site-module").reach, Length::m(70));
        QCOMPARE(own.labelStock("site-labels").printHeight, Length::mm(15));
        saveUserCatalog(own);
        QVERIFY(loadUserCatalog() == own);
        QCOMPARE(loadCatalog().device("server-1u").cores, 96);
        QCOMPARE(loadCatalog().device("server-2u"), m_builtIn.device("server-2u"));
    }

    void refusesBadEntriesByName()
    {
        saveUserCatalog({});
        const QList<std::pair<QByteArray, QString>> cases{
            {"format: 2\nshelves: []", "version 2"},
            {"devices: {id: x, depth: 600}", "no unit"},
            {"devices: [{id: x}, {id: X}]", "twice"},
            {"devices: {id: nvidia-qm8700, price: 100}", "catalog nvidia-qm8700 --yaml"},
            {"devices: {id: x, part: B, airflow: {rear-to-front: A}}", "Give B as the part"},
            {"devices: {id: x, cages: [{count: 2}, {count: 2}]}", "Two ports"},
            {"devices: {id: x, cages: {count: 4096, ports: 2}}", "4096"},
            {"cables: {id: x, head_forms: a, tail_forms: a, stock: {length: 1, part: MCP4Y10-N001}}", "ndr-dac"}};
        for (const auto &[yaml, cause] : cases) {
            writeFile(userCatalogPath(), yaml);
            const QString said = testing::errorOf([] { loadCatalog(); });
            VERIFY_CONTAINS(said, userCatalogPath());
            VERIFY_CONTAINS(said, cause);
        }
    }
};

RACKWEAVE_TEST(CatalogTest)

} // namespace rackweave

#include "catalogtest.moc"
