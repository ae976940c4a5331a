#pragma once

#include "model/plan/plan.h"

#include <QComboBox>
#include <QDoubleSpinBox>

#include <functional>

class QLabel;
class QPushButton;

// The parts that the paperwork dialogs share. `name` is the object name.

namespace rackweave {

class Document;

/// Long entries do not widen it.
QComboBox *paperCombo(const QString &name);
QDoubleSpinBox *paperNumber(const QString &name, double least, double most, int decimals, const QString &suffix);
/// `run` is guarded. Enter in a field never presses it.
QPushButton *paperButton(const QString &name, const QString &text, const std::function<void()> &run);
/// Plain, wrapped text.
QLabel *paperNote(const QString &name, const QString &text = {});

/// All fabrics, and then each.
QComboBox *fabricCombo(const Plan &plan);
FabricId fabricIn(const QComboBox &combo);

/// First an entry with this text and no statuses, then planned with ordered, then each.
QComboBox *statusCombo(const QString &first, bool withExisting);
QList<Status> statusesIn(const QComboBox &combo);

/// Says in the status line that the file is written, and returns those words.
QString reportWritten(Document &document, const QString &path);

} // namespace rackweave
