#include "model/core/files.h"

#include "model/core/error.h"
#include "model/core/inputguard.h"
#include "model/core/scratch.h"

#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QSaveFile>
#include <QStringDecoder>

#include <filesystem>

namespace rackweave {
namespace {

Error readError(const QString &path, const QString &cause)
{
    return Error(Tr::tr("%1 could not be read: %2").arg(path, cause));
}

Error writeError(const QString &path, const QString &cause)
{
    return Error(Tr::tr("%1 could not be written: %2").arg(path, cause));
}

/// QSaveFile takes a write that the disk cut short for a success. Writing the rest brings the failure to light.
class WholeSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    /// Why writing failed. The first answer is kept, as Qt forgets it at the next write or on closing.
    QString cause()
    {
        if (m_cause.isEmpty()) {
            // A buffer that was cut short tells why only at the second attempt.
            if (isOpen())
                flush();
            m_cause = errorString();
        }
        return m_cause;
    }

protected:
    qint64 writeData(const char *data, qint64 size) override
    {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0) {
                cause();
                return -1;
            }
            done += written;
        }
        return size;
    }

private:
    QString m_cause;
};

void replaceFile(const QString &path, const std::function<void(QIODevice &)> &write, bool isAnnounced)
{
    WholeSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw writeError(path, file.errorString());
    write(file);
    // commit() alone overlooks a failure to write the last buffer.
    if (!file.flush())
        throw writeError(path, file.cause());
    const auto delay = Scratch::delayExit();
    if (isAnnounced)
        InputGuard::announceReplacing(path);
    if (!file.commit())
        throw writeError(path, file.cause());
}

/// Checks every name before it moves the first file.
void moveFilesInto(const QDir &target, const QDir &staging)
{
    QStringList names;
    for (QDirIterator files(staging.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        names.append(staging.relativeFilePath(files.next()));
    for (const QString &name : std::as_const(names)) {
        InputGuard::requireNotInput(target.filePath(name));
        if (QFileInfo(target.filePath(name)).isDir())
            throw writeError(target.filePath(name), Tr::tr("a folder has that name."));
    }
    const auto delay = Scratch::delayExit();
    for (const QString &name : std::as_const(names)) {
        const QFileInfo destination(target.filePath(name));
        InputGuard::announceReplacing(destination.filePath());
        QDir().mkpath(destination.path());
        std::error_code failure;
        std::filesystem::rename(QFileInfo(staging.filePath(name)).filesystemFilePath(),
                                destination.filesystemFilePath(), failure);
        if (failure)
            throw writeError(destination.filePath(), QString::fromStdString(failure.message()));
    }
}

} // namespace

QByteArray readFile(const QString &path, qint64 mostBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw readError(path, file.errorString());
    InputGuard::noteInput(path);
    // Read in pieces, since a pipe has no size to test beforehand.
    QByteArray bytes;
    bytes.reserve(std::min(file.size(), mostBytes));
    for (QByteArray piece; !(piece = file.read(1 << 20)).isEmpty();) {
        bytes += piece;
        if (std::max(file.size(), qint64(bytes.size())) > mostBytes)
            throw Error(Tr::tr("%1 is larger than the limit of %2 MB.").arg(path, QString::number(mostBytes >> 20)));
    }
    if (file.error() != QFile::NoError)
        throw readError(path, file.errorString());
    return bytes;
}

QString readTextFile(const QString &path, qint64 mostBytes)
{
    const QByteArray bytes = readFile(path, mostBytes);
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        throw Error(Tr::tr("%1 is not UTF-8 text. Save it again with the UTF-8 encoding.").arg(path));
    if (text.contains('\r'))
        text.replace("\r\n", "\n").replace('\r', '\n');
    // Some systems save an accent apart from its letter, which would make a different name.
    return text.normalized(QString::NormalizationForm_C);
}

QString fileStamp(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() ? QString("%1:%2").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size()) : QString();
}

void writeFile(const QString &path, const std::function<void(QIODevice &)> &write)
{
    InputGuard::requireNotInput(path);
    replaceFile(path, write, true);
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    writeFile(path, [&](QIODevice &file) { file.write(bytes); });
}

void rewriteFile(const QString &path, const QByteArray &bytes)
{
    replaceFile(
        path, [&](QIODevice &file) { file.write(bytes); }, false);
}

void writeFolder(const QString &path, const std::function<void(const QString &)> &fill)
{
    const QDir target(QDir::cleanPath(QDir(path).absolutePath()));
    if (QFileInfo(target.path()).isFile())
        throw writeError(path, Tr::tr("it is a file, and this export is a folder."));
    // Files cannot be renamed onto another disk, and the folder that exists may be all that the user can write in.
    const QString stagingParent = target.exists() ? target.path() : QFileInfo(target.path()).path();
    const Scratch staging([&] {
        return makeScratchFolder(stagingParent + "/.rackweave-XXXXXX",
                                 [&](const QString &cause) { return writeError(path, cause); });
    });
    try {
        fill(staging.path());
    } catch (const Error &error) {
        if (!error.message().contains(staging.path()))
            throw;
        // The user knows the folder by the name they gave it.
        throw Error(error.message().replace(staging.path(), target.path()));
    }
    moveFilesInto(target, staging.path());
}

} // namespace rackweave
