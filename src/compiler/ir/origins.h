#pragma once

#include <vector>

#include "compiler/ir/ir.h"

namespace shadekiln::ir {

bool isRunTimeSource(Op op);

/// By instruction: whether an input, a uniform or a texture flows into its value. The others would
/// be constants if all loops were unrolled, or a choice among constants by a branch.
std::vector<bool> findRunTimeValues(const Function& function);

}  // namespace shadekiln::ir
