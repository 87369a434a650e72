#include "base/task.h"

#include <deque>
#include <thread>

#include <gtest/gtest.h>

#include "base/parallel.h"

namespace shadekiln {
namespace {

TEST(Task, IsDoneOnceByTheTimeItIsAwaited) {
    for (const int threads : {1, 4}) {
        const ThreadLimit limit(threads);
        std::vector<int> runs(100);
        std::deque<Task> tasks;
        for (int& count : runs) tasks.emplace_back([&count] { ++count; });
        for (size_t i = 0; i < runs.size(); ++i) {
            tasks[i].wait();
            tasks[i].wait();
            EXPECT_EQ(runs[i], 1);
        }
    }
}

TEST(Task, CanBeAwaitedOnAnotherThread) {
    const ThreadLimit limit(1);
    bool isDone = false;
    Task task([&] { isDone = true; });
    std::thread([&] { task.wait(); }).join();
    EXPECT_TRUE(isDone);
}

TEST(Task, PassesOnAFailureOnlyToAWaiter) {
    const auto fail = [] { throw std::bad_alloc(); };
    EXPECT_THROW(Task(fail).wait(), std::bad_alloc);
    EXPECT_NO_THROW(Task{fail});
}

}  // namespace
}  // namespace shadekiln
