#pragma once

#include "model/catalog/faceplate.h"
#include "model/catalog/powertype.h"
#include "model/core/length.h"

#include <QMap>
#include <QRectF>

namespace rackweave {

enum class DeviceKind { Host, Switch, Chassis, Adapter, Panel, Pdu, External, Other };
/// Uplink marks a switch's bank of faster ports; Auxiliary ones are used only by hand.
enum class CageUse { Data, Uplink, Management, Auxiliary };
/// Relative to the device's own front, which for a switch is its port side.
enum class Airflow { Unknown, FrontToRear, RearToFront };
/// Cages by their numbers.
enum class CageChoice { All, Odd, Even };
/// What a device can ship with, so that the bill leaves it out.
enum class BoxItem { Rails, PowerCords };

template <> const QStringList &keywords<DeviceKind>();
template <> const QStringList &keywords<CageUse>();
template <> const QStringList &keywords<Airflow>();
template <> const QStringList &keywords<CageChoice>();
template <> const QStringList &keywords<BoxItem>();

/// What limits one way of dividing a cage. model/catalog/splits.h applies it.
struct SplitRule {
    int ways = 1;
    CageChoice only = CageChoice::All;
    /// This many of the cages that follow can then take no link.
    int blocks = 0;
    /// Empty for all that the cage speaks.
    QList<Protocol> protocols;

    bool operator==(const SplitRule &) const = default;
};

/// What the cages of one group have in common.
struct CageKind {
    /// The shell that plugs must fit, such as "qsfp56" or "osfp-finned"; empty where it is unknown.
    QString form;
    /// Empty where any will do.
    QList<Protocol> protocols;
    /// Gb/s of each unsplit port; 0 where it is unknown.
    int speed = 0;
    /// Logical ports as designs count them: 2 for a twin-port OSFP, even one that can also be a single port.
    int ports = 1;
    CageUse use = CageUse::Data;
    Face face = Face::Front;
    /// A port-name template for each number of ways that the cage can be divided, `ports` among them.
    /// Fields: n (cage number), i (part from 1), i0 (from 0), lane (its first lane, from 1),
    /// port and sub (a twin cage's port and its half, from 1), module and m (a director's line card
    /// and the cage on it), name (the entry of CageGroup::names).
    QMap<int, QString> portNames;
    QList<SplitRule> splitRules;
    /// Gb/s below which it brings up no InfiniBand link, whatever plug fits.
    int minInfiniBandSpeed = 0;
    /// Electrical lanes of the whole cage.
    int lanes = 4;
    /// A template for the command that splits a cage. Fields: n, port, ways, speed and lanes (of each part),
    /// and dash_lanes ("-2" from 50 Gb/s on, else empty).
    QString breakout;

    bool speaks(Protocol protocol) const { return protocols.isEmpty() || protocols.contains(protocol); }
    /// Not a management port, nor one that is used only by hand.
    bool carriesData() const { return use == CageUse::Data || use == CageUse::Uplink; }
    bool operator==(const CageKind &) const = default;
};

/// What a host's operating system calls a run of ports, in their order. A list is empty where that is unknown.
struct OsNames {
    /// "mlx5_11".
    QStringList rdma;
    /// The network interface while the port speaks InfiniBand, "ibp220s0", and Ethernet, "enp220s0np0".
    QStringList infiniBand;
    QStringList ethernet;

    bool operator==(const OsNames &) const = default;
};

/// A run of like cages, as the catalog describes them.
struct CageGroup : CageKind {
    int count = 1;
    int firstNumber = 1;
    /// One for each cage, where names follow no pattern.
    QStringList names;
    /// Cages fill `area` column by column, in this many rows. A director's fill it card by card.
    int rows = 1;
    /// In fractions of the faceplate, as seen when looking at that face.
    QRectF area{0.05, 0.15, 0.9, 0.7};
    /// Each list has a name for every port, with the cages divided in one of their ways.
    OsNames osNames;

    bool operator==(const CageGroup &) const = default;
};

/// What takes one plug.
struct Cage : CageKind {
    int number = 1;
    /// The finished names of its ports, for each number of ways.
    QMap<int, QStringList> names;
    QRectF area;

    bool operator==(const Cage &) const = default;
};

/// A part of a modular device that is ordered on a line of its own.
struct DeviceModule : Product {
    /// 0 for a line card, of which there is one for each `cagesPerModule` cages in use.
    int quantity = 0;

    bool operator==(const DeviceModule &) const = default;
};

struct DeviceType : Product {
    DeviceKind kind = DeviceKind::Other;
    int halfUnits = 2;
    bool halfWidth = false;
    /// Zero where it is unknown, which counts as the full depth of a rack.
    Length depth;
    double weightKg = 0;
    /// The figure that racks are budgeted by; it includes optics.
    int powerW = 0;
    int powerInlets = 0;
    /// "c14" or "c20".
    QString powerInlet;
    /// The supplies that carry its full load; 0 for half its inlets, rounded up.
    int powerNeeded = 0;
    PduType pdu;
    /// The part number of each airflow variant that can be ordered; it may be empty.
    QMap<Airflow, QString> airflowParts;
    /// The share of its heat that goes to liquid; 0 where air alone cools it.
    int liquidPercent = 0;
    QList<BoxItem> inBox;
    QList<DeviceModule> modules;
    /// New devices are named with this word and a number, such as "kvm01"; empty for the word of its kind.
    QString namePrefix;

    QList<CageGroup> cageGroups;
    /// Derived from cageGroups by expandCages().
    QList<Cage> cages;
    Faceplate faceplate;
    /// Time through one switch chip or one adapter; 0 where it is unknown.
    int latencyNs = 0;

    /// A switch that has a management port and can run a subnet manager.
    bool managed = false;
    /// A director: two stages of chips with this many ports, half of them on each line card's face.
    int chipPorts = 0;
    int cagesPerModule = 0;
    /// Port numbers that fabric tools give each cage once the switch has any split port; 0 if it cannot split.
    int flatPortsPerSplitCage = 0;
    /// Words by which a discovery dump names this model, such as "MQM8700".
    QStringList discoveryNames;
    /// Chips side by side, each of which carries an equal share of every link.
    int planes = 1;
    /// Port numbers of a chip after those of the data cages, such as an aggregation node's or a router's.
    int innerPorts = 2;

    int adapterSlots = 0;
    /// Of the ports of the fitted adapters, from the first slot on.
    OsNames adapterOsNames;
    int cores = 0;
    int gpus = 0;
    QString gpuModel;
    /// A host that sits in a bay of this chassis type and has no rack units of its own.
    QString chassis;
    /// A chassis: bays are numbered from 1, down each column as seen from the rear.
    int bays = 0;
    int bayColumns = 1;

    /// A PDU that takes no unit.
    bool standsAtSide() const { return kind == DeviceKind::Pdu && halfUnits == 0; }
    bool operator==(const DeviceType &) const = default;
};

/// Fills `cages`. Call it after any change to `cageGroups`.
void expandCages(DeviceType &type);

/// Unsplit logical ports in the Data and Uplink cages.
int dataPortCount(const DeviceType &type);

} // namespace rackweave
