#pragma once

#include "model/reports/labels.h"

#include <QSizeF>

namespace rackweave {

/// The width of a text at a size of one point.
using TextMeasure = std::function<double(const QString &text, bool bold)>;

/// Sizes are whole multiples of this, so that few fonts are needed.
constexpr double labelPointStep = 0.25;
constexpr double labelLineSpacing = 1.14;

struct FittedLine {
    QString text;
    bool bold = false;
    /// It goes on from the line above, and is set in by this many ems.
    double indent = 0;
    double points = 0;
};

struct FittedText {
    /// Of its smallest line.
    double points = 0;
    QList<FittedLine> lines;

    double height() const;
};

/// All of the text, as large as fits, with its first line in bold, and larger if there is room. Small lines break
/// at their marks if that gains size, and anywhere once the minimum is reached. Where even that fails, the size is
/// under the minimum.
FittedText fitLabelText(const QList<LabelLine> &lines, QSizeF room, double minimumPoints, double maximumPoints,
                        const TextMeasure &measure);

} // namespace rackweave
