#pragma once

#include "model/plan/settings.h"

namespace rackweave {

// What cluster is wanted; docs/brief.md has the keys. Host lists stay as they were typed, types are
// catalog keys in lower case, and 0 or empty means that the key was not given.

struct StandingRack {
    QString name;
    int row = 1;
    int position = 1;
    QString type;
    double powerKw = 0;
    /// As the rack is numbered.
    QList<int> occupied;

    bool operator==(const StandingRack &) const = default;
};

struct RoomBrief {
    QString rack = "rack-42u";
    int racksPerRow = 0;
    double rackPowerKw = 0;
    TrayLevel trays = TrayLevel::Overhead;
    int crossTrayEvery = 6;
    bool unitsFromTop = false;
    std::optional<Length> slackPerEnd;
    QList<StandingRack> racks;

    bool operator==(const RoomBrief &) const = default;
};

struct HostBrief {
    QString names;
    QString type = "server-1u";
    int perRack = 0;
    QString racks;
    Status status = Status::Planned;

    bool operator==(const HostBrief &) const = default;
};

/// How hosts hang on leaves. A group takes from its fabric whatever it does not set.
struct LeafBrief {
    QString hosts;
    /// A catalog key, or GenericSwitch::key().
    QString switchType;
    std::optional<Ratio> blocking;
    int hostSpeed = 0;
    int linksPerHost = 0;
    int hostsPerLeaf = 0;
    int uplinks = 0;
    QString adapter;
    QStringList hostPorts;

    bool operator==(const LeafBrief &) const = default;
};

/// The keys that give a topology other than the fat tree its size.
struct ShapeBrief {
    QString topology = "fat-tree";
    int switches = 0;
    QList<int> shape;
    int dimensions = 0;
    int degree = 0;
    int diameter = 0;
    int linksPerPair = 1;

    bool operator==(const ShapeBrief &) const = default;
};

/// One part of a hybrid: `count` like subclusters, which share these hosts evenly.
struct SubclusterBrief : ShapeBrief {
    QString hosts;
    int count = 1;
    /// For a subcluster that is a fat tree.
    std::optional<Ratio> blocking;

    bool operator==(const SubclusterBrief &) const = default;
};

struct FabricBrief : LeafBrief, ShapeBrief {
    QString name;
    FabricRole role = FabricRole::Data;
    bool opticalOnly = false;
    int maxSwitches = 0;
    int reservedPorts = 0;
    QString subnetManager;
    bool patchPanels = false;

    QString spineSwitch;
    int spines = 0;
    bool spareUplinks = false;
    bool rails = false;
    QList<LeafBrief> groups;

    /// Dragonfly+: its groups of leaves and spines (the key `pods`).
    int pods = 0;
    /// Hybrid: its parts, and the topology whose nodes they are (the key `joined_by`).
    QList<SubclusterBrief> subclusters;
    std::optional<ShapeBrief> joinedBy;

    bool operator==(const FabricBrief &) const = default;
};

struct Brief {
    QString name;
    RoomBrief room;
    QList<HostBrief> hosts;
    QList<FabricBrief> fabrics;
    Naming naming;
    double sparesPercent = 2;

    bool operator==(const Brief &) const = default;
};

} // namespace rackweave
