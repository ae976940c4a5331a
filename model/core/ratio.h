#pragma once

#include <QString>

namespace rackweave {

/// A ceiling on a leaf's host bandwidth over its uplink bandwidth.
struct Ratio {
    double down = 1;
    double up = 1;
    /// Digits typed after the decimal point; the comparison is made at that precision.
    int decimals = 0;

    double value() const { return down / up; }
    bool admits(qint64 downGbps, qint64 upGbps) const;
    /// Text that parseRatio() reads back.
    QString toString() const;
    bool operator==(const Ratio &) const = default;
};

/// Reads "2:1", "33:7", "4.7" or "non-blocking".
Ratio parseRatio(const QString &text);

/// A measured ratio for people to read: "4.71:1".
QString formatBlocking(double blocking);

} // namespace rackweave
