#include <algorithm>
#include <memory>
#include <thread>

#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/platform.h"
#include "base/thread_pool.h"

namespace shadekiln {

int coreCount() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

void lowerThreadPriority() {
    constexpr int kNiceness = 10;
    setpriority(PRIO_PROCESS, gettid(), kNiceness);
}

void preferHugePages(void* memory, size_t size) {
    constexpr size_t kHugePage = size_t{2} << 20;
    if (std::align(kHugePage, kHugePage, memory, size))
        madvise(memory, size / kHugePage * kHugePage, MADV_HUGEPAGE);
}

}  // namespace shadekiln
