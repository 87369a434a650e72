#include "compiler/ir/rates.h"

#include "compiler/ir/dependents.h"
#include "compiler/ir/op_info.h"
#include "compiler/ir/stored_locals.h"

namespace shadekiln::ir {

Rates::Rates(const Function& function)
    : rates_(function.instructions.size(), Rate::Draw),
      controllers_(function.instructions.size()),
      isStored_(findStoredLocals(function)) {
    findControllers(function);
    Dependents dependents(rates_.size());
    std::vector<uint32_t> risen;
    for (uint32_t i = 0; i < rates_.size(); ++i) {
        const Instruction& instruction = function.instructions[i];
        for (const Value operand : function.operandsOf(instruction)) {
            if (!operand.isConstant) dependents.add(operand.bits, i);
        }
        if (instruction.op == Op::Merge || instruction.op == Op::Exit)
            dependents.add(controllerOf(i), i);
        rates_[i] = leastRate(instruction);
        if (rates_[i] != Rate::Draw) risen.push_back(i);
    }

    // A carry depends on a later instruction, so one walk from first to last would not do.
    while (!risen.empty()) {
        const uint32_t source = risen.back();
        risen.pop_back();
        dependents.forEach(source, [&](uint32_t dependent) {
            if (rates_[dependent] >= rates_[source]) return;
            rates_[dependent] = rates_[source];
            risen.push_back(dependent);
        });
    }
}

void Rates::findControllers(const Function& function) {
    std::vector<uint32_t> open;
    uint32_t closed = 0;
    for (uint32_t i = 0; i < rates_.size(); ++i) {
        switch (function.instructions[i].op) {
            case Op::If:
            case Op::Loop: open.push_back(i); break;
            case Op::EndIf:
                closed = open.back();
                open.pop_back();
                break;
            case Op::EndLoop:
                closed = controllers_[open.back()] = i;
                open.pop_back();
                break;
            case Op::Merge:
            case Op::Exit: controllers_[i] = closed; break;
            default: break;
        }
    }
}

Rate Rates::leastRate(const Instruction& instruction) const {
    switch (instruction.op) {
        case Op::Input: return Rate::Lane;
        case Op::TextureSize: return Rate::Draw;
        case Op::Load: return isTable(instruction.immediate) ? Rate::Draw : Rate::Lane;
        case Op::Carry:
        case Op::Exit: return Rate::Batch;
        default: break;
    }
    const OpKind kind = info(instruction.op).kind;
    const bool followsOperands =
        kind == OpKind::Pure || kind == OpKind::Read || kind == OpKind::Control;
    return followsOperands ? Rate::Draw : Rate::Lane;
}

}  // namespace shadekiln::ir
