#include "model/exchange/verify/fixes.h"

#include "model/cabling/transceivers.h"
#include "model/core/text.h"
#include "model/exchange/verify/recognition.h"
#include "model/plan/geometry.h"
#include "model/plan/ports.h"

#include <algorithm>

namespace rackweave {
namespace {

/// A plug that sits at `found` and belongs at `wanted`.
struct StrayPlug {
    QString cable;
    SeenEnd found;
    SeenEnd wanted;
};

class FixWriter {
public:
    FixWriter(const Plan &plan, const QSet<DeviceId> &seen, const QList<Difference> &differences)
        : m_plan(plan), m_seen(seen)
    {
        for (const Difference &difference : differences) {
            if (difference.fault == Fault::Miswired)
                m_miswired.insert(difference.link, difference);
        }
        m_planned = m_miswired.isEmpty() ? QHash<Port, LinkId>() : linksByPort(plan);
    }

    QString fixFor(const Difference &difference) const
    {
        if (difference.fault == Fault::Unexpected)
            return Tr::tr("Unplug the cable between %1 and %2, or add it to the plan.")
                .arg(describeEnd(m_plan, difference.a), describeEnd(m_plan, difference.b));
        const Link &link = m_plan.links()[difference.link];
        if (difference.fault == Fault::Miswired)
            return miswiredFix(link, difference);
        if (difference.fault == Fault::Missing)
            return missingFix(link);
        const QString rate = QString::number(difference.rate.gbps());
        return Tr::tr("Reseat %1 at %2 and at %3, and replace it if it stays at %4 (%5 Gb/s).")
            .arg(cableAtEnd(link, link.a), describe(link.a), describe(link.b), difference.rate.toString(), rate);
    }

private:
    QString describe(const Port &port) const { return describeEnd(m_plan, plannedEnd(m_plan, port)); }

    QString cableAtEnd(const Link &link, const Port &port) const { return m_plan.cables[cableAt(link, port)].name; }

    QString missingFix(const Link &link) const
    {
        for (const Port &port : {link.a, link.b}) {
            if (isSwitch(m_plan.devices()[port.device].role) && !m_seen.contains(port.device))
                return Tr::tr("%1 was not found. Check its power, and then its cables.")
                    .arg(describeDevice(m_plan, plannedEnd(m_plan, port)));
        }
        QString fix =
            Tr::tr("Plug %1 into %2 and %3.").arg(cableAtEnd(link, link.a), describe(link.a), describe(link.b));
        if (!link.via.isEmpty())
            fix = Tr::tr("Check the way from %1 to %2: %3, the trunk, and %4.")
                      .arg(describe(link.a), describe(link.b), cableAtEnd(link, link.a), cableAtEnd(link, link.b));
        if (!m_seen.contains(link.a.device))
            fix += ' ' + Tr::tr("Check that %1 is on.").arg(m_plan.devices()[link.a.device].name);
        return fix;
    }

    /// The link shares its plug at `b` with others, which all sit in one wrong cage.
    bool wholePlugStrayed(const Link &link, const Difference &difference) const
    {
        const QList<LinkId> &links = m_plan.linksOf(cableAt(link, link.b));
        return links.size() > 1 && std::ranges::all_of(links, [&](LinkId id) {
                   const std::optional<Port> found = m_miswired.value(id).b.port;
                   const Port &wanted = m_plan.links()[id].b;
                   return found && difference.b.port && found->sameCage(*difference.b.port) && wanted.sameCage(link.b)
                       && found->index == wanted.index;
               });
    }

    StrayPlug plugAtB(const Link &link, const Difference &difference) const
    {
        StrayPlug plug{cableAtEnd(link, link.b), difference.b, plannedEnd(m_plan, link.b)};
        if (wholePlugStrayed(link, difference)) {
            for (SeenEnd *end : {&plug.found, &plug.wanted}) {
                const Cage &cage = cageOf(m_plan, end->port.value_or(link.b));
                end->portName = cage.names.value(1).value(0, QString::number(cage.number));
            }
        }
        return plug;
    }

    /// 0 within a device, 1 within a rack, else 2.
    int distance(const Port &first, const Port &second) const
    {
        const RackId rack = m_plan.devices()[first.device].place.rack;
        if (first.device == second.device)
            return 0;
        return rack && rack == m_plan.devices()[second.device].place.rack ? 1 : 2;
    }

    /// Two crossed links are mended at either end. The likelier one is where the ports are closer together.
    QString swapFix(const Link &first, const Link &second) const
    {
        const Difference difference = m_miswired.value(first.id);
        const bool legsCrossed =
            m_plan.linksOf(cableAt(first, first.b)).size() > 1 && !wholePlugStrayed(first, difference);
        StrayPlug plug = plugAtB(first, difference);
        QString other = cableAtEnd(second, second.b);
        if (legsCrossed
            || (distance(first.a, second.a) < distance(first.b, second.b) && !wholePlugStrayed(first, difference))) {
            plug = {cableAtEnd(first, first.a), plannedEnd(m_plan, second.a), plannedEnd(m_plan, first.a)};
            other = cableAtEnd(second, second.a);
        }
        const QString here = describeEnd(m_plan, plug.wanted);
        const QString there = describeEnd(m_plan, plug.found);
        if (plug.cable == other)
            return Tr::tr("Swap the legs of %1 at %2 and %3.").arg(other, here, there);
        if (plug.found.device == plug.wanted.device)
            return Tr::tr("Swap %1 and %2 at %3, ports %4 and %5.")
                .arg(plug.cable, other, describeDevice(m_plan, plug.found), plug.wanted.portName, plug.found.portName);
        return Tr::tr("Swap %1 and %2 between %3 and %4.").arg(plug.cable, other, here, there);
    }

    QString moveFix(const StrayPlug &plug) const
    {
        if (!plug.found.device)
            return Tr::tr("%1 leads to %2, which is not in the plan. Move it to %3, or correct that device's name.")
                .arg(plug.cable, describeEnd(m_plan, plug.found), describeEnd(m_plan, plug.wanted));
        if (plug.found.device == plug.wanted.device)
            return Tr::tr("Move %1 at %2 from port %3 to port %4.")
                .arg(plug.cable, describeDevice(m_plan, plug.found), plug.found.portName, plug.wanted.portName);
        return Tr::tr("Move %1 from %2 to %3.")
            .arg(plug.cable, describeEnd(m_plan, plug.found), describeEnd(m_plan, plug.wanted));
    }

    QString miswiredFix(const Link &link, const Difference &difference) const
    {
        const LinkId otherId = difference.b.port ? m_planned.value(*difference.b.port) : LinkId{};
        if (difference.a.port == link.a && m_miswired.contains(otherId)) {
            const Link &other = m_plan.links()[otherId];
            const Difference crossed = m_miswired.value(otherId);
            if (crossed.a.port == other.a && crossed.b.port == link.b && difference.b.port == other.b)
                return link.id < other.id ? swapFix(link, other) : swapFix(other, link);
        }
        QStringList steps;
        if (difference.a.port != link.a)
            steps.append(moveFix({cableAtEnd(link, link.a), difference.a, plannedEnd(m_plan, link.a)}));
        if (difference.b.port != link.b)
            steps.append(moveFix(plugAtB(link, difference)));
        return steps.join(' ');
    }

    const Plan &m_plan;
    const QSet<DeviceId> &m_seen;
    QHash<LinkId, Difference> m_miswired;
    QHash<Port, LinkId> m_planned;
};

} // namespace

QString describeDevice(const Plan &plan, const SeenEnd &end)
{
    if (!end.device || !plan.devices()[end.device].place.rack)
        return end.deviceName;
    const Device &device = plan.devices()[end.device];
    return Tr::tr("%1 (%2 U%3)")
        .arg(end.deviceName, plan.racks[device.place.rack].name, QString::number(shownUnit(plan, device)));
}

QString describeEnd(const Plan &plan, const SeenEnd &end)
{
    return Tr::tr("%1 port %2").arg(describeDevice(plan, end), end.portName);
}

void writeFixes(const Plan &plan, const QSet<DeviceId> &seen, QList<Difference> &differences)
{
    const FixWriter writer(plan, seen, differences);
    QList<std::pair<QString, Difference>> keyed;
    for (Difference &difference : differences) {
        difference.fix = writer.fixFor(difference);
        const SeenEnd end = difference.link ? plannedEnd(plan, plan.links()[difference.link].b) : difference.a;
        const RackId rack = end.device ? plan.devices()[end.device].place.rack : RackId{};
        const QStringList key{QString::number(int(difference.fault)), rack ? plan.racks[rack].name : QString(),
                              end.deviceName, end.portName};
        keyed.emplaceBack(key.join(" / "), std::move(difference));
    }
    std::ranges::stable_sort(keyed, naturalLess, &std::pair<QString, Difference>::first);
    for (qsizetype index = 0; index < keyed.size(); ++index)
        differences[index] = std::move(keyed[index].second);
}

} // namespace rackweave
