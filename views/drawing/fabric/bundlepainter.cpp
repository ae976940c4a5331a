#include "views/drawing/fabric/diagrampainter.h"

#include <cmath>
#include <map>
#include <set>

namespace rackweave::canvas {
namespace {

// A smooth wide line costs as much as fifty rough hairlines, so the more there are the plainer they get.
constexpr qsizetype mostCountedLines = 24;
constexpr qsizetype mostWideLines = 60;
constexpr qsizetype mostSmoothLines = 600;
constexpr qsizetype mostLinesInATree = 2'500;
constexpr qsizetype mostLinesInAFrame = 2'000;

/// That of the link which matters most: the busiest, one that an overlay colors, or the least advanced.
QColor bundleColor(const Plan &plan, const Look &look, const QList<LinkId> &links)
{
    const bool plain =
        look.overlay.cables.isEmpty() && look.overlay.linkLoads.isEmpty() && look.colorBy != ColorBy::Status;
    const auto weight = [&](LinkId id) {
        const CableId cable = plan.links()[id].cable;
        const Status status = cable ? plan.cables[cable].status : Status::Planned;
        return std::tuple(look.overlay.cables.contains(cable), look.overlay.linkLoads.value(id, -1),
                          status != Status::Existing, -int(status));
    };
    const LinkId shown = plain ? links.first() : *std::ranges::max_element(links, {}, weight);
    return look.cableColor(plan, shown, plan.links()[shown].cable);
}

/// Negative while no loads are shown.
double peakLoadOf(const Look &look, const DiagramBundle &bundle)
{
    double peak = -1;
    for (const LinkId link : look.overlay.linkLoads.isEmpty() ? QList<LinkId>() : bundle.links)
        peak = std::max(peak, look.overlay.linkLoads.value(link, -1));
    return peak;
}

void paintBand(Sketch &sketch, const Plan &plan, const Diagram &diagram, const DiagramSheaf &sheaf)
{
    const QRectF &lower = sheaf.lower;
    const QRectF &upper = sheaf.upper;
    // Bands that all end on the cores would hide each other, so each narrows to its own share of them.
    const double width = std::min(upper.width(), lower.width());
    const double left = std::clamp(lower.left(), upper.left(), upper.right() - width);
    const QRectF area(QPointF(std::min(left, lower.left()), upper.bottom()),
                      QPointF(std::max(left + width, lower.right()), lower.top()));
    if (!sketch.sees(area))
        return;
    QList<LinkId> sample;
    for (qsizetype index = 0; index < sheaf.bundles.size(); index += sheaf.bundles.size() / 32 + 1)
        sample.append(diagram.bundles[sheaf.bundles[index]].links.first());
    sketch.polygon({lower.topLeft(), lower.topRight(), {left + width, upper.bottom()}, {left, upper.bottom()}},
                   blend(sketch.theme().background, bundleColor(plan, sketch.look(), sample), 0.35));
    sketch.text(area & sketch.visible(), Tr::tr("%Ln link(s)", nullptr, int(sheaf.links)),
                {area.width() / 14, sketch.theme().text, Qt::AlignHCenter, false, true, 14});
}

/// Counts on lines, which keep clear of each other.
class CountPlates {
public:
    CountPlates(Sketch &sketch, const QColor &edge) : m_sketch(sketch), m_edge(edge) {}

    void addToStem(const DiagramBundle &bundle)
    {
        if (isWorthACount(bundle))
            paint(plateAt(pointAlong(bundle, 0.5), countOf(bundle)), countOf(bundle));
    }

    void addToLine(const DiagramBundle &bundle)
    {
        if (!isWorthACount(bundle))
            return;
        for (const double along : {0.3, 0.45, 0.6, 0.75, 0.18}) {
            const QRectF plate = plateAt(pointAlong(bundle, along), countOf(bundle));
            if (std::ranges::none_of(m_taken, [&](const QRectF &other) { return other.intersects(plate); })) {
                m_taken.append(grown(plate, m_sketch.pixels(2)));
                paint(plate, countOf(bundle));
                return;
            }
        }
    }

    /// Where lines are too many for a count each.
    void addToSheaf(const DiagramSheaf &sheaf)
    {
        const QString text = Tr::tr("%Ln link(s)", nullptr, int(sheaf.links));
        const QPointF middle(sheaf.lower.center().x(), (sheaf.lower.top() + sheaf.upper.bottom()) / 2);
        // A large diagram is shrunk to its page, and this count should not shrink with it.
        const double zoom = m_sketch.onPaper() ? std::max(1.0, m_sketch.visible().width() / m_sketch.pixels(1'100)) : 1;
        const QRectF usual = grown(plateAt(middle, text), m_sketch.pixels(2));
        const QRectF plate = rectAround(middle, usual.width() * zoom, usual.height() * zoom);
        if (plate.width() < sheaf.lower.width() && 2 * plate.height() < sheaf.lower.top() - sheaf.upper.bottom())
            paint(plate, text, zoom);
    }

private:
    /// While loads are shown, that of its busiest link. Empty for a lone link otherwise.
    QString countOf(const DiagramBundle &bundle) const
    {
        if (const double load = peakLoadOf(m_sketch.look(), bundle); load >= 0)
            return Tr::tr("%1%").arg(qRound(load * 100));
        return bundle.links.size() > 1 ? QChar(0xd7) + QString::number(bundle.links.size()) : QString();
    }

    static QPointF pointAlong(const DiagramBundle &bundle, double along)
    {
        const QList<QPointF> &points = bundle.points;
        const double place = along * double(points.size() - 1);
        const auto piece = qsizetype(place);
        return points[piece] + (points[piece + 1] - points[piece]) * (place - double(piece));
    }

    bool isWorthACount(const DiagramBundle &bundle) const
    {
        return !countOf(bundle).isEmpty()
            && QLineF(bundle.points.first(), bundle.points.last()).length() * m_sketch.scale() >= 16;
    }

    QRectF plateAt(QPointF center, const QString &text) const
    {
        return rectAround(center, m_sketch.pixels(6.5 * double(text.size()) + 9), m_sketch.pixels(14));
    }

    void paint(const QRectF &plate, const QString &text, double zoom = 1)
    {
        m_sketch.box(plate, m_sketch.theme().surface, m_edge, m_sketch.pixels(6));
        m_sketch.text(plate, text, {m_sketch.pixels(10.5 * zoom), m_sketch.theme().text});
    }

    Sketch &m_sketch;
    QColor m_edge;
    QList<QRectF> m_taken;
};

double widthOf(const Sketch &sketch, const DiagramBundle &bundle)
{
    if (const double load = peakLoadOf(sketch.look(), bundle); load >= 0)
        return 1.2 + 2.8 * std::min(load, 1.0);
    return std::clamp((0.8 + 0.5 * std::sqrt(double(bundle.links.size()))) * std::min(1.0, 2 * sketch.scale()), 1.2,
                      4.0);
}

void paintHairlines(Sketch &sketch, const std::map<QRgb, QList<QLineF>> &lines, qsizetype count)
{
    const double opacity = sketch.look().overlay.title.isEmpty() ? std::clamp(14 / std::sqrt(count), 0.3, 0.9) : 0.9;
    for (const auto &[color, ofColor] : lines) {
        if (count > mostSmoothLines && !sketch.onPaper())
            sketch.hairlines(ofColor, blend(sketch.theme().background, color, opacity), true);
        else
            sketch.hairlines(ofColor, translucent(color, opacity), false);
    }
}

} // namespace

bool isBand(const Diagram &diagram, const DiagramSheaf &sheaf)
{
    return diagram.tiered && diagram.bundles.size() > mostLinesInATree && sheaf.upper.bottom() < sheaf.lower.top()
        && diagram.nodes[diagram.bundles[sheaf.bundles.first()].lower].device;
}

void paintBundles(Sketch &sketch, const Plan &plan, const Diagram &diagram)
{
    QList<const DiagramBundle *> seen;
    qsizetype trunks = 0;
    for (const DiagramSheaf &sheaf : diagram.sheaves) {
        if (isBand(diagram, sheaf)) {
            paintBand(sketch, plan, diagram, sheaf);
            continue;
        }
        for (const int index : sheaf.bundles) {
            const DiagramBundle &bundle = diagram.bundles[index];
            if (sketch.sees(grown(bundle.area, sketch.pixels(3)))) {
                seen.append(&bundle);
                trunks += diagram.nodes[bundle.lower].bundles.size() > 1 ? 1 : 0;
            }
        }
    }
    const auto isStem = [&](const DiagramBundle &bundle) {
        return bundle.area.width() < 0.5 && bundle.points.size() == 2;
    };
    const qsizetype every = sketch.onPaper() ? 1 : trunks / mostLinesInAFrame + 1;
    std::map<QRgb, QList<QLineF>> lines;
    qsizetype passed = 0;
    for (const DiagramBundle *bundle : std::as_const(seen)) {
        const bool alone = diagram.nodes[bundle->lower].bundles.size() == 1;
        if (!alone && ++passed % every != 0)
            continue;
        const QColor color = bundleColor(plan, sketch.look(), bundle->links);
        if (alone && isStem(*bundle)) {
            sketch.squareLine(bundle->points, color, widthOf(sketch, *bundle));
        } else if (trunks <= mostWideLines && (!alone || seen.size() <= 2 * mostWideLines)) {
            sketch.line(bundle->points, color, widthOf(sketch, *bundle));
        } else {
            QList<QLineF> &ofColor = lines[color.rgb()];
            for (qsizetype index = 1; index < bundle->points.size(); ++index)
                ofColor.append({bundle->points[index - 1], bundle->points[index]});
        }
    }
    paintHairlines(sketch, lines, std::max<qsizetype>(trunks, 1));
    CountPlates plates(sketch, sketch.theme().outline);
    for (const DiagramBundle *bundle : std::as_const(seen)) {
        const bool alone = diagram.nodes[bundle->lower].bundles.size() == 1;
        if (alone && diagram.tiered && sketch.scale() >= 0.44)
            plates.addToStem(*bundle);
        else if (!alone && trunks <= mostCountedLines)
            plates.addToLine(*bundle);
    }
    for (const DiagramSheaf &sheaf : diagram.sheaves) {
        const bool ofSwitches = bool(diagram.nodes[diagram.bundles[sheaf.bundles.first()].lower].device);
        if (diagram.tiered && ofSwitches && trunks > mostCountedLines && !isBand(diagram, sheaf))
            plates.addToSheaf(sheaf);
    }
}

void paintTracedBundles(Sketch &sketch, const Plan &plan, const Diagram &diagram)
{
    const Look &look = sketch.look();
    std::set<int> traced;
    for (const LinkId id : look.trace.links) {
        const Link &link = plan.links()[id];
        if (link.fabric != diagram.fabric)
            continue;
        const int a = diagram.nodeOf.value(link.a.device);
        const int b = diagram.nodeOf.value(link.b.device);
        for (const int index : diagram.nodes[a].bundles) {
            if (diagram.bundles[index].lower + diagram.bundles[index].upper == a + b)
                traced.insert(index);
        }
    }
    QList<QLineF> lines;
    for (const int index : traced) {
        const DiagramBundle &bundle = diagram.bundles[index];
        if (traced.size() <= 40)
            sketch.line(bundle.points, look.theme.accent, widthOf(sketch, bundle) + 1);
        for (qsizetype piece = 1; traced.size() > 40 && piece < bundle.points.size(); ++piece)
            lines.append({bundle.points[piece - 1], bundle.points[piece]});
    }
    sketch.hairlines(lines, look.theme.accent, lines.size() > mostSmoothLines);
    CountPlates plates(sketch, look.theme.accent);
    for (const int index : traced.size() <= 40 ? traced : std::set<int>())
        plates.addToLine(diagram.bundles[index]);
}

} // namespace rackweave::canvas
