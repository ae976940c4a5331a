#pragma once

#include "model/plan/plan.h"

namespace rackweave::testing {

/// A brief for hosts n001 and up on the fabric "ib". The other arguments are further keys in YAML's flow style.
QString simpleBrief(int hosts, const QString &fabric, const QString &hostKeys = {}, const QString &roomKeys = {});

/// What is wrong with a plan that should be ready to order; empty if nothing is.
QString faultsOf(const Plan &plan);

QList<Device> devicesWithRole(const Plan &plan, Role role);
/// "4 leaves, 2 spines, 0 cores, 32 uplinks".
QString tiersOf(const Plan &plan);
/// For each link: its cable's id and part, and both ends.
QSet<QString> cablingOf(const Plan &plan);
Device deviceNamed(const Plan &plan, const QString &name);

} // namespace rackweave::testing
