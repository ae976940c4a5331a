#pragma once

#include <QList>
#include <QRect>

namespace rackweave {

struct QrCode {
    /// Modules along one side, without the quiet zone; 0 for no code.
    int size = 0;
    /// The dark modules, in runs.
    QList<QRect> dark;
};

QrCode qrCodeOf(const QString &text);

} // namespace rackweave
