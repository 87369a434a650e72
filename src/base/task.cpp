#include "base/task.h"

#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

namespace shadekiln {
namespace {

/// Apart from parallel loops, so that a thread which waits for a short loop starts no long task.
tbb::task_arena& taskArena() {
    static tbb::task_arena arena;
    return arena;
}

}  // namespace

struct Task::Group {
    void join() {
        taskArena().execute([&] { tasks.wait(); });
    }

    tbb::task_group tasks;
    std::exception_ptr failure;
};

Task::Task(std::function<void()> work) : group_(std::make_unique<Group>()) {
    taskArena().execute([&] {
        group_->tasks.run([group = group_.get(), own = std::move(work)] {
            try {
                own();
            } catch (...) {
                group->failure = std::current_exception();
            }
        });
    });
}

Task::~Task() {
    group_->tasks.cancel();
    group_->join();
}

void Task::wait() {
    group_->join();
    if (group_->failure) std::rethrow_exception(group_->failure);
}

}  // namespace shadekiln
