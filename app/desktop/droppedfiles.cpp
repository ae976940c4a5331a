#include "app/desktop/droppedfiles.h"

#include "app/desktop/filecommands.h"
#include "model/cabling/mating.h"
#include "model/core/files.h"
#include "model/design/brieffile.h"
#include "model/design/design.h"
#include "model/design/designremarks.h"
#include "model/exchange/devicetypes/netboxtypes.h"
#include "model/exchange/discovery/discovery.h"
#include "views/dialogs/exchange/exchangedialogs.h"
#include "views/document/document.h"
#include "views/document/jobs.h"
#include "views/document/prompts.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rackweave {
namespace {

void designDroppedBrief(QWidget *window, Document &document, FileCommands &files, const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    if (document.plan().devices().isEmpty()
        || askChoice(window, Tr::tr("Design %1 as a new plan, or grow the open plan to it?").arg(name),
                     {Tr::tr("&New Plan"), Tr::tr("&Grow This Plan")})
            == 0) {
        files.open(path);
        return;
    }
    const Catalog catalog = document.catalog();
    QString remarks;
    withConsent(window, [&](Consent consent) {
        runEdit(window, document, Tr::tr("Grow to %1").arg(name), [&](Plan &plan, const Progress &progress) {
            const Brief brief = loadBrief(path, availableTypes(plan, catalog));
            const Plan before = std::exchange(plan, designPlan(brief, catalog, plan, consent, progress));
            remarks = designRemarks(before, brief, plan, catalog);
        });
    });
    if (!remarks.isEmpty())
        showNotice(window, remarks);
}

} // namespace

void useDroppedFile(QWidget *window, Document &document, FileCommands &files, const QString &path)
{
    // NetBox requires this key of a device type, and a brief has none like it.
    static const QRegularExpression netBoxKey("^manufacturer:", QRegularExpression::MultilineOption);
    const QFileInfo file(path);
    if (file.suffix().compare("rackweave", Qt::CaseInsensitive) == 0) {
        files.open(path);
    } else if (holdsNetBoxTypes(path)) {
        if (file.isDir() || readTextFile(path).contains(netBoxKey))
            reviewDeviceTypes(window, document, path);
        else
            designDroppedBrief(window, document, files, path);
    } else {
        bool isDiscovery = false;
        runJob(window, Tr::tr("Opening %1").arg(file.fileName()),
               [&](const Progress &) { isDiscovery = tryReadDiscovery(path).has_value(); });
        if (!isDiscovery)
            importList(window, document, path);
        else if (document.plan().links().isEmpty())
            importDiscovery(window, document, path);
        else
            verifyAgainst(window, document, path);
    }
}

} // namespace rackweave
