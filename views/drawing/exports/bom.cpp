#include "model/exchange/sheetwriter.h"
#include "model/plan/lookup.h"
#include "model/reports/bill.h"
#include "views/drawing/exporter.h"

namespace rackweave {

Exporter bomExporter()
{
    return {"bom",
            Tr::tr("Bill of materials"),
            {"csv", "xlsx"},
            {{"status", "STATUS", Tr::tr("Only what has this status.")}},
            [](const ExportJob &job) {
                BillFilter filter;
                if (job.options.contains("status"))
                    filter.statuses = {parseKeyword<Status>(job.options["status"])};
                writeSheet(billSheet(makeBill(job.plan, filter)), job.path);
                return QStringList();
            },
            {}};
}

} // namespace rackweave
