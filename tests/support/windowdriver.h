#pragma once

#include <QStringList>

#include <functional>

class QAbstractButton;
class QDialog;
class QWidget;

namespace rackweave::testing {

/// What the user does in one dialog. It should close the dialog, or open the next one.
using Answer = std::function<void(QDialog &)>;

/// Clicks the button whose text, without its "&", starts with this.
Answer press(const QString &text);
Answer pressDefault();
/// Types this path into a file dialog and accepts it.
Answer chooseFile(const QString &path);

/// Runs `action`, and gives each modal dialog that opens meanwhile the next answer; progress dialogs pass.
/// Returns the text of each dialog's labels. A dialog or an answer that is left over fails the test.
QStringList answering(const QList<Answer> &answers, const std::function<void()> &action);

/// Triggers the window's action that has this object name, while answering().
QStringList trigger(QWidget &window, const QString &actionId, const QList<Answer> &answers = {});

/// The visible button whose text, without its "&", starts with this; or null.
QAbstractButton *findButton(const QWidget &parent, const QString &text);

/// The text of every visible label, one a line.
QString visibleText(const QWidget &parent);

} // namespace rackweave::testing
