#pragma once

#include "model/core/scratch.h"
#include "model/plan/plan.h"

class QLockFile;

namespace rackweave {

/// The right to write one plan file, from before the work starts until its result is saved.
class PlanOutput {
public:
    /// An Error while another command or window is writing that file. `stamp` is the file's stamp when the
    /// user chose to replace it, if that was earlier.
    explicit PlanOutput(const QString &path, const std::optional<QString> &stamp = {});
    ~PlanOutput();
    Q_DISABLE_COPY_MOVE(PlanOutput)

    const QString &path() const { return m_path; }

    /// Loads the plan that the result is made from, as loadPlanOrRevision() does. No other input may be replaced.
    Plan load(const QString &source);
    /// The same for a plan that was loaded earlier. `isWhole` is false if the result leaves part of it behind.
    void setSource(const QString &path, bool isWhole);

    /// An Error if the file is another input, or no longer has that stamp.
    void requireReplaceable() const;
    /// Keeps a copy as keepCopyOfPlan() does, unless the new plan has all that too, and returns a remark that names it.
    [[nodiscard]] QString save(const Plan &plan);

private:
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::optional<Scratch> m_lockFile;
    QString m_stamp;
    bool m_isSource = false;
    bool m_isReadWhole = false;
};

/// If the file is a plan with revisions, or anything past planning, copies it to a new name beside it and returns that.
QString keepCopyOfPlan(const QString &path);
QString keptCopyRemark(const QString &path, const QString &copy);

/// A hidden file beside the plan, so that it is seen from other computers on a share.
QString hiddenFileBeside(const QString &path, const QString &ending);

} // namespace rackweave
