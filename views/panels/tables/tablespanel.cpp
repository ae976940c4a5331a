#include "views/panels/tables/tablespanel.h"

#include "views/document/document.h"
#include "views/document/latestjob.h"
#include "views/panels/refresher.h"
#include "views/panels/tables/plantables.h"
#include "views/panels/tables/sheettable.h"

namespace rackweave {
namespace {

struct TableContent {
    IndexedTable table;
    QString remark;
};

using TableMaker = TableContent (*)(const Plan &, LengthUnit, const Progress &);

TableContent cableContent(const Plan &plan, LengthUnit unit, const Progress &progress)
{
    Length total;
    for (const Cable &cable : plan.cables)
        total += cable.length;
    return {cableTable(plan, unit, progress),
            Tr::tr("%Ln cable(s), %1 in all", nullptr, plan.cables.size()).arg(formatLength(total, unit))};
}

TableContent deviceContent(const Plan &plan, LengthUnit, const Progress &progress)
{
    const int unplaced = int(plan.devicesIn({}).size());
    return {deviceTable(plan, progress), unplaced > 0 ? Tr::tr("%Ln not in a rack", nullptr, unplaced) : QString()};
}

TableContent rackContent(const Plan &plan, LengthUnit, const Progress &)
{
    return {rackTable(plan), {}};
}

TableContent billContent(const Plan &plan, LengthUnit, const Progress &)
{
    const Bill bill = makeBill(plan);
    return {billTable(bill), Tr::tr("Total: %1").arg(formatCost(bill.total(), bill.currency))};
}

SheetTable *addPlanTable(QTabWidget &tabs, Document &document, const QString &id, const QString &title, TableMaker make)
{
    auto *table = new SheetTable(title);
    table->setObjectName(id);
    tabs.addTab(table, title);
    auto *job = new LatestJob(table);
    auto *refresher = new Refresher(table, 50, [table, job, make, &document] {
        job->start([table, make, plan = document.plan(), unit = document.lengthUnit()](const Progress &progress) {
            return [table, content = make(plan, unit, progress)] {
                table->setTable(content.table);
                table->setRemark(content.remark);
            };
        });
    });
    QObject::connect(&document, &Document::planChanged, refresher, &Refresher::request);
    QObject::connect(&document, &Document::lengthUnitChanged, refresher, &Refresher::request);
    QObject::connect(job, &LatestJob::failed, table, &SheetTable::setRemark);
    // Another plan's ids mean other things.
    QObject::connect(&document, &Document::planReplaced, table, [table, job] {
        job->start([](const Progress &) { return LatestJob::Delivery(); });
        table->setTable(IndexedTable());
        table->setRemark({});
    });
    return table;
}

/// `rows` gives the plan's table that the keys name; they may be an edit behind it.
template <typename Row, typename Rows>
void shareSelection(SheetTable *table, Document &document, QSet<Id<Row>> Selection::*ids, Rows rows)
{
    QObject::connect(table, &SheetTable::keysSelected, &document, [&document, ids, rows](const QList<int> &keys) {
        Selection selection;
        for (const int key : keys) {
            if (std::invoke(rows, document.plan()).contains({key}))
                (selection.*ids).insert({key});
        }
        document.reveal(selection);
    });
    auto *refresher = new Refresher(table, 0, [table, &document, ids] {
        QSet<int> keys;
        for (const Id<Row> id : document.selection().*ids)
            keys.insert(id.value);
        table->selectKeys(keys);
    });
    QObject::connect(&document, &Document::selectionChanged, refresher, &Refresher::request);
}

} // namespace

TablesPanel::TablesPanel(Document &document, QWidget *parent) : QTabWidget(parent)
{
    setDocumentMode(true);
    setAccessibleName(Tr::tr("Tables"));
    shareSelection(addPlanTable(*this, document, "cableTable", Tr::tr("Cables"), cableContent), document,
                   &Selection::cables, &Plan::cables);
    shareSelection(addPlanTable(*this, document, "deviceTable", Tr::tr("Devices"), deviceContent), document,
                   &Selection::devices, &Plan::devices);
    shareSelection(addPlanTable(*this, document, "rackTable", Tr::tr("Racks"), rackContent), document,
                   &Selection::racks, &Plan::racks);
    addPlanTable(*this, document, "billTable", Tr::tr("Bill"), billContent);
}

} // namespace rackweave
