#include "model/cabling/mating.h"
#include "model/core/text.h"
#include "model/exchange/import/importrun.h"
#include "model/exchange/import/listedtypes.h"
#include "model/plan/assemblies.h"
#include "model/plan/lookup.h"
#include "model/plan/ownfields.h"
#include "model/plan/planlimits.h"
#include "model/plan/validate.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

#include <future>

namespace rackweave {
namespace {

template <typename Row> int countChanged(const Table<Row> &before, const Table<Row> &after)
{
    return int(std::count_if(before.begin(), before.end(),
                             [&](const Row &row) { return !after.contains(row.id) || !(after[row.id] == row); }));
}

template <typename Row> int countAdded(const Table<Row> &before, const Table<Row> &after)
{
    return int(std::count_if(after.begin(), after.end(), [&](const Row &row) { return !before.contains(row.id); }));
}

void dropUnusedListedTypes(Plan &plan)
{
    QSet<QString> used;
    for (const Device &device : plan.devices())
        used.insert(device.type);
    plan.types.devices.removeIf(
        [&](const auto &type) { return isListedType(type.value()) && !used.contains(type.key()); });
}

} // namespace

void ImportRun::passOverRepeat(const LinkRecord &repeat, const LinkRecord &first, bool isReversed)
{
    for (const bool atA : {true, false}) {
        const EndRecord &here = atA ? repeat.a : repeat.b;
        const EndRecord &there = atA == isReversed ? first.b : first.a;
        if (const QString column = ledger.differingPlace(here.where, here.side, there.where, there.side);
            !column.isEmpty()) {
            conflict(repeat.where,
                     Tr::tr("It has the devices and ports of %1, but differs in the column \"%2\". If these are two "
                            "links, map that column as part of the port or as the site.")
                         .arg(ledger.describe(first.where), column));
            return;
        }
    }
    ledger.passOver(repeat.where,
                    isReversed ? Tr::tr("an earlier row's link, from its other end") : Tr::tr("an earlier row again"));
}

void ImportRun::settleRecord(RowRef where, const QString &name, AssetRecord &own, const AssetRecord &listed)
{
    for (const auto &[listedKey, text] : listed.values().asKeyValueRange()) {
        const QString key = ownFieldKeyIn(listedKey).isEmpty() ? listedKey : useOwnField(plan, recordTitle(listedKey));
        QString value = own.value(key);
        settle(where, name, qUtf8Printable(key), value, text, QString(),
               [](const QString &each) { return '"' + each + '"'; });
        own.set(key, value);
    }
}

QString ImportRun::disagreement(const QString &name, const char *field, const QString &listed, const QString &own)
{
    return Tr::tr("%1 has %2 %3 here, and %4 in the plan.").arg(name, QString::fromUtf8(field), listed, own);
}

QString ImportResult::summary() const
{
    QString added = Tr::tr("Added: racks %1, devices %2, links %3.").arg(racksAdded).arg(devicesAdded).arg(linksAdded);
    if (cordsAdded > 0)
        added += ' ' + Tr::tr("Plugged in: %n power cord(s).", nullptr, cordsAdded);
    const int known = ledger.count(RowFate::Known);
    if (known + changed == 0)
        return added;
    return added + ' ' + Tr::tr("In the plan already, and not added again: %1. Changed: %2.").arg(known).arg(changed);
}

QJsonObject ImportResult::toJson() const
{
    QJsonObject json = ledger.toJson();
    json.insert(
        "added",
        QJsonObject{{"racks", racksAdded}, {"devices", devicesAdded}, {"links", linksAdded}, {"cords", cordsAdded}});
    json.insert("changed", changed);
    json.insert("remarks", QJsonArray::fromStringList(remarks));
    return json;
}

ImportResult importRecords(Records records, const Plan &onto, const Catalog &catalog, const ImportOptions &options,
                           const Progress &progress)
{
    if (records.racks.isEmpty() && records.devices.isEmpty() && records.cords.isEmpty()
        && records.ledger.count(RowFate::Conflict) == 0)
        throw Error(
            (QStringList{Tr::tr("The file names no rack, device or cable.")} + records.ledger.passedOver()).join(' '));
    ImportRun run{ImportResult{onto, std::exchange(records.ledger, {})},
                  std::move(records),
                  availableTypes(onto, catalog),
                  options,
                  onto,
                  idsByName(onto.racks),
                  idsByName(onto.devices()),
                  {},
                  {}};
    for (const QString &name : std::as_const(run.records.ownFields))
        useOwnField(run.plan, name);
    int done = 4;
    for (const auto step : {makeNamesUnique, spellRacksAsPlanned, mergeDeviceRecords, findListedAssemblies, importRooms,
                            importRacks, importAssemblies, importDevices, placeImportedDevices, joinThroughPanels,
                            identifyEnds, assignFabrics, findListedPorts}) {
        progress.report(done++, 20);
        step(run);
        requireWithinLimits(run.plan, onto);
    }
    importLinks(run, progress);
    importCords(run);
    // Freeing what was read of a hall takes as long as the steps that are left.
    const auto cellsFreed = std::async([cells = run.ledger.takeCells()]() mutable { cells = {}; });
    requireWithinLimits(run.plan, onto);
    requireWholeAssemblies(onto, run.plan);
    measureImportedCables(run);
    dropUnusedListedTypes(run.plan);
    run.remarks = run.records.remarks;
    const auto recordsFreed = std::async([&] { run.records = {}; });
    validatePlan(run.plan);

    run.racksAdded = countAdded(onto.racks, run.plan.racks);
    run.devicesAdded = countAdded(onto.devices(), run.plan.devices());
    run.linksAdded = countAdded(onto.links(), run.plan.links());
    run.cordsAdded = countAdded(onto.cords(), run.plan.cords());
    run.changed = countChanged(onto.racks, run.plan.racks) + countChanged(onto.devices(), run.plan.devices())
        + countChanged(onto.cables, run.plan.cables) + countChanged(onto.cords(), run.plan.cords());
    return std::move(static_cast<ImportResult &>(run));
}

QString importedPlanName(const QString &listPath, const QString &planPath)
{
    static const QRegularExpression contentsOnly(
        R"(^((rack|device|cable|link|connection|cord|list|export)s?|cabling|power|inventory|[\W_])+$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QString name = QFileInfo(listPath).completeBaseName();
    return contentsOnly.match(name).hasMatch() ? QFileInfo(planPath).completeBaseName() : name;
}

} // namespace rackweave
