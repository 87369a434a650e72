#pragma once

#include <cstdint>
#include <span>

#include "compiler/ir/ir.h"

namespace shadekiln::ir {

/// Removes everything that no observable effect depends on: values, Carries, Stores, whole Ifs and
/// loops (even endless ones), locals and inputs.
void eliminateDeadCode(Function& function);

/// The same with these instructions in place of the effects, which leaves a slice of the function.
void keepSlice(Function& function, std::span<const uint32_t> roots);

}  // namespace shadekiln::ir
