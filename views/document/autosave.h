#pragma once

#include <QDateTime>
#include <QObject>

#include <memory>

class QLockFile;
class QTimer;

namespace rackweave {

class Document;
class FileKeeper;
class LatestJob;

/// Unsaved work of a window that ended without being closed.
struct Recovery {
    /// The plan file in the recovery folder.
    QString copy;
    QString title;
    /// The user's own file, if there was one, and its fileStamp() when the work began.
    QString filePath;
    QString stamp;
    QDateTime savedAt;
};

/// Newest first; the copies of windows that still run are left out.
QList<Recovery> findRecoveries();
void discardRecovery(const QString &copy);

/// Keeps a copy of unsaved work in the user's data folder. It never writes to the user's own file.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document &document, FileKeeper &keeper, QObject *parent = nullptr);
    ~Autosave() override;

    /// Goes on with a recovered copy, so that the work is on disk at every moment.
    void adopt(const QString &copy);
    /// The work was saved, or the user gave it up.
    void discard();

signals:
    void saved();
    void failed(const QString &message);

private:
    void schedule();
    void saveCopy();

    Document &m_document;
    FileKeeper &m_keeper;
    /// Empty while there is no copy.
    QString m_copy;
    std::unique_ptr<QLockFile> m_lock;
    QTimer *m_timer;
    LatestJob *m_job;
};

} // namespace rackweave
