#pragma once

#include "app/cli/command.h"

namespace rackweave {

/// Runs the command that the words name, or prints help. Returns the exit status.
int runCommandLine(QStringList words, const Progress &progress);

/// "-o, --output FILE".
QString optionSynopsis(const Option &option);

} // namespace rackweave
