#include "views/panels/properties/propertiespanel.h"

#include "model/edits/marking.h"
#include "model/plan/assemblies.h"
#include "model/plan/lookup.h"
#include "views/canvas/stage.h"
#include "views/document/document.h"
#include "views/panels/noticebar.h"
#include "views/panels/properties/sections.h"
#include "views/panels/refresher.h"

#include <QScrollArea>
#include <QSet>
#include <QVBoxLayout>

namespace rackweave {
namespace {

void addStatusRows(const Inspection &view, const PlanItems &gear)
{
    QSet<int> statuses;
    QSet<bool> pins;
    const auto note = [&](const auto &table, const auto &ids) {
        for (const auto id : ids) {
            statuses.insert(int(table[id].status));
            pins.insert(table[id].pinned);
        }
    };
    note(view.plan.racks, gear.racks);
    note(view.plan.devices(), gear.devices);
    note(view.plan.cables, gear.cables);
    note(view.plan.cords(), gear.cords);
    const auto only = [](const auto &values) {
        return values.size() == 1 ? std::optional(*values.begin()) : std::nullopt;
    };

    QStringList choices;
    for (int status = 0; status < keywords<Status>().size(); ++status)
        choices.append(displayName(Status(status)));
    view.form.choice("status", Tr::tr("Status"), choices, only(statuses), [gear](Plan &plan, int status) {
        MarkRequest request = markingJust(Status(status));
        request.racks = gear.racks;
        request.devices = gear.devices;
        request.cables = gear.cables;
        request.cords = gear.cords;
        markPlan(plan, request);
    });
    view.form.flag("pinned", Tr::tr("Pinned"), only(pins),
                   [gear](Plan &plan, bool pinned) { pinItems(plan, gear, pinned); });
}

void addGearTitle(const Inspection &view, const PlanItems &gear)
{
    const Plan &plan = view.plan;
    if (!gear.racks.isEmpty()) {
        const AssemblyType *assembly = assemblyOf(plan, gear.racks.first());
        view.form.title(plan.racks[gear.racks.first()].name,
                        assembly ? nameOf(*assembly) : plan.typeOf(gear.racks.first()).name);
    } else if (!gear.devices.isEmpty()) {
        view.form.title(plan.devices()[gear.devices.first()].name, plan.typeOf(gear.devices.first()).name);
    } else if (!gear.cords.isEmpty()) {
        const Cord &cord = plan.cords()[gear.cords.first()];
        view.form.title(cord.name, plan.types.cords.value(cord.family).name);
        addCordEnds(view, cord.id);
    } else {
        const Cable &cable = plan.cables[gear.cables.first()];
        view.form.title(cable.name, plan.familyOf(cable) ? plan.familyOf(cable)->name : QString());
        addCableEnds(view, cable.id);
    }
}

void describeSelection(const Inspection &view, const Selection &selection)
{
    const PlanItems gear{canvas::inOrder(selection.racks), canvas::inOrder(selection.devices),
                         canvas::inOrder(selection.cables), canvas::inOrder(selection.cords)};
    QList<std::pair<QString, std::function<void()>>> sections;
    const auto offer = [&](const auto &ids, const QString &title, auto addRows) {
        if (!ids.isEmpty())
            sections.append({title, [&view, ids, addRows] { addRows(view, ids); }});
    };
    offer(gear.racks, Tr::tr("%Ln rack(s)", nullptr, int(gear.racks.size())), addRackRows);
    offer(gear.devices, Tr::tr("%Ln device(s)", nullptr, int(gear.devices.size())), addDeviceRows);
    offer(gear.cables, Tr::tr("%Ln cable(s)", nullptr, int(gear.cables.size())), addCableRows);
    offer(gear.cords, Tr::tr("%n cord(s)", nullptr, int(gear.cords.size())), addCordRows);
    offer(canvas::inOrder(selection.trays), Tr::tr("%Ln tray(s)", nullptr, int(selection.trays.size())), addTrayRows);
    offer(canvas::inOrder(selection.obstacles),
          Tr::tr("%Ln item(s) on the floor", nullptr, int(selection.obstacles.size())), addObstacleRows);
    if (sections.isEmpty()) {
        addPlanRows(view);
        return;
    }

    if (sections.size() == 1 && gear.size() == 1)
        addGearTitle(view, gear);
    else
        view.form.title(sections.size() == 1 ? sections.first().first : Tr::tr("Selection"));
    if (gear.size() > 0)
        addStatusRows(view, gear);
    for (const auto &[title, addRows] : std::as_const(sections)) {
        if (sections.size() > 1)
            view.form.heading(title);
        addRows();
    }
}

} // namespace

PropertiesPanel::PropertiesPanel(Document &document, QWidget *parent) : QWidget(parent)
{
    auto *problem = new NoticeBar;
    auto *form = new PropertyForm(document);
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(form);
    scroller->setAccessibleName(Tr::tr("Properties"));
    setFocusProxy(scroller);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(problem);
    layout->addWidget(scroller, 1);

    const auto refresh = [form, &document] {
        form->describe([&] {
            describeSelection({*form, document.plan(), document.catalog(), document.lengthUnit(), document.shownRoom()},
                              document.selection());
        });
    };
    auto *refresher = new Refresher(this, 0, refresh);
    connect(form, &PropertyForm::rowAdded, this, refresh);
    for (const auto signal : {&Document::selectionChanged, &Document::catalogChanged, &Document::lengthUnitChanged,
                              &Document::shownRoomChanged})
        connect(&document, signal, refresher, &Refresher::request);
    connect(&document, &Document::planChanged, refresher, &Refresher::request);
    connect(form, &PropertyForm::edited, refresher, &Refresher::request);
    connect(form, &PropertyForm::edited, problem, [problem](const QString &cause) { problem->post(cause); });
    connect(&document, &Document::selectionChanged, problem, &QWidget::hide);
}

QSize PropertiesPanel::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 42, 400};
}

} // namespace rackweave
