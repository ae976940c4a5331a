#include "model/reports/labels.h"

#include "model/plan/cableends.h"
#include "model/plan/geometry.h"
#include "model/plan/ports.h"
#include "model/plan/rooms.h"
#include "model/power/loads.h"
#include "model/power/sockets.h"

#include <algorithm>

namespace rackweave {
namespace {

/// The fields from Rack to Room, which a label has for this end, the far end and the link's end.
constexpr int placeFieldCount = int(LabelField::ToRack) - int(LabelField::Rack);

/// Where some ports of one device are; without ports, just the device.
struct LabelPlace {
    DeviceId device;
    QList<Port> ports;
};

struct LabelFarEnd {
    LabelPlace plug;
    /// The end of the link beyond the patch panels, if this cable is a cord.
    LabelPlace linkEnd;
    /// From 1 on a splitter; else 0.
    int leg = 0;
};

/// The number on the rack beside the device's upper edge.
double topUnit(const Plan &plan, const Device &device)
{
    if (plan.racks[device.place.rack].numberedFromTop)
        return shownUnit(plan, device);
    return shownUnit(plan, device) + std::max(0, halfUnitsOf(plan, device) - 2) / 2.0;
}

QString placeField(const Plan &plan, const LabelPlace &place, LabelField field)
{
    if (!place.device)
        return {};
    const Device &device = plan.devices()[place.device];
    if (field == LabelField::Device)
        return device.name;
    if (field == LabelField::Port)
        return portsText(plan, place.ports);
    if (!device.place.rack)
        return field == LabelField::Rack && hasPlace(device) ? Tr::tr("outside") : QString();
    if (field == LabelField::Rack)
        return plan.racks[device.place.rack].name;
    if (field == LabelField::Room)
        return roomNameOf(plan, device.place.rack);
    if (field == LabelField::Unit)
        return unitText(plan, device);
    if (!takesUnits(plan, device))
        return {};
    return QString::number(field == LabelField::U ? shownUnit(plan, device) : topUnit(plan, device));
}

LabelPlace linkEndBeyond(const Plan &plan, const Cable &cable, const Port &near, const Port &far)
{
    for (const LinkId id : plan.linksOf(cable.id)) {
        const Link &link = plan.links()[id];
        if (link.via.isEmpty() || cable.trunk)
            continue;
        if (link.a == near || link.a == far)
            return {link.b.device, {link.b}};
        if (link.b == near || link.b == far)
            return {link.a.device, {link.a}};
    }
    return {};
}

/// A splitter's head has one for each leg. Legs are numbered by their place in the head.
QList<LabelFarEnd> farEndsOf(const Plan &plan, const Cable &cable, const QList<CableEnd> &ends, qsizetype index)
{
    const CableEnd &end = ends[index];
    if (end.farPorts.isEmpty())
        return {};
    const CableFamily *family = plan.familyOf(cable);
    const bool splitter = !cable.trunk && (ends.size() > 2 || (family && family->legs() > 1));
    const auto legOf = [&](const Port &atHead) {
        return family && family->legs() > 1 ? atHead.index / family->tailWays % family->legs() + 1 : atHead.index + 1;
    };
    QList<LabelFarEnd> farEnds;
    for (qsizetype i = 0; i < end.farPorts.size(); ++i) {
        const Port &far = end.farPorts[i];
        const bool samePlug =
            !farEnds.isEmpty() && (ends.size() == 2 || farEnds.last().plug.ports.last().sameCage(far));
        if (samePlug) {
            farEnds.last().plug.ports.append(far);
            continue;
        }
        farEnds.append({LabelPlace{far.device, {far}}, linkEndBeyond(plan, cable, end.ports[i], far),
                        splitter ? legOf(index == 0 ? end.ports[i] : far) : 0});
    }
    return farEnds;
}

QString cableField(const Plan &plan, const Cable &cable, LabelField field)
{
    if (field == LabelField::Cable)
        return cable.name;
    if (field == LabelField::Length)
        return cable.length > Length{} ? QString::number(cable.length.meters()) + 'm' : QString();
    if (field == LabelField::Part)
        return cable.part;
    if (field == LabelField::Fabric) {
        const FabricId fabric = fabricOf(plan, cable.id);
        return fabric ? plan.fabrics[fabric].name : QString();
    }
    const CableFamily *family = plan.familyOf(cable);
    return field == LabelField::Plan ? plan.name : family ? family->name : QString();
}

QString cordField(const Plan &plan, const Cord &cord, LabelField field)
{
    if (field == LabelField::Fabric)
        return Tr::tr("Feed %1").arg(feedName(feedOf(plan, cord)));
    if (field == LabelField::Type)
        return plan.types.cords.value(cord.family).name;
    return cableField(plan, {.name = cord.name, .part = cord.part, .length = cord.length}, field);
}

Label cableEndLabel(const Plan &plan, const Cable &cable, const QList<CableEnd> &ends, qsizetype index,
                    const LabelTemplate &layout)
{
    const LabelPlace here{ends[index].device(), ends[index].ports};
    const QList<LabelFarEnd> farEnds = farEndsOf(plan, cable, ends, index);
    const auto values = [&](LabelField field, int farEnd) {
        if (field == LabelField::Leg) {
            const int leg = farEnd >= 0 ? farEnds[farEnd].leg : index > 0 ? farEnds.value(0).leg : 0;
            return leg > 0 ? QString::number(leg) : QString();
        }
        if (field < LabelField::Rack)
            return cableField(plan, cable, field);
        const int offset = int(field) - int(LabelField::Rack);
        const LabelPlace &place = field < LabelField::ToRack ? here
            : field < LabelField::EndRack                    ? farEnds[farEnd].plug
                                                             : farEnds[farEnd].linkEnd;
        return placeField(plan, place, LabelField(int(LabelField::Rack) + offset % placeFieldCount));
    };
    return {cable.name, layout.fill(int(farEnds.size()), std::cref(values), cable.record)};
}

/// "IB1/7/2" gives "IB1/7/" and 2.
std::pair<QString, int> splitPortNumber(const QString &name)
{
    qsizetype start = name.size();
    while (start > 0 && name[start - 1].isDigit())
        --start;
    return {name.left(start), start == name.size() ? -2 : name.mid(start).toInt()};
}

} // namespace

QStringList Label::text() const
{
    QStringList whole;
    for (const LabelLine &line : lines)
        whole.append(line.join(QString()).simplified());
    return whole;
}

QList<Label> cableLabels(const Plan &plan, CableId cable, const LabelTemplate &layout)
{
    const QList<CableEnd> ends = endsOf(plan, cable);
    QList<Label> labels;
    labels.reserve(ends.size());
    for (qsizetype index = 0; index < ends.size(); ++index)
        labels.append(cableEndLabel(plan, plan.cables[cable], ends, index, layout));
    return labels;
}

QList<Label> cordLabels(const Plan &plan, CordId id, const LabelTemplate &layout)
{
    const Cord &cord = plan.cords()[id];
    const std::array<std::pair<DeviceId, QString>, 2> ends{std::pair(cord.device, inletName(cord.inlet)),
                                                           std::pair(cord.pdu, QString::number(cord.outlet + 1))};
    const auto labelAt = [&](int end) {
        const auto values = [&](LabelField field, int) {
            if (field < LabelField::Rack)
                return cordField(plan, cord, field);
            const auto &[device, socket] = ends.at(field < LabelField::ToRack ? end : 1 - end);
            const auto own = LabelField(int(LabelField::Rack) + (int(field) - int(LabelField::Rack)) % placeFieldCount);
            if (field >= LabelField::EndRack)
                return QString();
            return own == LabelField::Port ? socket : placeField(plan, {device, {}}, own);
        };
        return Label{cord.name, layout.fill(1, std::cref(values), {})};
    };
    return {labelAt(0), labelAt(1)};
}

Label deviceLabel(const Plan &plan, DeviceId id, const LabelTemplate &layout)
{
    const Device &device = plan.devices()[id];
    const auto values = [&](LabelField field, int) {
        switch (field) {
        case LabelField::Part:
            return plan.typeOf(device).part();
        case LabelField::Fabric:
            return device.fabric ? plan.fabrics[device.fabric].name : QString();
        case LabelField::Plan:
            return plan.name;
        case LabelField::Type:
            return plan.typeOf(device).name;
        default:
            return field < LabelField::Rack ? QString() : placeField(plan, {id, {}}, field);
        }
    };
    return {device.name, layout.fill(0, values, device.record)};
}

Label rackLabel(const Plan &plan, RackId id, const LabelTemplate &layout)
{
    const Rack &rack = plan.racks[id];
    const QMap<LabelField, QString> values{{LabelField::Rack, rack.name},
                                           {LabelField::Room, roomNameOf(plan, id)},
                                           {LabelField::Plan, plan.name},
                                           {LabelField::Type, plan.typeOf(rack).name},
                                           {LabelField::Part, plan.typeOf(rack).part()}};
    const auto valueOf = [&](LabelField field, int) { return values.value(field); };
    return {rack.name, layout.fill(0, valueOf, rack.record)};
}

int endCount(const Plan &plan, const Cable &cable)
{
    return plan.linksOf(cable.id).size() == 1 ? 2 : int(endsOf(plan, cable.id).size());
}

QString portsText(const Plan &plan, const QList<Port> &ports)
{
    if (ports.size() == 1)
        return portName(plan, ports.first());
    QStringList runs;
    QString runStart;
    std::pair<QString, int> previous;
    for (const Port &port : ports) {
        const QString name = portName(plan, port);
        const std::pair<QString, int> current = splitPortNumber(name);
        if (!runs.isEmpty() && current == std::pair(previous.first, previous.second + 1))
            runs.last() = runStart + '-' + QString::number(current.second);
        else
            runs.append(runStart = name);
        previous = current;
    }
    return runs.join(',');
}

} // namespace rackweave
