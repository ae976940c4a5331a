#include "model/storage/revisions.h"

#include "model/core/limits.h"
#include "model/storage/planfile.h"

#include <QFileInfo>
#include <QtEndian>

#include <algorithm>

namespace rackweave {
namespace {

/// FNV-1a over whole values. It is stored in plans, so it must not depend on the machine or on Qt's hashes.
class Fingerprint {
public:
    template <typename... Values> void add(const Values &...values) { (mix(values), ...); }
    QString text() const { return QString::number(m_state, 16); }

private:
    void mix(qint64 value)
    {
        m_state = (m_state ^ quint64(value)) * 0x100000001b3;
        m_state ^= m_state >> 32;
    }
    void mix(const QString &text)
    {
        mix(text.size());
        for (const QChar letter : text)
            mix(letter.unicode());
    }
    void mix(Status status) { mix(qint64(status == Status::Existing)); }
    void mix(Point point) { add(point.x.um, point.y.um); }
    void mix(const Port &port) { add(port.device.value, port.cage, port.index, port.ways); }

    quint64 m_state = 0xcbf29ce484222325;
};

/// Covers what people order and build from.
QString designFingerprint(const Plan &plan)
{
    Fingerprint print;
    print.add(plan.currency, qRound64(plan.sparesPercent * 1000));
    for (const auto &[part, price] : plan.prices.asKeyValueRange())
        print.add(part, price);
    for (const Rack &rack : plan.racks) {
        print.add(rack.name, rack.type, rack.center, rack.rotation, rack.status, rack.numberedFromTop);
        // Only then, so that the fingerprints in format 1 still hold.
        if (rack.firstUnit != 1)
            print.add(rack.firstUnit);
        if (rack.room != firstRoom)
            print.add(rack.room.value);
    }
    for (const Tray &tray : plan.trays)
        print.add(tray.from, tray.to);
    for (const Fabric &fabric : plan.fabrics)
        print.add(fabric.name);
    for (const Device &device : plan.devices()) {
        const Placement &place = device.place;
        print.add(device.name, device.type, device.status, int(device.airflow));
        print.add(place.rack.value, place.halfUnit, int(place.face), place.slot);
        if (device.role == Role::Pdu)
            print.add(device.feed);
        for (const Part &adapter : plan.adapters[device.id])
            print.add(adapter.type, adapter.status);
        for (const Part &transceiver : plan.transceivers[device.id])
            print.add(transceiver.cage, transceiver.type, transceiver.status);
    }
    for (const Link &link : plan.links()) {
        print.add(link.a, link.b, link.speed, link.cable.value);
        for (const PanelHop &hop : link.via)
            print.add(hop.port, hop.cable.value);
    }
    for (const Cable &cable : plan.cables)
        print.add(cable.name, cable.part, cable.length.um, cable.run.um, cable.status);
    for (const Cord &cord : plan.cords()) {
        if (!cord.isPlugged())
            continue;
        print.add(cord.name, cord.part, cord.length.um, cord.status);
        print.add(cord.device.value, cord.inlet, cord.pdu.value, cord.outlet);
    }
    return print.text();
}

qsizetype findRevision(const Plan &plan, const QString &name)
{
    const auto found = std::ranges::find_if(plan.revisions, [&](const Revision &revision) {
        return revision.name.compare(name.simplified(), Qt::CaseInsensitive) == 0;
    });
    return found == plan.revisions.end() ? -1 : found - plan.revisions.begin();
}

qsizetype requireRevision(const Plan &plan, const QString &name)
{
    const qsizetype index = findRevision(plan, name);
    if (index >= 0)
        return index;
    if (plan.revisions.isEmpty())
        throw Error(Tr::tr("The plan has no revision \"%1\", nor any other. Freeze one first.").arg(name));
    throw Error(
        Tr::tr("The plan has no revision \"%1\". Its revisions are: %2.").arg(name, revisionNames(plan).join(", ")));
}

} // namespace

void freezeRevision(Plan &plan, const QString &name, const QDateTime &when)
{
    const QString title = name.simplified();
    if (title.isEmpty())
        throw Error(Tr::tr("A revision needs a name, such as \"Tender\" or \"Ordered\"."));
    if (findRevision(plan, title) >= 0)
        throw Error(Tr::tr("The plan has a revision \"%1\" already. Choose another name.").arg(title));
    Plan frozen = plan;
    frozen.revisions.clear();
    // Whole seconds, which every file keeps exactly; and the quickest compression, since the user waits.
    plan.revisions.append({title, QDateTime::fromSecsSinceEpoch(when.toSecsSinceEpoch(), Qt::UTC),
                           qCompress(planToBytes(frozen), 1), designFingerprint(plan)});
}

void removeRevision(Plan &plan, const QString &name)
{
    plan.revisions.removeAt(requireRevision(plan, name));
}

Plan planAtRevision(const Plan &plan, const QString &name)
{
    const qsizetype index = requireRevision(plan, name);
    const Revision &revision = plan.revisions.at(index);
    // qUncompress() allocates whatever size the first four bytes claim.
    const bool isSane =
        revision.snapshot.size() > 4 && qFromBigEndian<quint32>(revision.snapshot.constData()) <= limits::fileBytes;
    const QByteArray bytes = isSane ? qUncompress(revision.snapshot) : QByteArray();
    if (bytes.isEmpty())
        throw Error(Tr::tr("Revision \"%1\" is damaged. Take it from another copy of the plan.").arg(revision.name));
    Plan frozen = planFromBytes(bytes, Tr::tr("revision \"%1\"").arg(revision.name));
    frozen.revisions = plan.revisions.first(index + 1);
    return frozen;
}

QStringList revisionNames(const Plan &plan)
{
    QStringList names;
    for (const Revision &revision : plan.revisions)
        names.append(revision.name);
    return names;
}

QString revisionTitle(const Plan &plan)
{
    if (plan.revisions.isEmpty())
        return Tr::tr("Draft");
    const Revision &latest = plan.revisions.last();
    return latest.fingerprint == designFingerprint(plan) ? latest.name : Tr::tr("%1, changed since").arg(latest.name);
}

QString planFileOf(const QString &source)
{
    if (!QFileInfo::exists(source)) {
        for (qsizetype at = source.indexOf('@'); at >= 0; at = source.indexOf('@', at + 1)) {
            if (QFileInfo(source.first(at)).isFile())
                return source.first(at);
        }
    }
    return source;
}

Plan loadPlanOrRevision(const QString &source)
{
    const QString file = planFileOf(source);
    return file == source ? loadPlan(file) : planAtRevision(loadPlan(file), source.sliced(file.size() + 1));
}

Plan loadBaseline(const Plan &plan, const QString &source)
{
    const bool namesFile = QFileInfo(source).isFile() || source.contains('@') || source.endsWith(".rackweave");
    return findRevision(plan, source) < 0 && namesFile ? loadPlanOrRevision(source) : planAtRevision(plan, source);
}

} // namespace rackweave
