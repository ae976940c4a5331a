#pragma once

class QWidget;

namespace rackweave {

class LatestJob;

/// A progress bar that shows while the job is busy.
QWidget *progressBarOf(const LatestJob *job);

} // namespace rackweave
