#pragma once

#include "model/catalog/rackposition.h"
#include "model/layout/powerbookings.h"
#include "model/plan/namer.h"
#include "model/plan/plan.h"
#include <functional>

namespace rackweave {

/// What gear takes of a rack.
struct RackDemand {
    /// Whole units of each piece.
    QList<int> heights;
    int powerW = 0;
    double weightKg = 0;
    QList<PowerDraw> draws;

    RackDemand &operator+=(const RackDemand &other);
};

RackDemand demandOf(const DeviceType &type);
/// With its adapters. A host that needs a chassis has no height of its own.
RackDemand demandOf(const Plan &plan, const Device &device);

/// Up to here, a rack for the spines alone costs more than it saves.
constexpr int smallRoomRacks = 4;

/// Where new racks come from.
struct RackSupply {
    RackType type;
    int powerLimitW = 0;
    int racksPerRow = 0;
    bool numberedFromTop = false;
    /// If not empty, gear goes into these alone.
    QList<RackId> only;
    /// What data switches leave in each rack for its management switch.
    RackDemand forManagement;
};
using RackSupplies = QMap<RoomId, RackSupply>;

/// A device's rack, as an index into a Racking, and its order there from the bottom.
struct RackSlot {
    int rack = -1;
    double level = 0;

    explicit operator bool() const { return rack >= 0; }
};

/// Books gear into racks before it is known where on the floor each new rack will stand.
class Racking {
public:
    /// With a supply for each room.
    Racking(Plan &plan, const Catalog &catalog, RackSupplies supplies);

    /// From now on, racks are looked for and added in this room.
    void enterRoom(RoomId room);
    /// That of most of these devices; none if none of them has a rack.
    RoomId roomOfMost(const QList<DeviceId> &devices) const;
    RoomId roomOf(int rack) const { return rack < 0 ? RoomId{} : m_racks.at(rack).room; }

    const RackSupply &supply() const { return m_supply; }
    bool canAddRacks() const { return m_supply.only.isEmpty(); }
    /// Those that may take gear, in the order in which they stand.
    QList<int> racks() const;
    /// None for a rack that is yet to be added to the plan.
    RackId standingRack(int rack) const { return m_racks.at(rack).id; }
    bool isEmpty(int rack) const;
    bool isCentral(int rack) const { return m_racks.at(rack).central; }
    RackSlot slotOf(DeviceId device) const { return m_slots.at(device.value); }
    /// For choosing the nearer of two; not in any unit.
    double distance(int from, int to) const;

    /// At the end of the last row, or else next to a rack.
    int addRack(std::optional<int> after = {});
    /// One of those that get the middle of the room.
    int addCentralRack();
    /// For spines: the neighbor of the rack that holds their leaves.
    int addRackBesideLeaves(int leaves);
    bool isBesideLeaves(int rack) const { return m_racks.at(rack).besideLeaves; }
    /// Adds it if the room has none of that name.
    int rackNamed(const QString &name);

    /// A new rack for each list of devices, which are in the order of the assembly's layout. Nothing else fits in it.
    void addAssemblies(const QString &key, const QList<QList<DeviceId>> &contents, const QStringList &names);
    bool isAssembly(int rack) const { return rack >= 0 && !m_racks.at(rack).assembly.isEmpty(); }

    /// A rack for switches, which takes hosts only if they ask for it by name.
    void reserveForSwitches(int rack) { m_racks[rack].forSwitches = true; }
    bool isForSwitches(int rack) const { return m_racks.at(rack).forSwitches; }
    bool holdsHosts(int rack) const { return m_racks.at(rack).holdsHosts; }
    /// The plane of the spines and cores in it, or 0.
    int spinePlaneOf(int rack) const { return m_racks.at(rack).spinePlane; }
    QString nameOf(int rack) const { return m_racks.at(rack).name; }

    /// What hosts leave for the switches which will follow them.
    void hold(int rack, int units, int powerW = 0)
    {
        m_racks[rack].heldUnits += units;
        m_racks[rack].heldPowerW += powerW;
    }
    /// Keeps units for the patch panels that so many fibers need.
    void holdPanelPorts(int rack, int ports) { m_racks[rack].panelPorts += ports; }
    static int panelUnits(int ports);

    enum class Holds { None, Panels, All };
    /// A rack of -1 stands for a new one.
    bool fits(int rack, const RackDemand &demand, Holds respected = Holds::Panels) const;
    /// If all these racks together lack the power, units or load for these hosts, an Error that gives both totals.
    void requireTotalRoom(const QList<int> &racks, const RackDemand &hosts) const;
    /// Why a rack's PDUs cannot carry that, and what would do; empty if they can.
    QString powerRefusal(int rack, const RackDemand &demand) const;
    /// The nearest with room, or a new one beside it. No room anywhere is an Error that names `what`.
    int nearestWithRoom(
        int rack, const RackDemand &demand, const QString &what,
        const std::function<bool(int)> &isAllowed = [](int) { return true; });

    /// Above all that was booked before, unless a level is given.
    RackSlot book(DeviceId device, int rack, std::optional<double> level = {});
    /// With so many units left free below it.
    void bookAtTop(DeviceId device, int rack, int gap = 0);
    void bookInChassis(DeviceId host, DeviceId chassis, int bay);

    /// Books the PDUs that the racks need for what they hold by now: all racks, or those that got gear. Returns how
    /// many.
    int bookPdus(bool inEveryRack);
    /// Of those that got gear; known after finish().
    QList<RackId> filledRacks() const;

    /// Two booked switches will be linked, so their racks should stand near each other.
    void expectLink(DeviceId a, DeviceId b) { ++m_links[{slotOf(a).rack, slotOf(b).rack}]; }

    /// Moves a switch that was booked at the top of a rack to the top of another.
    void rebook(DeviceId device, int rack);

    /// Adds the new racks to the floor of each room. No rack can be added after this.
    void standRacks();
    /// Stands the racks, if that is yet to be done, and gives the gear its units.
    void finish();

private:
    struct Booking {
        DeviceId device;
        int units = 0;
        double level = 0;
        bool fromTop = false;
        /// A chassis' includes its hosts.
        double weightKg = 0;
        /// Of its units, those below the device.
        int gap = 0;
    };
    struct Space {
        RackId id;
        RoomId room;
        QString name;
        /// For each unit from the bottom: something stands in it already.
        QList<bool> taken;
        int freeUnits = 0;
        int powerLeftW = 0;
        double weightLeftKg = 0;
        int heldUnits = 0;
        int heldPowerW = 0;
        int panelPorts = 0;
        double order = 0;
        bool central = false;
        bool besideLeaves = false;
        bool usable = true;
        bool forSwitches = false;
        bool holdsHosts = false;
        int spinePlane = 0;
        QList<Booking> bookings;
        QString assembly;
        /// Of an assembly that is new.
        QList<std::pair<DeviceId, RackPosition>> contents;
    };

    Space emptySpace(const RackType &type, int powerLimitW) const;
    void adopt(const Rack &rack);
    void charge(DeviceId device, const RackSlot &slot);
    static void noteKind(Space &space, const Device &device);
    /// The rack type that spots on the floor are measured by, so that each of these fits in one.
    RackType gridFor(const QList<int> &racks) const;
    void standRacksOfRoom();
    void fillAssemblies();
    PowerBookings::RackKey keyOf(int rack) const;
    static bool hasRoom(const Space &space, const RackDemand &demand, Holds respected);
    void placePdu(Device &pdu, Namer &namer) const;
    /// The lowest unit, from 0, of each booking.
    static QList<int> stack(const Space &space);

    Plan &m_plan;
    RackSupplies m_supplies;
    RoomId m_room = firstRoom;
    /// That of m_room.
    RackSupply m_supply;
    /// Empty in a plan without power.
    std::optional<PowerBookings> m_power;
    QList<Space> m_racks;
    ChunkedArray<RackSlot> m_slots;
    QMap<std::pair<int, int>, int> m_links;
    double m_lastOrder = 0;
    double m_lastLevel = 0;
};

} // namespace rackweave
