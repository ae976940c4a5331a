#include "model/storage/planfile.h"
#include "tests/benchmark/benchmark.h"
#include "views/drawing/exporter.h"

namespace rackweave::benchmark {
namespace {

using CommandForHall = std::function<QStringList(const Hall &)>;

/// Returns the usage on the whole hall.
Usage compareSizes(const Bench &bench, const QString &work, const CommandForHall &command)
{
    constexpr double mostGrowth = 13;
    const Usage tenth = runCommand(command(bench.hall.tenth()), bench.runs);
    const Usage whole = runCommand(command(bench.hall), bench.runs);
    const QString row = bench.hall.kind == Hall::Kind::Ndr ? work + ", for ten times the hosts"
                                                           : QString("Ten times the hosts: the worst command");
    bench.report(row, whole.seconds / tenth.seconds, mostGrowth, "×",
                 (bench.hall.kind == Hall::Kind::Ndr ? QString() : work + ", ") + rounded(whole.seconds) + " s");
    if (bench.hall.kind != Hall::Kind::Ndr) {
        bench.report(row + "'s memory", whole.megabytes / tenth.megabytes, mostGrowth, "×",
                     work + ", " + rounded(whole.megabytes, 0) + " MB");
    }
    return whole;
}

QString exported(const QString &kind, const Hall &hall, const QString &path)
{
    runCommand({"export", kind, hall.planFile(), "-o", path});
    return path;
}

QStringList designCommandFor(const Hall &hall)
{
    return {"design", hall.briefFile(), "-o", "out.rackweave"};
}

QStringList importCommandFor(const Hall &hall)
{
    return {"import", exported("cables", hall, "cables.csv"), "-o", "out.rackweave"};
}

void reportAgainstSqlite(const Bench &bench, const QString &work, const Usage &usage, double limit,
                         Hall::Rows rows = Hall::Rows::LinksAndCords)
{
    bench.report(work, usage.seconds / bench.hall.sqliteSeconds(rows), limit, "×", rounded(usage.seconds) + " s");
}

QList<std::pair<QString, CommandForHall>> everyCommand()
{
    QList<std::pair<QString, CommandForHall>> commands{{"design", designCommandFor}, {"import", importCommandFor}};
    commands.emplace_back("verify", [](const Hall &hall) {
        return QStringList{"verify", hall.planFile(), exported("ibsim", hall, "found.txt")};
    });
    commands.emplace_back("diff", [](const Hall &hall) {
        return QStringList{"diff", hall.planFile(), hall.planFile()};
    });
    for (const QString line : {"check", "report", "analyze", "stock", "mark --status ordered -o out.rackweave",
                               "rename --cables C{n} -o out.rackweave", "plug --replug -o out.rackweave",
                               "revision --freeze A -o out.rackweave"}) {
        const QStringList words = line.split(' ');
        commands.emplace_back(words.first(),
                              [words](const Hall &hall) { return words + QStringList{hall.planFile()}; });
    }
    for (const Exporter &exporter : allExporters()) {
        QStringList options{"-o", "out." + exporter.formats.value(0, "d")};
        if (exporter.kind == "change-order" || exporter.kind == "work-sheet")
            options += {"--since", "empty.rackweave"};
        commands.emplace_back("export " + exporter.kind, [options, kind = exporter.kind](const Hall &hall) {
            return QStringList{"export", kind, hall.planFile()} + options;
        });
    }
    return commands;
}

} // namespace

void measureDesign(const Bench &bench)
{
    const Usage design = runCommand(designCommandFor(bench.hall), bench.runs);
    reportAgainstSqlite(bench, "Brief to saved plan", design, 4);
    bench.report("Brief to saved plan, memory", design.megabytes, 500, " MB");
    reportAgainstSqlite(bench, "Open the plan and export the bill",
                        runCommand({"export", "bom", bench.hall.planFile(), "-o", "bom.csv"}, bench.runs), 3);
}

void measureImport(const Bench &bench)
{
    reportAgainstSqlite(bench, "Import the cable list", runCommand(importCommandFor(bench.hall), bench.runs), 8,
                        Hall::Rows::Links);
}

void measureCompare(const Bench &bench)
{
    if (bench.wants("replace")) {
        compareSizes(bench, "`replace` every switch", [](const Hall &hall) {
            return QString("replace --type nvidia-qm9700 --with nvidia-qm9790 -o out.rackweave").split(' ')
                << hall.planFile();
        });
    }
    if (bench.wants("compare")) {
        const Usage usage = compareSizes(bench, "`compare` every topology", [](const Hall &hall) {
            return QStringList{"compare", hall.briefFile()};
        });
        bench.report(QString("`compare` for %L1 hosts").arg(32 * bench.hall.racks), usage.seconds, 20, " s");
    }
}

void measureGrowth(const Bench &bench)
{
    savePlan({}, "empty.rackweave");
    QStringList failures;
    for (const auto &[work, command] : everyCommand()) {
        // The server hall has no Ethernet switch to configure.
        const bool hasNoWork = work == "export configs" && bench.hall.kind == Hall::Kind::Servers;
        try {
            if (bench.wants(work) && !hasNoWork)
                compareSizes(bench, '`' + work + '`', command);
        } catch (const Error &error) {
            failures.append(error.message());
        }
    }
    if (!failures.isEmpty())
        throw Error(failures.join('\n'));
}

} // namespace rackweave::benchmark
