#include "device/cpu/workers.h"

#include <algorithm>
#include <atomic>
#include <optional>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include "base/fork_join.h"
#include "device/cpu/processor.h"

namespace shadekiln::cpu {

struct Workers::Arena {
    explicit Arena(int count) : threads(count) {
        // Unless it is told to, oneTBB starts no more threads than there are cores.
        if (count > tbb::info::default_concurrency())
            allowance.emplace(tbb::global_control::max_allowed_parallelism, count);
    }

    std::optional<tbb::global_control> allowance;
    tbb::task_arena threads;
};

Workers::Workers(int count)
    : count_(count > 0 ? count : tbb::info::default_concurrency()),
      arena_(std::make_unique<Arena>(count_)) {}

Workers::~Workers() = default;

void Workers::run(size_t jobCount, const std::function<void(size_t, int)>& body) {
    std::atomic<size_t> next = 0;
    // A stronger order would chain the jobs, and hide races between them from ThreadSanitizer.
    const auto takeJob = [&] { return next.fetch_add(1, std::memory_order_relaxed); };
    const auto work = [&](int worker) {
        const FloatMode mode;
        for (size_t job = takeJob(); job < jobCount; job = takeJob()) body(job, worker);
    };
    const int needed = static_cast<int>(std::min<size_t>(count_, jobCount));
    if (needed <= 1) return work(0);
    ForkJoin loop;
    loop.fork();
    const auto forked = [&](int worker) { loop.run([&] { work(worker); }); };
    arena_->threads.execute(
        [&] { tbb::parallel_for(0, needed, forked, tbb::simple_partitioner()); });
    loop.join();
}

void Workers::runOnRows(int width, int height, const std::function<void(Range)>& body) {
    constexpr int kPixelsPerJob = 1 << 15;
    const int band = std::max(kPixelsPerJob / width, 1);
    run((height + band - 1) / band, [&](size_t job, int /*worker*/) {
        const auto first = static_cast<uint32_t>(job * band);
        body({first, std::min<uint32_t>(first + band, height)});
    });
}

}  // namespace shadekiln::cpu
