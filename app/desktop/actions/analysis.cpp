#include "app/desktop/action.h"
#include "views/canvas/canvasarea.h"
#include "views/dialogs/analysis/analysisdialogs.h"

namespace rackweave {
namespace {

void analyzeAndShowLoads(QWidget *window, Document &document)
{
    if (showAnalysisDialog(window, document))
        window->findChild<CanvasArea *>()->showView(CanvasArea::View::Fabric);
}

} // namespace

QList<Action> analysisActions()
{
    return {{"analyze", Menu::Analyze, 200, Tr::tr("&Report and Analysis…"), Qt::Key_F8, analyzeAndShowLoads},
            {"compare", Menu::Analyze, 210, Tr::tr("Compare &Topologies…"), Qt::Key_F9, showCompareDialog}};
}

} // namespace rackweave
