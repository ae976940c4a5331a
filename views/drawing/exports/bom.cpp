#include "views/drawing/paperwork/billpages.h"

namespace rackweave {

Exporter bomExporter()
{
    const QList<Option> tender{{"tender", {}, Tr::tr("Leave out all prices, for bidders to fill in.")}};
    const auto write = [](const ExportJob &job) {
        Plan plan = job.plan;
        const QStringList remarks = applyBillTerms(plan, job.catalog, job.options);
        return remarks
            + writeBill(plan, billFilterFrom(plan, job.options), job.options.contains("tender"), job.path, job.format,
                        job.progress);
    };
    return {"bom",
            Tr::tr("Bill of materials"),
            {"xlsx", "csv", "pdf"},
            billFilterOptions() + billTermOptions() + tender,
            write,
            {"pdf"}};
}

} // namespace rackweave
