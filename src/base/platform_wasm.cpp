#include <emscripten/threading.h>

#include "base/platform.h"
#include "base/thread_pool.h"

namespace shadekiln {

int coreCount() {
    return emscripten_num_logical_cores();
}

/// WebAssembly leaves priorities and pages to its host.
void lowerThreadPriority() {}
void preferHugePages(void* /*memory*/, size_t /*size*/) {}

}  // namespace shadekiln
