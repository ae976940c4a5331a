#include "model/exchange/discovery/linkrate.h"

#include <QList>

namespace rackweave {
namespace {

struct LaneGeneration {
    QString name;
    int fourLaneGbps;
};

const QList<LaneGeneration> &laneGenerations()
{
    static const QList<LaneGeneration> all{{"SDR", 10},  {"DDR", 20},  {"QDR", 40},  {"FDR10", 40}, {"FDR", 56},
                                           {"EDR", 100}, {"HDR", 200}, {"NDR", 400}, {"XDR", 800}};
    return all;
}

} // namespace

int LinkRate::gbps() const
{
    for (const LaneGeneration &each : laneGenerations()) {
        if (each.name == generation)
            return each.fourLaneGbps * lanes / 4;
    }
    return 0;
}

QString LinkRate::toString() const
{
    return gbps() > 0 ? QString::number(lanes) + 'x' + generation : QString();
}

QString generationOfLane(double gbps)
{
    // A lane signals up to a tenth faster than it is sold.
    for (const LaneGeneration &each : laneGenerations()) {
        if (gbps > 0 && 4 * gbps <= 1.1 * each.fourLaneGbps)
            return each.name;
    }
    return {};
}

LinkRate rateFor(int gbps, bool split)
{
    LinkRate best{4, laneGenerations().last().name};
    for (const int lanes : split ? QList{2, 1, 4} : QList{4, 2, 1}) {
        for (const LaneGeneration &each : laneGenerations()) {
            const LinkRate rate{lanes, each.name};
            if (rate.gbps() >= gbps && rate.gbps() < best.gbps())
                best = rate;
        }
    }
    return gbps > 0 ? best : LinkRate{};
}

} // namespace rackweave
