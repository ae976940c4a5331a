#pragma once

class QWidget;

namespace rackweave {

class Document;

/// The report and analysis of each fabric. Returns whether the user had link loads painted.
bool showAnalysisDialog(QWidget *parent, Document &document);

/// Ranks the designs that can be built, and adopts one as the plan.
void showCompareDialog(QWidget *parent, Document &document);

} // namespace rackweave
