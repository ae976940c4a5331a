#pragma once

#include "model/plan/plan.h"

namespace rackweave::testing {

QString fixturePath(const QString &name);

/// A small plan that has a row in every table and a value of its own in every member. The plan fixtures
/// hold it, so change only members that their formats lack.
Plan samplePlan();

} // namespace rackweave::testing
