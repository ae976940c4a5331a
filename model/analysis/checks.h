#pragma once

#include "model/core/progress.h"
#include "model/plan/plan.h"

namespace rackweave {

/// An error cannot work or breaks a stated limit; a warning works but is unwise; a note is worth knowing.
enum class Severity { Error, Warning, Note };
template <> const QStringList &keywords<Severity>();
QString displayName(Severity severity);

/// One fault, or many of the same kind, with every object that it concerns.
struct Finding {
    /// Stable, for scripts: "leaf-over-ratio".
    QString code;
    Severity severity = Severity::Warning;
    QString message;
    QString remedy;
    QList<RackId> racks;
    QList<DeviceId> devices;
    QList<CableId> cables;
    QList<TrayId> trays;

    bool operator==(const Finding &) const = default;
};

/// Runs every rule. Errors come first, then warnings, then notes.
QList<Finding> checkPlan(const Plan &plan, const Catalog &catalog, const Progress &progress = {});
/// Its errors alone, sooner.
QList<Finding> findErrors(const Plan &plan, const Catalog &catalog, const Progress &progress = {});

int countFindings(const QList<Finding> &findings, Severity severity);

} // namespace rackweave
