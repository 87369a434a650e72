#pragma once

#include <functional>
#include <memory>

namespace shadekiln {

/// Work that an idle thread may do ahead of time. If none has by the time it is needed, as under a
/// ThreadLimit of 1, the thread that needs it does.
class Task {
public:
    explicit Task(std::function<void()> work);
    /// Drops the work if it has not begun, and otherwise waits for it.
    ~Task();
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;

    /// Does other tasks meanwhile. Passes on what the work throws.
    void wait();

private:
    struct Group;
    std::unique_ptr<Group> group_;
};

}  // namespace shadekiln
