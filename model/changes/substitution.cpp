#include "model/changes/substitution.h"

#include "model/analysis/checks.h"
#include "model/cabling/mating.h"
#include "model/cabling/recable.h"
#include "model/cabling/stock.h"
#include "model/changes/portmatch.h"
#include "model/core/text.h"
#include "model/edits/deviceedits.h"
#include "model/edits/linkedits.h"
#include "model/edits/settle.h"
#include "model/plan/assemblies.h"
#include "model/plan/cableends.h"
#include "model/plan/disturbance.h"
#include "model/plan/geometry.h"
#include "model/plan/mounting.h"
#include "model/plan/ports.h"

#include <set>

namespace rackweave {
namespace {

constexpr int misfitsShown = 6;

class Substituter {
public:
    Substituter(Plan &plan, const Catalog &catalog, const Substitution &request)
        : m_plan(plan), m_catalog(catalog), m_request(request), m_old(useDeviceType(plan, catalog, request.type)),
          m_new(useDeviceType(plan, catalog, request.substitute)), m_before(plan)
    {
    }

    QStringList run(const Progress &progress)
    {
        requireLikeKinds();
        QList<Device> rows = substitutedRows(m_request.inPlaceToo);
        // Where all of them stand in the room, those are what is meant, and consent is asked below.
        if (rows.isEmpty())
            rows = substitutedRows(true);
        if (rows.isEmpty() && m_assembly)
            throw Error(fixedContentsMessage(m_plan, m_assembly));
        if (rows.isEmpty()) {
            throw Error(
                Tr::tr("There is no %1 to replace. The list of devices shows the types in use.").arg(m_old.key));
        }
        // All of them first, since one of these switches may manage another.
        for (const Device &row : std::as_const(rows))
            dropManagementLinks(row);
        for (const Device &row : std::as_const(rows))
            takeOverPorts(row);
        refuseMisfits();
        mount(rows);
        refuseMisfits();
        rewire(progress);
        refuseMisfits();
        requireConsent();
        if (m_keptInPlace == 0 && !m_assembly && m_request.devices.isEmpty())
            updateSpecs();
        return remarks(progress);
    }

private:
    void requireLikeKinds() const
    {
        if (m_old.key == m_new.key)
            throw Error(Tr::tr("Choose another type to replace %1 with.").arg(m_old.key));
        if (m_old.kind != m_new.kind || m_old.kind == DeviceKind::Chassis || m_old.kind == DeviceKind::Panel) {
            throw Error(
                Tr::tr("%1 cannot replace %2. Replace a switch with a switch, a host with a host, or an adapter "
                       "with an adapter.")
                    .arg(m_new.key, m_old.key));
        }
        if (m_old.chassis != m_new.chassis) {
            throw Error(Tr::tr("%1 and %2 do not mount in the same chassis. Change the brief and design again.")
                            .arg(m_old.key, m_new.key));
        }
    }

    /// Whether a device or an adapter is to be replaced.
    bool goes(const QString &type, Status status, bool inPlaceToo)
    {
        if (type != m_old.key)
            return false;
        const bool stays = isInPlace(status) && !inPlaceToo;
        m_keptInPlace += int(stays);
        m_takenOut += int(!stays && isInPlace(status));
        return !stays;
    }

    void replaceAdapter(DeviceId host, qsizetype slot)
    {
        const QList<Part> later = m_plan.adapters[host].mid(slot + 1);
        m_plan.adapters.edit(host).resize(slot + 1);
        m_plan.adapters.keepFirst(host, slot);
        m_plan.adapters.add(host, {.type = m_new.key});
        m_plan.adapters.edit(host) += later;
    }

    /// Returns the devices that changed, or whose adapters did.
    QList<Device> substitutedRows(bool inPlaceToo)
    {
        m_keptInPlace = 0;
        QList<Device> rows;
        for (const DeviceId id : m_request.devices.isEmpty() ? m_before.devices().ids() : m_request.devices) {
            Device row = m_before.devices()[id];
            // Where it is asked for by name, settle() says why it cannot be replaced.
            if (m_request.devices.isEmpty() && row.type == m_old.key && assemblyOf(m_before, row)) {
                m_assembly = row.place.rack;
                continue;
            }
            if (goes(row.type, row.status, inPlaceToo)) {
                row.type = m_new.key;
                row.status = Status::Planned;
                m_plan.adapters.keepFirst(id, m_new.adapterSlots);
            }
            for (qsizetype slot = 0; slot < m_plan.adapters[id].size(); ++slot) {
                if (goes(m_plan.adapters[id].at(slot).type, m_plan.adapters[id].at(slot).status, inPlaceToo))
                    replaceAdapter(id, slot);
            }
            if (row == m_before.devices()[id] && m_plan.adapters[id] == m_before.adapters[id])
                continue;
            row.guids.clear();
            m_plan.updateDevice(row);
            rows.append(row);
        }
        return rows;
    }

    /// An unmanaged switch has no use for a management link.
    void dropManagementLinks(const Device &row)
    {
        const auto isForManagement = [](const Cage &cage) { return cage.use == CageUse::Management; };
        if (std::ranges::any_of(m_plan.typeOf(row).cages, isForManagement))
            return;
        for (const LinkId id : m_before.linksOf(row.id)) {
            if (!m_plan.links().contains(id) || !isForManagement(cageOf(m_before, m_before.links()[id].portOn(row.id))))
                continue;
            m_cablesTakenOut += int(isInPlace(m_before.cables[m_before.links()[id].cable].status));
            removeLinks(m_plan, {id});
            ++m_unmanaged;
        }
    }

    void takeOverPorts(const Device &row)
    {
        const QMap<Port, Port> matches = matchPorts(m_before, m_plan, row.id);
        QStringList unmatched;
        for (const LinkId id : m_plan.linksOf(row.id)) {
            m_links.insert(id);
            for (const Port &port : {m_before.links()[id].a, m_before.links()[id].b}) {
                if (port.device == row.id && !matches.contains(port))
                    unmatched.append(portName(m_before, port));
            }
        }
        if (!unmatched.isEmpty()) {
            std::sort(unmatched.begin(), unmatched.end(), naturalLess);
            m_misfits.append(Tr::tr("%1 would have no port for %n link(s): %2.", nullptr, int(unmatched.size()))
                                 .arg(row.name, listSome(unmatched, 3)));
        }
        // Inserting a whole map would walk all that is in this one.
        for (const auto &[was, is] : matches.asKeyValueRange())
            m_ports.insert(was, is);
    }

    /// The free place in its rack that is nearest to where the device was.
    std::optional<Placement> nearestPlace(const Placement &was) const
    {
        if (m_old.standsAtSide() || m_new.standsAtSide()) {
            const bool staysThere =
                m_old.standsAtSide() && m_new.standsAtSide() && placementProblem(m_plan, m_new, was).isEmpty();
            return staysThere ? was : findFreePlace(m_plan, m_new, was.rack);
        }
        for (int step = 0; step <= 2 * m_plan.typeOf(was.rack).units; ++step) {
            const Placement place{was.rack, was.halfUnit + (step % 2 == 0 ? step : -step - 1), was.face,
                                  m_new.halfWidth ? std::max(1, was.slot) : 0};
            if (placementProblem(m_plan, m_new, place).isEmpty())
                return place;
        }
        return std::nullopt;
    }

    void mount(QList<Device> rows)
    {
        const auto needsPlace = [&](const Device &row) {
            return row.type == m_new.key && row.place.rack && !row.chassis;
        };
        std::ranges::stable_sort(rows, {}, [](const Device &row) { return row.place.halfUnit; });
        std::set<RackId> racks;
        for (Device row : std::as_const(rows)) {
            racks.insert(row.place.rack);
            if (needsPlace(row))
                row.place.rack = {};
            m_plan.updateDevice(row);
        }
        for (Device &row : rows) {
            if (!needsPlace(row))
                continue;
            if (const Face face = onlyFaceOf(m_new).value_or(row.place.face); face != row.place.face) {
                row.place.face = face;
                row.airflow = Airflow::Unknown;
                ++m_turned;
            }
            if (const std::optional<Placement> place = nearestPlace(row.place)) {
                m_shifted += int(place->halfUnit != row.place.halfUnit);
                row.place = *place;
                m_plan.updateDevice(row);
            } else {
                m_misfits.append(
                    Tr::tr("Rack %1 would have no room for %2.").arg(m_plan.racks[row.place.rack].name, row.name));
            }
        }
        racks.erase(RackId{});
        for (const RackId rack : racks)
            checkLimits(m_plan.racks[rack]);
    }

    void checkLimits(const Rack &rack)
    {
        const RackLoad was = loadOf(m_before, rack.id);
        const RackLoad is = loadOf(m_plan, rack.id);
        const RackType &type = m_plan.typeOf(rack);
        if (rack.powerLimitW > 0 && is.powerW > std::max(was.powerW, rack.powerLimitW)) {
            m_misfits.append(Tr::tr("Rack %1 would draw %2 W, and its limit is %3 W.")
                                 .arg(rack.name, QString::number(is.powerW), QString::number(rack.powerLimitW)));
        }
        if (type.maxLoadKg > 0 && is.weightKg > std::max(was.weightKg, type.maxLoadKg)) {
            m_misfits.append(
                Tr::tr("Rack %1 would carry %2 kg, and its limit is %3 kg.")
                    .arg(rack.name, QString::number(qRound(is.weightKg)), QString::number(type.maxLoadKg)));
        }
        if (m_new.depth > std::max(m_old.depth, type.depth))
            m_misfits.append(Tr::tr("Rack %1 is not deep enough.").arg(rack.name));
    }

    /// The ports' own speed if a part carries it, unless the link's cable is bought and can stay at the old one.
    int speedFor(const Link &link, const Catalog &types) const
    {
        const Link &old = m_before.links()[link.id];
        const int most = slowerOf(portSpeed(m_plan, link.a), portSpeed(m_plan, link.b));
        const int unchanged = slowerOf(old.speed, most);
        const bool ranAtFullSpeed = old.speed == slowerOf(portSpeed(m_before, old.a), portSpeed(m_before, old.b));
        const bool mayRise = ranAtFullSpeed && m_plan.cables[link.cable].status == Status::Planned;
        const auto mates = [&](int speed) {
            return canMate(types, socketOf(m_plan, link.a), socketOf(m_plan, link.b),
                           {signalOf(m_plan, link).protocol, speed});
        };
        return unchanged != most && (mayRise ? mates(most) : !mates(unchanged)) ? most : unchanged;
    }

    void rewire(const Progress &progress)
    {
        const Catalog types = availableTypes(m_plan, m_catalog);
        for (const LinkId id : m_links) {
            Link link = m_plan.links()[id];
            link.a = m_ports.value(link.a, link.a);
            link.b = m_ports.value(link.b, link.b);
            link.speed = speedFor(link, types);
            m_plan.updateLink(link);
            m_cables.insert({link.cable, link.via.isEmpty() ? link.cable : link.via.last().cable});
        }
        settle(m_before, m_plan, m_catalog, progress);

        const Plan withOldCables = m_plan;
        for (const CableId id : m_cables) {
            if (!m_plan.cables.contains(id) || newProblemOf(id).isEmpty())
                continue;
            m_cablesTakenOut += int(isInPlace(m_plan.cables[id].status));
            orderAnew(m_plan, id);
        }
        settle(withOldCables, m_plan, m_catalog, progress);
        for (const CableId id : m_cables) {
            if (!m_plan.cables.contains(id) || m_plan.linksOf(id) != m_before.linksOf(id)) {
                m_misfits.append(
                    Tr::tr("Cable %1 cannot keep its id, because its links would be grouped into other plugs.")
                        .arg(m_before.cables[id].name));
            } else if (const QString problem = newProblemOf(id); !problem.isEmpty()) {
                m_misfits.append(problem);
            }
        }
    }

    QString newProblemOf(CableId cable) const
    {
        const QString problem = cableProblem(m_plan, m_catalog, cable);
        return problem.isEmpty() || cableProblem(m_before, m_catalog, cable).isEmpty() ? problem : QString();
    }

    void refuseMisfits() const
    {
        if (m_misfits.isEmpty())
            return;
        QStringList lines = m_misfits.mid(0, misfitsShown);
        lines.prepend(Tr::tr("%1 cannot replace %2. Choose another type, or change what does not fit:")
                          .arg(m_new.key, m_old.key));
        if (m_misfits.size() > misfitsShown)
            lines.append(Tr::tr("And %n more.", nullptr, int(m_misfits.size()) - misfitsShown));
        throw Error(lines.join("\n  "));
    }

    void requireConsent() const
    {
        if (m_request.consent == Consent::Withheld && m_takenOut + m_cablesTakenOut > 0) {
            throw ConsentNeeded(Tr::tr("This takes out what is installed or existing: %1 of type %2, and %n cable(s).",
                                       nullptr, m_cablesTakenOut)
                                    .arg(QString::number(m_takenOut), m_old.key));
        }
    }

    /// So that growth adds the new type too.
    void updateSpecs()
    {
        const auto update = [&](QString &key) { key = key == m_old.key ? m_new.key : key; };
        for (const FabricId id : m_plan.fabrics.ids()) {
            Fabric &fabric = m_plan.fabrics.edit(id);
            for (QString *key : {&fabric.switchType, &fabric.spineSwitch, &fabric.adapter})
                update(*key);
            for (GroupSpec &group : fabric.groups) {
                update(group.switchType);
                update(group.adapter);
            }
        }
    }

    QStringList remarks(const Progress &progress) const
    {
        QStringList remarks;
        if (const QString changes = orderChanges(m_before, m_plan); !changes.isEmpty())
            remarks.append(changes);
        if (m_keptInPlace > 0)
            remarks.append(Tr::tr("Kept the old type for %n installed or existing item(s).", nullptr, m_keptInPlace));
        if (m_unmanaged > 0)
            remarks.append(
                Tr::tr("%n management link(s) removed, since %1 has no management port.", nullptr, m_unmanaged)
                    .arg(m_new.key));
        if (m_shifted > 0)
            remarks.append(Tr::tr("%n device(s) moved to another unit to fit.", nullptr, m_shifted));
        if (m_turned > 0)
            remarks.append(
                Tr::tr("%n device(s) turned around, to take in air from the cold aisle.", nullptr, m_turned));
        QMap<std::pair<int, int>, int> speeds;
        for (const LinkId id : m_links)
            ++speeds[{m_before.links()[id].speed, m_plan.links()[id].speed}];
        for (const auto &[speed, count] : speeds.asKeyValueRange()) {
            if (speed.first != speed.second) {
                remarks.append(Tr::tr("%n link(s) run at %1 Gb/s instead of %2.", nullptr, count)
                                   .arg(speed.second)
                                   .arg(speed.first));
            }
        }
        const QList<Finding> known = checkPlan(m_before, m_catalog, progress);
        for (const Finding &finding : checkPlan(m_plan, m_catalog, progress)) {
            if (finding.severity != Severity::Note
                && std::ranges::find(known, finding.code, &Finding::code) == known.end())
                remarks.append(finding.message + ' ' + finding.remedy);
        }
        return remarks;
    }

    Plan &m_plan;
    const Catalog &m_catalog;
    const Substitution &m_request;
    const DeviceType m_old;
    const DeviceType m_new;
    /// With both types.
    const Plan m_before;
    QMap<Port, Port> m_ports;
    std::set<LinkId> m_links;
    std::set<CableId> m_cables;
    QStringList m_misfits;
    /// An assembly that holds the old type, and keeps it.
    RackId m_assembly;
    int m_keptInPlace = 0;
    int m_takenOut = 0;
    int m_cablesTakenOut = 0;
    int m_shifted = 0;
    int m_turned = 0;
    int m_unmanaged = 0;
};

} // namespace

QStringList substituteType(Plan &plan, const Catalog &catalog, const Substitution &request, const Progress &progress)
{
    return Substituter(plan, catalog, request).run(progress);
}

} // namespace rackweave
