#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "compiler/ir/dependents.h"
#include "compiler/ir/ir.h"

namespace shadekiln::ir {

/// Finds the instructions that some others need: their operands, and for a Load every Store to its
/// local. Most needs lie earlier, so it goes from last to first, which reads memory in order.
class Needs {
public:
    explicit Needs(const Function& function)
        : function_(function),
          isNeeded_(function.instructions.size()),
          isLoaded_(function.locals.size()),
          stores_(function.locals.size()),
          cursor_(static_cast<uint32_t>(function.instructions.size())) {
        for (uint32_t i = 0; i < cursor_; ++i) {
            const Instruction& instruction = function.instructions[i];
            if (instruction.op == Op::Store) stores_.add(instruction.immediate, i);
        }
    }

    /// Starts from the instructions that `isRoot` holds for. `markMore` is called once with the
    /// index of each that is needed.
    template <typename IsRoot, typename MarkMore>
    void find(IsRoot isRoot, MarkMore markMore) {
        while (cursor_ > 0) {
            --cursor_;
            if (isNeeded_[cursor_] == 0 && !isRoot(function_.instructions[cursor_])) continue;
            isNeeded_[cursor_] = 1;
            for (uint32_t index = cursor_;;) {
                markInputsOf(function_.instructions[index]);
                markMore(index);
                if (passed_.empty()) break;
                index = passed_.back();
                passed_.pop_back();
            }
        }
    }

    void mark(uint32_t index) {
        if (std::exchange(isNeeded_[index], 1) == 0 && index > cursor_) passed_.push_back(index);
    }
    bool has(uint32_t index) const { return isNeeded_[index] != 0; }

private:
    void markInputsOf(const Instruction& instruction) {
        for (const Value operand : function_.operandsOf(instruction)) {
            if (!operand.isConstant) mark(operand.bits);
        }
        if (instruction.op == Op::Load && std::exchange(isLoaded_[instruction.immediate], 1) == 0)
            stores_.forEach(instruction.immediate, [&](uint32_t store) { mark(store); });
    }

    const Function& function_;
    std::vector<uint8_t> isNeeded_;
    std::vector<uint8_t> isLoaded_;  ///< These two are by local.
    Dependents stores_;
    uint32_t cursor_;
    std::vector<uint32_t> passed_;  ///< Marked after the cursor had gone by.
};

}  // namespace shadekiln::ir
