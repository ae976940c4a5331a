#include "views/drawing/paperoptions.h"

#include "model/core/numbers.h"
#include "model/plan/lookup.h"
#include "model/plan/namefinder.h"
#include "model/storage/revisions.h"

namespace rackweave {
namespace {

template <typename Row>
QSet<Id<Row>> rowsInOption(const Table<Row> &table, const OptionValues &options, const QString &name)
{
    const QList<Id<Row>> rows = parseOption(options, name, QList<Id<Row>>(),
                                            [&](const QString &list) { return NameFinder(table).requireAll(list); });
    return {rows.begin(), rows.end()};
}

/// The list may name power cords too.
void pickCables(const Plan &plan, const OptionValues &options, Picked &picked)
{
    const auto named = parseOption(options, "cables", CablesAndCords{}, [&](const QString &list) {
        const CablesAndCords found = findCablesAndCords(plan, list);
        // The finder has the words for an unknown id and for an empty list.
        if (!found.unknown.isEmpty() || found.cords.isEmpty())
            NameFinder(plan.cables).requireAll(found.unknown.value(0, list));
        return found;
    });
    picked.cables = {named.cables.begin(), named.cables.end()};
    picked.cords = {named.cords.begin(), named.cords.end()};
}

QString stockKeyFrom(const ExportJob &job, const LabelRun &run, const LabelSettings &settings, const Catalog &stocks)
{
    const QString given = job.options.value("stock");
    const bool forRoll = job.format == "zpl";
    if (given.compare("auto", Qt::CaseInsensitive) == 0)
        return suggestLabelStock(stocks, diametersOf(job.plan, run.cables()), forRoll);
    return given.isEmpty() ? usualLabelStock(stocks, settings, run.subject(), forRoll) : given;
}

} // namespace

double numberOption(const OptionValues &options, const QString &name, double fallback, double least, double most)
{
    return parseOption(options, name, fallback, [&](const QString &text) { return parseNumber(text, least, most); });
}

int wholeOption(const OptionValues &options, const QString &name, int fallback, int least, int most)
{
    return parseOption(options, name, fallback,
                       [&](const QString &text) { return parseWholeNumber(text, least, most); });
}

Option statusListOption()
{
    return {"status", "STATUS", Tr::tr("Only what has this status, or one of several with commas between them.")};
}

QList<Status> statusesFrom(const OptionValues &options)
{
    QList<Status> statuses;
    for (const QString &word : options.contains("status") ? options["status"].split(',') : QStringList())
        statuses.append(parseKeyword<Status>(word));
    return statuses;
}

QList<Option> scopeOptions()
{
    return {{"fabric", "NAME", Tr::tr("Only this fabric.")},
            {"racks", "LIST", Tr::tr("Only what is in these racks, or has an end there.")},
            {"devices", "LIST", Tr::tr("Only these devices and their cables.")},
            {"cables", "LIST", Tr::tr("Only the cables with these ids.")},
            statusListOption(),
            {"since", "REVISION", Tr::tr("Only what is new or changed since this revision or plan file.")}};
}

Scope scopeFrom(const Plan &plan, const OptionValues &options)
{
    Scope scope{.statuses = statusesFrom(options)};
    if (options.contains("fabric"))
        scope.fabric = requireFabric(plan, options["fabric"]);
    if (options.contains("since"))
        scope.since = loadBaseline(plan, options["since"]);
    if (options.contains("racks") || options.contains("devices") || options.contains("cables")) {
        scope.picked = {rowsInOption(plan.racks, options, "racks"), rowsInOption(plan.devices(), options, "devices")};
        pickCables(plan, options, *scope.picked);
    }
    return scope;
}

QList<Option> labelLookOptions()
{
    return {{"stock", "ID", Tr::tr("The label stock; \"auto\" picks one that suits the cables' diameter.")},
            {"template", "TEXT", Tr::tr("The labels' text: standard, detailed, tia-606, short, or your own.")},
            {"qr", {}, Tr::tr("Put a QR code with the id on each label.")},
            {"no-qr", {}, Tr::tr("Leave out the QR codes that the plan's settings ask for.")},
            {"min-size", "POINTS", Tr::tr("Report labels whose text must be smaller than this; 5 unless given.")},
            {"offset-x", "MM", Tr::tr("Move the print to the right.")},
            {"offset-y", "MM", Tr::tr("Move the print down.")},
            {"scale-x", "PERCENT", Tr::tr("Stretch the print across the sheet.")},
            {"scale-y", "PERCENT", Tr::tr("Stretch the print down the sheet.")}};
}

LabelJob labelJobFrom(const ExportJob &job, LabelSubject subject, const Scope &scope)
{
    const OptionValues &options = job.options;
    LabelJob labels{.run = LabelRun(job.plan, subject, scope), .settings = labelSettingsOf(job.plan)};
    LabelSettings &settings = labels.settings;
    const Catalog stocks = labelStocksFor(job.plan, job.catalog);
    labels.stock = stocks.labelStock(stockKeyFrom(job, labels.run, settings, stocks));
    if (options.contains("template"))
        templateFor(settings, subject) = labelTemplateText(options["template"]);
    settings.qr = (settings.qr || options.contains("qr")) && !options.contains("no-qr");
    settings.minimumPoints = numberOption(options, "min-size", settings.minimumPoints, 1, 72);
    labels.startCell = wholeOption(options, "start", 1, 1, labels.stock.columns * labels.stock.rows);
    labels.correction = {
        Length::mm(numberOption(options, "offset-x", 0, -mostOffsetMillimeters, mostOffsetMillimeters)),
        Length::mm(numberOption(options, "offset-y", 0, -mostOffsetMillimeters, mostOffsetMillimeters)),
        numberOption(options, "scale-x", 100, leastScalePercent, mostScalePercent),
        numberOption(options, "scale-y", 100, leastScalePercent, mostScalePercent)};
    return labels;
}

} // namespace rackweave
