#include "model/core/files.h"
#include "model/exchange/export/netbox.h"
#include "model/storage/planfile.h"
#include "tests/exchange/exchanging.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace rackweave::testing {

class NetBoxExportTest : public QObject {
    Q_OBJECT

    static Plan cluster(int hosts, const Plan &onto = {}, const QString &fabric = "switch: mellanox-sb7800")
    {
        return designed(QString("hosts: [{names: 'n[1-%1]'}]\nfabrics: [{name: ib, %2}]").arg(hosts).arg(fabric), onto);
    }

    static ProcessResult exported(const Plan &plan, const QString &folder, const QStringList &options)
    {
        savePlan(plan, "plan.rackweave");
        return runCli(QStringList{"export", "netbox", "plan.rackweave", "-o", folder} + options);
    }

    /// The values of these keys, for each object.
    static QStringList rows(const QByteArray &file, const QStringList &keys)
    {
        QStringList texts;
        for (const auto &item : QJsonDocument::fromJson(file).array()) {
            QStringList values;
            for (const QString &key : keys)
                values.append(item.toObject().value(key).toVariant().toString());
            texts.append(values.join(' ').trimmed());
        }
        return texts;
    }

private slots:
    void aSecondPlanGetsAPrefixAndRepeatsNothing()
    {
        QCOMPARE(exported(cluster(2), "first", {"--site", "A"}).status, 0);
        VERIFY_CONTAINS(exported(cluster(2), "second", {"--site", "B", "--existing", "first"}).err,
                        "other devices with these names: n1");
        QCOMPARE(exported(cluster(2), "second", {"--site", "B"}).status, 0);
        QCOMPARE(exported(cluster(2), "second", {"--site", "B", "--existing", "first", "--prefix", "b-"}).status, 0);
        QCOMPARE(
            QDir("second").entryList(QDir::Files),
            (QStringList{"01-sites.json", "02-racks.json", "06-devices.json", "08-interfaces.json", "09-cables.json"}));
        QCOMPARE(rows(readFile("second/06-devices.json"), {"name", "rack"}).first(), "b-n1 b-A01");
        QCOMPARE(rows(readFile("second/09-cables.json"), {"label", "side_a_device", "side_b_device"}).first(),
                 "IB-0001 b-n1 b-ib-leaf01");
    }

    void aGrownPlanGivesItsAdditions()
    {
        QCOMPARE(exported(cluster(2), "small", {}).status, 0);
        QCOMPARE(exported(cluster(3, cluster(2)), "grown", {"--existing", "small"}).status, 0);
        QCOMPARE(rows(readFile("grown/06-devices.json"), {"name"}), QStringList{"n3"});
        QCOMPARE(rows(readFile("grown/09-cables.json"), {"side_a_device"}), QStringList{"n3"});
    }

    void theRoomsOfAnEarlierExportAreLeftOut()
    {
        const QString list = "rack,room,x_m,y_m\nA01,Hall,1,1\n";
        QCOMPARE(exported(accepted(importedList(list)), "hall", {}).status, 0);
        QCOMPARE(exported(accepted(importedList(list + "B01,Annex,1,1\n")), "annex", {"--existing", "hall"}).status, 0);
        QCOMPARE(rows(readFile("annex/01a-locations.json"), {"name"}), QStringList{"Annex"});
        QCOMPARE(rows(readFile("annex/02-racks.json"), {"name"}), QStringList{"B01"});
    }

    void netBoxsOwnListsAndWholeKindsAreLeftOut()
    {
        writeFile("netbox_device roles.csv", "ID,Name,Slug\n1,Leaf,leaf\n");
        const NetBoxExport result = netBoxExport(
            cluster(1),
            {.site = "A", .existing = readNetBoxObjects("netbox_device roles.csv"), .leftOutKinds = {"types"}});
        QCOMPARE(rows(result.files["04-device-roles.json"], {"name"}), QStringList{"host"});
        QCOMPARE(rows(result.files["06-devices.json"], {"role"}), (QStringList{"host", "Leaf"}));
        QVERIFY(result.files["05-device-types.json"].isEmpty());
        VERIFY_CONTAINS(errorOf([] { netBoxExport(cluster(1), {.site = "A", .leftOutKinds = {"rolls"}}); }),
                        "device-roles");
    }

    void statusesAreNetBoxs()
    {
        const Plan plan = accepted(importedList("Name,Model,Status\na,server-1u,ordered\nb,server-1u,planned\n"));
        const NetBoxExport result = netBoxExport(plan, {"A"});
        QCOMPARE(rows(result.files["06-devices.json"], {"status"}), (QStringList{"staged", "planned"}));
        QCOMPARE(rows(result.files["01-sites.json"], {"status"}), QStringList{"planned"});
    }

    void aSplitterIsABundleOrOneCable()
    {
        const Plan plan = cluster(3, {}, "switch: nvidia-qm8700, host_speed: 100");
        const NetBoxExport bundled = netBoxExport(plan, {"A", {}, NetBoxBreakouts::Bundles});
        QCOMPARE(rows(bundled.files["08-cable-bundles.json"], {"name"}), QStringList{"IB-0001"});
        QCOMPARE(rows(bundled.files["09-cables.json"], {"bundle"}), (QStringList{"IB-0001", "IB-0001", ""}));
        const NetBoxExport whole = netBoxExport(plan, {"A", {}, NetBoxBreakouts::Profiles});
        QCOMPARE(rows(whole.files["09-cables.json"], {"side_a_name", "side_b_device", "side_b_name", "profile"}),
                 (QStringList{"IB1/1 n1,n2 hca1,hca1 breakout-1c2p-2c1p", "IB1/2 n3 hca1 breakout-1c2p-2c1p"}));
        const QStringList interfaces =
            rows(whole.files["08-interfaces.json"], {"name", "type", "channels", "parent", "channel_id"});
        QVERIFY(interfaces.contains("IB1/1 infiniband-hdr 2"));
        QVERIFY(interfaces.indexOf("IB1/2/2 channel  IB1/2 2") > interfaces.indexOf("IB1/2 infiniband-hdr 2"));
    }

    void netBoxGetsItsSiteAndRecordsBack()
    {
        const QString list = "Name,Site,Location,Rack,Role,Type,Serial number,Asset tag,Comments\n"
                             "a,Oslo,,R1,Server,server-1u,S1,T1,lent\nb,%1,,R2,Server,server-1u,S2,T1,\n";
        const NetBoxExport one = netBoxExport(accepted(importedList(list.arg("Oslo"))), {});
        VERIFY_CONTAINS(QString(one.files["01-sites.json"]), R"("name":"Oslo")");
        for (const char *pair : {R"("serial":"S1")", R"("serial":"S2")", R"("asset_tag":"T1")", R"("comments":"lent")"})
            QCOMPARE(one.files["06-devices.json"].count(pair), 1);
        VERIFY_CONTAINS(one.remarks.join(' '), "without theirs: b.");
        VERIFY_CONTAINS(netBoxExport(accepted(importedList(list.arg("Bergen"))), {}).remarks.join(' '), "Bergen, Oslo");
    }
};

RACKWEAVE_TEST(NetBoxExportTest)

} // namespace rackweave::testing

#include "netboxexporttest.moc"
