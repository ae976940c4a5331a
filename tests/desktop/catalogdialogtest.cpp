#include "tests/desktop/formdriver.h"

#include "app/desktop/mainwindow.h"
#include "model/catalog/catalogfile.h"
#include "model/core/files.h"
#include "views/dialogs/catalog/catalogdraft.h"
#include "views/dialogs/catalog/catalogfields.h"
#include "views/dialogs/forms/form.h"
#include "views/document/document.h"

#include <QFile>
#include <QMenu>

namespace rackweave::testing {

class CatalogDialogTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QFile::remove(userCatalogPath()); }

    void formsGiveEveryBuiltInEntryBackUnchanged()
    {
        CatalogDraft draft;
        for (const CatalogSection &section : catalogSections(builtInCatalog())) {
            Form form(section.fields, [] {});
            for (const EntryKey &key : draft.keys()) {
                if (key.section != section.key)
                    continue;
                FormTrail trail;
                form.setValue(draft.entry(key));
                draft.set(key, form.value(&trail));
                QVERIFY2(!draft.isModified(), qPrintable(key.id));
            }
        }
    }

    void startersAndCopiesAreValidAndTakeNoPartNumber()
    {
        CatalogDraft draft;
        for (const CatalogStarter &starter : catalogStarters())
            QVERIFY(draft.isOwn(draft.add(starter.section, parseYaml(starter.yaml))));
        const EntryKey cable = draft.add("cables", draft.entry({"cables", "hdr-dac"}));
        QCOMPARE(draft.catalog().cable(cable.id).stock.last().part, "hdr-dac-2-2m");
        const DeviceType copy =
            draft.catalog().device(draft.add("devices", draft.entry({"devices", "nvidia-qm8700"})).id);
        QCOMPARE(copy.partNumber + copy.airflowParts.values().join(""), QString());
    }

    void savingKeepsWhatAnotherProgramAdded()
    {
        CatalogDraft draft;
        draft.add("devices", parseYaml("{id: mine}"));
        writeFile(userCatalogPath(), "devices: {id: theirs}");
        draft.save();
        QCOMPARE(loadUserCatalog().devices.keys(), QStringList({"mine", "theirs"}));
    }

    void aNewSwitchReachesTheCommandLine()
    {
        MainWindow window;
        trigger(window, "editCatalog", {[](QDialog &dialog) {
                    shown<QPushButton>(dialog, "new")->menu()->actions().at(1)->trigger();
                    fillIn(dialog, "id", "server-2u");
                    VERIFY_CONTAINS(labelText(dialog, "formStatus"), "Another entry");
                    QVERIFY(!shown(dialog, "accept")->isEnabled());
                    acceptWith({{"id", "edge-8"}, {"count", "8"}})(dialog);
                }});
        QCOMPARE(loadUserCatalog().devices.keys(), QStringList{"edge-8"});
        QCOMPARE(dataPortCount(window.document().catalog().device("edge-8")), 8);
        writeFile("b.yaml", "hosts: {names: 'n[1-8]'}\nfabrics: {name: e, switch: edge-8}");
        QCOMPARE(runCli({"design", "b.yaml", "-o", "p.rackweave"}).status, 0);
    }

    void aPriceGoesToTheEntryThatWasSearchedFor()
    {
        MainWindow window;
        trigger(window, "editCatalog", {acceptWith({{"search", "qm9700"}, {"price", "31000"}})});
        const Catalog own = loadUserCatalog();
        QCOMPARE(own.devices.keys(), QStringList{"nvidia-qm9700"});
        QCOMPARE(own.device("nvidia-qm9700").price, 3'100'000);
        QVERIFY(!own.device("nvidia-qm9700").illustrativePrice);
    }

    void aPlanTakesNewFiguresOnlyOnRequest()
    {
        MainWindow window;
        const Plan before = designed("hosts: {names: 'n[1-4]'}\nfabrics: {name: ib, switch: cisco-sfs7000}");
        window.document().reset(before);
        trigger(window, "editCatalog", {acceptWith({{"price", "6500.50"}}), press("Keep")});
        QVERIFY(window.document().plan() == before);
        trigger(window, "updateTypes", {press("Update")});
        QCOMPARE(window.document().plan().types.device("server-1u").price, 650'050);

        const QStringList said =
            trigger(window, "editCatalog", {acceptWith({{"units", "2"}}), press("Update"), pressDefault()});
        VERIFY_CONTAINS(said.last(), "does not fit");
        QCOMPARE(window.document().plan().types.device("server-1u").halfUnits, 2);
    }
};

RACKWEAVE_TEST(CatalogDialogTest)

} // namespace rackweave::testing

#include "catalogdialogtest.moc"
