#include "model/cabling/mating.h"
#include "model/exchange/import/importrun.h"
#include "model/exchange/textmemo.h"
#include "model/plan/ports.h"

#include <map>
#include <span>

namespace rackweave {
namespace {

struct ListedPlug {
    std::pair<DeviceId, int> cage;
    Port *port = nullptr;
    Signal signal;
    const QString *part = nullptr;
};

class ListedSplits {
public:
    explicit ListedSplits(ImportRun &run) : m_run(run) {}

    /// They are in one cage.
    void divide(std::span<const ListedPlug> plugs)
    {
        const Port first = *plugs.front().port;
        const Cage &cage = cageOf(m_run.plan, first);
        if (cage.names.lastKey() <= first.ways || !linksInCage(m_run.plan, first.device, first.cage).isEmpty())
            return;
        for (auto division = cage.names.lowerBound(first.ways); division != cage.names.end(); ++division) {
            const auto indexOf = [&](const ListedPlug &plug) {
                if (plug.port->ways == division.key())
                    return plug.port->index;
                return int(division->indexOf(cage.names.value(plug.port->ways).value(plug.port->index)));
            };
            const Socket socket = socketOf(cage, division.key());
            const auto suits = [&](const ListedPlug &plug) { return indexOf(plug) >= 0 && takes(socket, plug); };
            if (!std::ranges::all_of(plugs, suits))
                continue;
            for (const ListedPlug &plug : plugs)
                *plug.port = {first.device, first.cage, indexOf(plug), division.key()};
            return;
        }
    }

private:
    /// The listed part, or without one any part, carries the link from this socket.
    bool takes(const Socket &socket, const ListedPlug &plug)
    {
        return m_takes[{socket, plug.signal}](*plug.part, [&] {
            return std::ranges::any_of(std::as_const(m_run.catalog.cables), [&](const CableFamily &family) {
                return (plug.part->isEmpty() || family.findPart(*plug.part))
                    && plugFits(m_run.catalog, family, socket, plug.signal);
            });
        });
    }

    ImportRun &m_run;
    std::map<std::pair<Socket, Signal>, TextMemo<bool>> m_takes;
};

} // namespace

void divideListedCages(ImportRun &run)
{
    std::vector<ListedPlug> plugs;
    for (LinkRecord &link : run.records.links) {
        const Signal signal{link.protocol.value_or(Protocol::InfiniBand), link.speed};
        for (EndRecord *end : {&link.a, &link.b}) {
            const CableRecord &cable = end == &link.a || link.via.isEmpty() ? link.cable : link.via.last().cable;
            if (end->found && end->cagePorts != end->found->ways && cageOf(run.plan, *end->found).names.size() > 1)
                plugs.push_back({{end->found->device, end->found->cage}, &*end->found, signal, &cable.part});
        }
    }
    ListedSplits splits(run);
    std::ranges::sort(plugs, {}, &ListedPlug::cage);
    for (auto first = plugs.begin(); first != plugs.end();) {
        const auto end =
            std::find_if(first, plugs.end(), [&](const ListedPlug &plug) { return plug.cage != first->cage; });
        splits.divide({std::exchange(first, end), end});
    }
}

} // namespace rackweave
