#pragma once

#include "model/catalog/labelstock.h"

class QWidget;

namespace rackweave {

class Document;

/// Edits the stock if it is the user's own, and otherwise a copy of it. Saves it in the user's catalog and
/// returns its key. Throws Canceled if the user does.
QString askOwnLabelStock(QWidget *parent, Document &document, const LabelStock &start);

} // namespace rackweave
