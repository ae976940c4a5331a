#include "views/canvas/rubberband.h"

#include <cmath>
#include <limits>

namespace rackweave::canvas {
namespace {

class RubberBand : public Gesture {
public:
    RubberBand(Stage &stage, const SceneView &view, QPointF from, bool adding)
        : Gesture(stage), m_view(view), m_from(from), m_adding(adding)
    {
    }

    void moveTo(QPointF point, Qt::KeyboardModifiers) override
    {
        m_area = grown(QRectF(m_from, point).normalized(), 0.01);
    }

    void paint(Sketch &sketch) const override
    {
        sketch.fill(m_area, translucent(sketch.theme().accent, 0.14));
        sketch.frame(m_area, sketch.theme().accent);
    }

    void finish() override
    {
        Selection selection = m_adding ? m_stage.selection() : Selection{};
        for (const Item &item : m_view.itemsIn(m_area))
            unite(selection, item.selection);
        m_stage.document.select(selection);
    }

private:
    const SceneView &m_view;
    QPointF m_from;
    bool m_adding;
    QRectF m_area;
};

} // namespace

GesturePointer startRubberBand(Stage &stage, const SceneView &view, QPointF from, bool adding)
{
    return std::make_unique<RubberBand>(stage, view, from, adding);
}

Item neighborOf(const SceneView &view, const Selection &selection, QPoint direction)
{
    const QRectF from = view.areaOf(selection);
    const QPointF origin = from.isEmpty() ? view.camera().unmap(QRectF(view.rect()).center()) : from.center();
    const QRectF bounds = view.bounds();
    // Ever wider bands, since one over all of a rack would take the rack instead of its gear.
    const double widest = 2 * (bounds.width() + bounds.height() + (origin - bounds.center()).manhattanLength());
    double reach = 50;
    while (reach < 2 * widest + 100) {
        Item nearest;
        double least = std::numeric_limits<double>::max();
        const QRectF band = direction.x() != 0
            ? rectAround(origin, from.width() + 4 * reach, from.height() + reach / 4)
            : rectAround(origin, from.width() + reach / 4, from.height() + 4 * reach);
        for (const Item &item : view.itemsIn(band)) {
            const QPointF away = item.area.center() - origin;
            const double ahead = from.isEmpty() ? away.manhattanLength() + 2 : QPointF::dotProduct(away, direction);
            const double cost = ahead + 3 * std::abs(direction.x() != 0 ? away.y() : away.x());
            if (ahead > 1 && cost < least && !includes(selection, item.selection)) {
                least = cost;
                nearest = item;
            }
        }
        if (!nearest.isEmpty())
            return nearest;
        reach *= 2;
    }
    return {};
}

} // namespace rackweave::canvas
