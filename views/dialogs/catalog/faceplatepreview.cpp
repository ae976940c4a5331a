#include "views/dialogs/catalog/faceplatepreview.h"

#include <QPainter>

namespace rackweave {

FaceplatePreview::FaceplatePreview()
{
    setAccessibleName(Tr::tr("Front and rear of the device"));
}

void FaceplatePreview::setType(const DeviceType &type)
{
    m_type = type;
    setFixedHeight(std::clamp(18 * type.halfUnits, 36, 110) + fontMetrics().height() + 4);
    setVisible(!type.cages.isEmpty() && type.halfUnits > 0);
    update();
}

void FaceplatePreview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double caption = fontMetrics().height() + 2;
    for (const Face face : {Face::Front, Face::Rear}) {
        const QRectF plate(face == Face::Front ? 1 : width() / 2.0 + 5, caption, width() / 2.0 - 6,
                           height() - caption - 1);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(QRectF(plate.left(), 0, plate.width(), caption),
                         face == Face::Front ? Tr::tr("Front") : Tr::tr("Rear"));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(58, 66, 76));
        painter.drawRoundedRect(plate, 3, 3);
        for (const Cage &cage : std::as_const(m_type.cages)) {
            if (cage.face != face)
                continue;
            const QRectF area(plate.left() + cage.area.left() * plate.width(),
                              plate.top() + cage.area.top() * plate.height(), cage.area.width() * plate.width(),
                              cage.area.height() * plate.height());
            const double gap = std::min(1.0, area.height() / 5);
            static const QList<QColor> colorOfUse{{140, 195, 235}, {235, 180, 90}, {150, 215, 170}, {175, 175, 175}};
            painter.fillRect(area.adjusted(1, gap, -1, -gap), colorOfUse.at(int(cage.use)));
        }
    }
}

} // namespace rackweave
