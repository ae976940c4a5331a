#pragma once

#include <functional>

class QWidget;

// The menu entries that every desktop program has.

namespace rackweave {

class Document;
class FileCommands;
class MenuBuilder;
class Workspace;

void addFileEntries(MenuBuilder &menus, QWidget &window, FileCommands &files);
void addUndoEntries(MenuBuilder &menus, Document &document);
/// `showWorkspace` is called first, since the start page may cover it.
void addPanelEntries(MenuBuilder &menus, Workspace &workspace, const std::function<void()> &showWorkspace);
void addPreferenceEntries(MenuBuilder &menus, QWidget &window, Document &document);
void addHelpEntries(MenuBuilder &menus, QWidget &window);

} // namespace rackweave
