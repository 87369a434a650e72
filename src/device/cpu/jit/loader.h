#pragma once

#include <memory>

#include "base/result.h"
#include "device/cpu/invocation.h"
#include "device/cpu/jit/compiler.h"

namespace shadekiln::cpu {

struct LoadedCode {
    StageFunction prologue = nullptr;
    StageFunction body = nullptr;
    std::shared_ptr<void> memory;  ///< Holds the code.
};

/// Links object code into this process. Any number of threads may use it at once.
class Loader {
public:
    Loader();
    ~Loader();
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;

    /// The result must not outlive the loader.
    Result<LoadedCode> load(const ObjectCode& code);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace shadekiln::cpu
