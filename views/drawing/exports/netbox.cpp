#include "model/core/files.h"
#include "model/exchange/export/fieldfiles.h"
#include "views/drawing/exporter.h"

namespace rackweave {

Exporter netboxExporter()
{
    const auto write = [](const ExportJob &job) {
        const QString site = job.options.value("site", job.plan.name).trimmed();
        const QMap<QString, QByteArray> files = netBoxFiles(job.plan, site.isEmpty() ? "Cluster" : site);
        writeFolder(job.path, [&](const QString &staging) {
            for (auto file = files.cbegin(); file != files.cend(); ++file)
                writeFile(staging + '/' + file.key(), file.value());
        });
        return QStringList();
    };
    return {"netbox",
            Tr::tr("NetBox import files"),
            {},
            {{"site", "NAME", Tr::tr("The site in NetBox; by default the plan's name.")}},
            write};
}

} // namespace rackweave
