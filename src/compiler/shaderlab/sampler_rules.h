#pragma once

#include "compiler/shaderlab/stage_limits.h"

namespace shadekiln::shaderlab {

/// Whether the stage has too many samplers, or one that Unity cannot bind. Only those that affect
/// an output count, so it may optimise the stage's function in `code`. If that uses a SamplerState,
/// its dead code must have been dropped.
void checkSamplers(const LoweredStage& stage, ir::Program& code, Diagnostics& diagnostics);

}  // namespace shadekiln::shaderlab
