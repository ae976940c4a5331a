#include "views/dialogs/design/designdialogs.h"

#include "model/core/limits.h"
#include "model/core/yamlfields.h"
#include "model/design/autoroute.h"
#include "model/design/straylegs.h"
#include "model/plan/fabricspec.h"
#include "model/plan/lookup.h"
#include "model/plan/rulekeys.h"
#include "views/dialogs/design/brieffields.h"
#include "views/dialogs/forms/formdialog.h"
#include "views/document/document.h"
#include "views/document/jobs.h"
#include "views/document/latestjob.h"
#include "views/document/prompts.h"

#include <QComboBox>

namespace rackweave {
namespace {

/// A selected chassis or rack stands for the hosts in it.
QList<DeviceId> hostsInSelection(const Document &document)
{
    const Selection &selection = document.selection();
    QList<DeviceId> hosts;
    for (const Device &device : document.plan().devices()) {
        if (device.role == Role::Host
            && (selection.devices.contains(device.id) || selection.devices.contains(device.chassis)
                || selection.racks.contains(device.place.rack)))
            hosts.append(device.id);
    }
    return hosts;
}

/// Switches without a fabric come first, since they are what was just placed.
QList<FormChoice> routableFabrics(const Plan &plan)
{
    QList<FormChoice> choices;
    const auto isLoose = [](const Device &device) { return isSwitch(device.role) && !device.fabric; };
    if (const auto loose = std::count_if(plan.devices().begin(), plan.devices().end(), isLoose); loose > 0)
        choices.append({"0", Tr::tr("The %n unassigned switch(es)", nullptr, int(loose))});
    for (const Fabric &fabric : plan.fabrics)
        choices.append({QString::number(fabric.id.value), fabric.name});
    return choices;
}

QList<FormField> autoRouteFields(const Plan &plan, const Catalog &catalog, qsizetype selected)
{
    const QList<FormChoice> fabrics = routableFabrics(plan);
    QList<FormField> fields{blockingField(), choiceField("fabric", Tr::tr("Fabric"), fabrics, fabrics.first().value)};
    if (selected > 0) {
        fields.append(
            choiceField("hosts", Tr::tr("Hosts"),
                        {{"all", Tr::tr("All")},
                         {"selected", Tr::tr("The %n selected", nullptr, int(selected))},
                         {"group", Tr::tr("The %n selected, on leaves of their own", nullptr, int(selected))},
                         {"shared", Tr::tr("The %n selected, on free ports of the leaves", nullptr, int(selected))}},
                        "all")
                .withHelp(
                    Tr::tr("Hosts on leaves of their own have their own ratio and speed, under the same spines.")));
    }
    return fields
        + QList{hostSpeedField(Tr::tr("Unchanged, or the switch's port speed")),
                textField("links_per_host", Tr::tr("Links per host"), Tr::tr("Unchanged, or 1")),
                choiceField("adapter", Tr::tr("Adapter"),
                            deviceChoices(catalog, DeviceKind::Adapter, Tr::tr("One that fits"))),
                railsField(),
                spareUplinksField(),
                leafPairsField(),
                peerLinksField("0"),
                planesField(),
                leavesPerPodField(),
                railPodsField()};
}

QString routingSummary(const Plan &before, const Plan &after, FabricId fabric)
{
    QMap<Role, int> switches;
    for (const DeviceId id : switchesOf(after, fabric))
        ++switches[after.devices()[id].role];
    int added = 0;
    int removed = 0;
    int moved = 0;
    for (const LinkId id : after.links().changedSince(before.links())) {
        if (!before.links().contains(id))
            ++added;
        else if (!after.links().contains(id))
            ++removed;
        else if (before.links()[id].a != after.links()[id].a || before.links()[id].b != after.links()[id].b)
            ++moved;
    }
    const QLocale locale;
    return Tr::tr("Leaves: %1. Spines and cores: %2. Links added: %3, moved: %4, removed: %5.")
        .arg(locale.toString(switches[Role::Leaf]), locale.toString(switches[Role::Spine] + switches[Role::Core]),
             locale.toString(added), locale.toString(moved), locale.toString(removed));
}

class AutoRouteDialog : public FormDialog {
public:
    AutoRouteDialog(QWidget *parent, Document &document, const QList<DeviceId> &selected)
        : FormDialog(parent, "autoRouteDialog", Tr::tr("Auto-Route"),
                     autoRouteFields(document.plan(), document.catalog(), selected.size()), 1),
          m_document(document), m_selected(selected), m_job(new LatestJob(this))
    {
        setAcceptText(Tr::tr("&Route"));
        showFabric(routableFabrics(document.plan()).first().value);
        auto *fabrics = findChild<QComboBox *>("fabric");
        connect(fabrics, &QComboBox::currentIndexChanged, this, [this, fabrics] {
            showFabric(fabrics->currentData().toString());
            refresh();
        });
        auto *ratio = findChild<QComboBox *>("blocking");
        ratio->setFocus();
        connect(m_job, &LatestJob::failed, this, [this](const QString &message) { m_status->showFault({message}); });
    }

    void route(const YamlNode &values)
    {
        // The preview is given up for the real thing, and the dialog stays open if the user backs out of that.
        if (m_job->isBusy())
            m_status->showNote({});
        m_job->stop();
        RouteRequest request = requestOf(values);
        try {
            run(request);
        } catch (const GearMissing &missing) {
            askChoice(this, missing.message(), {Tr::tr("&Add What Is Missing")});
            request.addMissing = true;
            run(request);
        }
    }

protected:
    /// Tries it on a copy, so that the outcome is known before the button is pressed.
    void refresh() override
    {
        m_trail.clear();
        RouteRequest request;
        if (const std::optional<FormFault> fault = faultOf([&] { request = requestOf(m_form->value(&m_trail)); })) {
            m_job->stop();
            m_status->showFault(*fault, m_trail);
            return;
        }
        m_status->showNote(Tr::tr("Working it out…"));
        m_job->start(
            [this, request, plan = m_document.plan(), catalog = m_document.catalog()](const Progress &progress) {
                QString summary;
                const std::optional<FormFault> fault = faultOf([&] {
                    Plan routed = plan;
                    const FabricId fabric = autoRoute(routed, catalog, request, progress);
                    summary = (routingSummary(plan, routed, fabric) + ' ' + strayLegsRemark(routed, fabric)).trimmed();
                });
                return [=, this] { fault ? m_status->showFault(*fault) : m_status->showNote(summary); };
            });
    }

private:
    /// Starts from the way that the fabric is routed now.
    void showFabric(const QString &id)
    {
        const Plan &plan = m_document.plan();
        const FabricId chosen{id.toInt()};
        const FabricId shown = chosen || plan.fabrics.size() != 1 ? chosen : plan.fabrics.begin()->id;
        const Fabric &fabric = m_shown = shown ? specOf(plan, shown) : Fabric{};
        const auto countText = [](int count) { return count > 0 ? QString::number(count) : QString(); };
        setValue(recordOf({{"fabric", id},
                           {"blocking", fabric.blocking.value_or(Ratio{}).toString()},
                           {"hosts", valueAt(m_form->value(), "hosts").text},
                           {"rails", fabric.rails ? "true" : ""},
                           {"spare_ports", fabric.spareUplinks ? "uplinks" : ""},
                           {"leaf_pairs", fabric.leafPairs ? "true" : ""},
                           {"peer_links", countText(fabric.peerLinks)},
                           {"planes", countText(fabric.planes > 1 ? fabric.planes : 0)},
                           {"leaves_per_pod", countText(fabric.leavesPerPod)},
                           {"rail_pods", fabric.railPods ? "true" : ""}}));
    }

    RouteRequest requestOf(const YamlNode &values) const
    {
        RouteRequest request{.fabric = {valueAt(values, "fabric").text.toInt()}, .consent = Consent::Given};
        YamlFields fields(&values);
        fields.optional("blocking", request.blocking, yaml::ratio());
        fields.optional("host_speed", request.hostSpeed, yaml::gigabits(1));
        fields.optional("links_per_host", request.linksPerHost, linksPerHostCodec());
        // An empty field takes back what was shown in it, and says nothing otherwise.
        const auto asked = [&]<typename Value>(const char *key, const YamlCodec<Value> &codec, Value shown,
                                               Value none) {
            Value value = none;
            fields.optional(key, value, codec);
            return value != none || shown != none ? std::optional(value) : std::nullopt;
        };
        request.rails = asked("rails", yaml::flag(), m_shown.rails, false);
        request.spareUplinks = asked("spare_ports", yaml::either("free", "uplinks"), m_shown.spareUplinks, false);
        request.adapter = valueAt(values, "adapter").text;
        request.ownLeaves = valueAt(values, "hosts").text == "group";
        request.sharedLeaves = valueAt(values, "hosts").text == "shared";
        request.leafPairs = !valueAt(values, "leaf_pairs").isNull();
        request.peerLinks = 0;
        fields.optional("peer_links", request.peerLinks, yaml::maybe(portCountCodec(0)));
        request.planes = asked("planes", portCountCodec(), m_shown.planes, 1);
        request.leavesPerPod = asked("leaves_per_pod", portCountCodec(), m_shown.leavesPerPod, 0);
        request.railPods = asked("rail_pods", yaml::flag(), m_shown.railPods, false);
        if (request.ownLeaves || request.sharedLeaves || valueAt(values, "hosts").text == "selected")
            request.hosts = m_selected;
        return request;
    }

    void run(const RouteRequest &request)
    {
        const Plan before = m_document.plan();
        const Catalog catalog = m_document.catalog();
        FabricId fabric;
        runAutomation(this, m_document, Tr::tr("Auto-Route"), [&](Plan &plan, const Progress &progress) {
            fabric = autoRoute(plan, catalog, request, progress);
        });
        m_document.announce(routingSummary(before, m_document.plan(), fabric));
    }

    Document &m_document;
    QList<DeviceId> m_selected;
    Fabric m_shown;
    LatestJob *m_job;
    FormTrail m_trail;
};

} // namespace

void showAutoRouteDialog(QWidget *parent, Document &document)
{
    if (routableFabrics(document.plan()).isEmpty())
        throw Error(Tr::tr("The plan has no switches to route. Drag some into a rack, or design a cluster."));
    AutoRouteDialog dialog(parent, document, hostsInSelection(document));
    dialog.ask([&](const YamlNode &values) { dialog.route(values); });
}

} // namespace rackweave
