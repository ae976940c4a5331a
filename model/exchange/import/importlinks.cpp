#include "model/cabling/recable.h"
#include "model/cabling/transceivers.h"
#include "model/cabling/trays.h"
#include "model/core/limits.h"
#include "model/edits/settle.h"
#include "model/exchange/import/listedcables.h"
#include "model/exchange/import/listedtypes.h"
#include "model/exchange/osnames.h"
#include "model/plan/cableends.h"
#include "model/plan/lookup.h"
#include "model/plan/ports.h"

namespace rackweave {
namespace {

bool excludeEachOther(const Port &one, const Port &other)
{
    return one.sameCage(other) && (one.index == other.index || one.ways != other.ways);
}

QVarLengthArray<Port, 4> portsAlong(const Link &link)
{
    QVarLengthArray<Port, 4> ports{link.a, link.b};
    for (const PanelHop &hop : link.via)
        ports.append(hop.port);
    return ports;
}

class LinkImporter {
public:
    explicit LinkImporter(ImportRun &run)
        : m_run(run), m_plan(run.plan), m_cables(run), m_fabrics(idsByName(run.plan.fabrics)),
          m_booked(run.plan.devices().lastId() + 1)
    {
        for (const Link &link : m_plan.links())
            book(link);
    }

    void run(const Progress &progress)
    {
        const QList<LinkRecord> &records = m_run.records.links;
        const bool keepIds = hasUsableIds();
        for (qsizetype index = 0; index < records.size(); ++index) {
            progress.report(17 * records.size() + 2 * index, 20 * records.size());
            if (std::optional<Link> link = linkFor(records.at(index))) {
                link->id = keepIds ? LinkId{records.at(index).id} : link->id;
                take(records.at(index), *link);
            }
        }
        inferTiers(m_plan, m_run.withoutRole);
        putLowerTiersFirst();
        m_cables.finish();
        // Another row may have given it new ports.
        const auto cables = m_replaced.isEmpty() ? QHash<QString, CableId>() : idsByName(m_plan.cables);
        m_replaced.removeIf([&](const QString &name) { return cables.contains(name); });
        m_run.remarkOn(m_replaced,
                       Tr::tr("These cables were on ports that the file links otherwise, and are removed: %1."));
    }

private:
    /// Rackweave's own list brings its link ids along, to a plan that has never given any.
    bool hasUsableIds() const
    {
        constexpr int highest = 4 * limits::links;
        std::vector<bool> isGiven(highest + 1);
        const auto isUsable = [&](const LinkRecord &record) {
            if (record.id <= 0 || record.id > highest || isGiven[record.id])
                return false;
            isGiven[record.id] = true;
            return true;
        };
        return m_plan.links().lastId() == 0 && std::ranges::all_of(std::as_const(m_run.records.links), isUsable);
    }

    QString describe(const Port &port) const
    {
        return m_plan.devices()[port.device].name + ' ' + listedPortName(m_plan, port);
    }

    void book(const Link &link)
    {
        for (const Port &port : portsAlong(link))
            m_booked[port.device.value].append({port, link.id});
    }

    /// The links that keep this port from being used.
    QList<LinkId> linksOn(const Port &port) const
    {
        QList<LinkId> links;
        for (const auto &[booked, link] : m_booked[port.device.value]) {
            if (excludeEachOther(booked, port) && m_plan.links().contains(link))
                links.prepend(link);
        }
        return links;
    }

    std::optional<Link> linkFor(const LinkRecord &record)
    {
        bool complete = true;
        const auto portOf = [&](const EndRecord &end) {
            if (!end.found) {
                m_run.conflict(record.where,
                               Tr::tr("%1 (%2) has no port %3.").arg(end.device, m_plan.typeOf(end.id).name, end.port));
                complete = false;
            }
            return end.found.value_or(Port{});
        };
        Link link = record.lifted.value_or(Link{.fabric = m_fabrics.value(record.fabric)});
        link.a = portOf(record.a);
        link.b = portOf(record.b);
        for (const HopRecord &hop : record.via)
            link.via.append({portOf(hop.panel), {}});
        if (!complete)
            return std::nullopt;
        link.speed = record.speed > 0 ? record.speed : slowerOf(portSpeed(m_plan, link.a), portSpeed(m_plan, link.b));
        return link;
    }

    QString shapeProblem(const Link &link) const
    {
        const auto ports = portsAlong(link);
        for (qsizetype index = 0; index < ports.size(); ++index) {
            const Port &port = ports.at(index);
            const auto clashes = [&](const Port &other) { return excludeEachOther(port, other); };
            if (std::any_of(ports.begin(), ports.begin() + index, clashes))
                return Tr::tr("%1 cannot be linked to itself. Choose another port.").arg(describe(port));
            const Device &device = m_plan.devices()[port.device];
            if (index >= 2 && device.role != Role::Panel)
                return Tr::tr("%1 is not a patch panel.").arg(device.name);
        }
        return {};
    }

    void takeAgain(const LinkRecord &record, const Link &own, const Link &link)
    {
        if (const LinkRecord *first = m_rows.at(own.id.value)) {
            m_run.passOverRepeat(record, *first, first->a.found != link.a);
        } else if (!record.lifted) {
            m_run.account(record.where, true);
            m_cables.update(record, link, own);
            m_rows.edit(own.id.value) = &record;
        }
    }

    /// Returns the links that it took out; nothing if a port is taken, and stays so.
    std::optional<QList<Link>> clearPorts(const LinkRecord &record, const Link &link)
    {
        QList<LinkId> yielding;
        bool clear = true;
        for (const Port &port : portsAlong(link)) {
            for (const LinkId id : linksOn(port)) {
                const Link &other = m_plan.links()[id];
                const QString peer = describe(other.a.sameCage(port) ? other.b : other.a);
                const LinkRecord *row = m_rows.at(id.value);
                if (m_run.options.update && !row) {
                    yielding.append(id);
                    continue;
                }
                m_run.conflict(record.where,
                               row ? Tr::tr("%1 is linked to %2 in %3.")
                                         .arg(describe(port), peer, m_run.ledger.describe(row->where))
                                   : Tr::tr("%1 is linked to %2 in the plan.").arg(describe(port), peer));
                clear = false;
            }
        }
        if (!clear)
            return std::nullopt;
        QList<Link> removed;
        for (const LinkId id : std::as_const(yielding)) {
            if (!m_plan.links().contains(id))
                continue;
            if (const QString &name = m_plan.cables[m_plan.links()[id].cable].name; name != record.cable.name)
                m_replaced.append(name);
            removed.append(m_plan.links()[id]);
            m_plan.eraseLink(id);
        }
        return removed;
    }

    void take(const LinkRecord &record, Link link)
    {
        if (const QString problem = shapeProblem(link); !problem.isEmpty()) {
            m_run.conflict(record.where, problem);
            return;
        }
        for (const LinkId id : linksOn(link.a)) {
            if (const Link &own = m_plan.links()[id]; std::minmax(own.a, own.b) == std::minmax(link.a, link.b)) {
                takeAgain(record, own, link);
                return;
            }
        }
        const std::optional<QList<Link>> removed = clearPorts(record, link);
        if (!removed)
            return;
        if (!record.lifted) {
            if (const QString problem = m_cables.problem(record, link); !problem.isEmpty()) {
                m_run.conflict(record.where, problem);
                for (const Link &old : *removed)
                    m_plan.insertLink(old);
                return;
            }
            m_cables.attach(record, link);
        }
        link.id = m_plan.insertLink(link);
        book(link);
        if (!record.lifted) {
            m_run.account(record.where, false);
            m_rows.edit(link.id.value) = &record;
        }
    }

    void putLowerTiersFirst()
    {
        const auto tierAt = [&](const Port &port) {
            const Role role = m_plan.devices()[port.device].role;
            return forwardsTraffic(m_plan, port) ? tierOf(role) : 0;
        };
        for (const LinkId id : m_plan.links().ids()) {
            Link link = m_plan.links()[id];
            if (!m_run.before.links().contains(id) && link.via.isEmpty() && tierAt(link.a) > tierAt(link.b)) {
                std::swap(link.a, link.b);
                m_plan.updateLink(link);
            }
        }
    }

    ImportRun &m_run;
    Plan &m_plan;
    ListedCables m_cables;
    QHash<QString, FabricId> m_fabrics;
    /// By device id.
    std::vector<QList<std::pair<Port, LinkId>>> m_booked;
    /// By link id: where the file first has it.
    ChunkedArray<const LinkRecord *> m_rows;
    QStringList m_replaced;
};

} // namespace

void importLinks(ImportRun &run, const Progress &progress)
{
    LinkImporter(run).run(progress);
}

void measureImportedCables(ImportRun &run)
{
    Plan &plan = run.plan;
    followRacks(run.before, plan);
    // A file corrects the record, so what it leaves unplugged was never there to be put in stock.
    for (const DeviceId id : run.before.devices().ids())
        releaseIdleTransceivers(plan, id);
    plan.transceivers.edit({}) = run.before.transceivers.stock();
    plan.looseCables = run.before.looseCables;
    {
        RunMeter meter(plan);
        const PartChooser chooser(plan, run.catalog, meter);
        for (const CableId id : plan.cables.ids()) {
            if (id.value < run.firstListedCable)
                continue;
            // The file's own figure is better than one measured between racks whose places were guessed.
            if (plan.cables[id].run.um == 0 || plan.cables[id].runOverride) {
                const std::optional<Run> measured = meter.measure(id);
                plan.cables.edit(id).run = measured ? measured->total() : Length{};
            }
            const Cable &cable = plan.cables[id];
            const CableFamily *family = plan.familyOf(cable);
            for (const LinkId link :
                 family && family->medium == Medium::Fiber && !cable.trunk ? plan.linksOf(id) : QList<LinkId>()) {
                fitTransceiver(plan, chooser, plan.links()[link].a, NewTransceiver::ComesWithFiber);
                fitTransceiver(plan, chooser, plan.links()[link].b, NewTransceiver::ComesWithFiber);
            }
        }
    }
    takeListedTransceivers(run);
    settle(run.before, plan, run.catalog);
}

} // namespace rackweave
