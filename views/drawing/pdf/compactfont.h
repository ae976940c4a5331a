#pragma once

#include <QList>
#include <QPainterPath>

namespace rackweave {

/// In thousandths of an em, with y downward from the baseline.
struct GlyphOutline {
    QPainterPath path;
    int width = 0;
};

/// A font in the Compact Font Format (Adobe's technical notes 5176 and 5177), which every PDF viewer reads.
/// It takes up to 255 glyphs. They have the codes 1, 2, ... and the names "g1", "g2", ...
QByteArray compactFont(const QByteArray &name, const QList<GlyphOutline> &glyphs, const QRect &bounds);

QByteArray compactGlyphName(qsizetype code);

} // namespace rackweave
