#include "model/core/tasks.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace rackweave {

void runTasks(QList<Task> tasks, const Progress &progress)
{
    // Each holds a hall's plan or document in memory, and the longest sets the time anyway.
    constexpr int mostThreads = 4;
    constexpr int millisecondsBetweenReports = 50;
    std::ranges::stable_sort(tasks, std::greater(), &Task::effort);
    const std::vector<Progress> parts(tasks.size());
    const auto cancelAll = [&] { std::ranges::for_each(parts, &Progress::cancel); };
    std::exception_ptr failure;
    std::once_flag failed;
    if (progress.isCanceled())
        cancelAll();
    std::atomic<qsizetype> next = 0;
    std::atomic<qsizetype> finished = 0;
    const auto work = [&] {
        for (qsizetype index = next++; index < tasks.size(); index = next++, ++finished) {
            try {
                parts[index].report(0, 1);
                tasks.at(index).run(parts[index]);
                parts[index].update(1, 1);
            } catch (...) {
                std::call_once(failed, [&] { failure = std::current_exception(); });
                cancelAll();
            }
        }
    };
    // Not a QThreadPool, whose handing over of work the thread sanitizer cannot see.
    std::vector<std::unique_ptr<QThread>> threads;
    while (std::ssize(threads) < std::min(mostThreads, QThread::idealThreadCount()))
        threads.emplace_back(QThread::create(work))->start();
    const auto hasEnded = [](const auto &thread) { return thread->wait(millisecondsBetweenReports); };
    for (bool isDone = false; !isDone;) {
        isDone = std::ranges::all_of(threads, hasEnded) && finished == tasks.size();
        double done = 0;
        qint64 total = 0;
        for (qsizetype index = 0; index < tasks.size(); ++index) {
            done += parts[index].fraction() * double(tasks.at(index).effort);
            total += tasks.at(index).effort;
        }
        progress.update(qRound64(done), total);
        if (progress.isCanceled())
            cancelAll();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace rackweave
