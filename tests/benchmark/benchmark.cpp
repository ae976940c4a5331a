#include "tests/benchmark/benchmark.h"

#include "model/core/files.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QTextStream>

#include <limits>

namespace rackweave::benchmark {

QString Bench::briefFile(int hosts)
{
    QString path = QString("hall%1.yaml").arg(hosts);
    writeFile(path,
              QString("name: Hall\n"
                      "hosts: [{names: 'n[00001-%1]', per_rack: 32}]\n"
                      "fabrics: [{name: ib, switch: {ports: 64, speed: 400}}]\n")
                  .arg(hosts, 5, 10, QChar('0'))
                  .toUtf8());
    return path;
}

QString Bench::hallFile(int hosts)
{
    QString path = QString("hall%1.rackweave").arg(hosts);
    if (!QFile::exists(path))
        runCommand({"design", briefFile(hosts), "-o", path});
    return path;
}

double Bench::leastSeconds(const std::function<void()> &work) const
{
    double least = secondsFor(work);
    for (int run = 1; run < runs; ++run)
        least = std::min(least, secondsFor(work));
    return least;
}

Usage runCommand(const QStringList &words, int runs)
{
    Usage usage{.seconds = std::numeric_limits<double>::max()};
    for (int run = 0; run < runs; ++run) {
        // Through GNU time, since a direct child's peak memory would count this program's.
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        const double seconds = secondsFor([&] {
            process.start("time", QStringList{"-q", "-f", "%M", "-o", "peak.txt", RACKWEAVE_CLI_PATH} + words);
            if (!process.waitForFinished(-1))
                throw Error("time: " + process.errorString());
        });
        if (process.exitCode() > 1) {
            throw Error(QString("%1 ended with status %2: %3")
                            .arg(words.join(' '), QString::number(process.exitCode()),
                                 QString(process.readAllStandardError()).simplified()));
        }
        usage = {std::min(usage.seconds, seconds),
                 std::max(usage.megabytes, readTextFile("peak.txt").toDouble() / 1024)};
    }
    return usage;
}

double secondsFor(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e9;
}

void report(const QString &work, const QString &figure, const QString &goal, bool met)
{
    const QString verdict = met ? "yes" : "**no**";
    QTextStream(stdout) << "| " << QStringList{work, figure, goal, goal.isEmpty() ? QString() : verdict}.join(" | ")
                        << " |\n";
}

void reportAtMost(const QString &work, double figure, double limit, const QString &unit, const QString &detail)
{
    report(work, rounded(figure, limit < 2 ? 3 : 1) + unit + (detail.isEmpty() ? QString() : " (" + detail + ')'),
           QString::number(limit) + unit, figure <= limit);
}

QString rounded(double value, int decimals)
{
    return QString::number(value, 'f', decimals);
}

} // namespace rackweave::benchmark
