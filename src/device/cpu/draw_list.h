#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "device/cpu/draw_call.h"
#include "device/cpu/shader_version.h"
#include "device/cpu/workers.h"
#include "device/pass.h"

namespace shadekiln::cpu {

/// Turns the draws of a pass into DrawCalls. It keeps its memory from pass to pass.
class DrawList {
public:
    struct ShaderUse {
        ShaderVersion* shader = nullptr;
        bool shadesFragments = false;  ///< In any of its draws.
    };

    /// The calls point into the pass. Their vertices are not shaded yet, and their prologues have
    /// not run.
    std::span<DrawCall> prepare(const device::Pass& pass, Workers& workers);

    /// Each shader of the prepared pass once, in the order of their first draws.
    std::span<const ShaderUse> shaders() const { return shaders_; }

private:
    ShaderUse& useOf(ShaderVersion& shader);

    std::vector<ShaderVersion*> versions_;
    std::vector<DrawCall> calls_;
    std::vector<BoundTexture> textures_;
    std::vector<uint32_t> constants_;
    std::vector<ShaderUse> shaders_;
    std::unordered_map<const ShaderVersion*, size_t> indexOfShader_;
};

}  // namespace shadekiln::cpu
