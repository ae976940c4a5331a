#include "model/core/numbers.h"
#include "model/edits/roomedits.h"
#include "model/plan/rooms.h"
#include "views/panels/properties/sections.h"

namespace rackweave {
namespace {

constexpr int mostRoomsListed = 8;

void addSlackRows(const Inspection &view)
{
    const CablingRules &rules = view.plan.rules;
    view.form.text("slack", Tr::tr("Slack at each end"), formatLength(rules.slackPerEnd, view.unit),
                   [unit = view.unit](Plan &plan, const QString &text) {
                       const Length most = Length::m(10);
                       plan.rules.slackPerEnd = parseLength(text, unit);
                       if (plan.rules.slackPerEnd > most)
                           throw Error(Tr::tr("The slack can be %1 at most.").arg(formatLength(most, unit)));
                   });
    view.form.text("slackPercent", Tr::tr("Slack between racks (%)"), numberForTyping(rules.slackPercent),
                   [](Plan &plan, const QString &text) { plan.rules.slackPercent = parseWholeNumber(text, 0, 100); });
}

void addPathwayRows(const Inspection &view, RoomId own, const Room &other)
{
    const Pathway *found = pathwayBetween(view.plan, own, other.id);
    const Pathway pathway = found ? *found : Pathway{.a = {own}, .b = {other.id}};
    const QString key = QString("%1to%2").arg(own.value).arg(other.id.value);
    view.form.text(
        "pathway" + key, Tr::tr("Pathway to %1").arg(roomName(other)),
        found ? formatLength(pathway.length, view.unit) : QString(),
        [pathway, unit = view.unit](Plan &plan, const QString &text) {
            if (!text.isEmpty())
                setPathway(plan, {pathway.id, pathway.a, pathway.b, parseLength(text, unit)});
            else if (pathway.id)
                removePathway(plan, pathway.id);
        },
        Tr::tr("None, or like 40 m"));
    if (!found)
        return;
    const auto end = pathway.a.room == own ? &Pathway::a : &Pathway::b;
    const std::optional<Point> entry = (pathway.*end).entry;
    view.form.text(
        "entry" + key, view.unit == LengthUnit::Feet ? Tr::tr("It enters at (ft)") : Tr::tr("It enters at (m)"),
        entry ? outlineText({*entry}, view.unit) : QString(),
        [id = pathway.id, end, unit = view.unit](Plan &plan, const QString &text) {
            (plan.pathways.edit(id).*end).entry = text.isEmpty() ? std::nullopt : std::optional(parsePoint(text, unit));
        },
        Tr::tr("The trays, or like 0 4.5"));
}

} // namespace

void addPlanRows(const Inspection &view)
{
    PropertyForm &form = view.form;
    form.title(Tr::tr("Plan"), Tr::tr("Select racks, devices or cables to see and change them here."));
    form.text("planName", Tr::tr("Name"), view.plan.name, [](Plan &plan, const QString &name) { plan.name = name; });
    addSlackRows(view);
    form.text("spares", Tr::tr("Spares (%)"), numberForTyping(view.plan.sparesPercent),
              [](Plan &plan, const QString &text) { plan.sparesPercent = parseNumber(text, 0, 100); });
    for (const RoomId room : view.room ? QList{view.room} : view.plan.rooms.ids().mid(0, mostRoomsListed))
        addRoomRows(view, room);
}

void addRoomRows(const Inspection &view, RoomId id)
{
    PropertyForm &form = view.form;
    const Room &room = view.plan.rooms[id];
    form.heading(view.plan.rooms.size() > 1 ? roomName(room) : Tr::tr("Room"));
    const QString key = id == firstRoom || view.room ? QString() : QString::number(id.value);
    form.text("roomName" + key, Tr::tr("Name"), room.name,
              [id](Plan &plan, const QString &name) { renameRoom(plan, id, name); });
    form.text(
        "outline" + key, view.unit == LengthUnit::Feet ? Tr::tr("Corners (ft)") : Tr::tr("Corners (m)"),
        outlineText(room.outline, view.unit),
        [id, unit = view.unit](Plan &plan, const QString &text) { setOutline(plan, id, parseOutline(text, unit)); },
        Tr::tr("Such as 0 0; 12 0; 12 8; 0 8"));
    const auto addAisle = [&](const QString &name, const QString &caption, Length Aisles::*aisle) {
        form.text(name + key, caption, formatLength(room.aisles.*aisle, view.unit),
                  [id, aisle, unit = view.unit](Plan &plan, const QString &text) {
                      plan.rooms.edit(id).aisles.*aisle = checkedAisle(parseLength(text, unit));
                  });
    };
    addAisle("coldAisle", Tr::tr("Cold aisle"), &Aisles::cold);
    addAisle("hotAisle", Tr::tr("Hot aisle"), &Aisles::hot);
    form.text(
        "floorLoad" + key, Tr::tr("Floor load (kg/m²)"),
        room.floorLoad > 0 ? numberForTyping(room.floorLoad) : QString(),
        [id](Plan &plan, const QString &text) {
            plan.rooms.edit(id).floorLoad = text.isEmpty() ? 0 : qRound(parseNumber(text, 0, 1e5));
        },
        Tr::tr("No limit"));
    for (const Room &other : view.plan.rooms) {
        if (other.id != id && (view.room || pathwayBetween(view.plan, id, other.id)))
            addPathwayRows(view, id, other);
    }
}

} // namespace rackweave
