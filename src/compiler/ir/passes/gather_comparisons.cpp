#include "compiler/ir/passes/gather_comparisons.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "compiler/ir/op_info.h"
#include "compiler/ir/passes/rearrange.h"
#include "compiler/ir/passes/regions.h"

namespace shadekiln::ir {

void gatherComparisons(Function& function, size_t most) {
    if (!contains(function, Op::SampleCompare)) return;
    std::vector<uint32_t> destinations(function.instructions.size());
    std::iota(destinations.begin(), destinations.end(), 0);

    // The comparisons of the open group and the arithmetic on them, in order.
    std::vector<uint32_t> waiting;
    size_t comparisons = 0;
    const auto closeGroup = [&] {
        const auto isComparison = [&](uint32_t i) {
            return function.instructions[i].op == Op::SampleCompare;
        };
        while (!waiting.empty() && !isComparison(waiting.back())) waiting.pop_back();
        for (const uint32_t i : waiting) {
            if (!isComparison(i)) destinations[i] = waiting.back() + 1;
        }
        waiting.clear();
        comparisons = 0;
    };

    for (uint32_t i = 0; i < destinations.size(); ++i) {
        const Instruction& instruction = function.instructions[i];
        const OpKind kind = info(instruction.op).kind;
        const bool waits = std::ranges::any_of(function.operandsOf(instruction), [&](Value value) {
            return !value.isConstant && std::ranges::binary_search(waiting, value.bits);
        });
        if (waits && kind == OpKind::Pure)
            waiting.push_back(i);
        else if (waits || kind == OpKind::Control)
            closeGroup();
        if (instruction.op != Op::SampleCompare) continue;
        waiting.push_back(i);
        if (++comparisons == most) closeGroup();
    }
    closeGroup();
    moveInstructions(function, destinations);
}

}  // namespace shadekiln::ir
