#pragma once

#include "compiler/ir/ir.h"

namespace shadekiln::ir {

/// Moves the arithmetic on the results of SampleCompare past the comparisons that follow, so that a
/// back end can run all the taps of a shadow filter at once, up to `most`.
void gatherComparisons(Function& function, size_t most);

}  // namespace shadekiln::ir
