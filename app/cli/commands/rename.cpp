#include "app/cli/command.h"
#include "model/catalog/catalogfile.h"
#include "model/changes/changesheets.h"
#include "model/edits/renaming.h"

namespace rackweave {
namespace {

RenameRequest renameRequestOf(const Invocation &call)
{
    RenameRequest request;
    for (const auto &[key, member] : namingKeys())
        request.naming.*member = call.options.value(key).trimmed();
    if (call.has("units-from")) {
        const QString end = call.options["units-from"].toLower();
        if (end != "top" && end != "bottom")
            throw Error(Tr::tr("--units-from is either top or bottom, not \"%1\".").arg(end));
        request.unitsFromTop = end == "top";
    } else if (request.naming == RenameRequest().naming) {
        throw Error(Tr::tr("Give at least one template, such as --leaves \"{rack}-l{n}\"."));
    }
    return request;
}

int runRename(const Invocation &call)
{
    PlanOutput output(call.required("output"));
    const Plan before = output.load(call.arguments.first());
    Plan plan = before;
    applyNaming(plan, renameRequestOf(call));
    const Sheet labels = labelsToPrintSheet(comparePlans(before, plan, call.progress));
    saveResult(output, plan);
    if (!labels.rows.isEmpty())
        printLine(sheetToText(labels));
    printLine(Tr::tr("Racks, devices and cables with outdated labels: %1").arg(labels.rows.size()));
    return 0;
}

} // namespace

Command renameCommand()
{
    return {
        "rename",
        Tr::tr("Name racks, switches or cables by templates, and list the labels that this outdates."),
        {"PLAN"},
        {{"racks", "TEMPLATE", Tr::tr("With the fields {n}, {room}, {row} and {position}; {n:02} pads with zeros.")},
         {"leaves", "TEMPLATE", Tr::tr("With the fields {n}, {fabric} and {rack}.")},
         {"spines", "TEMPLATE", Tr::tr("With the fields {n}, {fabric} and {rack}.")},
         {"cores", "TEMPLATE", Tr::tr("With the fields {n}, {fabric} and {rack}.")},
         {"switches", "TEMPLATE", Tr::tr("For switches outside trees, with the same fields.")},
         {"cables", "TEMPLATE", Tr::tr("With the fields {n}, {fabric} and {rack}.")},
         {"units-from", "END", Tr::tr("Number the racks' units from the top or from the bottom.")},
         outputOption("NEW")},
        runRename};
}

} // namespace rackweave
