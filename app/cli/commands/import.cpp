#include "model/exchange/import/import.h"

#include "app/cli/command.h"
#include "app/cli/importtypes.h"
#include "model/catalog/catalogfile.h"
#include "model/core/text.h"
#include "model/exchange/devicetypes/netboxtypes.h"
#include "model/exchange/import/lists/listwords.h"

#include <QFileInfo>

#include <future>

namespace rackweave {
namespace {

ListMapping mappingOfCall(const Invocation &call, const TextTable &table, const ListProfiles &profiles)
{
    MappingChoices choices{.profiles = profiles, .insists = call.has("profile")};
    if (call.has("as"))
        choices.kind = parseKeyword<ListKind>(call.options["as"]);
    if (call.has("header-row"))
        choices.headerRow = rowIndexOf(table, call.options["header-row"] == "0" ? 0 : call.count("header-row"));
    return mappingFromText(table, call.options.value("map"), choices);
}

QList<TextTable> chosenTables(const Invocation &call)
{
    QList<TextTable> tables = readTables(call.arguments.first());
    tables.removeIf([](const TextTable &table) { return table.rows.isEmpty(); });
    if (!call.has("sheets"))
        return tables;
    QStringList names;
    for (const TextTable &table : std::as_const(tables))
        names.append(table.name.toLower());
    QList<TextTable> chosen;
    for (const QString &name : call.options["sheets"].split(',')) {
        if (!names.contains(name.trimmed().toLower()))
            throw Error(Tr::tr("There is no sheet \"%1\". The sheets are: %2.").arg(name, names.join(", ")));
        chosen.append(tables.at(names.indexOf(name.trimmed().toLower())));
    }
    return chosen;
}

/// `asRead` gets profiles that would read the list in the same way.
Records recordsOfCall(const Invocation &call, const Plan &onto, const std::shared_future<Catalog> &catalog,
                      ListProfiles &asRead)
{
    const QString path = call.arguments.first();
    const bool isList = call.has("profile") || call.has("save-profile");
    if (const std::optional<Discovery> found =
            isList ? std::nullopt : tryReadDiscovery(path, call.options.value("device")))
        return discoveryRecords(*found, onto, catalog.get());
    const QList<TextTable> tables = chosenTables(call);
    if (tables.isEmpty())
        throw Error(Tr::tr("%1 is empty.").arg(path));
    const ListProfiles profiles = call.has("profile") ? profilesCalled(call.options["profile"]) : loadProfiles();
    QList<ListMapping> mappings;
    for (const TextTable &table : tables)
        mappings.append(mappingOfCall(call, table, profiles));
    if (std::ranges::none_of(mappings, [](const ListMapping &mapping) { return mapping.kind.has_value(); })) {
        const QString headers = listSome(columnTitles(tables.first(), mappings.first().headerRow), 30).left(600);
        if (call.has("profile"))
            throw Error(Tr::tr("%1 lacks columns that the profile %2 needs. Its headers seem to be: %3.")
                            .arg(path, call.options["profile"], headers));
        throw Error(
            Tr::tr("%1 is neither a discovered fabric nor a list with known headers. Its headers seem to be: %2. "
                   "Say which is which, like --map a_device=From,a_port=B,b_device=To,b_port=D.")
                .arg(path, headers));
    }
    asRead = profilesOf(tables, mappings);
    return listRecords(tables, mappings, QFileInfo(path).completeBaseName(), call.progress);
}

void printImportJson(const ImportResult &result, bool isImported)
{
    QJsonObject json = result.toJson();
    json.insert("imported", isImported);
    printJson(json);
}

int runImport(const Invocation &call)
{
    const QFileInfo file(call.arguments.first());
    if (holdsNetBoxTypes(file.filePath()) && !(file.isDir() && call.has("output")))
        return importDeviceTypes(call);
    std::optional<PlanOutput> output;
    if (!call.has("dry-run"))
        output.emplace(call.required("output"));
    const std::shared_future<Catalog> catalog = std::async(loadCatalog);
    Plan onto;
    if (call.has("onto"))
        onto = loadSource(output, call.options["onto"]);
    else
        onto.name = importedPlanName(file.filePath(), call.options.value("output"));
    const ImportOptions options{call.has("update"), call.options.value("fabric").trimmed(),
                                protocolFromText(call.options.value("protocol")), call.has("units-from-top")};
    ListProfiles asRead;
    Records records = recordsOfCall(call, onto, catalog, asRead);
    const ImportResult result = importRecords(std::move(records), onto, catalog.get(), options, call.progress);
    const QStringList conflicts = result.ledger.conflicts();
    if (!conflicts.isEmpty() && !call.has("skip-conflicts")) {
        if (call.has("json"))
            printImportJson(result, false);
        QString remedy = Tr::tr("Nothing was imported. Correct these, or leave them out with --skip-conflicts.");
        if (call.has("onto") && !options.update)
            remedy += ' ' + Tr::tr("With --update, the file wins over the plan.");
        throw Error(Tr::tr("%1 has conflicts:").arg(file.filePath()) + '\n'
                    + (conflicts + result.ledger.account()).join('\n') + '\n' + remedy);
    }
    if (call.has("save-profile"))
        printRemark(Tr::tr("The profile is saved as %1.").arg(saveProfiles(asRead, call.options["save-profile"])));
    if (output)
        saveResult(*output, result.plan);
    if (call.has("json")) {
        printImportJson(result, output.has_value());
        return 0;
    }
    for (const QString &conflict : conflicts)
        printRemark(Tr::tr("Left out: %1").arg(conflict));
    for (const QString &remark : result.remarks + result.ledger.passedOver() + result.ledger.account())
        printRemark(remark);
    printLine(result.summary());
    return 0;
}

} // namespace

Command importCommand()
{
    return {
        "import",
        Tr::tr("Make a plan of a list or a discovered fabric, or add one to a plan."),
        {"FILE"},
        {{"onto", "OLD", Tr::tr("The plan to add it to.")},
         {"update", {}, Tr::tr("Where the file and that plan differ, use the file's value.")},
         {"skip-conflicts", {}, Tr::tr("Leave out what is in conflict, and import the rest.")},
         {"dry-run", {}, Tr::tr("Say what would be imported, and write nothing.")},
         {"map", "FIELD=COLUMN,...", Tr::tr("Columns by header or letter, such as a_device=Source,a_port=Tray+Port.")},
         {"profile", "NAME|FILE.yaml", Tr::tr("Read the list with this profile, whatever its headers suggest.")},
         {"save-profile", "NAME|FILE.yaml", Tr::tr("Save how the columns were read, for the next list like it.")},
         {"as", "racks|devices|cables|power", Tr::tr("What the list's rows are.")},
         {"sheets", "NAMES", Tr::tr("Only these sheets of a workbook.")},
         {"header-row", "N", Tr::tr("The row of the headers; 0 for none.")},
         {"units-from-top", {}, Tr::tr("The list counts rack units from the top.")},
         {"fabric", "NAME", Tr::tr("The fabric of links that have none.")},
         {"protocol", "infiniband|ethernet|omni-path", Tr::tr("The protocol of links that do not tell theirs.")},
         {"device", "NAME", Tr::tr("The device whose LLDP neighbors the file holds.")},
         {"set", "[ID:]KEY=VALUE,...", Tr::tr("Corrections to NetBox device types, such as kind=host,power_w=900.")},
         jsonOption(),
         outputOption("PLAN")},
        runImport,
        Tr::tr("FILE is a list of racks, devices or cables in CSV or XLSX, or anything that verify reads. A NetBox "
               "device type in YAML, or a folder of them, goes into your catalog and needs no -o.")};
}

} // namespace rackweave
