#include "compiler/ir/passes/rearrange.h"

#include <algorithm>
#include <utility>

#include "base/check.h"

namespace shadekiln::ir {
namespace {

std::vector<uint32_t> newIndices(const Function& function, std::span<const uint32_t> order) {
    std::vector<uint32_t> newIndex(function.instructions.size());
    for (uint32_t i = 0; i < order.size(); ++i) newIndex[order[i]] = i;
    return newIndex;
}

}  // namespace

void keepInstructions(Function& function, std::span<const uint32_t> kept) {
    const std::vector<uint32_t> newIndex = newIndices(function, kept);
    uint32_t operandCount = 0;
    for (size_t i = 0; i < kept.size(); ++i) {
        Instruction& instruction = function.instructions[i] = function.instructions[kept[i]];
        const std::span<const Value> operands = function.operandsOf(instruction);
        SHADEKILN_CHECK(instruction.firstOperand >= operandCount);
        instruction.firstOperand = operandCount;
        for (const Value& operand : operands) {
            Value& moved = function.operands[operandCount++] = operand;
            if (!moved.isConstant) moved.bits = newIndex[moved.bits];
        }
    }
    function.instructions.resize(kept.size());
    function.operands.resize(operandCount);
}

void rearrange(Function& function, std::span<const uint32_t> order) {
    const std::vector<uint32_t> newIndex = newIndices(function, order);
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
