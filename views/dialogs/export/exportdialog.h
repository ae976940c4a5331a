#pragma once

#include "views/drawing/exporter.h"

class QWidget;

namespace rackweave {

class Document;

/// Asks for the exporter's options, if it has any that matter to this plan, and for a path. Then writes it.
void exportInteractively(QWidget *parent, Document &document, const Exporter &exporter);

} // namespace rackweave
