#include "model/reports/schedules.h"
#include "model/storage/planfile.h"
#include "tests/benchmark/benchmark.h"
#include "views/drawing/exporter.h"

#include <QDir>

#include <sqlite3.h>

namespace rackweave::benchmark {
namespace {

constexpr int yardstickColumns = 15;
using StoredRows = QList<QList<QByteArray>>;

void storeInOneTable(const StoredRows &rows)
{
    QFile::remove("yardstick.db");
    sqlite3 *database = nullptr;
    sqlite3_stmt *insert = nullptr;
    sqlite3_open("yardstick.db", &database);
    sqlite3_exec(database, "begin; create table links (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)", nullptr, nullptr,
                 nullptr);
    sqlite3_prepare_v2(database, "insert into links values (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)", -1, &insert, nullptr);
    for (const QList<QByteArray> &row : rows) {
        for (int column = 0; column < yardstickColumns; ++column)
            sqlite3_bind_text(insert, column + 1, row[column].constData(), int(row[column].size()), SQLITE_TRANSIENT);
        sqlite3_step(insert);
        sqlite3_reset(insert);
    }
    sqlite3_finalize(insert);
    const bool stored = sqlite3_exec(database, "commit", nullptr, nullptr, nullptr) == SQLITE_OK
        && sqlite3_total_changes(database) == rows.size();
    sqlite3_close(database);
    if (!stored)
        throw Error("The yardstick could not store its table.");
}

using CommandForSize = std::function<QStringList(int hosts)>;

void compareSizes(const Bench &bench, const QString &work, const CommandForSize &command)
{
    if (!bench.wants(work))
        return;
    try {
        const Usage tenth = runCommand(command(bench.tenth()), bench.runs);
        // A run of many seconds varies little.
        const Usage whole = runCommand(command(bench.hosts), tenth.seconds > 0.5 ? 1 : bench.runs);
        const double time = whole.seconds / tenth.seconds;
        const double memory = whole.megabytes / tenth.megabytes;
        report("Ten times the hosts: " + work,
               QString("%1× the time, %2× the memory (%3 s, %4 MB)")
                   .arg(rounded(time), rounded(memory), rounded(whole.seconds, 2), rounded(whole.megabytes, 0)),
               "13×", time <= 13 && memory <= 13);
    } catch (const Error &error) {
        report("Ten times the hosts: " + work, error.message(), "13×", false);
    }
}

QString exported(const QString &kind, int hosts, const QString &path)
{
    runCommand({"export", kind, Bench::hallFile(hosts), "-o", path});
    return path;
}

} // namespace

void measureDesign(const Bench &bench)
{
    const QString hall = Bench::hallFile(bench.hosts);
    StoredRows rows;
    for (const QList<Cell> &cells : cableSchedule(loadPlan(hall)).rows) {
        rows.emplace_back();
        for (const Cell &cell : cells)
            rows.last().append(cellText(cell).toUtf8());
    }
    const double yardstick = bench.leastSeconds([&] { storeInOneTable(rows); });
    report(QString("Yardstick: SQLite stores %1 links").arg(rows.size()), rounded(yardstick, 3) + " s");

    const Usage design = runCommand({"design", Bench::briefFile(bench.hosts), "-o", hall}, bench.runs);
    reportAtMost("Brief to saved plan", design.seconds / yardstick, 6, "×", rounded(design.seconds, 2) + " s");
    reportAtMost("Brief to saved plan, memory", design.megabytes, 400, " MB");
    const Usage bill = runCommand({"export", "bom", hall, "-o", "bom.csv"}, bench.runs);
    reportAtMost("Open the plan and export the bill", bill.seconds / yardstick, 3, "×",
                 rounded(bill.seconds, 2) + " s");
}

void measureCompare(const Bench &bench)
{
    runCommand({"example", "beowulf-50", "-o", "fifty.yaml"});
    if (bench.wants("beowulf-50"))
        reportAtMost("Compare designs for 50 nodes", runCommand({"compare", "fifty.yaml"}, bench.runs).seconds, 1,
                     " s");
    for (const QString type : {"cisco-sfs7000", "nvidia-qm8700", "nvidia-qm9700"}) {
        if (!bench.wants(type))
            continue;
        const Usage usage = runCommand({"compare", Bench::briefFile(2000), "--switches", type}, bench.runs);
        reportAtMost("Compare designs for 2,000 hosts on " + type, usage.seconds, 10, " s");
    }
}

void measureGrowth(const Bench &bench)
{
    const auto hall = Bench::hallFile;
    compareSizes(bench, "design", [](int hosts) {
        return QStringList{"design", Bench::briefFile(hosts), "-o", "out.rackweave"};
    });
    compareSizes(bench, "check", [&](int hosts) { return QStringList{"check", hall(hosts)}; });
    compareSizes(bench, "report", [&](int hosts) { return QStringList{"report", hall(hosts)}; });
    compareSizes(bench, "verify", [&](int hosts) {
        return QStringList{"verify", hall(hosts), exported("ibsim", hosts, "found.txt")};
    });
    compareSizes(bench, "import", [](int hosts) {
        return QStringList{"import", exported("cables", hosts, "cables.csv"), "-o", "out.rackweave"};
    });

    savePlan({}, "empty.rackweave");
    for (const Exporter &exporter : allExporters()) {
        const QString path = "out." + exporter.formats.value(0, "d");
        QStringList options{"-o", path};
        if (exporter.kind == "change-order" || exporter.kind == "work-sheet")
            options += {"--since", "empty.rackweave"};
        compareSizes(bench, QString("export %1 %2").arg(exporter.kind, exporter.formats.value(0)).trimmed(),
                     [&](int hosts) {
                         return QStringList{"export", exporter.kind, hall(hosts)} + options;
                     });
        QDir("out.d").removeRecursively();
    }
}

} // namespace rackweave::benchmark
