#pragma once

#include <vector>

#include "compiler/ir/ir.h"

namespace shadekiln::ir {

/// Whether it reads an input, a uniform or a texture.
bool isRunTimeSource(Op op);

/// By instruction: whether one of those flows into its value. The others would
/// be constants if all loops were unrolled, or a choice among constants by a branch.
std::vector<bool> findRunTimeValues(const Function& function);

}  // namespace shadekiln::ir
