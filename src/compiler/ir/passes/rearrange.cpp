#include "compiler/ir/passes/rearrange.h"

#include <algorithm>
#include <utility>

namespace shadekiln::ir {

void rearrange(Function& function, std::span<const uint32_t> order) {
    std::vector<uint32_t> newIndex(function.instructions.size());
    for (uint32_t i = 0; i < order.size(); ++i) newIndex[order[i]] = i;

    std::vector<Instruction> instructions;
    std::vector<Value> operands;
    instructions.reserve(order.size());
    operands.reserve(2 * order.size());
    for (const uint32_t index : order) {
        const Instruction& instruction = function.instructions[index];
        instructions.emplace_back(instruction).firstOperand = operands.size();
        for (Value operand : function.operandsOf(instruction)) {
            if (!operand.isConstant) operand.bits = newIndex[operand.bits];
            operands.push_back(operand);
        }
    }
    function.instructions = std::move(instructions);
    function.operands = std::move(operands);
}

void moveInstructions(Function& function, std::span<const uint32_t> destinations) {
    std::vector<uint32_t> moved;
    for (uint32_t i = 0; i < destinations.size(); ++i) {
        if (destinations[i] != i) moved.push_back(i);
    }
    std::ranges::sort(moved, {},
                      [&](uint32_t index) { return std::pair(destinations[index], index); });

    std::vector<uint32_t> order;
    order.reserve(destinations.size());
    auto next = moved.begin();
    for (uint32_t i = 0; i < destinations.size(); ++i) {
        for (; next != moved.end() && destinations[*next] == i; ++next) order.push_back(*next);
        if (destinations[i] == i) order.push_back(i);
    }
    order.insert(order.end(), next, moved.end());
    rearrange(function, order);
}

}  // namespace shadekiln::ir
