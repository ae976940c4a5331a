#include "model/edits/renaming.h"
#include "views/dialogs/changes/changedialogs.h"
#include "views/dialogs/changes/changepreview.h"
#include "views/dialogs/forms/formdialog.h"
#include "views/document/document.h"
#include "views/document/jobs.h"

namespace rackweave {

void showRenameDialog(QWidget *parent, Document &document)
{
    const QString title = Tr::tr("Rename by Templates");
    const Plan before = document.plan();
    const QStringList labels{Tr::tr("Racks"), Tr::tr("Leaves"),         Tr::tr("Spines"),
                             Tr::tr("Cores"), Tr::tr("Other switches"), Tr::tr("Cable ids")};
    QList<FormField> fields;
    for (const auto &[key, member] : namingKeys()) {
        const QString &present = before.naming.*member;
        fields.append(
            suggestingField(key, labels[fields.size()], {present}, Tr::tr("Keep the names (now %1)").arg(present)));
    }
    fields.append(choiceField(
        "units", Tr::tr("Number units"),
        {{{}, Tr::tr("As they are")}, {"bottom", Tr::tr("From the bottom")}, {"top", Tr::tr("From the top")}}));

    FormDialog dialog(parent, "renameDialog", title, fields, 1);
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 80);
    // Empty, or names that the site gave by hand would be replaced unasked.
    dialog.setValue(recordOf({}));
    dialog.setNote(
        Tr::tr("Racks have the fields {n}, {room}, {row} and {position}; switches and cables have {n}, {fabric} and "
               "{rack}. {n:02} pads with zeros."));
    dialog.setAcceptText(Tr::tr("&Preview…"));
    dialog.ask([&](const YamlNode &form) {
        RenameRequest request;
        for (const auto &[key, member] : namingKeys())
            request.naming.*member = valueAt(form, key).text.trimmed();
        if (const QString units = valueAt(form, "units").text; !units.isEmpty())
            request.unitsFromTop = units == "top";
        Plan after = before;
        Sheet labelsToPrint;
        runJob(&dialog, title, [&](const Progress &progress) {
            applyNaming(after, request);
            labelsToPrint = labelsToPrintSheet(comparePlans(before, after, progress));
        });
        if (after == before)
            throw Error(Tr::tr("This changes no name. Type a template, such as {rack}-l{n} for the leaves."));
        const QString count =
            Tr::tr("Racks, devices and cables with outdated labels: %1").arg(labelsToPrint.rows.size());
        confirmChanges(&dialog, title, ChangeReport{{count}, {labelsToPrint}});
        document.edit(title, [&](Plan &plan) { plan = after; });
    });
}

} // namespace rackweave
