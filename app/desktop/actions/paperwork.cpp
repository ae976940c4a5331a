#include "app/desktop/action.h"

#include "views/dialogs/paperwork/paperdialogs.h"

namespace rackweave {

QList<Action> paperworkActions()
{
    return {{"printLabels", Menu::Paperwork, 10, Tr::tr("Print &Labels…"), QKeySequence("Ctrl+L"), showLabelsDialog},
            {"exportBill", Menu::Paperwork, 20, Tr::tr("&Bill of Materials…"), QKeySequence("Ctrl+B"), showBillDialog},
            {"installPack", Menu::Paperwork, 30, Tr::tr("Install &Pack…"), {}, showInstallPackDialog},
            {"markInstalled", Menu::Paperwork, 310, Tr::tr("&Mark Cables Installed…"), QKeySequence("Ctrl+M"),
             showMarkInstalledDialog}};
}

} // namespace rackweave
