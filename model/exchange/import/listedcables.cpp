#include "model/exchange/import/listedcables.h"

#include "model/cabling/mating.h"
#include "model/cabling/transceivers.h"
#include "model/exchange/import/listedtrunks.h"
#include "model/exchange/import/listedtypes.h"
#include "model/plan/cableends.h"
#include "model/plan/lookup.h"
#include "model/plan/namer.h"
#include "model/plan/ports.h"

namespace rackweave {
namespace {

const CableRecord &cableOfStep(const LinkRecord &record, qsizetype step)
{
    return step == 0 ? record.cable : record.via.at(step - 1).cable;
}

/// The two ports in the order of the trunk's ends.
std::pair<Port, Port> alongTrunk(const TrunkEnds &trunk, const Port &from, const Port &to)
{
    return from.device == trunk.a.device ? std::pair(from, to) : std::pair(to, from);
}

} // namespace

ListedCables::ListedCables(ImportRun &run) : m_run(run), m_plan(run.plan), m_ids(idsByName(run.plan.cables))
{
    m_ids.reserve(m_ids.size() + run.records.links.size());
    run.firstListedCable = m_plan.cables.lastId() + 1;
    for (const CableFamily &family : std::as_const(run.catalog.cables)) {
        for (const StockCable &stock : family.stock) {
            m_parts.insert(stock.part.toLower(), {&family, &stock});
            if (!stock.sku.isEmpty())
                m_parts.insert(stock.sku.toLower(), {&family, &stock});
        }
    }
}

bool ListedCables::joinsPanels(const Port &from, const Port &to) const
{
    return m_plan.devices()[from.device].role == Role::Panel && m_plan.devices()[to.device].role == Role::Panel;
}

QString ListedCables::segmentProblem(const CableRecord &record, const Port &from, const Port &to) const
{
    const CableId id = m_ids.value(record.name);
    if (!id && record.trunkPorts && !trunkEndsAround(m_plan, *record.trunkPorts, from, to)) {
        return Tr::tr("The trunk %1 cannot join %2 to %3 with the ports that via_trunks gives it.")
            .arg(record.name, describePort(m_plan, from), describePort(m_plan, to));
    }
    if (!id)
        return {};
    const Cable &cable = m_plan.cables[id];
    const QList<LinkId> &links = m_plan.linksOf(id);
    bool fits = links.isEmpty();
    if (cable.trunk) {
        const auto [a, b] = alongTrunk(*cable.trunk, from, to);
        fits = a.device == cable.trunk->a.device && b.device == cable.trunk->b.device
            && a.cage - cable.trunk->a.cage == b.cage - cable.trunk->b.cage;
    } else if (!fits) {
        // The links of a splitter meet in one cage. A listed type does not tell which ports share one.
        const auto meet = [&](const Port &mine, const Port &its) {
            return mine.sameCage(its) || (mine.device == its.device && isListedType(m_plan.typeOf(mine.device)));
        };
        constexpr int mostLegs = 8;
        for (const Segment &other : segmentsOf(m_plan.links()[links.first()])) {
            fits |= other.cable == id && links.size() < mostLegs
                && (meet(from, other.from) || meet(from, other.to) || meet(to, other.from) || meet(to, other.to));
        }
    }
    if (fits)
        return {};
    const Port &used = cable.trunk ? cable.trunk->a : m_plan.links()[links.first()].a;
    return Tr::tr("The cable id %1 belongs to the cable at %2 already.").arg(record.name, describePort(m_plan, used));
}

QString ListedCables::problem(const LinkRecord &record, const Link &link) const
{
    const QList<Segment> segments = segmentsOf(link);
    for (qsizetype step = 0; step < segments.size(); ++step) {
        if (QString found = segmentProblem(cableOfStep(record, step), segments[step].from, segments[step].to);
            !found.isEmpty())
            return found;
    }
    return {};
}

void ListedCables::setPart(Cable &cable, const CableRecord &record)
{
    if (!record.part.isEmpty()) {
        cable.part = record.part;
        cable.family.clear();
    }
    const auto [family, stock] = m_partsAsTyped(record.part, [&] { return m_parts.value(record.part.toLower()); });
    if (family)
        givePart(m_plan, cable, *family, *stock);
    // The stock length of a part that the catalog knows is a fact.
    if (record.length.um > 0 && (cable.family.isEmpty() || record.part.isEmpty()))
        cable.length = record.length;
}

CableId ListedCables::addCable(const CableRecord &record, const std::optional<TrunkEnds> &trunk)
{
    Cable cable{.name = record.name,
                .status = record.status.value_or(Status::Existing),
                .pinned = record.pinned.value_or(false),
                .run = record.run,
                .runOverride = record.runOverride,
                .partOverridden = record.partChosen.value_or(false),
                .trunk = trunk};
    setPart(cable, record);
    const CableId id = m_plan.cables.add(std::move(cable));
    if (!record.name.isEmpty())
        m_ids.insert(record.name, id);
    return id;
}

void ListedCables::addIdleTrunks()
{
    QStringList homeless;
    for (const DeviceRecord &panel : std::as_const(m_run.records.devices)) {
        for (const IdleTrunk &trunk : panel.idleTrunks) {
            if (m_ids.contains(trunk.name))
                continue;
            if (const std::optional<TrunkEnds> ends = idleTrunkEnds(m_run, trunk))
                addCable({trunk.name, trunk.status, trunk.part}, ends);
            else
                homeless.append(trunk.name);
        }
    }
    m_run.remarkOn(homeless, Tr::tr("These trunks are left out, since their panel ports are missing or taken: %1."));
}

CableId ListedCables::cableFor(const CableRecord &record, const Port &from, const Port &to)
{
    CableId id = m_ids.value(record.name);
    for (const Port &port : {from, to}) {
        if (id || !record.name.isEmpty() || !isSplit(m_plan, port))
            continue;
        const int perPlug = port.ways / cageOf(m_plan, port).ports;
        for (const LinkId each : linksInCage(m_plan, port.device, port.cage)) {
            const Link &other = m_plan.links()[each];
            if (other.via.isEmpty()
                && (other.a.sameCage(port) ? other.a : other.b).index / perPlug == port.index / perPlug)
                id = other.cable;
        }
    }
    if (!id && record.trunkPorts) {
        id = addCable(record, trunkEndsAround(m_plan, *record.trunkPorts, from, to));
    } else if (!id && joinsPanels(from, to)) {
        id = addCable(record, TrunkEnds{from, to, 1});
        m_partTrunks.append(id);
    } else if (!id) {
        id = addCable(record, std::nullopt);
    } else if (std::optional<TrunkEnds> trunk = m_plan.cables[id].trunk) {
        const auto [a, b] = alongTrunk(*trunk, from, to);
        const int last = std::max(a.cage, trunk->a.cage + trunk->ports - 1);
        trunk->a.cage = std::min(trunk->a.cage, a.cage);
        trunk->b.cage = std::min(trunk->b.cage, b.cage);
        trunk->ports = last - trunk->a.cage + 1;
        m_plan.cables.edit(id).trunk = trunk;
    }
    return id;
}

void ListedCables::attach(const LinkRecord &record, Link &link)
{
    const QList<Segment> segments = segmentsOf(link);
    const bool isLeg = record.where == m_lastRow && record.cable.name.isEmpty() && record.a.legs + record.b.legs > 2
        && record.a.leg + record.b.leg > 0 && link.via.isEmpty();
    link.cable = isLeg ? m_lastCable : cableFor(record.cable, segments.first().from, segments.first().to);
    for (qsizetype step = 1; step < segments.size(); ++step)
        link.via[step - 1].cable = cableFor(cableOfStep(record, step), segments[step].from, segments[step].to);
    m_lastRow = record.where;
    m_lastCable = link.cable;
    Cable &first = m_plan.cables.edit(link.cable);
    m_run.settleRecord(record.where, first.name, first.record, record.cable.asset);
}

void ListedCables::update(const LinkRecord &record, const Link &listed, const Link &own)
{
    updateCable(record.where, record.cable, cableAt(own, listed.a));
    const bool goesTheSameWay = std::ranges::equal(listed.via, own.via, {}, &PanelHop::port, &PanelHop::port);
    for (qsizetype hop = 0; goesTheSameWay && hop < own.via.size(); ++hop)
        updateCable(record.where, record.via.at(hop).cable, own.via.at(hop).cable);
}

void ListedCables::updateCable(RowRef where, const CableRecord &listed, CableId id)
{
    Cable cable = m_plan.cables[id];
    const QString name = cable.name;
    const auto asIs = [](const QString &text) { return text; };
    if (!listed.name.isEmpty() && m_ids.value(listed.name, id) != id)
        m_run.conflict(where, ImportRun::disagreement(name, "cable", listed.name, name));
    else if (!listed.name.isEmpty())
        m_run.settle(where, name, "cable", cable.name, listed.name, QString(), asIs);
    if (listed.status)
        m_run.settle(where, name, "status", cable.status, *listed.status, Status::Existing, keyword<Status>);

    Cable described = cable;
    setPart(described, listed);
    m_run.settle(where, name, "part", cable.part, described.part, QString(), asIs);
    if (cable.part == described.part) {
        cable.family = described.family;
        m_run.settle(where, name, "length_m", cable.length, described.length, Length{},
                     [](Length length) { return QString::number(length.meters()); });
    }
    cable.pinned = listed.pinned.value_or(cable.pinned);
    cable.runOverride = listed.runOverride ? listed.runOverride : cable.runOverride;
    // Another part for the same run is the user's choice, which settle() would undo.
    const Cable &was = m_plan.cables[id];
    const bool isChosenHere =
        cable.status == Status::Planned && cable.part != was.part && cable.runOverride == was.runOverride;
    if (isChosenHere)
        m_chosenParts.insert(id);
    cable.partOverridden = m_chosenParts.contains(id) || listed.partChosen.value_or(cable.partOverridden);
    m_run.settleRecord(where, name, cable.record, listed.asset);
    m_ids.insert(cable.name, id);
    if (cable != m_plan.cables[id])
        m_plan.cables.edit(id) = cable;
}

void ListedCables::finish()
{
    for (const CableId id : m_plan.cables.ids()) {
        if (!m_plan.cables[id].trunk && m_plan.linksOf(id).isEmpty())
            m_plan.cables.remove(id);
    }
    addIdleTrunks();
    widenTrunks(m_plan, m_partTrunks);
    Namer namer(m_plan);
    for (const CableId id : m_plan.cables.ids()) {
        if (id.value < m_run.firstListedCable || !m_plan.cables[id].name.isEmpty() || m_plan.linksOf(id).isEmpty())
            continue;
        const Link &link = m_plan.links()[m_plan.linksOf(id).first()];
        const RackId rack = m_plan.devices()[link.a.device].place.rack;
        const QString name =
            namer.cableName(m_plan.fabrics[link.fabric].name, rack ? m_plan.racks[rack].name : QString());
        m_plan.cables.edit(id).name = name;
    }
}

} // namespace rackweave
