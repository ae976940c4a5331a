#pragma once

#include "views/drawing/pages/pagefont.h"

#include <QColor>

class QPainter;
class QPointF;

namespace rackweave {

/// The look that all printed pages share. It stays legible on a black-and-white printer.
struct PageStyle {
    PageFont section{15, QFont::Bold};
    PageFont heading{11, QFont::Bold};
    PageFont body{9};
    PageFont cell{8};
    PageFont boldCell{8, QFont::Bold};
    PageFont caption{6};
    QColor ink{0x16, 0x1b, 0x22};
    QColor faintInk{0x5a, 0x62, 0x6c};
    QColor rule{0xc4, 0xc9, 0xd0};
    QColor headerFill{0xd5, 0xdc, 0xe5};
    QColor bandFill{0xee, 0xf1, 0xf5};
};

/// One for each thread, as fonts need.
const PageStyle &pageStyle();

constexpr double tickBoxSize = 7.5;
void paintTickBox(QPainter &painter, const QPointF &topLeft);

} // namespace rackweave
