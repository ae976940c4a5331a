#include "model/core/limits.h"
#include "model/exchange/import/lists/breakouts.h"
#include "model/exchange/import/lists/listreader.h"

namespace rackweave {
namespace {

class CableListReader : public ListReader {
public:
    CableListReader(const TextTable &table, const ListMapping &mapping, Records &records)
        : ListReader(table, mapping, records), m_firstLink(records.links.size())
    {
        records.links.reserve(m_firstLink + table.rows.size());
        m_mentions.reserve(table.rows.size() / 2);
    }

    /// What a pattern makes of a name can depend on earlier rows.
    bool sharesRows() const override { return m_profile.patterns.isEmpty(); }

    void continueWith(ListReader &reader) override
    {
        ListReader::continueWith(reader);
        auto &later = static_cast<CableListReader &>(reader);
        const std::vector<int> mentions = takeDevicesOf(later);
        for (LinkRecord &link : later.m_records.links) {
            link.a.mention = mentions[link.a.mention];
            link.b.mention = mentions[link.b.mention];
            m_records.links.append(std::move(link));
        }
        m_records.cords += later.m_records.cords;
        m_pairedByOrder += later.m_pairedByOrder;
    }

private:
    using Ends = QList<EndRecord>;

    void readRow() override
    {
        std::array<Ends, 2> ends{readEnds(0), readEnds(1)};
        const EndRecord &a = ends[0].constFirst();
        const EndRecord &b = ends[1].constFirst();
        if (isOpen(a) || isOpen(b)) {
            passOver(Tr::tr("no device and port at one end"));
            return;
        }
        const std::array kinds{kindOf(a), kindOf(b)};
        const auto has = [&](EndKind kind) { return kinds[0] == kind || kinds[1] == kind; };
        if (has(EndKind::Console) || has(EndKind::Other)) {
            passOver(has(EndKind::Console) ? Tr::tr("a console cable") : Tr::tr("not a network cable"));
        } else if (has(EndKind::Inlet) || has(EndKind::Outlet)) {
            const bool isFedAtB = kinds[0] == EndKind::Outlet || kinds[1] == EndKind::Inlet;
            readCord(isFedAtB ? b : a, isFedAtB ? a : b);
        } else {
            readLinks(ends);
        }
    }

    Ends readEnds(int side) const
    {
        const Field device = Field("a_device").at(side);
        const Field port = Field("a_port").at(side);
        Ends one(1);
        EndRecord &end = one.first();
        end.where = m_where;
        end.side = side;
        end.cagePorts = m_cells.whole(Field("a_cage_ports").at(side), limits::portsPerDevice);
        end.transceiver = m_cells.text(Field("a_transceiver").at(side));
        end.transceiverStatus = m_words.status(m_cells.text(Field("a_transceiver_status").at(side)));
        if (const QStringList ports = m_profile.has(Quirk::SeveralEnds) ? m_cells.items(port) : QStringList();
            ports.size() > 1)
            return severalEnds(end, m_cells.items(device), ports);
        end.device = m_cells.text(device);
        end.port = m_cells.text(port);
        if (const QString slot = m_cells.text(Field("a_slot").at(side)); !slot.isEmpty() && !end.port.isEmpty())
            end.port.prepend(slot + '/');
        return one;
    }

    bool isOpen(const EndRecord &end) const
    {
        if (m_profile.has(Quirk::OpenEnds))
            return end.device.isEmpty() || end.port.isEmpty();
        return end.port.isEmpty() && (end.device.isEmpty() || meansName(end.device, QLatin1String("free_port")));
    }

    /// What the row says of it, or else what the port's name does.
    EndKind kindOf(const EndRecord &end) const
    {
        EndKind kind = m_words.kind("kind", m_cells.text(Field("a_kind").at(end.side)));
        if (kind == EndKind::Unknown)
            kind = m_words.kind("kind", m_cells.text(Field("a_type").at(end.side)));
        const EndKind named = m_words.kindOfPort(end.port);
        if (kind == EndKind::Unknown && named != EndKind::Date && !m_profile.has(Quirk::OwnList))
            kind = named;
        // A cable's type does not tell which end is fed.
        return kind == EndKind::Unknown && end.side == 0 ? m_words.kind("part", m_cells.text("part")) : kind;
    }

    /// One value for all the devices of a breakout. NetBox lists several in no certain order.
    QString placeAt(Field field, int side, bool ofSeveral) const
    {
        if (!ofSeveral)
            return m_cells.text(field.at(side));
        const QStringList all = m_cells.items(field.at(side));
        return all.size() == 1 ? all.first() : QString();
    }

    NameScope scopeAt(int side) const { return {placeAt("a_site", side, false), placeAt("a_room", side, false)}; }

    /// The 7 of "Outlet 7" and the 2 of "PSU B", less one.
    int socketIndex(const QString &name) const
    {
        static const QRegularExpression numbered(R"(^\D*?(?:(\d{1,3})|[ _-]([A-D]))?$)");
        return m_sockets(name, [&] {
            const QRegularExpressionMatch match = numbered.match(name);
            if (match.hasCaptured(2))
                return match.captured(2).front().unicode() - 'A';
            return match.hasCaptured(1) ? match.captured(1).toInt() - 1 : match.hasMatch() ? 0 : limits::portsPerDevice;
        });
    }

    void readCord(const EndRecord &fed, const EndRecord &source)
    {
        CordRecord cord{m_where, fed.device, source.device, socketIndex(fed.port), socketIndex(source.port)};
        cord.cable = readCable();
        cord.cable.part.clear();
        cord.mentioned = true;
        cord.deviceScope = scopeAt(fed.side);
        cord.pduScope = scopeAt(source.side);
        m_records.cords.append(cord);
    }

    void readLinks(std::array<Ends, 2> &ends)
    {
        for (const Ends &side : ends) {
            for (const EndRecord &end : side)
                requireWholeEnd(end);
        }
        LinkRecord link{m_where};
        link.speed = m_cells.speed("speed_gbps");
        link.protocol = m_words.choice<Protocol>("protocol", m_cells.text("protocol"));
        link.id = m_cells.text("link").toInt();
        link.fabric = m_cells.text("fabric");
        link.fabricRole = m_words.choice<FabricRole>("fabric_role", m_cells.text("fabric_role"));
        link.cable = readCable();
        link.cable.asset = m_cells.record();
        link.cable.partChosen = m_cells.flag("part_chosen");
        link.via = readHops(link.cable.status);
        for (Ends &side : ends) {
            for (EndRecord &end : side)
                end.mention = mention(end, side.size() > 1);
            if (isPairedByOrder(side))
                m_pairedByOrder.append(m_records.ledger.describe(m_where));
        }
        divideIntoLegs(ends[0], ends[1]);
        for (const HopRecord &hop : std::as_const(link.via)) {
            if (std::optional<int> &index = m_panels[hop.panel.device]; !index)
                addDevice({.where = m_where, .name = hop.panel.device, .role = Role::Panel, .mentioned = true}, index);
        }
        for (qsizetype leg = 0; leg < ends[0].size(); ++leg) {
            LinkRecord &added = m_records.links.emplace_back(link);
            added.a = std::move(ends[0][leg]);
            added.b = std::move(ends[1][leg]);
        }
    }

    void requireWholeEnd(const EndRecord &end) const
    {
        if (end.device.isEmpty())
            throw Error(Tr::tr("The port %1 has no device.").arg(end.port));
        if (end.port.isEmpty())
            throw Error(Tr::tr("%1 has no port.").arg(end.device));
        if (m_words.kindOfPort(end.port) == EndKind::Date)
            throw Error(Tr::tr("The port \"%1\" of %2 looks like a date. A spreadsheet makes one of 1/7 unless the "
                               "column is formatted as text.")
                            .arg(end.port, end.device));
    }

    /// The index of the device's record. Rows that say the same of a device share one.
    int mention(const EndRecord &end, bool ofSeveral)
    {
        static const QRegularExpression unit(R"(^[RrUu ]*\d{1,2}(?:[.,][05]0*)?(?: ?[Uu]| ?[-–] ?[Uu]?\d{1,2})?$)");
        const int side = end.side;
        const Facts facts{end.device,
                          placeAt("a_rack", side, ofSeveral),
                          m_cells.text(Field("a_u").at(side)),
                          m_cells.text(Field("a_type").at(side)),
                          m_cells.text(Field("a_role").at(side)),
                          placeAt("a_site", side, ofSeveral),
                          placeAt("a_room", side, ofSeveral)};
        std::optional<int> &index = m_mentions[facts];
        if (index)
            return *index;
        DeviceRecord device = describeDevice(end.device, facts.type, facts.role);
        device.rack = facts.rack;
        device.scope = {facts.site, facts.room};
        device.mentioned = true;
        // A column headed "Location" may hold a room instead.
        if (m_isUnit(facts.unit, [&] { return facts.unit.contains(unit); }))
            readUnits(Field("a_u").at(side), device);
        return addDevice(std::move(device), index);
    }

    /// Returns the index that each of its mentions has here.
    std::vector<int> takeDevicesOf(CableListReader &later)
    {
        std::vector<const Facts *> facts(later.m_records.devices.size());
        for (auto each = later.m_mentions.cbegin(); each != later.m_mentions.cend(); ++each) {
            if (*each)
                facts[**each] = &each.key();
        }
        std::vector<int> mentions;
        for (DeviceRecord &device : later.m_records.devices) {
            const Facts *its = facts[mentions.size()];
            std::optional<int> &index = its ? m_mentions[*its] : m_panels[device.name];
            mentions.push_back(index ? *index : addDevice(std::move(device), index));
        }
        return mentions;
    }

    int addDevice(DeviceRecord device, std::optional<int> &index)
    {
        m_records.devices.append(std::move(device));
        return index.emplace(int(m_records.devices.size() - 1));
    }

    QList<HopRecord> readHops(std::optional<Status> status) const
    {
        QList<HopRecord> hops;
        for (const QString &hop : m_cells.parts("via")) {
            if (!hop.contains(':'))
                throw Error(Tr::tr("\"%1\" is not a panel port. Write it like panel01:7.").arg(hop));
            const auto part = [&](Field field) { return m_cells.parts(field).value(hops.size()); };
            const std::optional<Status> own = m_words.status(part("via_status"));
            CableRecord cable{part("via_cables"), own ? own : status, part("via_parts")};
            cable.pinned = flagFromText(part("via_pinned"), "via_pinned");
            cable.partChosen = flagFromText(part("via_part_chosen"), "via_part_chosen");
            if (const QString run = part("via_route_override_m"); !run.isEmpty())
                cable.runOverride = parseLength(run);
            if (const QString ports = part("via_trunks"); !ports.isEmpty())
                cable.trunkPorts = panelPortsFromText(ports);
            hops.append({EndRecord{hop.section(':', 0, -2), hop.section(':', -1)}, cable});
        }
        return hops;
    }

    void finish() override
    {
        const std::span links(m_records.links.begin() + m_firstLink, m_records.links.end());
        if (m_profile.has(Quirk::SeveralEnds))
            matchLegsListedAlone(links);
        if (m_profile.has(Quirk::FreeLabels))
            m_records.remarkOn(dropSharedLabels(links),
                               Tr::tr("Several cables have these labels, so each gets an id of its own and keeps its "
                                      "label in the field Label: %1."));
        m_records.remarkOn(m_pairedByOrder,
                           Tr::tr("The devices and ports of these breakouts were paired in the order listed, which "
                                  "NetBox's export does not always keep. Check them: %1."));
    }

    struct Facts {
        QString name, rack, unit, type, role, site, room;

        bool operator==(const Facts &) const = default;
        friend size_t qHash(const Facts &facts, size_t seed)
        {
            return qHashMulti(seed, facts.name, facts.rack, facts.unit, facts.type, facts.role, facts.site, facts.room);
        }
    };

    qsizetype m_firstLink;
    /// Both have indexes of device records.
    QHash<Facts, std::optional<int>> m_mentions;
    QHash<QString, std::optional<int>> m_panels;
    TextMemo<bool> m_isUnit;
    TextMemo<int> m_sockets;
    QStringList m_pairedByOrder;
};

} // namespace

std::unique_ptr<ListReader> cableListReader(const TextTable &table, const ListMapping &mapping, Records &records)
{
    return std::make_unique<CableListReader>(table, mapping, records);
}

} // namespace rackweave
