#include "model/changes/cablework.h"

#include "model/changes/liveness.h"
#include "model/plan/ports.h"

#include <map>
#include <set>

namespace rackweave {
namespace {

struct CableJob {
    CableId before;
    CableId after;
    /// The jobs that need a port of this one's old cable, and how many this one waits for.
    QList<int> waiting;
    int blockers = 0;
    bool isUnplugged = false;
};

QList<CableJob> cableJobsOf(const Comparison &comparison)
{
    const Changes<Cable> &cables = comparison.diff.cables;
    std::set<CableId> changed;
    for (const Counterparts<Cable> &cable : cables.moved + cables.replaced)
        changed.insert(cable.after);
    for (const CableId id : comparison.diff.outdatedLabels) {
        const bool legsDiffer =
            endsOf(comparison.after, id).size() != endsOf(comparison.before, cables.formerIds[id]).size();
        if (legsDiffer)
            changed.insert(id);
    }
    // Moves toward one device come together: a new spine carries traffic only once several leaves reach it.
    QList<CableId> moves(changed.begin(), changed.end());
    std::ranges::stable_sort(moves, {}, [&](CableId id) {
        const QList<LinkId> &links = comparison.after.linksOf(id);
        return links.isEmpty() ? DeviceId{} : comparison.after.links()[links.first()].b.device;
    });

    // Trunks go behind the panels before cords fill their fronts.
    QList<CableId> added = cables.added;
    std::stable_partition(added.begin(), added.end(),
                          [&](CableId id) { return comparison.after.cables[id].trunk.has_value(); });

    QList<CableJob> jobs;
    for (const CableId id : std::as_const(added))
        jobs.append({{}, id});
    for (const CableId id : std::as_const(moves))
        jobs.append({cables.formerIds[id], id});
    for (const CableId id : cables.removed)
        jobs.append({id, {}});
    return jobs;
}

/// Calls `visit` with what each plug takes up: a device, a name for the socket, and whether it is a panel's rear.
template <typename Visit> void visitSockets(const Plan &plan, CableId cable, Visit visit)
{
    const Cable &row = plan.cables[cable];
    const CableFamily *family = plan.familyOf(row);
    const bool isFiber = family && family->medium == Medium::Fiber;
    for (const CableEnd &end : endsOf(plan, cable)) {
        for (const Port &port : end.ports) {
            const int whole = cageOf(plan, port).ports;
            // Fiber takes one socket of a transceiver; any other plug fills its cage.
            for (int index = 0; index < whole; ++index) {
                if (!isFiber || index == port.index * whole / port.ways)
                    visit(port.device, portName(plan, {port.device, port.cage, index, whole}), row.trunk.has_value());
            }
        }
    }
}

void findBlockers(const Comparison &comparison, QList<CableJob> &jobs)
{
    std::map<std::tuple<DeviceId, QString, bool>, std::set<int>> holders;
    for (int index = 0; index < jobs.size(); ++index) {
        if (jobs[index].before) {
            visitSockets(comparison.before, jobs[index].before, [&](DeviceId device, const QString &name, bool rear) {
                holders[{device, name, rear}].insert(index);
            });
        }
    }
    for (int index = 0; index < jobs.size(); ++index) {
        if (!jobs[index].after)
            continue;
        std::set<int> blockers;
        visitSockets(comparison.after, jobs[index].after, [&](DeviceId device, const QString &name, bool rear) {
            const auto found = holders.find({comparison.diff.devices.formerIds.value(device), name, rear});
            if (found != holders.end())
                blockers.insert(found->second.begin(), found->second.end());
        });
        blockers.erase(index);
        jobs[index].blockers = int(blockers.size());
        for (const int blocker : blockers)
            jobs[blocker].waiting.append(index);
    }
}

QList<CableId> awaitedCables(const QList<CableJob> &jobs)
{
    QList<CableId> cables;
    std::ranges::transform(jobs, std::back_inserter(cables), &CableJob::after);
    return cables;
}

class CableScheduler {
public:
    explicit CableScheduler(const Comparison &comparison)
        : m_jobs(cableJobsOf(comparison)),
          m_liveness(comparison.before, comparison.after, comparison.diff, awaitedCables(m_jobs))
    {
        findBlockers(comparison, m_jobs);
        for (int index = 0; index < m_jobs.size(); ++index) {
            if (m_jobs[index].after && m_jobs[index].blockers == 0)
                m_ready.insert(index);
            if (!m_jobs[index].waiting.isEmpty())
                m_inTheWay.insert(index);
        }
    }

    QList<CableStep> unplugAll(const std::set<CableId> &cables)
    {
        for (int index = 0; index < m_jobs.size(); ++index) {
            if (cables.contains(m_jobs[index].before))
                perform(index, false);
        }
        return std::exchange(m_steps, {});
    }

    QList<CableStep> doTheRest(const Progress &progress)
    {
        while (!m_ready.empty() || !m_inTheWay.empty()) {
            progress.report(m_steps.size(), m_jobs.size());
            const auto isHarmless = [&](int index) { return !wouldCut(m_jobs[index]); };
            if (const auto ready = std::ranges::find_if(m_ready, isHarmless); ready != m_ready.end())
                perform(*ready, true);
            else if (const auto blocker = std::ranges::find_if(m_inTheWay, isHarmless); blocker != m_inTheWay.end())
                perform(*blocker, false);
            else if (!m_ready.empty())
                perform(*m_ready.begin(), true);
            else
                perform(*m_inTheWay.begin(), false);
        }
        for (int index = 0; index < m_jobs.size(); ++index) {
            if (!m_jobs[index].after && !m_jobs[index].isUnplugged)
                perform(index, false);
        }
        return m_steps;
    }

private:
    bool wouldCut(const CableJob &job) { return job.before && !job.isUnplugged && m_liveness.wouldCut(job.before); }

    void perform(int index, bool plugIn)
    {
        CableJob &job = m_jobs[index];
        CableStep step{.cutsHostsOff = wouldCut(job)};
        if (job.before && !std::exchange(job.isUnplugged, true)) {
            step.unplugged = job.before;
            m_liveness.unplug(job.before);
            m_inTheWay.erase(index);
            for (const int waiting : std::as_const(job.waiting)) {
                if (--m_jobs[waiting].blockers == 0)
                    m_ready.insert(waiting);
            }
        }
        if (plugIn) {
            step.pluggedIn = job.after;
            m_liveness.plugIn(job.after);
            m_ready.erase(index);
        }
        m_steps.append(step);
    }

    QList<CableJob> m_jobs;
    Liveness m_liveness;
    /// Jobs whose new ports are free, and jobs whose old ports others wait for.
    std::set<int> m_ready;
    std::set<int> m_inTheWay;
    QList<CableStep> m_steps;
};

} // namespace

CableWork orderCableWork(const Comparison &comparison, const QList<DeviceId> &takenOutFirst, const Progress &progress)
{
    std::set<CableId> cables;
    for (const DeviceId id : takenOutFirst) {
        const QList<CableId> its = cablesOf(comparison.before, id);
        cables.insert(its.begin(), its.end());
    }
    CableScheduler scheduler(comparison);
    CableWork work{.clearing = scheduler.unplugAll(cables)};
    work.steps = scheduler.doTheRest(progress);
    return work;
}

} // namespace rackweave
