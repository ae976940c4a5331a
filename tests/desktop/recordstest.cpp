#include "tests/desktop/formdriver.h"
#include "tests/desktop/shownwindow.h"

#include "model/analysis/checks.h"
#include "model/catalog/catalogfile.h"
#include "model/changes/substitution.h"
#include "model/core/files.h"
#include "model/edits/linkedits.h"
#include "model/plan/lookup.h"
#include "model/plan/ownfields.h"
#include "model/reports/labels/labelrun.h"
#include "model/storage/planfile.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace rackweave::testing {

/// Serial numbers, asset tags, notes and fields of the user's own.
class RecordsTest : public QObject {
    Q_OBJECT

    static QString brief(int hosts)
    {
        return QString("{hosts: [{names: 'n[1-%1]'}], fabrics: [{name: ib, switch: nvidia-qm8700}]}").arg(hosts);
    }

    static const AssetRecord &assetOf(const Plan &plan, const QString &device)
    {
        return plan.devices()[findByName(plan.devices(), device)].record;
    }

    /// The first rack, every device and the first cable have a value for each key.
    static Plan planWithRecords()
    {
        Plan plan = designed(brief(3));
        useOwnField(plan, "Warranty end");
        useOwnField(plan, "Owner");
        const QStringList values{"007", "=A1", "Fan 2, \"noisy\"\nsince May", "1/7", "n/a"};
        for (qsizetype index = 0; index < values.size(); ++index) {
            const QString key = recordKeys(plan).at(index);
            setRecordValue(plan, plan.racks.begin()->id, key, values[index]);
            setRecordValue(plan, plan.cables.begin()->id, key, values[index]);
            for (const DeviceId id : plan.devices().ids())
                setRecordValue(plan, id, key, values[index] + QString::number(id.value));
        }
        return plan;
    }

    static void verifySameRecords(const Plan &plan, const Plan &original)
    {
        QCOMPARE(plan.ownFields, original.ownFields);
        QCOMPARE(plan.racks.begin()->record.values(), original.racks.begin()->record.values());
        QCOMPARE(plan.cables.begin()->record.values(), original.cables.begin()->record.values());
        for (const Device &device : original.devices())
            QCOMPARE(assetOf(plan, device.name).values(), device.record.values());
    }

private slots:
    void propertiesEditTheRecordAndFindLeadsToIt()
    {
        Plan plan = handMadePlan();
        Device host = plan.devices()[findByName(plan.devices(), "n2")];
        host.guids = QStringList{"0002c90300a1b2c3"};
        plan.updateDevice(host);
        ShownWindow window(plan);
        window.document().select({.devices = {host.id}});
        window.editProperty("serial", "CZ2401X");
        window.editProperty("newField", "Owner");
        QCOMPARE(window.focusWidget()->objectName(), "field:Owner");
        window.editProperty("field:Owner", "Physics");
        window.child<QLineEdit>("newField").setFocus();
        window.type("Lease\t");
        QTRY_COMPARE(window.focusWidget()->objectName(), "field:Lease");
        window.type("2030\n");
        QTRY_COMPARE(window.plan().devices()[host.id].record.value("field:Lease"), "2030");
        VERIFY_CONTAINS(window.propertiesText(), "0002c90300a1b2c3");
        window.editProperty("newField", "owner");
        VERIFY_CONTAINS(window.propertiesText(), "already has a field \"Owner\"");
        window.document().select({.cables = {plan.cables.begin()->id}});
        window.editProperty("notes", "Kinked");
        window.document().select({.racks = {plan.racks.begin()->id}});
        window.editProperty("asset_tag", "R-77");

        const auto found = [&](const QString &text) {
            window.pressKeys("Ctrl+F");
            window.type(text + '\n');
            return window.document().selection();
        };
        QCOMPARE(found("cz2401x").devices, QSet{host.id});
        QCOMPARE(found("kink").cables, QSet{plan.cables.begin()->id});
        QCOMPARE(found("R-77").racks, QSet{plan.racks.begin()->id});
        QCOMPARE(found("physics").devices, QSet{host.id});
    }

    void aScannerFillsSerialsDownARack()
    {
        ShownWindow window(handMadePlan());
        window.document().select({.racks = {findByName(window.plan().racks, "A01")}});
        trigger(window, "scanSerials", {[&](QDialog &dialog) {
                    const auto scan = [&](const QString &code, Qt::Key end = Qt::Key_Return) {
                        QTest::keyClicks(shown(dialog, "code"), code);
                        QTest::keyClick(shown(dialog, "code"), end);
                    };
                    scan("S3");
                    QCOMPARE(window.document().selection().devices, QSet{findByName(window.plan().devices(), "n2")});
                    scan("S3");
                    VERIFY_CONTAINS(visibleText(dialog), "S3 belongs to n3 already");
                    scan("S2", Qt::Key_Tab);
                    scan("S1");
                    scan("S0");
                    VERIFY_CONTAINS(visibleText(dialog), "no device is left for S0");
                    scan("n2");
                    scan("S22");
                    dialog.reject();
                }});
        QStringList serials;
        for (const Device &device : window.plan().devices())
            serials.append(device.record.value("serial"));
        QCOMPARE(serials, QStringList({"S1", "S22", "S3", ""}));
    }

    void recordsSurviveTheFileGrowthAndAnotherType()
    {
        const Plan original = planWithRecords();
        savePlan(original, "records.rackweave");
        Plan plan = designed(brief(50), loadPlan("records.rackweave"));
        substituteType(plan, builtInCatalog(), {"nvidia-qm8700", "nvidia-qm8790"});
        verifySameRecords(plan, original);
        QVERIFY(assetOf(plan, "n4").isEmpty());
    }

    void recordsSurviveTheLists()
    {
        const Plan original = planWithRecords();
        savePlan(original, "lists.rackweave");
        for (const QString format : {".csv", ".xlsx"}) {
            QStringList onto;
            for (const QString list : {"racks", "devices", "cables"}) {
                QCOMPARE(runCli({"export", list, "lists.rackweave", "-o", list + format}).status, 0);
                const QString output = list + format + ".rackweave";
                const ProcessResult result = runCli(QStringList{"import", list + format, "-o", output} + onto);
                QVERIFY2(result.status == 0, qPrintable(result.err));
                onto = QStringList{"--onto", output};
            }
            verifySameRecords(loadPlan(onto.last()), original);
        }
    }

    void anImportOverwritesNoValueUnasked()
    {
        savePlan(planWithRecords(), "old.rackweave");
        writeFile("assets.csv", "Hostname,S/N,Dept\nn1,NEW1,Physics\nn2,,\nn3,1.23457E+11,\n");
        const QStringList command{"import", "assets.csv",       "--onto", "old.rackweave",
                                  "--map",  "field:owner=Dept", "-o",     "new.rackweave"};
        const QString refusal = runCli(command).err;
        VERIFY_CONTAINS(refusal, "n1 has serial \"NEW1\" here");
        VERIFY_CONTAINS(refusal, "a spreadsheet has rounded");
        QCOMPARE(runCli(command + QStringList{"--update", "--skip-conflicts"}).status, 0);
        const Plan plan = loadPlan("new.rackweave");
        QCOMPARE(assetOf(plan, "n1").value("field:Owner") + assetOf(plan, "n1").value("serial"), "PhysicsNEW1");
        QCOMPARE(assetOf(plan, "n2").values(), assetOf(planWithRecords(), "n2").values());
    }

    void labelsPrintTheRecord()
    {
        ShownWindow window(planWithRecords());
        const LabelTemplate layout("SN {serial}\n{Field:warranty END} {notes}");
        for (const LabelSubject subject : {LabelSubject::Cables, LabelSubject::Racks})
            QCOMPARE(LabelRun(window.plan(), subject, {}).labels(0, 1, layout).first().text(),
                     QStringList({"SN 007", "1/7 Fan 2, \"noisy\" since May"}));
        trigger(window, "printLabels", {[](QDialog &dialog) {
                    shown<QPlainTextEdit>(dialog, "text")->setPlainText("{field:Ownr}");
                    QTRY_VERIFY(visibleText(dialog).contains("no field \"Ownr\""));
                    dialog.reject();
                }});
    }

    void aFieldIsRenamedAndDeletedWithItsValues()
    {
        Plan plan = planWithRecords();
        renameOwnField(plan, "field:Warranty end", "Warranty");
        removeOwnField(plan, "field:Owner");
        QCOMPARE(plan.cables.begin()->record.values().keys(),
                 QStringList({"asset_tag", "field:Warranty", "notes", "serial"}));
        QCOMPARE(plan.ownFields, QStringList{"Warranty"});
    }

    void cablesInStockFollowTheFields()
    {
        Plan plan = planWithRecords();
        const CableId cable = plan.cables.begin()->id;
        plan.cables.edit(cable).status = Status::Ordered;
        removeCables(plan, {cable});
        renameOwnField(plan, "field:Warranty end", "Warranty");
        removeOwnField(plan, "field:Owner");
        QCOMPARE(plan.looseCables[cable].record.values().keys(),
                 QStringList({"asset_tag", "field:Warranty", "notes", "serial"}));
    }

    void aSerialGivenTwiceIsAFinding()
    {
        Plan plan = planWithRecords();
        const auto messages = [&] {
            QString all;
            for (const Finding &finding : checkPlan(plan, builtInCatalog()))
                all += finding.code == "duplicate-serial" ? finding.message : QString();
            return all;
        };
        QCOMPARE(messages(), QString());
        setRecordValue(plan, findByName(plan.devices(), "n1"), "serial", "ab1");
        setRecordValue(plan, findByName(plan.devices(), "n3"), "serial", "AB1");
        QCOMPARE(messages(), "Serial numbers that are used more than once: ab1 (n1, n3).");
    }
};

RACKWEAVE_TEST(RecordsTest)

} // namespace rackweave::testing

#include "recordstest.moc"
