#pragma once

#ifdef SHADEKILN_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace shadekiln {

/// Tells ThreadSanitizer what oneTBB, whose library it cannot see into, guarantees: work follows
/// its fork and precedes its join. Races between pieces of the work stay visible. In any other
/// build it only runs the work.
class ForkJoin {
public:
    void fork() { release(forked_); }

    template <typename Work>
    void run(const Work& work) {
        acquire(forked_);
        work();
        release(ended_);
    }

    void join() { acquire(ended_); }

private:
#ifdef SHADEKILN_THREAD_SANITIZER
    static void release(char& point) { __tsan_release(&point); }
    static void acquire(char& point) { __tsan_acquire(&point); }
#else
    static void release(char& /*point*/) {}
    static void acquire(char& /*point*/) {}
#endif

    char forked_ = 0;
    char ended_ = 0;
};

}  // namespace shadekiln
