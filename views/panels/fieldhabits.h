#pragma once

class QWidget;

namespace rackweave {

/// For a search or a count, which is no part of the plan: a click selects its text, so that typing replaces
/// it, and Undo and Redo go on meaning the plan.
void makeScratchField(QWidget *field);

/// For a line edit that shows a value of the plan: Undo and Redo mean its text only until it is entered.
void makePlanField(QWidget *field);

} // namespace rackweave
