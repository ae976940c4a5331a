#include "app/desktop/action.h"

#include "model/design/design.h"
#include "views/dialogs/catalog/catalogdialog.h"
#include "views/dialogs/design/designdialogs.h"
#include "views/document/jobs.h"
#include "views/document/prompts.h"

namespace rackweave {
namespace {

void placeUnplacedGear(QWidget *window, Document &document)
{
    const int unplaced = int(document.plan().devicesIn({}).size());
    if (unplaced == 0) {
        showNotice(window, Tr::tr("Every device is in a rack already."));
        return;
    }
    const Catalog catalog = document.catalog();
    const QString warning = guessedPlacesWarning(document.plan());
    runEdit(window, document, Tr::tr("Place Unplaced Devices"),
            [&](Plan &plan, const Progress &) { placeUnplaced(plan, catalog); });
    document.announce(Tr::tr("Placed %n device(s).", nullptr, unplaced - int(document.plan().devicesIn({}).size()))
                      + ' ' + warning);
}

void updateTypesOnRequest(QWidget *window, Document &document)
{
    if (!offerTypeUpdate(window, document))
        showNotice(window, Tr::tr("The plan's types are the same as the catalog's."));
}

} // namespace

QList<Action> designActions()
{
    return {{"design", Menu::Design, 10, Tr::tr("&Design a Cluster…"), QKeySequence("Ctrl+Shift+D"), showDesignDialog},
            {"autoRoute", Menu::Design, 20, Tr::tr("Auto-&Route…"), QKeySequence("Ctrl+R"), showAutoRouteDialog},
            {"placeUnplaced", Menu::Design, 30, Tr::tr("&Place Unplaced Devices"), {}, placeUnplacedGear},
            {"editFabrics", Menu::Design, 810, Tr::tr("&Fabrics…"), {}, showFabricsDialog},
            {"editRoom", Menu::Design, 820, Tr::tr("Roo&m and Cabling Rules…"), {}, showRoomDialog},
            {"editCatalog",
             Menu::Design,
             910,
             Tr::tr("Edit &Catalog…"),
             {},
             [](QWidget *window, Document &document) { showCatalogDialog(window, document); }},
            {"updateTypes", Menu::Design, 920, Tr::tr("&Update Types from the Catalog…"), {}, updateTypesOnRequest}};
}

} // namespace rackweave
