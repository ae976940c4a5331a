#include "model/core/files.h"

#include "model/core/error.h"

#include <QDir>
#include <QDirIterator>
#include <QSaveFile>
#include <QStringDecoder>
#include <QTemporaryDir>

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

} // namespace

QByteArray readFile(const QString &path, qint64 mostBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw readError(path, file.errorString());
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
    // Some systems save an accent apart from its letter, which would make a different name.
    return text.replace("\r\n", "\n").replace('\r', '\n').normalized(QString::NormalizationForm_C);
}

void writeFile(const QString &path, const std::function<void(QIODevice &)> &write)
{
    WholeSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw writeError(path, file.errorString());
    write(file);
    // commit() alone overlooks a failure to write the last buffer.
    if (!file.flush() || !file.commit())
        throw writeError(path, file.cause());
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    writeFile(path, [&](QIODevice &file) { file.write(bytes); });
}

void writeFolder(const QString &path, const std::function<void(const QString &)> &fill)
{
    const QDir target(QDir::cleanPath(QDir(path).absolutePath()));
    if (QFileInfo(target.path()).isFile())
        throw writeError(path, Tr::tr("it is a file, and this export is a folder."));
    const QTemporaryDir staging(target.path() + ".XXXXXX");
    if (!staging.isValid())
        throw writeError(path, staging.errorString());
    try {
        fill(staging.path());
    } catch (const Error &error) {
        if (!error.message().contains(staging.path()))
            throw;
        // The user knows the folder by the name they gave it.
        throw Error(error.message().replace(staging.path(), target.path()));
    }

    QStringList written;
    for (QDirIterator files(staging.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        written.append(files.next());
    for (const QString &source : written) {
        const QFileInfo destination(target.filePath(QDir(staging.path()).relativeFilePath(source)));
        QDir().mkpath(destination.path());
        std::error_code failure;
        std::filesystem::rename(QFileInfo(source).filesystemFilePath(), destination.filesystemFilePath(), failure);
        if (failure)
            throw writeError(destination.filePath(), QString::fromStdString(failure.message()));
    }
}

} // namespace rackweave
