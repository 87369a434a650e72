#pragma once

#include <functional>
#include <string_view>

#include "compiler/ir/ir.h"

namespace shadekiln::ir {

/// Called after each pass with its name. Tests validate the IR here, which finds the pass at fault.
using PassObserver = std::function<void(std::string_view pass)>;

/// Runs the optimisation passes. Results keep their exact bits, so two
/// programs that compute a position alike get the same depth. Inputs that are no longer read are
/// dropped.
void optimize(Function& function, const PassObserver& afterPass = {});

/// Only the first of those passes. They leave SSA form without dead code, with all its loops.
void toSsa(Function& function);

}  // namespace shadekiln::ir
