#pragma once

#include "tests/support/testing.h"

#include <QProcess>

#include <csignal>
#include <sys/resource.h>

namespace rackweave::testing {

enum class Shortage {
    /// A write past the limit fails, as on a full disk.
    DiskFull,
    /// The program is killed in the middle of the write that passes the limit.
    KilledWhileWriting,
    Memory
};

/// Runs the command line with at most so many bytes in each file, or of memory. A kill gives status -1.
inline ProcessResult runCliShortOf(Shortage shortage, rlim_t bytes, const QStringList &arguments)
{
    QProcess process;
    process.setChildProcessModifier([=] {
        const rlimit limit{bytes, bytes};
        const rlimit none{0, 0};
        setrlimit(RLIMIT_CORE, &none);
        setrlimit(shortage == Shortage::Memory ? RLIMIT_AS : RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, shortage == Shortage::DiskFull ? SIG_IGN : SIG_DFL);
    });
    process.start(RACKWEAVE_CLI_PATH, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace rackweave::testing
