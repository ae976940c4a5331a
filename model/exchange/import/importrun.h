#pragma once

#include "model/exchange/import/import.h"
#include "model/topology/tiers.h"

#include <QHash>
#include <QSet>

namespace rackweave {

/// What the steps of one import share.
struct ImportRun : ImportResult {
    Records records;
    /// With the plan's own types on top.
    Catalog catalog;
    ImportOptions options;
    /// The plan as it was.
    Plan before;
    QHash<QString, RackId> rackIds;
    QHash<QString, DeviceId> deviceIds;
    /// Their switches get tiers, unless the file gives them one.
    QSet<DeviceId> withoutRole;
    /// The cables from this id on are those that the file describes.
    int firstListedCable = 0;

    void conflict(RowRef where, const QString &message) { ledger.conflict(where, message); }
    /// The row's rack, device, link or cord is in the plan now.
    void account(RowRef where, bool wasKnown) { ledger.settle(where, wasKnown ? RowFate::Known : RowFate::Added); }
    /// For a link that an earlier one has the ends of. It is a conflict if their rows tell them apart in another
    /// column.
    void passOverRepeat(const LinkRecord &repeat, const LinkRecord &first, bool isReversed);
    bool has(RowRef where, Quirk quirk) const { return ledger.profileOf(where).has(quirk); }
    void remarkOn(const QStringList &names, const QString &message) { records.remarkOn(names, message); }

    /// Takes the file's value if the plan's is `unknown` or may be overwritten; else lists the conflict.
    template <typename Value, typename Show>
    void settle(RowRef where, const QString &name, const char *field, Value &own, const Value &listed,
                const Value &unknown, const Show &show)
    {
        if (own == listed || own == unknown || options.update)
            own = listed;
        else
            conflict(where, disagreement(name, field, show(listed), show(own)));
    }
    /// Does so for each value that the file gives. An empty cell takes nothing away.
    void settleRecord(RowRef where, const QString &name, AssetRecord &own, const AssetRecord &listed);
    static QString disagreement(const QString &name, const char *field, const QString &listed, const QString &own);
};

// The steps, in their order.

/// Puts the site or room before a name that means several racks, devices or rooms.
void makeNamesUnique(ImportRun &run);
/// A rack that the plan has in another letter case is that rack.
void spellRacksAsPlanned(ImportRun &run);
/// Leaves one record for each device, and one spelling of its name.
void mergeDeviceRecords(ImportRun &run);
/// Gives the racks that are assemblies their rack type.
void findListedAssemblies(ImportRun &run);
void importRooms(ImportRun &run);
void importRacks(ImportRun &run);
/// Fills those that are empty, and lets the listed devices name their contents.
void importAssemblies(ImportRun &run);
void importDevices(ImportRun &run);
void placeImportedDevices(ImportRun &run);
/// Joins rows that meet at a port of a patch panel into one link.
void joinThroughPanels(ImportRun &run);
/// Fills in EndRecord::id.
void identifyEnds(ImportRun &run);
/// Gives every link record a fabric of the plan, and every linked switch too.
void assignFabrics(ImportRun &run);
/// Fills in EndRecord::found, and fits the adapters that hosts need for it.
void findListedPorts(ImportRun &run);
/// Where the names found for a cage's ports suit several of its splits, takes the one that their parts and speeds need.
void divideListedCages(ImportRun &run);
void importLinks(ImportRun &run, const Progress &progress);
void importCords(ImportRun &run);
/// Where the file names a cage's transceiver, that replaces the one that was chosen for it.
void takeListedTransceivers(ImportRun &run);
/// Lays trays, and measures what is new or has moved. Parts and lengths that a file gave stay.
void measureImportedCables(ImportRun &run);

} // namespace rackweave
