#include "app/desktop/mainwindow.h"
#include "app/desktop/preferences.h"
#include "model/core/language.h"
#include "model/core/tr.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QTimer>

using namespace rackweave;

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Rackweave");
    QApplication::setApplicationName("Rackweave");
    QApplication::setApplicationDisplayName("Rackweave");
    QApplication::setApplicationVersion(RACKWEAVE_VERSION);
    QApplication::setDesktopFileName("rackweave");
    QApplication::setWindowIcon(QIcon(":/icons/rackweave.svg"));
    installStyle();
    installLanguage(preferredLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Rack layout and cabling for HPC and AI clusters"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PLAN", Tr::tr("A plan to open, or a brief (.yaml) to design."), "[PLAN]");
    parser.process(application);

    MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(parser.positionalArguments().value(0)); });
    return QApplication::exec();
}
