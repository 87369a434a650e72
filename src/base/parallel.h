#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace shadekiln {

/// Calls `body(i)` for each i below `count`, on all allowed threads and in no fixed order.
void parallelFor(size_t count, const std::function<void(size_t)>& body);

/// Makes every later parallelFor a plain loop. A forked child must call it: it has only one thread,
/// and the others may have held the scheduler's locks when it was made.
void stayOnThisThread();

/// While it lives, the process works on at most this many threads. 0 sets no limit.
class ThreadLimit {
public:
    explicit ThreadLimit(int threads);

private:
    std::shared_ptr<void> control_;
};

}  // namespace shadekiln
