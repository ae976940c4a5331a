#pragma once

#include "views/drawing/labels/labelface.h"
#include "views/drawing/pages/pages.h"

class QWidget;

namespace rackweave {

class Document;

/// It belongs to this computer's printer, so it is in the user's settings and not in the plan.
PrinterCorrection savedPrinterCorrection();

/// Edits and saves the correction, with a test page of this job's stock. Throws Canceled if the user does.
void askPrinterCorrection(QWidget *parent, const Document &document, const LabelJob &job, int zplDotsPerInch);

/// The print dialog, and then the printing as a job. Throws Canceled if the user does.
void printInteractively(QWidget *parent, const Pages &pages);

} // namespace rackweave
