#include "base/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include "base/fork_join.h"

namespace shadekiln {
namespace {

bool hasOnlyThisThread = false;

}  // namespace

void parallelFor(size_t count, const std::function<void(size_t)>& body) {
    if (hasOnlyThisThread) {
        for (size_t i = 0; i < count; ++i) body(i);
        return;
    }
    ForkJoin loop;
    loop.fork();
    tbb::parallel_for(size_t{0}, count, [&](size_t i) { loop.run([&] { body(i); }); });
    loop.join();
}

void stayOnThisThread() {
    hasOnlyThisThread = true;
}

ThreadLimit::ThreadLimit(int threads) {
    if (threads == 0) return;
    control_ = std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism,
                                                     threads);
}

}  // namespace shadekiln
