#pragma once

#include <cstddef>

#include "compiler/ir/ir.h"

namespace shadekiln::ir {

/// The most that gatherComparisons brings together: the taps of a 7x7 shadow filter.
constexpr size_t kMaxGatheredComparisons = 16;

/// Moves the arithmetic on the results of SampleCompare past the comparisons that follow, so that a
/// back end can run all the taps of a shadow filter at once.
void gatherComparisons(Function& function);

}  // namespace shadekiln::ir
