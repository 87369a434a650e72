#pragma once

#include "device/vulkan/spirv/module.h"

namespace shadekiln::vulkan::spirv {

/// A storage buffer of words that belongs to one stage of one program.
class StageBuffer {
public:
    StageBuffer(Module& module, uint32_t binding) : module_(module), binding_(binding) {}

    /// Adds `length` words, of which those past `initial` are zero. Returns the first one's index.
    uint32_t append(const Words& initial, uint32_t length);
    Id pointerTo(Id index);
    /// Returns what the buffer must hold, which is nothing if the stage needs none.
    Words finish(bool isWritten);

private:
    void declare();

    Module& module_;
    uint32_t binding_;
    Id variable_ = 0;
    Words contents_;
};

}  // namespace shadekiln::vulkan::spirv
