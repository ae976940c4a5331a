#pragma once

#include "model/core/progress.h"
#include "model/plan/plan.h"

namespace rackweave {

struct Substitution {
    /// Keys of two switch, host or adapter types.
    QString type;
    QString substitute;
    /// Empty for all that have the type.
    QList<DeviceId> devices;
    /// Installed and existing ones too, even if there are others. That takes consent.
    bool inPlaceToo = false;
    Consent consent = Consent::Withheld;
};

/// Changes the type, keeping names, links and cable ids. The new gear is planned, and so is a bought cable that no
/// longer fits and gets a new part. An Error lists what does not fit. Returns remarks on what else the user should
/// know.
QStringList substituteType(Plan &plan, const Catalog &catalog, const Substitution &request,
                           const Progress &progress = {});

} // namespace rackweave
