#include "app/desktop/filecommands.h"

#include "app/desktop/preferences.h"
#include "model/core/files.h"
#include "model/design/brieffile.h"
#include "model/design/design.h"
#include "model/design/designremarks.h"
#include "model/storage/planfile.h"
#include "model/storage/planoutput.h"
#include "views/document/autosave.h"
#include "views/document/document.h"
#include "views/document/filekeeper.h"
#include "views/document/jobs.h"
#include "views/document/prompts.h"
#include "views/panels/noticebar.h"

#include <QFileInfo>
#include <QLocale>

namespace rackweave {
namespace {

Plan loadInBackground(QWidget *window, const QString &path, const QString &title)
{
    Plan plan;
    runJob(window, Tr::tr("Opening %1").arg(title), [&](const Progress &progress) {
        plan = loadPlan(path);
        progress.report(1, 1);
    });
    return plan;
}

} // namespace

FileCommands::FileCommands(QWidget *window, Document &document, NoticeBar &notices)
    : QObject(window), m_window(window), m_document(document), m_notices(notices),
      m_keeper(new FileKeeper(document, this)), m_autosave(new Autosave(document, *m_keeper, this))
{
    connect(m_keeper, &FileKeeper::stateChanged, this, &FileCommands::showTitle);
    connect(m_keeper, &FileKeeper::changedOnDisk, this, &FileCommands::noteChangeOnDisk);
    connect(m_autosave, &Autosave::failed, this, [this](const QString &cause) {
        m_notices.post(Tr::tr("Autosave failed, so save your work yourself. %1").arg(cause));
    });
    showTitle();
}

void FileCommands::newPlan()
{
    offerToSave();
    replacePlan({}, {}, {});
}

void FileCommands::askAndOpen()
{
    open(askOpenPath(m_window, Tr::tr("Open a Plan or Brief"), {"rackweave", "yaml", "yml"}));
}

void FileCommands::open(const QString &path)
{
    offerToSave();
    const QFileInfo file(path);
    if (QStringList{"yaml", "yml"}.contains(file.suffix(), Qt::CaseInsensitive))
        design(file.absoluteFilePath());
    else
        load(file.absoluteFilePath());
    if (!path.startsWith(':'))
        addRecentFile(file.absoluteFilePath());
}

void FileCommands::save()
{
    const QString path = m_document.filePath();
    if (path.isEmpty()) {
        saveAs();
        return;
    }
    const QString stamp = fileStamp(path);
    if (stamp != m_keeper->stamp() && !stamp.isEmpty()) {
        const QString question =
            Tr::tr("%1 was changed on disk after you opened it. Saving over it loses those changes.").arg(path);
        if (askChoice(m_window, question, {Tr::tr("Save &As…"), Tr::tr("&Overwrite")}) == 0) {
            saveAs();
            return;
        }
    }
    saveTo(path, stamp);
}

void FileCommands::saveAs()
{
    const QString path = askSavePath(m_window, m_document, Tr::tr("Save the Plan"), {}, {"rackweave"});
    saveTo(path, fileStamp(path));
}

void FileCommands::revert()
{
    const QString path = m_document.filePath();
    if (path.isEmpty())
        throw Error(Tr::tr("This plan was never saved, so there is no file to reload."));
    if (m_keeper->isModified())
        askChoice(m_window, Tr::tr("Reloading %1 discards your unsaved changes.").arg(path), {Tr::tr("&Reload")});
    load(path);
}

void FileCommands::close()
{
    offerToSave();
    m_autosave->discard();
}

bool FileCommands::offerRecovery()
{
    for (const Recovery &recovery : findRecoveries()) {
        const QString question = Tr::tr("Rackweave ended without saving \"%1\". It has a copy from %2.")
                                     .arg(recovery.title, QLocale().toString(recovery.savedAt, QLocale::ShortFormat));
        const int choice =
            askChoiceOrLast(m_window, question, {Tr::tr("&Recover"), Tr::tr("&Discard"), Tr::tr("&Later")});
        if (choice == 0) {
            recover(recovery);
            return true;
        }
        if (choice == 1)
            discardRecovery(recovery.copy);
    }
    return false;
}

void FileCommands::offerToSave()
{
    if (!m_keeper->isModified())
        return;
    const QString question = Tr::tr("\"%1\" has changes that are not saved.").arg(documentTitle(m_document));
    if (askChoice(m_window, question, {Tr::tr("&Save"), Tr::tr("&Discard")}) == 0)
        save();
}

void FileCommands::load(const QString &path)
{
    // Taken first, so that a change during the read is noticed too.
    const QString stamp = fileStamp(path);
    replacePlan(loadInBackground(m_window, path, QFileInfo(path).fileName()), path, stamp);
    if (const QString holder = m_keeper->otherHolder(path); !holder.isEmpty())
        m_notices.post(Tr::tr("This plan is also open in another window, on %1. Save your changes under another name.")
                           .arg(holder));
}

void FileCommands::design(const QString &briefPath)
{
    const Catalog catalog = m_document.catalog();
    Plan plan;
    QString remarks;
    runJob(m_window, Tr::tr("Designing %1").arg(QFileInfo(briefPath).fileName()), [&](const Progress &progress) {
        const Brief brief = loadBrief(briefPath, catalog);
        plan = designPlan(brief, catalog, {}, Consent::Withheld, progress);
        remarks = designRemarks({}, brief, plan, catalog);
    });
    // The brief gives the same plan again, so there is nothing to lose until it is edited.
    replacePlan(plan, {}, {});
    if (!remarks.isEmpty())
        m_document.announce(remarks.simplified());
}

void FileCommands::recover(const Recovery &recovery)
{
    offerToSave();
    replacePlan(loadInBackground(m_window, recovery.copy, recovery.title), recovery.filePath, recovery.stamp);
    m_autosave->adopt(recovery.copy);
    m_keeper->remember(std::nullopt, recovery.stamp);
}

void FileCommands::saveTo(const QString &path, const QString &stamp)
{
    if (const QString holder = m_keeper->otherHolder(path); !holder.isEmpty()) {
        askChoice(m_window,
                  Tr::tr("%1 is also open in another window, on %2. Whoever saves last replaces the other's work.")
                      .arg(path, holder),
                  {Tr::tr("Save &Anyway")});
    }
    const QString name = QFileInfo(path).fileName();
    PlanOutput output(path, stamp);
    output.setSource(m_document.filePath(), stamp == m_keeper->stamp());
    QString remark;
    m_keeper->saveWith(path, [&, plan = m_document.plan()] {
        runJob(m_window, Tr::tr("Saving %1").arg(name), [&](const Progress &) { remark = output.save(plan); });
    });
    m_autosave->discard();
    m_notices.hide();
    if (!remark.isEmpty())
        m_notices.post(remark);
    addRecentFile(path);
    m_document.announce(Tr::tr("Saved %1.").arg(name));
}

void FileCommands::replacePlan(const Plan &plan, const QString &path, const QString &stamp)
{
    m_notices.hide();
    m_autosave->discard();
    m_document.reset(plan, path);
    m_keeper->remember(plan, stamp);
}

void FileCommands::noteChangeOnDisk()
{
    const QFileInfo file(m_document.filePath());
    QList<NoticeBar::Remedy> remedies{{Tr::tr("Save As…"), [this] { guarded(m_window, [this] { saveAs(); }); }}};
    if (!file.exists()) {
        m_notices.post(Tr::tr("%1 was moved or deleted. Save the plan to keep it.").arg(file.fileName()), remedies);
        return;
    }
    remedies.prepend({Tr::tr("Reload"), [this] { guarded(m_window, [this] { revert(); }); }});
    m_notices.post(Tr::tr("%1 was changed on disk by another program.").arg(file.fileName()), remedies);
}

void FileCommands::showTitle()
{
    // "[*]" marks the place of the sign for unsaved changes, unless it is doubled.
    m_window->setWindowTitle(documentTitle(m_document).replace("[*]", "[*][*]") + "[*]");
    m_window->setWindowModified(m_keeper->isModified());
}

} // namespace rackweave
