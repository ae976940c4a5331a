#pragma once

#include "model/core/error.h"

#include <atomic>
#include <memory>

namespace rackweave {

class Canceled : public Error {
public:
    Canceled() : Error(Tr::tr("Canceled.")) {}
};

/// A handle shared between slow work and whoever watches it, on any thread.
class Progress {
public:
    /// Records how far the work is, and throws Canceled once cancel() was called.
    void report(qint64 done, qint64 total) const
    {
        update(done, total);
        if (isCanceled())
            throw Canceled();
    }
    /// For work that returns its best result so far instead of throwing.
    void update(qint64 done, qint64 total) const { m_state->fraction = total > 0 ? double(done) / double(total) : 0; }
    void cancel() const { m_state->canceled = true; }
    bool isCanceled() const { return m_state->canceled; }
    double fraction() const { return m_state->fraction; }

private:
    struct State {
        std::atomic<double> fraction = 0;
        std::atomic<bool> canceled = false;
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace rackweave
