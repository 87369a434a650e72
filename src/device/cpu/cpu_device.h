#pragma once

#include <memory>
#include <optional>

#include "device/cpu/instruction_set.h"
#include "device/device.h"
#include "host/host.h"

namespace shadekiln::cpu {

class CodeGenerator;

/// None of these changes a single bit of a picture.
struct Options {
    std::optional<InstructionSet> instructionSet;  ///< By default the best available.
    /// Otherwise a shader first gets code that is quick to compile, and better code once it is hot.
    bool optimizesAtOnce = false;
};

/// It draws with as many threads as the host has, and keeps machine code in its cache.
Result<std::unique_ptr<device::Device>> createDevice(const Host& host,
                                                     std::unique_ptr<CodeGenerator> generator,
                                                     const Options& options = {});

}  // namespace shadekiln::cpu
