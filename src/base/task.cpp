#include "base/task.h"

#include <utility>

#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include "base/fork_join.h"

namespace shadekiln {
namespace {

/// Apart from parallel loops, so that a thread which waits for a short loop starts no long task.
tbb::task_arena& taskArena() {
    static tbb::task_arena arena;
    return arena;
}

}  // namespace

struct Task::Group {
    void run() {
        try {
            std::exchange(work, nullptr)();
        } catch (...) {
            failure = std::current_exception();
        }
    }

    void join() {
        taskArena().execute([&] { tasks.wait(); });
        order.join();
    }

    std::function<void()> work;
    tbb::task_group tasks;
    std::exception_ptr failure;
    ForkJoin order;
};

Task::Task(std::function<void()> work) : group_(std::make_unique<Group>()) {
    Group* group = group_.get();
    group->work = std::move(work);
    group->order.fork();
    taskArena().execute(
        [&] { group->tasks.run([group] { group->order.run([&] { group->run(); }); }); });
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
