#include "views/drawing/sheets/racklegend.h"

#include "model/analysis/figures.h"
#include "model/plan/geometry.h"
#include "model/power/loads.h"
#include "views/drawing/pages/pagestyle.h"
#include "views/drawing/racks/gearcolors.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace rackweave {
namespace {

constexpr double legendFiguresHeight = 46;
constexpr double legendRowHeight = 14;

} // namespace

RackLegend::RackLegend(const Plan &plan, const QList<RackServices> &services, QString note) : m_note(std::move(note))
{
    const canvas::GearPalette palette(plan.types);
    RackServices sum;
    int usedHalfUnits = 0;
    int units = 0;
    QMap<QString, Model> models;
    QMap<FabricId, QString> fabrics;
    for (const RackServices &rack : services) {
        sum.watts += rack.watts;
        sum.weightKg += rack.weightKg;
        usedHalfUnits += loadOf(plan, rack.rack).usedHalfUnits;
        units += plan.typeOf(rack.rack).units;
        for (const DeviceId id : plan.devicesIn(rack.rack)) {
            const Device &device = plan.devices()[id];
            const canvas::GearPalette::Entry &entry = palette[palette.traitsOf(device).type];
            Model &model = models[device.type];
            model.color = (plan.typeOf(device).standsAtSide() ? canvas::lightTheme().cabinet : entry.color).rgb();
            model.name = entry.model;
            ++model.count;
            model.watts += powerOf(plan, device) * (powerSpecOf(plan, rack.rack).loadPercent / 100.0);
            model.weightKg += plan.typeOf(device).weightKg;
            for (const Part &adapter : plan.adapters[id])
                model.weightKg += plan.types.device(adapter.type).weightKg;
            for (const LinkId link : plan.linksOf(id)) {
                if (const FabricId fabric = plan.links()[link].fabric)
                    fabrics.insert(fabric, plan.fabrics[fabric].name);
            }
        }
    }
    m_models = models.values();
    std::ranges::stable_sort(m_models, std::greater(), &Model::watts);
    for (const auto &[fabric, name] : fabrics.asKeyValueRange())
        m_fabrics.append({canvas::seriesColor(fabric.value - 1).rgb(), Tr::tr("Cables of %1").arg(name)});
    m_figures = {
        {Tr::tr("%1 kW").arg(roundedText(sum.watts / 1000)), Tr::tr("Power")},
        {Tr::tr("%1 BTU/h").arg(roundedText(sum.airBtuPerHour(), 0)), Tr::tr("Heat")},
        {Tr::tr("%1 kg").arg(roundedText(sum.weightKg, 0)), Tr::tr("Weight, rack included")},
        {Tr::tr("%1 of %2 U").arg(roundedText(usedHalfUnits / 2.0), roundedText(units)), Tr::tr("Space used")}};
}

double RackLegend::height(double width) const
{
    const qsizetype noteLines = m_note.isEmpty() ? 0 : 1 + pageStyle().cell.wrap(m_note, width).size();
    const qsizetype rows = m_models.size() + 1 + (m_fabrics.size() + 2) / 3;
    return legendFiguresHeight + double(rows) * legendRowHeight + 6 + double(noteLines) * pageStyle().cell.lineHeight();
}

double RackLegend::paintFigures(QPainter &painter, double width) const
{
    constexpr double margins = 16;
    const auto wanted = [](const std::pair<QString, QString> &entry) {
        return std::max(pageStyle().largeBold.width(entry.first) * 0.14, pageStyle().large.width(entry.second) * 0.075);
    };
    double sum = 0;
    for (const auto &entry : m_figures)
        sum += wanted(entry);
    // All shrink alike, so that no figure looks less than another.
    const double stretch = (width - margins * double(m_figures.size())) / sum;
    const double shrink = std::min(1.0, stretch);
    double x = 0;
    for (const auto &entry : m_figures) {
        painter.fillRect(QRectF(x, 2, 1.5, 29), pageStyle().accent);
        paintLine(painter, {x + 7, 16}, entry.first, {14 * shrink, pageStyle().deep, true});
        paintLine(painter, {x + 7, 29}, entry.second, {7.5 * shrink, pageStyle().faintInk});
        x += wanted(entry) * stretch + margins;
    }
    return legendFiguresHeight;
}

double RackLegend::paintModels(QPainter &painter, double y, double width) const
{
    constexpr double column = 56;
    const auto paintRow = [&](const QStringList &cells, bool bold) {
        const LineStyle style{8, pageStyle().ink, bold};
        paintLine(painter, {14, y + 10}, cells.first(), style, width - 3 * column - 14);
        for (int index = 1; index < cells.size(); ++index) {
            paintLine(painter, {width - (3 - index) * column, y + 10}, cells[index],
                      {style.points, style.color, bold, Qt::AlignRight}, column);
        }
        y += legendRowHeight;
        painter.fillRect(QRectF(0, y - 0.4, width, bold ? 0.7 : 0.4), bold ? pageStyle().deep : pageStyle().rule);
    };
    paintRow({Tr::tr("Model"), Tr::tr("Quantity"), "kW", "kg"}, true);
    for (const Model &model : m_models) {
        painter.fillRect(QRectF(0, y + 3, 8, 8), QColor(model.color));
        paintRow({model.name, roundedText(model.count), QLocale().toString(model.watts / 1000, 'f', 1),
                  roundedText(model.weightKg, 0)},
                 false);
    }
    return y;
}

void RackLegend::paint(QPainter &painter, const QRectF &area) const
{
    const double shrink = std::min(1.0, area.height() / height(area.width()));
    const double width = area.width() / shrink;
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(shrink, shrink);
    double y = paintModels(painter, paintFigures(painter, width), width) + 6 - legendRowHeight;
    for (qsizetype index = 0; index < m_fabrics.size(); ++index) {
        const double x = double(index % 3) * width / 3;
        y += index % 3 == 0 ? legendRowHeight : 0;
        painter.fillRect(QRectF(x, y + 6, 8, 2), QColor(m_fabrics[index].first));
        paintLine(painter, {x + 14, y + 10}, m_fabrics[index].second, {8, pageStyle().ink}, width / 3 - 20);
    }
    y += legendRowHeight + 6;
    for (const QString &line : pageStyle().cell.wrap(m_note, width))
        paintLine(painter, {0, y += pageStyle().cell.lineHeight()}, line, {8, pageStyle().faintInk});
    painter.restore();
}

} // namespace rackweave
