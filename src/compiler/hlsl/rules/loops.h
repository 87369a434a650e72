#pragma once

#include <span>

#include "compiler/hlsl/reporter.h"
#include "compiler/ir/ir.h"

/// FXC unrolls a loop that asks for it, and one that takes derivatives while the pixels of a quad
/// may be in different rounds. It fails if it cannot tell how many rounds there are at most.
namespace shadekiln::hlsl::rules {

/// For a function as it was lowered. The `counted` loops say how far to unroll.
void checkLoops(const ir::Function& function, std::span<const Location> counted,
                Reporter& reporter);

}  // namespace shadekiln::hlsl::rules
