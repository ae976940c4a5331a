#include "model/storage/planoutput.h"

#include "model/core/files.h"
#include "model/core/inputguard.h"
#include "model/plan/lookup.h"
#include "model/storage/planfile.h"
#include "model/storage/revisions.h"

#include <QDir>
#include <QLockFile>

namespace rackweave {
namespace {

/// What is existing is not dropped if the replacement has it too, as when a script imports the same list again.
template <typename Row> bool dropsOwnedRows(const Table<Row> &old, const Table<Row> &replacement)
{
    const QHash<QString, Id<Row>> kept = idsByName(replacement);
    return std::any_of(old.begin(), old.end(), [&](const Row &row) {
        if (row.status != Status::Existing)
            return row.status != Status::Planned;
        return !kept.contains(row.name) || replacement[kept[row.name]].status != Status::Existing;
    });
}

/// Such as adapters that are ordered for existing hosts, or a stock.
bool hasBoughtParts(const Plan &plan)
{
    const auto isBought = [](const Part &part) {
        return part.status == Status::Ordered || part.status == Status::Installed;
    };
    return !plan.looseCables.isEmpty() || std::ranges::any_of(plan.devices().ids() << DeviceId{}, [&](DeviceId holder) {
        return std::ranges::any_of(plan.adapters[holder], isBought)
            || std::ranges::any_of(plan.transceivers[holder], isBought);
    });
}

/// `saved` is the replacement as a file.
bool dropsHistory(const QString &path, const Plan &replacement, const QByteArray &saved)
{
    if (!isPlanFile(path))
        return false;
    // Not through readFile(), which would make it an input.
    QFile file(path);
    if (file.size() > limits::fileBytes || !file.open(QIODevice::ReadOnly))
        return true;
    try {
        const QByteArray bytes = file.readAll();
        if (bytes == saved)
            return false;
        const Plan old = planFromBytes(bytes, path);
        return old != replacement
            && (!old.revisions.isEmpty() || dropsOwnedRows(old.racks, replacement.racks)
                || dropsOwnedRows(old.devices(), replacement.devices())
                || dropsOwnedRows(old.cables, replacement.cables) || dropsOwnedRows(old.cords(), replacement.cords())
                || hasBoughtParts(old));
    } catch (const Error &) {
        // A damaged plan, or one from a newer version, may hold anything.
        return true;
    }
}

QString copyAside(const QString &path)
{
    const QString ending = ".rackweave";
    const QString stem = path.endsWith(ending) ? path.chopped(ending.size()) : path;
    QString copy;
    for (int number = 1; copy.isEmpty() || QFileInfo::exists(copy); ++number)
        copy = stem + ".replaced-" + QString::number(number) + ending;
    if (QFile old(path); !old.copy(copy)) {
        throw Error(Tr::tr("%1 is left as it is, because its copy %2 could not be written: %3")
                        .arg(path, copy, old.errorString()));
    }
    return copy;
}

} // namespace

PlanOutput::PlanOutput(const QString &path, const std::optional<QString> &stamp)
    : m_path(path), m_lock(std::make_unique<QLockFile>(hiddenFileBeside(path, "writing")))
{
    m_lockFile.emplace([this] { return m_lock->tryLock() ? m_lock->fileName() : QString(); });
    // Where no lock can be made, saving fails too, and tells why.
    if (m_lock->error() == QLockFile::LockFailedError) {
        throw Error(
            Tr::tr("%1 is being written by another command or window. Try again when that has finished.").arg(path));
    }
    m_stamp = stamp.value_or(fileStamp(path));
}

PlanOutput::~PlanOutput()
{
    const auto delay = Scratch::delayExit();
    m_lockFile->forget();
    m_lock.reset();
}

Plan PlanOutput::load(const QString &source)
{
    const QString file = planFileOf(source);
    setSource(file, file == source);
    return loadPlanOrRevision(source);
}

void PlanOutput::setSource(const QString &path, bool isWhole)
{
    m_isSource = isSameFile(path, m_path);
    m_isReadWhole = m_isSource && isWhole;
}

void PlanOutput::requireReplaceable() const
{
    if (!m_isSource)
        InputGuard::requireNotInput(m_path);
    if (fileStamp(m_path) != m_stamp) {
        throw Error(
            Tr::tr("%1 was changed by another program meanwhile, and is left as it is. Try again.").arg(m_path));
    }
}

QString PlanOutput::save(const Plan &plan)
{
    const QByteArray bytes = bytesToSave(plan, m_path);
    const bool needsCopy = !m_isReadWhole && dropsHistory(m_path, plan, bytes);
    requireReplaceable();
    const auto delay = Scratch::delayExit();
    Scratch copy([&] { return needsCopy ? copyAside(m_path) : QString(); });
    rewriteFile(m_path, bytes);
    copy.forget();
    return keptCopyRemark(m_path, copy.path());
}

QString keepCopyOfPlan(const QString &path)
{
    return dropsHistory(path, {}, {}) ? copyAside(path) : QString();
}

QString keptCopyRemark(const QString &path, const QString &copy)
{
    if (copy.isEmpty())
        return {};
    return Tr::tr("%1 held a plan with revisions, or with gear that is ordered, installed or existing. That plan is "
                  "kept as %2.")
        .arg(path, copy);
}

QString hiddenFileBeside(const QString &path, const QString &ending)
{
    const QFileInfo file(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    return file.absoluteDir().filePath('.' + file.fileName() + '.' + ending);
}

} // namespace rackweave
