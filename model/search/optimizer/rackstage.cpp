#include "model/search/optimizer/floorspots.h"
#include "model/search/optimizer/wiring.h"

#include <numeric>

namespace rackweave::optimizer {
namespace {

constexpr double rackStepsPerPair = 3'000;
constexpr double mostRackWork = 9e8;
constexpr int rackCoolingSteps = 200;

/// Like cables between two racks.
struct CableGroup {
    int peer = 0;
    /// Centimeters of run apart from the trays.
    int fixedRun = 0;
    float count = 0;
    const PriceCurve *curve = nullptr;
};

/// Anneals which rack stands on which spot. Racks, and the gaps too, are numbered by the spot that they start on.
class RackAnnealer {
public:
    RackAnnealer(const Plan &plan, const Search &search)
        : m_search(search), m_floor(plan), m_wiring(plan, search), m_cableGroups(m_floor.spots.size()),
          m_spotOf(m_floor.spots.size())
    {
        std::iota(m_spotOf.begin(), m_spotOf.end(), 0);
        m_best = m_spotOf;
        gatherBundles(plan, m_wiring);
        for (int rack = 0; rack < int(m_floor.spots.size()); ++rack) {
            const RackId id = m_floor.spots[rack].rack;
            if (!id || mayMove(plan, m_wiring, plan.racks[id]))
                m_movable.push_back(rack);
        }
    }

    QMap<RackId, FloorPosition> run()
    {
        const double typicalRise = sampleRise();
        if (typicalRise <= 0)
            return {};
        double cableGroups = 0;
        for (const int rack : m_movable)
            cableGroups += double(m_cableGroups[rack].size());
        const auto racks = double(m_movable.size());
        const double steps = m_search.effort * (m_search.isBold ? 1 : 0.2)
            * std::min(rackStepsPerPair * racks * racks, mostRackWork / (12 + 2 * cableGroups / racks));
        // With too few steps for each pair, a hot start loses more order than it can find again.
        const bool canMelt = m_search.isBold && steps > 30 * racks * racks;
        const double hottest = typicalRise * (canMelt ? 0.15 : m_search.isBold ? 0.03 : 0.01);
        const double coldest = typicalRise * (canMelt ? 0.008 : 0.001);
        for (int round = 0; round <= rackCoolingSteps && m_search.goOn(double(round) / rackCoolingSteps); ++round) {
            const bool quenches = round == 0 || round > rackCoolingSteps - 4;
            anneal(qint64(steps / rackCoolingSteps) + 1,
                   quenches ? 0 : hottest * std::pow(coldest / hottest, double(round) / rackCoolingSteps));
        }
        return bestMoves();
    }

private:
    static bool mayMove(const Plan &plan, const Wiring &wiring, const Rack &rack)
    {
        const auto holdsItDown = [&](DeviceId id) {
            const Device &device = plan.devices()[id];
            return wiring.isAnchored(device) || (wiring.dependsOnRackName(device) && isNamedForItsSpot(plan, rack));
        };
        return isFree(rack) && rack.occupiedUnits.isEmpty()
            && std::ranges::none_of(plan.devicesIn(rack.id), holdsItDown);
    }

    void gatherBundles(const Plan &plan, Wiring &wiring)
    {
        std::vector<int> numberOf(plan.racks.lastId() + 1);
        for (int spot = 0; spot < plan.racks.size(); ++spot)
            numberOf[m_floor.spots[spot].rack.value] = spot;
        // Length is linear, so there one group stands for all cables of a kind between two racks.
        const int grain = m_search.goal == OptimizerGoal::Length ? 10'000 : 10;
        for (const Wire &wire : wiring.wires) {
            const int a = numberOf[wiring.plugs[wire.legs[0].first].spot.rack.value];
            const int b = numberOf[wiring.plugs[wire.legs[0].second].spot.rack.value];
            const std::optional<Length> run = wiring.runOf(wire);
            if (a == b || !run)
                continue;
            const int fixedRun = std::max(0, int((run->um + 9'999) / 10'000) - m_floor.distance(a, b));
            for (const auto &[rack, peer] : {std::pair(a, b), std::pair(b, a)})
                addToBundles(m_cableGroups[rack], {peer, fixedRun, 1, wire.curve}, grain);
        }
    }

    static void addToBundles(std::vector<CableGroup> &cableGroups, const CableGroup &cable, int grain)
    {
        const auto like = std::ranges::find_if(cableGroups, [&](const CableGroup &cableGroup) {
            return cableGroup.peer == cable.peer && cableGroup.curve == cable.curve
                && cableGroup.fixedRun / grain == cable.fixedRun / grain;
        });
        if (like == cableGroups.end()) {
            cableGroups.push_back(cable);
        } else {
            ++like->count;
            like->fixedRun = std::max(like->fixedRun, cable.fixedRun);
        }
    }

    /// Of the rack's own cables, were it to take the other's spot.
    double riseFor(int rack, int other) const
    {
        const int from = m_spotOf[rack];
        const int to = m_spotOf[other];
        float rise = 0;
        for (const CableGroup &cableGroup : m_cableGroups[rack]) {
            const int peer = m_spotOf[cableGroup.peer];
            if (cableGroup.peer != other) {
                rise += cableGroup.count
                    * (cableGroup.curve->atCentimeters(cableGroup.fixedRun + m_floor.distance(to, peer))
                       - cableGroup.curve->atCentimeters(cableGroup.fixedRun + m_floor.distance(from, peer)));
            }
        }
        return rise;
    }

    /// The median rise of the swaps that go uphill or down.
    double sampleRise() const
    {
        std::vector<double> rises;
        for (int sample = 0; sample < 500 && !m_movable.empty(); ++sample) {
            const int a = m_search.dice.pick(m_movable);
            const int b = m_search.dice.pick(m_movable);
            if (const double rise = std::abs(riseFor(a, b) + riseFor(b, a)); rise > 0)
                rises.push_back(rise);
        }
        std::sort(rises.begin(), rises.end());
        return rises.empty() ? 0 : rises[rises.size() / 2];
    }

    void anneal(qint64 steps, double temperature)
    {
        for (qint64 step = 0; step < steps; ++step) {
            const int a = m_search.dice.pick(m_movable);
            const int b = m_search.dice.pick(m_movable);
            const FloorSpots::Spot &first = m_floor.spots[a];
            const FloorSpots::Spot &second = m_floor.spots[b];
            if (a == b || first.width != second.width || first.depth != second.depth
                || first.floorPosition.room != second.floorPosition.room)
                continue;
            const double rise = riseFor(a, b) + riseFor(b, a);
            // Nothing moves for nothing.
            if (std::abs(rise) < 1e-3 || !m_search.dice.accepts(rise, temperature))
                continue;
            std::swap(m_spotOf[a], m_spotOf[b]);
            m_weight += rise;
            if (m_weight < m_leastWeight - 0.01) {
                m_leastWeight = m_weight;
                m_best = m_spotOf;
            }
        }
    }

    QMap<RackId, FloorPosition> bestMoves() const
    {
        QMap<RackId, FloorPosition> moves;
        for (const int rack : m_movable) {
            if (m_floor.spots[rack].rack && m_best[rack] != rack)
                moves.insert(m_floor.spots[rack].rack, m_floor.spots[m_best[rack]].floorPosition);
        }
        return moves;
    }

    const Search &m_search;
    const FloorSpots m_floor;
    Wiring m_wiring;
    std::vector<std::vector<CableGroup>> m_cableGroups;
    std::vector<int> m_movable;
    std::vector<int> m_spotOf;
    std::vector<int> m_best;
    /// Against the start.
    double m_weight = 0;
    double m_leastWeight = 0;
};

} // namespace

void arrangeRacks(Plan &plan, const Search &search)
{
    const QMap<RackId, FloorPosition> moves = RackAnnealer(plan, search).run();
    if (!moves.isEmpty())
        moveAndRenameRacks(plan, search.catalog, moves);
}

} // namespace rackweave::optimizer
