#include "base/input_guard.h"

#include <algorithm>
#include <mutex>
#include <vector>

namespace shadekiln {
namespace {

struct GuardedInputs {
    std::mutex mutex;
    std::optional<std::vector<Path>> paths;
};

GuardedInputs& guardedInputs() {
    static GuardedInputs inputs;
    return inputs;
}

}  // namespace

InputGuard::InputGuard() {
    const std::scoped_lock lock(guardedInputs().mutex);
    guardedInputs().paths.emplace();
}

InputGuard::~InputGuard() {
    const std::scoped_lock lock(guardedInputs().mutex);
    guardedInputs().paths.reset();
}

void InputGuard::noteRead(const Path& path) {
    const std::scoped_lock lock(guardedInputs().mutex);
    // A project has tens of thousands of these, and nothing writes one.
    if (guardedInputs().paths && path.extension() != ".meta")
        guardedInputs().paths->push_back(path);
}

std::vector<Path> InputGuard::inputs() {
    const std::scoped_lock lock(guardedInputs().mutex);
    return guardedInputs().paths.value_or(std::vector<Path>());
}

bool InputGuard::protects(const Path& path) {
    const std::scoped_lock lock(guardedInputs().mutex);
    std::error_code missing;
    return guardedInputs().paths && std::filesystem::exists(path, missing) &&
           std::ranges::any_of(*guardedInputs().paths, [&](const Path& input) {
               return std::filesystem::equivalent(input, path, missing);
           });
}

}  // namespace shadekiln
