#include "model/core/error.h"
#include "tests/storage/fuzztargets.h"

/// libFuzzer owns the command line, so the environment names the target.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const auto target = rackweave::testing::fuzzTargets().value(qEnvironmentVariable("RACKWEAVE_FUZZ"));
    if (!target)
        qFatal("Set RACKWEAVE_FUZZ to the name of a folder in tests/fuzz/seeds.");
    try {
        target(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    } catch (const rackweave::Error &) {
        // A refusal is a right answer.
    }
    return 0;
}
