#pragma once

#include "views/canvas/stage.h"

#include <QKeySequence>

class QAction;

namespace rackweave::canvas {

/// Owned by the stage's widget and run inside guarded(). A key without Ctrl works only while the canvas has
/// the focus, so that it can still be typed in a list.
QAction *makeAction(const Stage &stage, const QString &id, const QString &text, const QKeySequence &keys,
                    const std::function<void()> &run);
QAction *makeSeparator(const Stage &stage);

/// The edits of a selection, each enabled while it applies.
QList<QAction *> makeEditActions(Stage &stage);

} // namespace rackweave::canvas
