#pragma once

#include "model/core/text.h"
#include "model/exchange/import/rowledger.h"
#include "model/reports/schedulecells.h"

// What a file says, by name and not yet checked against any plan. An empty field is one that it leaves open.

namespace rackweave {

/// A field of the user's own keeps the site, which a plan has no other place for, so that a later list finds it.
inline constexpr QLatin1String siteField{"field:Site"};

/// Where a name is unique.
struct NameScope {
    QString site;
    QString room;

    bool isEmpty() const { return site.isEmpty() && room.isEmpty(); }
    QString key() const { return (site + '\n' + room + '\n').toLower(); }
};

struct RackRecord {
    RowRef where;
    QString name;
    QString type;
    int units = 0;
    std::optional<Status> status;
    std::optional<Point> center;
    /// From 1, where there is no center.
    int row = 0;
    int position = 0;
    std::optional<int> rotation;
    int powerLimitW = 0;
    QList<int> occupiedUnits;
    std::optional<bool> numberedFromTop;
    std::optional<int> firstUnit;
    std::optional<bool> pinned;
    AssetRecord asset;
    QString assembly;
    NameScope scope;
};

struct DeviceRecord {
    RowRef where;
    QString name;
    QString type;
    std::optional<Role> role;
    QString rack;
    std::optional<double> unit;
    /// A cable list or a dump mentions it. Such a file is no authority on where it is.
    bool mentioned = false;
    std::optional<Status> status;
    QString fabric;
    int halfUnits = 0;
    std::optional<Face> face;
    int slot = 0;
    QString chassis;
    QStringList adapters;
    /// Of each adapter; without one, it has the device's.
    QList<std::optional<Status>> adapterStatus;
    QList<IdleTrunk> idleTrunks;
    int pod = 0;
    int rail = 0;
    int plane = 0;
    int pair = 0;
    /// Of external gear.
    std::optional<Length> distance;
    Airflow airflow = Airflow::Unknown;
    QStringList guids;
    std::optional<bool> pinned;
    /// Ports that it has, linked or not.
    QStringList ports;
    AssetRecord asset;
    /// Of a PDU.
    std::optional<int> feed;
    NameScope scope;
    /// The word that the list has in place of a role.
    QString unknownRole;
};

struct EndRecord {
    QString device;
    QString port;
    /// Filled in by the import.
    std::optional<Port> found;
    /// Into how many ports its cage is divided, which a name such as swp1s0 leaves open.
    int cagePorts = 0;
    QString transceiver;
    /// Without one, it has its cable's.
    std::optional<Status> transceiverStatus;
    /// Its row, and 0 or 1 for that row's `a` or `b` end.
    RowRef where;
    int side = 0;
    /// The index of what its row says about the device; -1 for none.
    int mention = -1;
    /// The list names a whole port for all the legs of a breakout, and `port` has the leg's number added.
    int leg = 0;
    int legs = 1;
    /// Of `device`, once that is in the plan.
    DeviceId id;

    QString undividedPort() const { return legs > 1 ? port.section('/', 0, -2) : port; }
};

struct CableRecord {
    QString name;
    std::optional<Status> status;
    QString part;
    Length length;
    Length run;
    std::optional<Length> runOverride;
    std::optional<bool> pinned;
    AssetRecord asset;
    std::optional<bool> partChosen;
    /// A trunk's ports at its `a` end.
    std::optional<PanelPorts> trunkPorts;
};

/// A patch panel's port, and the cable that goes on from it.
struct HopRecord {
    EndRecord panel;
    CableRecord cable;
};

struct LinkRecord {
    RowRef where;
    EndRecord a;
    EndRecord b;
    int speed = 0;
    std::optional<Protocol> protocol;
    int id = 0;
    QString fabric;
    std::optional<FabricRole> fabricRole;
    CableRecord cable;
    QList<HopRecord> via;
    /// A link of the plan whose ports are looked up again, because a device got another type.
    std::optional<Link> lifted;
};

struct CordRecord {
    RowRef where;
    QString device;
    QString pdu;
    /// Both from 0.
    int inlet = 0;
    int outlet = 0;
    std::optional<int> feed;
    CableRecord cable;
    /// It is a row of a cable list, which is imported even if the plan lacks the PDU. Its ends may be swapped, and its
    /// sockets counted from 0.
    bool mentioned = false;
    NameScope deviceScope;
    NameScope pduScope;
};

/// What the rows of a rack list say of their room. The first word on each fact stands.
struct RoomRecord {
    QString name;
    QString site;
    std::optional<TrayLevel> trayLevel;
    std::optional<Length> trayHeight;
    std::optional<int> crossTrayEvery;
    std::optional<bool> automaticTrays;
    QList<Tray> trays;
    QList<Point> outline;
    QList<Obstacle> obstacles;
    QList<ListedPathway> pathways;
    std::optional<Length> coldAisle;
    std::optional<Length> hotAisle;
    std::optional<int> floorLoad;
};

struct Records {
    QList<RackRecord> racks;
    QList<DeviceRecord> devices;
    QList<LinkRecord> links;
    /// The names of the user's own fields, in the order of their columns.
    QStringList ownFields;
    RowLedger ledger;
    QStringList remarks;
    QList<CordRecord> cords;
    QList<RoomRecord> rooms;

    /// `message` has %1 for the names; without names there is no remark.
    void remarkOn(const QStringList &names, const QString &message)
    {
        if (!names.isEmpty())
            remarks.append(message.arg(listSome(names)));
    }
};

} // namespace rackweave
