#pragma once

#include "model/core/progress.h"
#include "views/drawing/labels/labelface.h"

class QIODevice;

namespace rackweave {

constexpr int usualZplDotsPerInch = 203;

/// One ZPL II format for each label, at the size of the stock's labels.
LabelFaults writeZpl(const LabelJob &job, int dotsPerInch, QIODevice &file, const Progress &progress = {});

/// One label with the outline of its print zone.
QByteArray zplTestLabel(const LabelJob &job, int dotsPerInch);

} // namespace rackweave
