#include "model/search/optimizer/wiring.h"

#include "model/plan/cableends.h"

namespace rackweave::optimizer {

Wiring::Wiring(const Plan &plan, const Search &search)
    : plugsOfDevice(plan.devices().lastId() + 1), m_plan(plan), m_meter(plan),
      m_curves(plan, search.catalog, m_meter, search.goal)
{
    for (const Cable &cable : plan.cables)
        addWire(cable);
    m_lastTrial.resize(wires.size());
}

void Wiring::addWire(const Cable &cable)
{
    QList<Segment> segments;
    if (cable.trunk)
        segments.append({cable.id, cable.trunk->a, cable.trunk->b});
    for (const LinkId id : cable.trunk ? QList<LinkId>() : m_plan.linksOf(cable.id))
        segments += segmentsOf(m_plan.links()[id]);
    segments.removeIf([&](const Segment &segment) {
        return segment.cable != cable.id || !m_plan.devices()[segment.from.device].place.rack
            || !m_plan.devices()[segment.to.device].place.rack;
    });
    if (segments.isEmpty())
        return;

    Wire wire{.cable = cable.id, .curve = m_curves.curveOf(cable)};
    for (const Segment &segment : std::as_const(segments)) {
        const int from = plugAt(segment.from.device, segment.from.cage);
        wire.legs.emplace_back(from, plugAt(segment.to.device, segment.to.cage));
        plugs[from].wires.push_back(int(wires.size()));
        plugs[wire.legs.back().second].wires.push_back(int(wires.size()));
    }
    if (const CableFamily *family = m_plan.familyOf(cable); family && family->legSpread.um > 0 && segments.size() > 1) {
        const bool headAtB = wire.legs[0].second == wire.legs[1].second;
        for (const auto &[a, b] : wire.legs)
            wire.tails.push_back(headAtB ? a : b);
        wire.legSpread = family->legSpread;
    }
    wire.weight = weigh(wire);
    wires.push_back(std::move(wire));
}

std::optional<Length> Wiring::runOf(const Wire &wire)
{
    Length longest;
    for (const auto &[a, b] : wire.legs) {
        const std::optional<Run> run = m_meter.measure(plugs[a].spot, plugs[b].spot);
        if (!run)
            return std::nullopt;
        longest = std::max(longest, run->total());
    }
    return longest;
}

double Wiring::weigh(const Wire &wire)
{
    ++work;
    const std::optional<Length> run = runOf(wire);
    double weight = run ? wire.curve->at(*run) : 2 * outOfReach;
    for (size_t i = 0; i < wire.tails.size(); ++i) {
        for (size_t j = 0; j < i; ++j) {
            if (m_meter.spread(plugs[wire.tails[i]].spot, plugs[wire.tails[j]].spot).value_or(Length{})
                > wire.legSpread)
                weight += outOfReach;
        }
    }
    return weight;
}

double Wiring::rise(const std::vector<int> &touched)
{
    ++m_trials;
    m_trial.clear();
    double sum = 0;
    for (const int index : touched) {
        if (std::exchange(m_lastTrial[index], m_trials) == m_trials)
            continue;
        m_trial.emplace_back(index, weigh(wires[index]));
        sum += m_trial.back().second - wires[index].weight;
    }
    return sum;
}

void Wiring::keep()
{
    for (const auto &[index, weight] : m_trial)
        wires[index].weight = weight;
}

int Wiring::plugAt(DeviceId device, int cage)
{
    std::vector<int> &own = plugsOfDevice[device.value];
    const auto found = std::ranges::find_if(own, [&](int plug) { return plugs[plug].cage == cage; });
    if (found != own.end())
        return *found;
    own.push_back(int(plugs.size()));
    plugs.push_back({device, cage, plugSpot(m_plan, {device, cage}).value_or(PlugSpot{})});
    return own.back();
}

bool Wiring::dependsOnRackName(const Device &device) const
{
    // A PDU is renamed along with its rack.
    return device.tiedToRack
        || (device.role != Role::Pdu && device.name.contains(m_plan.racks[device.place.rack].name));
}

bool Wiring::isAnchored(const Device &device) const
{
    const auto hasFixedLength = [&](int wire) {
        const Cable &cable = m_plan.cables[wires[wire].cable];
        return cable.status != Status::Planned || cable.partOverridden || cable.runOverride
            || (cable.family.isEmpty() && !cable.part.isEmpty());
    };
    // Cables to external gear are no wires, so no move could be weighed against their length or their reach.
    const auto leadsOutside = [&](LinkId id) {
        return m_plan.devices()[m_plan.links()[id].farFrom(device.id).device].role == Role::External;
    };
    if (std::ranges::any_of(m_plan.linksOf(device.id), leadsOutside))
        return true;
    return !isFree(device) || std::ranges::any_of(plugsOfDevice[device.id.value], [&](int plug) {
        return std::ranges::any_of(plugs[plug].wires, hasFixedLength);
    });
}

} // namespace rackweave::optimizer
