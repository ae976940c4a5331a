#include "views/document/autosave.h"

#include "model/core/files.h"
#include "model/storage/planfile.h"
#include "views/document/document.h"
#include "views/document/filekeeper.h"
#include "views/document/latestjob.h"
#include "views/document/prompts.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QStandardPaths>
#include <QTimer>
#include <QUuid>

namespace rackweave {
namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

QString originPath(const QString &copy)
{
    return copy + ".json";
}

std::unique_ptr<QLockFile> lockCopy(const QString &copy)
{
    auto lock = std::make_unique<QLockFile>(copy + ".lock");
    lock->setStaleLockTime(0);
    lock->tryLock();
    return lock;
}

} // namespace

QList<Recovery> findRecoveries()
{
    QList<Recovery> found;
    for (const QFileInfo &file : recoveryFolder().entryInfoList({"*.rackweave"}, QDir::Files, QDir::Time)) {
        if (!lockCopy(file.filePath())->isLocked())
            continue;
        QFile originFile(originPath(file.filePath()));
        const QJsonDocument origin =
            QJsonDocument::fromJson(originFile.open(QIODevice::ReadOnly) ? originFile.readAll() : QByteArray());
        found.append({file.filePath(), origin["title"].toString(Tr::tr("Untitled")), origin["path"].toString(),
                      origin["stamp"].toString(), file.lastModified()});
    }
    return found;
}

void discardRecovery(const QString &copy)
{
    QFile::remove(copy);
    QFile::remove(originPath(copy));
}

Autosave::Autosave(Document &document, FileKeeper &keeper, QObject *parent)
    : QObject(parent), m_document(document), m_keeper(keeper), m_timer(new QTimer(this)), m_job(new LatestJob(this))
{
    m_timer->setObjectName("autosaveTimer");
    m_timer->setSingleShot(true);
    m_timer->setInterval(std::chrono::seconds(10));
    connect(m_timer, &QTimer::timeout, this, &Autosave::saveCopy);
    connect(&keeper, &FileKeeper::stateChanged, this, &Autosave::schedule);
    connect(m_job, &LatestJob::failed, this, &Autosave::failed);
}

Autosave::~Autosave()
{
    m_job->stop();
}

void Autosave::adopt(const QString &copy)
{
    discard();
    m_copy = copy;
    m_lock = lockCopy(copy);
}

void Autosave::discard()
{
    m_timer->stop();
    m_job->stop();
    if (!m_copy.isEmpty())
        discardRecovery(std::exchange(m_copy, {}));
    m_lock.reset();
}

void Autosave::schedule()
{
    // Further edits do not put it off, or steady work would never be saved.
    if (!m_timer->isActive())
        m_timer->start();
}

void Autosave::saveCopy()
{
    if (!m_keeper.isModified()) {
        discard();
        return;
    }
    if (m_copy.isEmpty()) {
        recoveryFolder().mkpath(".");
        adopt(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".rackweave"));
    }
    const QJsonObject origin{
        {"title", documentTitle(m_document)}, {"path", m_document.filePath()}, {"stamp", m_keeper.stamp()}};
    m_job->start([this, origin, copy = m_copy, plan = m_document.plan()](const Progress &) {
        writeFile(originPath(copy), QJsonDocument(origin).toJson());
        savePlan(plan, copy);
        return [this] { emit saved(); };
    });
}

} // namespace rackweave
