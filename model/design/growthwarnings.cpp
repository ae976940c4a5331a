#include "model/design/design.h"

#include "model/core/tr.h"
#include "model/design/briefnode.h"
#include "model/design/planbrief.h"
#include "model/plan/lookup.h"

#include <algorithm>

namespace rackweave {
namespace {

/// The keys that choose gear, which growth does not swap.
QStringList changedGearKeys(const FabricBrief &was, const FabricBrief &is)
{
    QStringList keys;
    const auto compare = [&](const char *key, auto member) {
        if (was.*member != is.*member)
            keys.append(key);
    };
    compare("switch", &FabricBrief::switchType);
    compare("spine_switch", &FabricBrief::spineSwitch);
    compare("host_speed", &FabricBrief::hostSpeed);
    compare("adapter", &FabricBrief::adapter);
    compare("host_ports", &FabricBrief::hostPorts);
    compare("medium", &FabricBrief::opticalOnly);
    compare("patch_panels", &FabricBrief::patchPanels);
    return keys;
}

} // namespace

QString growthWarning(const Plan &before, const Brief &brief)
{
    QStringList warnings{guessedPlacesWarning(before)};
    const bool wasDesigned = !before.brief.isEmpty() && !before.links().isEmpty();
    const Brief former = wasDesigned ? readBriefKeys(parseYaml(currentBriefText(before))) : Brief();
    for (const FabricBrief &was : former.fabrics) {
        const auto is = std::ranges::find(brief.fabrics, was.name, &FabricBrief::name);
        const FabricId standing = findByName(before.fabrics, was.name);
        if (is == brief.fabrics.end() || !standing || switchesOf(before, standing).isEmpty())
            continue;
        if (const QStringList keys = changedGearKeys(was, *is); !keys.isEmpty()) {
            warnings.append(Tr::tr("Fabric %1: what was changed (%2) applies only to what is added. To change the gear "
                                   "that the plan has, replace its type, or design the plan anew.")
                                .arg(was.name, keys.join(", ")));
        }
    }
    return warnings.join('\n').trimmed();
}

} // namespace rackweave
