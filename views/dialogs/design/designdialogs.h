#pragma once

class QWidget;

// The dialogs of the Design menu. Each makes its change as one undo step.

namespace rackweave {

class Document;

/// Edits the plan's brief, with its counts in sight, and then grows or replaces the plan.
void showDesignDialog(QWidget *parent, Document &document);
void showAutoRouteDialog(QWidget *parent, Document &document);
void showFabricsDialog(QWidget *parent, Document &document);
void showRoomDialog(QWidget *parent, Document &document);

} // namespace rackweave
