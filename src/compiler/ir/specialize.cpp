#include "compiler/ir/specialize.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <utility>

#include "compiler/ir/match.h"
#include "compiler/ir/op_info.h"
#include "compiler/ir/passes/eliminate_dead_code.h"
#include "compiler/ir/passes/rearrange.h"
#include "compiler/ir/passes/regions.h"
#include "compiler/ir/rates.h"

namespace shadekiln::ir {
namespace {

/// Edits a function in place. A Builder would not do, since its identities, such as x * 0 = 0, are
/// not exact.
class Specializer {
public:
    /// `consult` gives the Bool constant for an instruction that is a switch with one setting.
    Specializer(Function& function, std::function<std::optional<Value>(uint32_t)> consult)
        : function_(function),
          consult_(std::move(consult)),
          regions_(function),
          rates_(function),
          replacements_(function.instructions.size()),
          isKept_(function.instructions.size()),
          isMasked_(function.instructions.size()) {}

    /// False if the bits might change, and then the function is spoilt.
    bool run() {
        visitRange(0, static_cast<uint32_t>(isKept_.size()));
        if (readsMaskedLanes_) return false;
        removeInstructions(function_, [&](uint32_t index) { return !isKept_[index]; });
        eliminateDeadCode(function_);
        return true;
    }

private:
    Instruction& at(uint32_t index) { return function_.instructions[index]; }
    std::span<Value> operandsOf(uint32_t index) {
        return std::span(function_.operands)
            .subspan(at(index).firstOperand, at(index).operandCount);
    }

    Value resolve(Value value) const {
        if (value.isConstant) return value;
        if (replacements_[value.bits].type != Type::Void) return replacements_[value.bits];
        return value.type == Type::Bool ? consult_(value.bits).value_or(value) : value;
    }

    void visitRange(uint32_t begin, uint32_t end) {
        for (uint32_t i = begin; i < end;) {
            const Op op = at(i).op;
            if (op != Op::If && op != Op::Loop) {
                visit(i++);
                continue;
            }
            const Region& region = *regions_.of(i);
            if (region.isLoop) {
                visitLoop(region);
            } else {
                visitIf(region);
            }
            i = region.after;
        }
    }

    void visitInside(const Region& region, uint32_t before, uint32_t end) {
        const bool diverges = rates_.of(region.isLoop ? region.end : region.begin) == Rate::Lane;
        const bool outer = std::exchange(isDivergent_, isDivergent_ || diverges);
        visitRange(before + 1, end);
        isDivergent_ = outer;
    }

    void visitIf(const Region& region) {
        const Value condition = resolve(operandsOf(region.begin)[0]);
        const bool isOpen = !condition.isConstant;
        if (isOpen || condition.bits != 0) visitInside(region, region.begin, region.middle);
        if (isOpen || condition.bits == 0) visitInside(region, region.middle, region.end);
        if (isOpen) {
            for (const uint32_t index : {region.begin, region.middle, region.end}) visit(index);
        }
        for (uint32_t merge = region.end + 1; merge < region.after; ++merge) {
            if (isOpen) {
                visit(merge);
            } else {
                replace(merge, operandsOf(merge)[condition.bits != 0 ? 0 : 1]);
            }
            isMasked_[merge] = isDivergent_ && rates_.of(merge) == Rate::Lane;
        }
    }

    void visitLoop(const Region& loop) {
        const bool diverges = isDivergent_ || rates_.of(loop.end) == Rate::Lane;
        for (uint32_t carry = loop.begin + 1; carry <= loop.middle; ++carry)
            isMasked_[carry] = diverges && rates_.of(carry) == Rate::Lane;
        visitInside(loop, loop.middle, loop.end);
        // The Carries come after the body, from which they take their next values.
        for (uint32_t i = loop.begin; i <= loop.middle; ++i) visit(i);
        for (uint32_t i = loop.end; i < loop.after; ++i) {
            visit(i);
            isMasked_[i] = isDivergent_ && rates_.of(i) == Rate::Lane;
        }
    }

    void visit(uint32_t index) {
        const Op op = at(index).op;
        const std::span<Value> operands = operandsOf(index);
        if (op == Op::Select) {
            if (const Value condition = resolve(operands[0]); condition.isConstant) {
                replace(index, operands[condition.bits != 0 ? 1 : 2]);
                return;
            }
        }
        for (Value& operand : operands) {
            noteUse(index, operand);
            operand = resolve(operand);
        }
        if (op == Op::Sample || info(op).kind == OpKind::Derivative)
            readsMaskedLanes_ |= isMasked_[index];
        if (const std::optional<Value> simpler = foldLogic(op, at(index).type, operands)) {
            replacements_[index] = *simpler;
        } else {
            isKept_[index] = op != Op::Discard || operands[0] != Value::boolean(false);
        }
    }

    static std::optional<Value> foldLogic(Op op, Type type, std::span<const Value> operands) {
        if (type != Type::Bool) return std::nullopt;
        if (op == Op::Not && operands[0].isConstant) return Value::boolean(operands[0].bits == 0);
        if (op != Op::And && op != Op::Or) return std::nullopt;
        for (const size_t i : {0, 1}) {
            if (!operands[i].isConstant) continue;
            return operands[i] == Value::boolean(op == Op::Or) ? operands[i] : operands[1 - i];
        }
        return std::nullopt;
    }

    void replace(uint32_t index, Value chosen) {
        noteUse(index, chosen);
        chosen = resolve(chosen);
        if (!chosen.isConstant || chosen.type != Type::Float) {
            replacements_[index] = chosen;
            return;
        }
        // A device may treat a constant operand in another way, so this one stays an instruction.
        at(index).op = Op::BitsToFloat;
        at(index).operandCount = 1;
        operandsOf(index)[0] = Value::integer(chosen.bits);
        isKept_[index] = true;
    }

    void noteUse(uint32_t user, Value operand) {
        if (isDivergent_ && !operand.isConstant && isMasked_[operand.bits]) isMasked_[user] = true;
    }

    Function& function_;
    std::function<std::optional<Value>(uint32_t)> consult_;
    Regions regions_;
    Rates rates_;
    std::vector<Value> replacements_;
    std::vector<bool> isKept_;
    /// What a value holds in a lane that took another branch depends on the control flow that led
    /// to it. Only a derivative can tell.
    std::vector<bool> isMasked_;
    bool isDivergent_ = false;
    bool readsMaskedLanes_ = false;
};

void specializeStage(Specialized& result, ShaderStage stage, const Switches& switches,
                     const Settings& settings) {
    Function function = result.program.function(stage);
    std::vector<std::optional<uint32_t>> switchAt(function.instructions.size());
    for (uint32_t i = 0; i < settings.size(); ++i) {
        if (switches.all()[i].stage == stage) switchAt[switches.all()[i].instruction] = i;
    }
    Settings needs = result.needs;
    bool isComplete = result.isComplete;
    const auto consult = [&](uint32_t instruction) -> std::optional<Value> {
        const std::optional<uint32_t> number = switchAt[instruction];
        if (!number) return std::nullopt;
        needs[*number] = settings[*number];
        isComplete &= settings[*number] != Setting::Either;
        if (settings[*number] == Setting::Either) return std::nullopt;
        return Value::boolean(settings[*number] == Setting::On);
    };
    if (!Specializer(function, consult).run()) return;
    result.program.function(stage) = std::move(function);
    result.needs = std::move(needs);
    result.isComplete = isComplete;
}

/// The other varyings keep their slots.
void dropUnreadVaryings(Function& vertex, const Function& fragment) {
    std::set<uint32_t> read;
    for (const Port& port : fragment.inputs) {
        if (port.kind == PortKind::Varying) read.insert(port.slot);
    }
    removeInstructions(vertex, [&](uint32_t index) {
        const Instruction& instruction = vertex.instructions[index];
        if (instruction.op != Op::Output) return false;
        const Port& port = vertex.outputs[instruction.immediate];
        return port.kind == PortKind::Varying && !read.contains(port.slot);
    });
    dropUnused(vertex.outputs, {&vertex}, [](Op op) { return op == Op::Output; });
    eliminateDeadCode(vertex);
}

}  // namespace

Specialized specialize(const Program& program, const Switches& switches, const Settings& settings) {
    Specialized result{program, Settings(settings.size(), Setting::Either)};
    specializeStage(result, ShaderStage::Vertex, switches, settings);
    specializeStage(result, ShaderStage::Fragment, switches, settings);
    if (program.lastVertexStage() == ShaderStage::Vertex)
        dropUnreadVaryings(result.program.vertex, result.program.fragment);
    return result;
}

}  // namespace shadekiln::ir
