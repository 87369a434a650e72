#include "compiler/ir/origins.h"

#include "compiler/ir/dependents.h"
#include "compiler/ir/op_info.h"

namespace shadekiln::ir {

bool isRunTimeSource(Op op) {
    return info(op).kind == OpKind::Read || info(op).kind == OpKind::Texture;
}

std::vector<bool> findRunTimeValues(const Function& function) {
    // The nodes are the instructions, and then the locals.
    const auto count = static_cast<uint32_t>(function.instructions.size());
    std::vector<bool> isRunTime(count + function.locals.size());
    Dependents dependents(isRunTime.size());
    std::vector<uint32_t> pending;
    for (uint32_t i = 0; i < count; ++i) {
        const Instruction& instruction = function.instructions[i];
        for (const Value operand : function.operandsOf(instruction)) {
            if (!operand.isConstant) dependents.add(operand.bits, i);
        }
        if (instruction.op == Op::Store) dependents.add(i, count + instruction.immediate);
        if (instruction.op == Op::Load) dependents.add(count + instruction.immediate, i);
        if (isRunTimeSource(instruction.op)) pending.push_back(i);
    }
    while (!pending.empty()) {
        const uint32_t node = pending.back();
        pending.pop_back();
        if (isRunTime[node]) continue;
        isRunTime[node] = true;
        dependents.forEach(node, [&](uint32_t dependent) { pending.push_back(dependent); });
    }
    isRunTime.resize(count);
    return isRunTime;
}

}  // namespace shadekiln::ir
