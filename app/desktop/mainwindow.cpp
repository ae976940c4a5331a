#include "app/desktop/mainwindow.h"

#include "app/desktop/filecommands.h"
#include "app/desktop/menus.h"
#include "model/catalog/catalogfile.h"
#include "views/canvas/canvasarea.h"
#include "views/document/jobs.h"
#include "views/panels/noticebar.h"

#include <QCloseEvent>
#include <QStatusBar>
#include <QToolBar>
#include <QUndoStack>
#include <QVBoxLayout>

namespace rackweave {

MainWindow::MainWindow() : m_document(std::make_unique<Document>(builtInCatalog()))
{
    auto *notices = new NoticeBar;
    auto *canvas = new CanvasArea(*m_document);
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->addWidget(notices);
    layout->addWidget(canvas, 1);
    m_files = new FileCommands(this, *m_document, *notices);
    guarded(this, [this] { m_document->setCatalog(loadCatalog()); });

    MenuBuilder menus(*this, *m_document);
    menus.add(Menu::File, 0, "newPlan", Tr::tr("&New Plan"), QKeySequence::New, [this] { m_files->newPlan(); });
    menus.add(Menu::File, 1, "open", Tr::tr("&Open…"), QKeySequence::Open, [this] { m_files->askAndOpen(); });
    menus.add(Menu::File, 100, "save", Tr::tr("&Save"), QKeySequence::Save, [this] { m_files->save(); });
    menus.add(Menu::Edit, 0, "undo", Tr::tr("&Undo"), QKeySequence::Undo, [this] { m_document->undoStack()->undo(); });
    menus.place(Menu::Edit, 100, canvas->editActions());
    menus.place(Menu::View, 0, canvas->viewActions());
    menus.addTables();
    menus.fillMenuBar();
    QToolBar *toolBar = addToolBar(Tr::tr("Toolbar"));
    for (const char *id : {"design", "autoRoute", "printLabels", "exportBill"}) {
        if (auto *action = findChild<QAction *>(id))
            toolBar->addAction(action);
    }
    const auto say = [this](const QString &text) { statusBar()->showMessage(text); };
    connect(canvas, &CanvasArea::hintChanged, this, say);
    connect(m_document.get(), &Document::refused, this, say);
    resize(1366, 740);
}

MainWindow::~MainWindow()
{
    // These use the document until their own end.
    delete m_files;
    delete centralWidget();
}

bool MainWindow::open(const QString &path)
{
    return guarded(this, [&] { m_files->open(path); });
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(guarded(this, [this] { m_files->close(); }));
}

} // namespace rackweave
