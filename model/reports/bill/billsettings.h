#pragma once

#include "model/plan/plan.h"

namespace rackweave {

constexpr int mostOfOneLine = 10'000'000;

/// Something that the user adds to the order. Its price is in Plan::prices, like any other.
struct ExtraLine {
    QString part;
    QString description;
    int quantity = 1;
    Status status = Status::Planned;

    bool operator==(const ExtraLine &) const = default;
};

struct BillSettings {
    /// Off where the gear ships with its own.
    bool railKits = true;
    bool powerCords = true;
    /// Spares by part, in place of Plan::sparesPercent.
    QMap<QString, int> spares;
    QList<ExtraLine> extraLines;

    bool operator==(const BillSettings &) const = default;
};

BillSettings billSettingsOf(const Plan &plan);
void setBillSettings(Plan &plan, const BillSettings &settings);

/// Replaces the user's line for the same part, if there is one. A quantity of 0 removes it.
void setExtraLine(Plan &plan, const ExtraLine &line);

/// Takes a code of three letters. Prices keep their figures.
void setCurrency(Plan &plan, const QString &code);

} // namespace rackweave
