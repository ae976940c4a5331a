#pragma once

#include <QCoreApplication>

namespace rackweave {

/// The one translation context, so that free functions can be translated too.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(rackweave::Tr)
};

} // namespace rackweave
