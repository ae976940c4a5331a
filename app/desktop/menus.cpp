#include "app/desktop/menus.h"

#include "views/dialogs/export/exportdialog.h"
#include "views/document/jobs.h"
#include "views/document/prompts.h"
#include "views/panels/icons.h"
#include "views/panels/properties/propertyform.h"

#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>

namespace rackweave {
namespace {

/// In an open menu a letter picks an entry. Qt would give it to the canvas' one-letter shortcuts first.
class MnemonicGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto *key = static_cast<QKeyEvent *>(event);
        event->setAccepted(key->key() < Qt::Key_Escape
                           && !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier));
        return event->isAccepted();
    }
};

} // namespace

MenuBuilder::MenuBuilder(QMainWindow &window, Document &document) : m_window(window), m_document(document)
{
    const QList<std::pair<Menu, QString>> titles{
        {Menu::File, Tr::tr("&File")},     {Menu::Edit, Tr::tr("&Edit")},       {Menu::View, Tr::tr("&View")},
        {Menu::Design, Tr::tr("&Design")}, {Menu::Analyze, Tr::tr("&Analyze")}, {Menu::Paperwork, Tr::tr("&Paperwork")},
        {Menu::Site, Tr::tr("&Site")},     {Menu::Help, Tr::tr("&Help")}};
    for (const auto &[menu, title] : titles)
        m_menus[menu] = window.menuBar()->addMenu(title);
    m_menus[Menu::Import] = addSubmenu(Menu::File, 500, Tr::tr("&Import"));
    m_menus[Menu::Export] = addSubmenu(Menu::File, 510, Tr::tr("&Export"));
}

QAction *MenuBuilder::add(const Action &entry)
{
    return add(entry.menu, entry.order, entry.id, entry.text, entry.shortcut,
               [run = entry.run, window = &m_window, document = &m_document] { run(window, *document); });
}

QAction *MenuBuilder::add(Menu menu, int order, const QString &id, const QString &text, const QKeySequence &shortcut,
                          const std::function<void()> &run)
{
    auto *action = new QAction(themedIcon(id), text, &m_window);
    action->setObjectName(id);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(Tr::tr("%1 (%2)").arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
    // They are drawn in the text color, which vanishes on a highlighted entry.
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::triggered, &m_window, [run, window = &m_window] {
        window->findChild<PropertyForm *>()->finishTyping();
        guarded(window, run);
    });
    place(menu, order, {action});
    return action;
}

void MenuBuilder::place(Menu menu, int order, const QList<QAction *> &actions)
{
    m_entries[{menu, order}] += actions;
}

QMenu *MenuBuilder::addSubmenu(Menu menu, int order, const QString &title)
{
    auto *submenu = new QMenu(title, &m_window);
    place(menu, order, {submenu->menuAction()});
    return submenu;
}

void MenuBuilder::addTables()
{
    QMap<QString, decltype(Action::run)> ownDialogs;
    for (const QList<Action> &entries : allActions()) {
        for (const Action &entry : entries) {
            add(entry);
            ownDialogs.insert(entry.exportKind, entry.run);
        }
    }
    // Tables and papers, then drawings, then files for other programs.
    const auto orderOf = [](const Exporter &exporter) {
        if (exporter.formats.contains("png"))
            return 1100;
        return exporter.formats.contains("csv") || exporter.formats.contains("pdf") ? 1000 : 1200;
    };
    for (const Exporter &exporter : allExporters()) {
        add({.id = "export-" + exporter.kind,
             .menu = Menu::Export,
             .order = orderOf(exporter),
             .text = Tr::tr("%1…").arg(plainMenuText(exporter.title)),
             .run = ownDialogs.value(exporter.kind, [exporter](QWidget *window, Document &document) {
                 exportInteractively(window, document, exporter);
             })});
    }
}

void MenuBuilder::fillMenuBar()
{
    QMap<Menu, int> lastHundreds;
    for (auto entry = m_entries.cbegin(); entry != m_entries.cend(); ++entry) {
        const auto [menu, order] = entry.key();
        if (lastHundreds.value(menu, order / 100) != order / 100)
            m_menus[menu]->addSeparator();
        lastHundreds[menu] = order / 100;
        m_menus[menu]->addActions(entry.value());
    }
    auto *guard = new MnemonicGuard(&m_window);
    m_window.menuBar()->installEventFilter(guard);
    for (QMenu *menu : m_window.findChildren<QMenu *>())
        menu->installEventFilter(guard);
}

} // namespace rackweave
