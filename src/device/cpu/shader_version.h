#pragma once

#include <cstdint>
#include <deque>
#include <memory>

#include "device/cpu/pipeline.h"
#include "device/cpu/stage_compiler.h"

namespace shadekiln::cpu {

/// A program with its code. As soon as it is made, idle threads start to compile it, while the
/// caller goes on to other shaders and passes.
class ShaderVersion {
public:
    ShaderVersion(std::shared_ptr<const ir::Program> program, StageCompiler& compiler);

    const Pipeline& pipeline() const { return pipeline_; }
    /// How many vectors of vertices and pixels it has run on.
    uint64_t work() const { return pipeline_.vertex.work() + pipeline_.fragment.work(); }

    /// Gives the stages that a pass runs the best code there is. No pass may be running.
    Status provideCode(bool shadesFragments);

private:
    std::shared_ptr<const ir::Program> program_;
    Pipeline pipeline_;
    std::deque<TieredCode> code_;
};

}  // namespace shadekiln::cpu
