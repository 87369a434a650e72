#pragma once

#include "base/diagnostics.h"
#include "compiler/hlsl/compiler.h"
#include "compiler/shaderlab/program.h"

namespace shadekiln::shaderlab {

/// A stage as it was lowered, with what Unity asks of it after FXC has compiled it.
struct LoweredStage {
    const Program& program;
    const hlsl::EntryPoint& entry;
    const hlsl::StageSummary& summary;
    int shaderModel;  ///< Times ten.
};

/// Compares it with what its shader model and platform allow. It may optimise the stage's function
/// in `code`, and drops the dead code of a user's fragment stage.
void checkLimits(const LoweredStage& stage, ir::Program& code, Diagnostics& diagnostics);

}  // namespace shadekiln::shaderlab
