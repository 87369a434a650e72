#pragma once

#include <cstdint>

#include <fmt/core.h>

#include "base/diagnostics.h"

namespace shadekiln::device {

/// The rounds that all loops together may make in one run of a stage.
constexpr uint32_t kMaxLoopRounds = 1U << 21;

/// The failure of a device on which the loop at `location` used them up.
inline Diagnostic endlessLoopError(Location location, uint32_t rounds = kMaxLoopRounds) {
    return makeDiagnostic(
        Severity::Error, location, "endless-loop",
        fmt::format("the shader was still looping after {} rounds{}", rounds,
                    rounds < kMaxLoopRounds ? ", the most that this driver runs" : ""));
}

}  // namespace shadekiln::device
