#include "device/cpu/shader_version.h"

namespace shadekiln::cpu {

ShaderVersion::ShaderVersion(std::shared_ptr<const ir::Program> program, StageCompiler& compiler)
    : program_(std::move(program)), pipeline_(*program_) {
    const auto start = [&](CompiledStage& stage) {
        if (stage.needsCode()) code_.emplace_back(compiler, *program_, stage);
    };
    // The fragment stage usually takes longest to compile, so it starts first.
    start(pipeline_.fragment);
    start(pipeline_.vertex);
    for (std::optional<CompiledStage>* stage :
         {&pipeline_.hull, &pipeline_.domain, &pipeline_.geometry}) {
        if (*stage) start(**stage);
    }
}

Status ShaderVersion::provideCode(bool shadesFragments) {
    for (TieredCode& code : code_) {
        if (!shadesFragments && &code.stage() == &pipeline_.fragment) continue;
        if (Status provided = code.provide(); !provided) return provided;
    }
    return {};
}

}  // namespace shadekiln::cpu
