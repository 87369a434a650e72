#pragma once

#include <vector>

#include "base/diagnostics.h"
#include "compiler/hlsl/stage_summary.h"
#include "compiler/ir/ir.h"
#include "compiler/shaderlab/platform.h"

/// Whether a fragment stage fits the stage before it, which Unity finds out only when it draws.
namespace shadekiln::shaderlab {

using Varyings = std::vector<hlsl::SignatureElement>;

/// Those of the stage's inputs that are interpolated, and can affect an output. `checkLimits` must
/// have dropped the dead code of `fragment`.
Varyings varyingsReadBy(const ir::Function& fragment, const hlsl::StageSummary& summary);

void checkLinkage(const Varyings& written, const Varyings& read, Platform platform,
                  Diagnostics& diagnostics);

}  // namespace shadekiln::shaderlab
