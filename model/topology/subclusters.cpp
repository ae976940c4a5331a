#include "model/topology/subclusters.h"

#include "model/core/arithmetic.h"
#include "model/core/hostlist.h"
#include "model/core/text.h"
#include "model/topology/leafspinepod.h"

#include <QHash>

#include <algorithm>

namespace rackweave {
namespace {

/// With none given: as few fat trees as keep half of each spine for the joining links.
QList<SubclusterBrief> subclusterBriefs(const ShapeRequest &request)
{
    if (!request.brief.subclusters.isEmpty())
        return request.brief.subclusters;
    SubclusterBrief trees;
    trees.count =
        std::max(2, divideUp(request.hosts.size(), std::max(1, hostsOnPodLeaf(request) * request.trunkPorts() / 2)));
    return {trees};
}

/// For each brief, the hosts that it names, which are taken out of `unclaimed`.
QList<QList<int>> claimNamedHosts(const QString &fabric, const QList<SubclusterBrief> &briefs,
                                  QHash<QString, int> &unclaimed)
{
    QList<QList<int>> claimed(briefs.size());
    for (int entry = 0; entry < briefs.size(); ++entry) {
        if (briefs[entry].hosts.isEmpty())
            continue;
        for (const QString &name : expandHostList(briefs[entry].hosts)) {
            if (!unclaimed.contains(name)) {
                throw Error(Tr::tr("Fabric %1: a subcluster names %2, which is not on the fabric or is in another "
                                   "subcluster. Correct its hosts.")
                                .arg(fabric, name));
            }
            claimed[entry].append(unclaimed.take(name));
        }
        std::sort(claimed[entry].begin(), claimed[entry].end());
    }
    return claimed;
}

QList<int> shareOf(const QList<int> &hosts, qint64 part, qint64 parts)
{
    const int first = divideUp(part * hosts.size(), parts);
    return hosts.mid(first, divideUp((part + 1) * hosts.size(), parts) - first);
}

Subcluster makeSubcluster(const ShapeRequest &whole, const SubclusterBrief &brief, const QList<int> &hosts)
{
    if (hosts.isEmpty())
        throw Error(Tr::tr("Fabric %1: a subcluster gets no host. Use fewer subclusters.").arg(whole.brief.name));
    Subcluster subcluster{whole, hosts};
    static_cast<ShapeBrief &>(subcluster.request.brief) = static_cast<const ShapeBrief &>(brief);
    if (brief.blocking)
        subcluster.request.brief.blocking = brief.blocking;
    subcluster.request.hosts = {};
    for (const int host : hosts)
        subcluster.request.hosts.append(whole.hosts[host]);
    return subcluster;
}

} // namespace

QList<Subcluster> divideIntoSubclusters(const ShapeRequest &request)
{
    const QList<SubclusterBrief> briefs = subclusterBriefs(request);
    QHash<QString, int> unclaimed;
    for (int host = 0; host < request.hosts.size(); ++host)
        unclaimed.insert(request.hosts[host], host);
    const QList<QList<int>> claimed = claimNamedHosts(request.brief.name, briefs, unclaimed);
    QList<int> rest = unclaimed.values();
    std::sort(rest.begin(), rest.end());

    qint64 sharers = 0;
    for (const SubclusterBrief &brief : briefs)
        sharers += brief.hosts.isEmpty() ? std::max(1, brief.count) : 0;
    if (sharers == 0 && !rest.isEmpty()) {
        QStringList names;
        for (const int host : std::as_const(rest))
            names.append(request.hosts[host]);
        throw Error(Tr::tr("Fabric %1: no subcluster has %2. Add them to one, or add a subcluster without hosts to "
                           "take the rest.")
                        .arg(request.brief.name, listSome(names)));
    }

    QList<Subcluster> subclusters;
    int sharer = 0;
    for (int entry = 0; entry < briefs.size(); ++entry) {
        const SubclusterBrief &brief = briefs[entry];
        const int count = std::max(1, brief.count);
        for (int copy = 0; copy < count; ++copy) {
            const QList<int> hosts =
                brief.hosts.isEmpty() ? shareOf(rest, sharer++, sharers) : shareOf(claimed[entry], copy, count);
            subclusters.append(makeSubcluster(request, brief, hosts));
        }
    }
    return subclusters;
}

} // namespace rackweave
