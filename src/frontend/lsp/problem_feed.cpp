#include "frontend/lsp/problem_feed.h"

#include <chrono>

#include "base/platform.h"

namespace shadekiln::lsp {
namespace {

using Work = language::ProblemTracker::Work;

/// A thorough check takes all cores, so it waits for a pause in the typing.
constexpr std::chrono::milliseconds kPause{300};

/// A check that fails, as for lack of memory, must not end the server.
language::ProblemsByFile stepSafely(language::ProblemTracker& tracker,
                                    const language::Workspace& workspace) {
    try {
        return tracker.step(workspace);
    } catch (const std::exception& failure) {
        tracker = {};
        language::ProblemsByFile problems;
        for (const auto& [file, buffer] : workspace.buffers()) {
            problems[file] = {
                {.code = "system", .message = fmt::format("the check failed: {}", failure.what())}};
        }
        return problems;
    }
}

}  // namespace

ProblemFeed::~ProblemFeed() {
    {
        const std::scoped_lock lock(mutex_);
        isEnding_ = isInterrupted_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void ProblemFeed::noteChange(const language::Workspace& workspace, const Path& file,
                             std::optional<language::Position> edit) {
    const std::scoped_lock lock(mutex_);
    latest_ = workspace;
    changes_.emplace_back(file, edit);
    isInterrupted_ = true;
    wake_.notify_one();
}

std::vector<language::Problem> ProblemFeed::problemsIn(const language::Workspace& workspace,
                                                       const Path& file, language::Range range) {
    const std::scoped_lock lock(mutex_);
    const auto published = published_.find(file);
    const auto buffer = workspace.buffers().find(file);
    std::vector<language::Problem> problems;
    if (published == published_.end() || buffer == workspace.buffers().end() ||
        buffer->second.text != published->second.text)
        return problems;
    for (const language::Problem& problem : published->second.problems) {
        if (problem.range.start <= range.end && range.start <= problem.range.end)
            problems.push_back(problem);
    }
    return problems;
}

void ProblemFeed::run() {
    lowerThreadPriority();
    language::ProblemTracker tracker;
    const auto isInterrupted = [this] { return isInterrupted_.load(); };
    while (true) {
        std::unique_lock lock(mutex_);
        if (tracker.nextWork() == Work::None) wake_.wait(lock, isInterrupted);
        if (tracker.nextWork() == Work::Thorough) wake_.wait_for(lock, kPause, isInterrupted);
        if (isEnding_) return;
        language::Workspace workspace = *latest_;
        workspace.isCancelled = isInterrupted;
        for (const auto& [file, edit] : std::exchange(changes_, {}))
            tracker.noteChange(workspace, file, edit);
        isInterrupted_ = false;
        lock.unlock();
        publish(workspace, stepSafely(tracker, workspace));
    }
}

void ProblemFeed::publish(const language::Workspace& workspace,
                          const language::ProblemsByFile& changed) {
    for (const auto& [file, problems] : changed) {
        const auto buffer = workspace.buffers().find(file);
        const bool isOpen = buffer != workspace.buffers().end();
        {
            const std::scoped_lock lock(mutex_);
            published_[file] = {isOpen ? buffer->second.text : nullptr, problems};
        }
        publish_(file, problems, isOpen ? std::optional(buffer->second.version) : std::nullopt);
    }
}

}  // namespace shadekiln::lsp
