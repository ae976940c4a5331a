#pragma once

#include <QtGlobal>

namespace rackweave {

constexpr int divideUp(qint64 amount, qint64 size)
{
    return int((amount + size - 1) / size);
}

constexpr int roundUp(int amount, int step)
{
    return divideUp(amount, step) * step;
}

} // namespace rackweave
