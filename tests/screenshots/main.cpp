#include "app/desktop/mainwindow.h"
#include "app/desktop/preferences.h"
#include "model/core/files.h"
#include "model/core/language.h"
#include "model/plan/lookup.h"
#include "views/document/document.h"
#include "views/document/latestjob.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

using namespace rackweave;

namespace {

/// A main window with one of the examples open.
class Studio : public MainWindow {
public:
    Studio(const QDir &folder, const QString &example) : m_folder(folder)
    {
        resize(1366, 768);
        show();
        open(":/examples/" + example + ".yaml");
    }

    void trigger(const QString &action) { findChild<QAction *>(action)->trigger(); }
    void select(const QString &device)
    {
        document().select({.devices = {findByName(document().plan().devices(), device)}});
    }

    void shoot(const QString &name, QWidget *widget = nullptr)
    {
        const auto isBusy = [](const LatestJob *job) { return job->isBusy(); };
        for (bool busy = true; busy;) {
            // Longer than the pause after which panels begin their work.
            QTest::qWait(500);
            const QList<LatestJob *> jobs = findChildren<LatestJob *>();
            busy = std::any_of(jobs.begin(), jobs.end(), isBusy);
        }
        const QPixmap picture = (widget ? widget : this)->grab();
        writeFile(m_folder.filePath(name + ".png"), [&](QIODevice &file) { picture.save(&file, "png", 0); });
    }

    void shootDialog(const QString &name, const QString &action)
    {
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&] {
            QWidget *dialog = QApplication::activeModalWidget();
            if (dialog && dialog->objectName() != "jobDialog") {
                watch.stop();
                shoot(name, dialog);
                dialog->close();
            }
        });
        watch.start(50);
        trigger(action);
    }

private:
    QDir m_folder;
};

void shootSmallCluster(const QDir &folder)
{
    Studio studio(folder, "beowulf-50");
    studio.select("ib-leaf02");
    studio.shoot("racks");
    studio.shootDialog("design", "design");
    studio.shootDialog("labels", "printLabels");
    studio.shootDialog("bill", "exportBill");
    studio.shootDialog("compare", "compare");
}

void shootNarval(const QDir &folder)
{
    Studio studio(folder, "narval");
    studio.resize(1366, 900);
    studio.trigger("floorTab");
    studio.trigger("show-cableTable");
    studio.document().select({.cables = {studio.document().plan().cables.ids().last()}});
    studio.shoot("floor");
    useColorScheme(ColorScheme::Dark);
    studio.resize(1366, 700);
    studio.trigger("tablesDock");
    studio.trigger("fabricTab");
    studio.select("ib-leaf09");
    studio.shoot("fabric");
}

void shootEveryDialog(const QDir &folder)
{
    Studio studio(folder, "beowulf-50");
    studio.select("ib-leaf02");
    for (const QAction *action : studio.findChildren<QAction *>()) {
        if (action->text().endsWith("…") && action->isEnabled() && !action->objectName().isEmpty())
            studio.shootDialog("dialog-" + action->objectName(), action->objectName());
    }
}

} // namespace

/// Usage: rackweave-screenshots FOLDER [LANGUAGE]
/// With a language it also shoots every dialog, for a translator to look at.
int main(int argc, char *argv[])
{
    // Nobody's own settings or catalog get into the pictures.
    const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qunsetenv("RACKWEAVE_CATALOG");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QString language = QApplication::arguments().value(2, "en");
    QLocale::setDefault(QLocale(language == "en" ? "en_GB" : language));
    QApplication::setOrganizationName("Rackweave");
    installStyle();
    QApplication::setFont(QFont("DejaVu Sans", 9));
    useColorScheme(ColorScheme::Light);
    installLanguage(language);

    const QDir folder(QApplication::arguments().value(1, "."));
    folder.mkpath(".");
    shootSmallCluster(folder);
    if (QApplication::arguments().size() > 2)
        shootEveryDialog(folder);
    shootNarval(folder);
}
