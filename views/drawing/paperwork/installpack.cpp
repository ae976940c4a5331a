#include "views/drawing/paperwork/installpack.h"

#include "model/analysis/checks.h"
#include "model/catalog/productname.h"
#include "model/changes/plandiff.h"
#include "model/core/files.h"
#include "model/core/tasks.h"
#include "model/core/text.h"
#include "model/plan/lookup.h"
#include "model/power/loads.h"
#include "model/reports/bill/billworkbook.h"
#include "model/reports/bill/labellines.h"
#include "model/reports/install/labor.h"
#include "model/reports/install/switchconfigs.h"
#include "model/reports/labels/stockchoice.h"
#include "model/reports/power/powerlists.h"
#include "model/reports/schedules.h"
#include "model/sheets/sheetwriter.h"
#include "model/storage/revisions.h"
#include "views/drawing/labels/labelpages.h"
#include "views/drawing/paperoptions.h"
#include "views/drawing/paperwork/billpages.h"
#include "views/drawing/paperwork/installpapers.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace rackweave {
namespace {

/// Gathers the pack's files, so that all bad input is met before the slow painting starts.
class PackWriter {
public:
    explicit PackWriter(const ExportJob &job)
        : m_job(job), m_settings(packSettingsFrom(job.plan, job.options)),
          m_addresses(planAddresses(job.plan, m_settings))
    {
        const Scope scope = scopeFrom(job.plan, job.options);
        m_work = installationOf(m_job.plan, scope.statuses, scope.fabric, scope.since);
        addFiles(scope.fabric);
    }

    QStringList write()
    {
        writeFolder(m_job.path, [&](const QString &folder) {
            std::vector<QStringList> remarks(m_files.size() + 1);
            QList<Task> tasks{{3 * qint64(m_work.plan.links().size()),
                               [&](const Progress &progress) { remarks.front() = coverage(progress); }}};
            for (const File &file : std::as_const(m_files)) {
                tasks.append({file.effort + 1, [&, &said = remarks[tasks.size()]](const Progress &progress) {
                                  said = file.write(folder + '/' + file.name, progress);
                              }});
            }
            runTasks(tasks, m_job.progress);
            remarks.front() += std::exchange(m_remarks, {});
            for (const QStringList &said : remarks)
                m_remarks += said;
            m_remarks.removeDuplicates();
            m_remarks += contents().write(folder + '/' + contentsName);
        });
        m_remarks.removeDuplicates();
        return m_remarks;
    }

private:
    static constexpr auto contentsName = "contents.pdf";

    struct File {
        QString name;
        QString holds;
        /// For the order of work and the progress bar; about 10 for a row of a table in a PDF.
        qint64 effort = 0;
        /// On any thread. Returns remarks.
        std::function<QStringList(const QString &path, const Progress &)> write;
    };

    void addFiles(FabricId fabric)
    {
        const QList<LabelJob> cableLabels = settleLabelStocks();
        const Plan &plan = m_job.plan;
        const qint64 devices = plan.devices().size();
        const qint64 links = plan.links().size();
        const qint64 cords = plan.cords().size();
        addPages("bring-up.pdf", Tr::tr("The milestones in order, each with its cables and what to verify"), links,
                 [this] { return bringUpPages(m_work); });
        if (!plan.racks.isEmpty()) {
            addDrawing("floor", Tr::tr("The floor plan"), links);
            addDrawing("elevations", Tr::tr("The front and rear of every rack"), 25 * (devices + links + cords));
        }
        if (!plan.fabrics.isEmpty())
            addDrawing("topology", Tr::tr("The switches and links of each fabric"), links);
        addPages("pick-lists.pdf", Tr::tr("What to bring to each rack, and the order of mounting"), 15 * devices,
                 [this] { return pickListPages(m_work); });
        addPages("pull-sheets.pdf", Tr::tr("The cables by pair of racks and bundle"), 15 * (links + cords),
                 [this] { return pullSheetPages(m_work.plan, m_work.bundles, m_work.cords); });
        addPages("port-maps.pdf", Tr::tr("The ports to split, and what is in each port of each switch"), 20 * links,
                 [this] { return portMapPages(m_work); });
        addSwitchConfigs(fabric);
        if (hasPdus(plan) && !fabric) {
            addDrawing("outlets", Tr::tr("What is in each outlet of each rack, and the currents"), 10 * cords);
            addDrawing("facilities", Tr::tr("For facilities: each rack's circuits, power, heat and weight"), cords);
        }
        for (const LabelJob &labels : cableLabels)
            addLabels(labels, labels.stock.key == cableLabels.first().stock.key ? QString() : '-' + labels.stock.key);
        // A template that the options give is meant for cables.
        m_job.options.remove("template");
        for (const LabelSubject subject : {LabelSubject::Devices, LabelSubject::Racks})
            addLabels(labelJobFrom(m_job, subject, m_work.scope));
        addPages("addresses.pdf", Tr::tr("Addresses on the management network and on each fabric"), 20 * devices,
                 [this] { return addressPages(m_work.plan, m_addresses); });
        addBytes("addresses.csv", Tr::tr("The same addresses, for scripts"), devices,
                 [this] { return sheetToCsv(addressSheet(m_work.plan, m_addresses)); });
        addBytes("hosts", Tr::tr("The same addresses, for /etc/hosts"), devices,
                 [this] { return hostsFile(m_work.plan, m_addresses); });
        addPages("labor.pdf", Tr::tr("The labor estimate and its arithmetic"), links,
                 [this] { return laborPages(m_work, m_settings); });
        m_files.append(
            {"bill.pdf", Tr::tr("The bill of materials"), links, [this](const QString &path, const Progress &) {
                 return writeSiteBill(m_work.plan, m_work.bill, m_work.billFilter(), path);
             }});
        addBytes("workbook.xlsx", Tr::tr("The bill with formulas, and all lists"), 20 * (devices + links + cords),
                 [this] { return workbook(); });
    }

    /// Returns a printing for each stock, the usual one first. The bill then counts the sheets that are printed.
    QList<LabelJob> settleLabelStocks()
    {
        const LabelJob all = labelJobFrom(m_job, LabelSubject::Cables, m_work.scope);
        const Catalog stocks = labelStocksFor(m_job.plan, m_job.catalog);
        const bool asksForStock = m_job.options.contains("stock");
        m_printsOnSuggestedStock = m_job.options.take("stock").compare("auto", Qt::CaseInsensitive) == 0;
        const StockChoice choice =
            chooseLabelStocks(all.run, stocks, m_printsOnSuggestedStock ? std::nullopt : std::optional(all.stock));
        m_stockAdvice = stockByDiameter(all.run, stocks, choice);
        LabelSettings settings = labelSettingsOf(m_job.plan);
        // Plain sheets that the user has priced stay the line that they are on the plan's bill.
        if (asksForStock || !settings.stock.isEmpty() || !m_job.plan.prices.contains(plainLabelSheet))
            settings.stock = choice.usual.key;
        setLabelSettings(m_job.plan, m_job.catalog, settings);
        m_work.plan = m_job.plan;
        if (!settings.stock.isEmpty()) {
            const QString forGear = usualLabelStock(stocks, settings, LabelSubject::Devices);
            m_work.plan.types.labelStocks.insert(forGear, stocks.labelStock(forGear));
        }
        m_work.labelStocks = choice.others;
        const Bill ofPlan = std::exchange(m_work.bill, makeBill(m_work.plan, m_work.billFilter()));
        const bool withPrices = !m_job.options.contains("no-prices");
        if (withPrices && ofPlan.total().priced != m_work.bill.total().priced)
            m_remarks << Tr::tr("The pack's bill counts the label stock that it prints on, so its total differs from "
                                "that of the plan's bill.");
        m_work.bill = siteCopy(m_work.plan, m_work.bill, withPrices);

        LabelJob labels = all;
        labels.stock = choice.usual;
        if (choice.others.isEmpty())
            return {labels};
        QList<LabelJob> printings;
        const QMap<QString, Picked> cables = cablesByLabelStock(all.run, choice);
        for (const auto &[stock, picked] : cables.asKeyValueRange()) {
            Scope scope = m_work.scope;
            scope.picked = picked;
            labels.run = LabelRun(m_work.plan, LabelSubject::Cables, scope);
            labels.stock = stocks.labelStock(stock);
            printings.insert(stock == choice.usual.key ? 0 : printings.size(), labels);
        }
        m_remarks << Tr::tr(
                         "The cable labels are in %1 files, one for each stock, since the cables differ in diameter.")
                         .arg(printings.size());
        return printings;
    }

    void addPages(const QString &name, const QString &holds, qint64 effort, const std::function<PagedDocument()> &make)
    {
        m_files.append({name, holds, effort, [=](const QString &path, const Progress &progress) {
                            return make().write(path, "pdf", progress);
                        }});
    }

    void addBytes(const QString &name, const QString &holds, qint64 effort, const std::function<QByteArray()> &make)
    {
        m_files.append({name, holds, effort, [=](const QString &path, const Progress &) {
                            writeFile(path, make());
                            return QStringList();
                        }});
    }

    void addDrawing(const QString &kind, const QString &holds, qint64 effort)
    {
        const QList<Exporter> exporters = allExporters();
        const Exporter exporter =
            *std::find_if(exporters.begin(), exporters.end(), [&](const Exporter &each) { return each.kind == kind; });
        m_files.append({kind + ".pdf", holds, effort, [=, this](const QString &path, const Progress &progress) {
                            return exporter.write({m_job.plan, m_job.catalog, path, "pdf", {}, progress});
                        }});
    }

    void addSwitchConfigs(FabricId fabric)
    {
        const SwitchConfigs configs = switchConfigsOf(m_job.plan, fabric);
        if (configs.files.isEmpty())
            return;
        m_files.append({"configs", Tr::tr("A folder with each Ethernet switch's breakouts and port descriptions"),
                        10 * configs.files.size(), [configs](const QString &path, const Progress &) {
                            QDir().mkdir(path);
                            for (const auto &[name, bytes] : configs.files.asKeyValueRange())
                                writeFile(path + '/' + name, bytes);
                            return configs.remarks;
                        }});
    }

    void addLabels(const LabelJob &labels, QString suffix = {})
    {
        static const QRegularExpression unfitForFiles("[^a-z0-9._-]");
        if (labels.run.count() == 0)
            return;
        suffix.replace(unfitForFiles, "_");
        m_files.append(
            {"labels-" + keyword(labels.run.subject()) + suffix + ".pdf",
             Tr::tr("%1: %n on %2", nullptr, labels.run.count()).arg(labelPages(labels).title, shownName(labels.stock)),
             10 * qint64(labels.run.count()), [labels](const QString &path, const Progress &progress) {
                 return writeLabels(labels, path, "pdf", 0, progress);
             }});
    }

    QByteArray workbook() const
    {
        const Plan &plan = m_work.plan;
        const FabricId fabric = m_work.scope.fabric;
        QList<Worksheet> worksheets = billWorksheets(plan, m_work.bill)
            << laborWorksheet(countLabor(m_work), m_settings);
        for (const Sheet &sheet : {rackSchedule(plan), deviceSchedule(plan, fabric), cableSchedule(plan, fabric),
                                   pullSheet(plan, m_work.bundles, m_work.cords),
                                   splitPortSheet(plan, m_work.splitCages), addressSheet(plan, m_addresses)}) {
            worksheets.append({.sheet = sheet});
        }
        if (hasPdus(plan) && !fabric) {
            for (const Sheet &sheet : {powerSchedule(plan), loadSchedule(plan), facilitiesSchedule(plan)})
                worksheets.append({.sheet = sheet});
        }
        for (Worksheet &worksheet : worksheets)
            worksheet.footer = worksheets.first().footer;
        return worksheetsToXlsx(worksheets);
    }

    /// An installed cable that growth moves keeps its status, so only the last revision tells that it is work.
    int movedCablesLeftOut(const Progress &progress) const
    {
        const Plan &plan = m_work.plan;
        const auto isCovered = [&](const Cable &cable) { return m_work.scope.admits(cable.status); };
        if (m_job.options.contains("since") || plan.revisions.isEmpty()
            || std::all_of(plan.cables.begin(), plan.cables.end(), isCovered))
            return 0;
        const PlanDiff diff = diffPlans(loadBaseline(plan, plan.revisions.last().name), plan, progress);
        return int(std::ranges::count_if(diff.outdatedLabels, [&](CableId id) { return !isCovered(plan.cables[id]); }));
    }

    /// What the reader might not expect.
    QStringList coverage(const Progress &progress) const
    {
        int listed = 0;
        int withoutPart = 0;
        for (const Bundle &bundle : m_work.bundles) {
            listed += int(bundle.cables.size());
            for (const CableId cable : bundle.cables)
                withoutPart += int(m_work.plan.cables[cable].part.isEmpty());
        }
        listed += int(m_work.cords.size());
        for (const CordId cord : m_work.cords)
            withoutPart += int(m_work.plan.cords()[cord].part.isEmpty());
        const int plugged = m_work.plan.cords().size() - int(m_work.plan.cordsOf({}).size());
        QStringList said;
        if (const int left = m_work.plan.cables.size() + plugged - listed; left > 0)
            said << Tr::tr("The pack leaves out %n cable(s) of another status or fabric.", nullptr, left);
        if (const int moved = movedCablesLeftOut(progress); moved > 0) {
            said << Tr::tr("Since the revision \"%1\", %n cable(s) that this pack leaves out have moved or need new "
                           "labels. "
                           "To include them, choose that revision under Changes, or add --since.",
                           nullptr, moved)
                        .arg(m_work.plan.revisions.last().name);
        }
        const auto isOfOtherStatus = [&](CableId id) { return !m_work.scope.admits(m_work.plan.cables[id].status); };
        if (const auto moved = int(std::ranges::count_if(m_work.scope.relabeled.cables, isOfOtherStatus)); moved > 0) {
            said << Tr::tr("The pack also has %n cable(s) of another status that changed since the earlier plan. "
                           "Move cables in the order of the work sheet.",
                           nullptr, moved);
        }
        if (withoutPart > 0)
            said << Tr::tr("The pack has %n cable(s) without a part. Check the plan before you hand it over.", nullptr,
                           withoutPart);
        QStringList unplaced;
        for (const DeviceId id : m_work.devices) {
            if (const Device &device = m_work.plan.devices()[id]; !hasPlace(device))
                unplaced.append(device.name);
        }
        if (!unplaced.isEmpty())
            said << Tr::tr("These are in no rack, so their labels and pull sheets give no place: %1.")
                        .arg(listSome(unplaced));
        if (const auto errors = int(findErrors(m_work.plan, m_job.catalog, progress).size()); errors > 0)
            said << Tr::tr("The plan's check finds %n error(s). Look at the findings before you order or install.",
                           nullptr, errors);
        return said;
    }

    PagedDocument contents() const
    {
        PagedDocument document(m_work.plan, Tr::tr("Install pack"));
        document.addSection(Tr::tr("Install pack"));
        QStringList statuses;
        for (const Status status : m_work.scope.statuses)
            statuses << displayName(status);
        document.addParagraph(
            Tr::tr("This pack covers what has the status: %1. Drawings, port maps and addresses also show the rest.")
                .arg(statuses.join(", ")));
        for (const QString &remark : m_remarks)
            document.addParagraph(remark);
        Sheet sheet{{}, {Tr::tr("File"), Tr::tr("Holds")}, {}};
        for (const File &file : m_files)
            sheet.rows.append({file.name, file.holds});
        sheet.rows.append({QString(contentsName), Tr::tr("This page")});
        document.addTable(sheet);
        if (!m_stockAdvice.rows.isEmpty()) {
            document.addHeading(m_stockAdvice.name);
            document.addTable(m_stockAdvice);
            if (!m_printsOnSuggestedStock) {
                document.addParagraph(Tr::tr(
                    "To print on the suggested stocks, tick \"Print each cable on the stock that suits its diameter\" "
                    "when you write the pack, or add --stock auto."));
            }
        }
        return document;
    }

    ExportJob m_job;
    PackSettings m_settings;
    QList<AddressBlock> m_addresses;
    Installation m_work;
    QList<File> m_files;
    QStringList m_remarks;
    Sheet m_stockAdvice;
    bool m_printsOnSuggestedStock = false;
};

} // namespace

QList<Option> subnetOptions()
{
    return {
        {"management-subnet", "SUBNET", Tr::tr("The management network, such as 10.1.0.0/16.")},
        {"ipoib-subnets", "SUBNETS", Tr::tr("One for each InfiniBand or Omni-Path fabric, with commas between them.")},
        {"ethernet-subnets", "SUBNETS", Tr::tr("One for each Ethernet data fabric, with commas between them.")}};
}

PackSettings packSettingsFrom(const Plan &plan, const OptionValues &options)
{
    static const QRegularExpression separators("[,;]\\s*|\\s+");
    PackSettings settings = packSettingsOf(plan);
    settings.managementSubnet = options.value("management-subnet", settings.managementSubnet);
    if (options.contains("ipoib-subnets")) {
        settings.ipoibSubnets = options["ipoib-subnets"].split(separators, Qt::SkipEmptyParts);
        if (const auto fabrics = int(ipoibFabrics(plan).size()); settings.ipoibSubnets.size() != fabrics)
            throw Error(Tr::tr("The plan needs %n IPoIB subnet(s), one for each InfiniBand or Omni-Path fabric.",
                               nullptr, fabrics));
    }
    if (options.contains("ethernet-subnets")) {
        settings.ethernetSubnets = options["ethernet-subnets"].split(separators, Qt::SkipEmptyParts);
        if (const auto fabrics = int(ethernetFabrics(plan).size()); settings.ethernetSubnets.size() != fabrics)
            throw Error(
                Tr::tr("The plan needs %n Ethernet subnet(s), one for each Ethernet data fabric.", nullptr, fabrics));
    }
    static const QRegularExpression betweenTasks(R"([,;\s]+(?=[A-Za-z]))");
    for (const QString &entry : options.value("minutes").split(betweenTasks, Qt::SkipEmptyParts)) {
        settings.minutes[parseKeyword<LaborTask>(entry.section('=', 0, 0))] =
            numberOption({{"minutes", entry.section('=', 1)}}, "minutes", 0, 0, mostMinutesForTask);
    }
    return settings;
}

QStringList writeInstallPack(const ExportJob &job)
{
    return PackWriter(job).write();
}

} // namespace rackweave
