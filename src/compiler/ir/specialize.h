#pragma once

#include "compiler/ir/ir.h"
#include "compiler/ir/switches.h"

namespace shadekiln::ir {

struct Specialized {
    Program program;
    /// It serves every draw that these cover. A switch that it never came to is Either.
    Settings needs;
    bool isComplete = true;  ///< No switch is left in it.
};

/// The program for draws with these settings, without the code that they switch off. It has the
/// same uniforms and bindings, and gives the same bits: every operation that stays has the operands
/// that it had, and none is folded but a choice or logic.
Specialized specialize(const Program& program, const Switches& switches, const Settings& settings);

}  // namespace shadekiln::ir
