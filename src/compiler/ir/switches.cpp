#include "compiler/ir/switches.h"

#include <algorithm>
#include <array>

#include "compiler/ir/evaluate.h"
#include "compiler/ir/match.h"
#include "compiler/ir/op_info.h"
#include "compiler/ir/rates.h"

namespace shadekiln::ir {
namespace {

Setting joined(Setting a, Setting b) {
    return static_cast<Setting>(static_cast<uint8_t>(a) | static_cast<uint8_t>(b));
}

/// Whether `evaluate` gives the bits that a device gives.
bool isExactlyDefined(Op op) {
    using enum Op;
    return info(op).kind == OpKind::Pure && op != Sin && op != Cos && op != Exp2 && op != Log2;
}

/// Finds the switches of a function, and the instructions that it takes to evaluate them.
class SwitchFinder {
public:
    explicit SwitchFinder(const Function& function)
        : function_(function),
          rates_(function),
          isKnowable_(function.instructions.size()),
          isSwitch_(function.instructions.size()) {
        for (uint32_t i = 0; i < isSwitch_.size(); ++i) findAt(i);
        isNeeded_ = isSwitch_;
        for (auto i = static_cast<uint32_t>(isNeeded_.size()); i-- > 0;) {
            if (!isNeeded_[i]) continue;
            for (const Value operand : operandsOf(i)) {
                if (!operand.isConstant) isNeeded_[operand.bits] = true;
            }
        }
    }

    bool isSwitch(uint32_t index) const { return isSwitch_[index]; }
    bool isNeeded(uint32_t index) const { return isNeeded_[index]; }

    /// A Merge has those of a Select. They are valid until the next call.
    std::span<const Value> operandsOf(uint32_t index) {
        const Instruction& instruction = function_.instructions[index];
        const std::span<const Value> own = function_.operandsOf(instruction);
        if (instruction.op != Op::Merge) return own;
        ofMerge_ = {operandOf(function_, rates_.controllerOf(index)), own[0], own[1]};
        return ofMerge_;
    }

private:
    void findAt(uint32_t index) {
        const Op op = function_.instructions[index].op;
        const std::span<const Value> operands = operandsOf(index);
        const auto isKnowable = [&](Value value) {
            return value.isConstant || isKnowable_[value.bits];
        };
        if (op == Op::Uniform || op == Op::TextureSize) {
            isKnowable_[index] = operands[0].isConstant;
        } else if (op == Op::Merge || isExactlyDefined(op)) {
            isKnowable_[index] = std::ranges::all_of(operands, isKnowable);
        }
        if (op != Op::If && rates_.of(index) == Rate::Draw) return;
        for (const Value operand : operands) {
            if (operand.type == Type::Bool && !operand.isConstant && isKnowable(operand))
                isSwitch_[operand.bits] = true;
        }
    }

    const Function& function_;
    Rates rates_;
    std::vector<bool> isKnowable_;
    std::vector<bool> isSwitch_;
    std::vector<bool> isNeeded_;
    std::array<Value, 3> ofMerge_;
};

Switches::Source sourceOf(const Program& program, const Instruction& read, uint32_t operand) {
    if (read.op == Op::TextureSize) return {true, read.immediate, operand};
    const Uniform& uniform = program.uniforms[read.immediate];
    return {false, uniform.offset + std::min(operand, uniform.wordCount() - 1)};
}

Value appendFormula(Function& formulas, Op op, Type type, std::span<const Value> operands) {
    formulas.instructions.push_back({op, type, static_cast<uint16_t>(operands.size()),
                                     static_cast<uint32_t>(formulas.operands.size())});
    formulas.operands.insert(formulas.operands.end(), operands.begin(), operands.end());
    return resultOf(formulas, static_cast<uint32_t>(formulas.instructions.size() - 1));
}

}  // namespace

void widen(Settings& settings, const Settings& more) {
    std::ranges::transform(settings, more, settings.begin(), joined);
}

bool covers(const Settings& settings, const Settings& other) {
    return std::ranges::equal(settings, other,
                              [](Setting a, Setting b) { return joined(a, b) == a; });
}

Switches::Switches(const Program& program) {
    addStage(program, ShaderStage::Vertex);
    addStage(program, ShaderStage::Fragment);
}

void Switches::addStage(const Program& program, ShaderStage stage) {
    const Function& function = program.function(stage);
    SwitchFinder finder(function);
    std::vector<Value> copies(function.instructions.size());
    std::vector<Value> operands;
    for (uint32_t i = 0; i < copies.size(); ++i) {
        if (!finder.isNeeded(i)) continue;
        const Instruction& instruction = function.instructions[i];
        operands.clear();
        for (const Value operand : finder.operandsOf(i))
            operands.push_back(operand.isConstant ? operand : copies[operand.bits]);

        if (instruction.op == Op::Uniform || instruction.op == Op::TextureSize) {
            sources_.push_back(sourceOf(program, instruction, operands[0].bits));
            copies[i] = appendFormula(formulas_, Op::Input, instruction.type, {});
        } else {
            const Op op = instruction.op == Op::Merge ? Op::Select : instruction.op;
            copies[i] = appendFormula(formulas_, op, instruction.type, operands);
        }
        if (!finder.isSwitch(i)) continue;
        switches_.push_back({stage, i});
        appendFormula(formulas_, Op::Output, Type::Void, {&copies[i], 1});
    }
}

Settings Switches::evaluate(std::span<const uint32_t> words) const {
    Settings settings;
    settings.reserve(switches_.size());
    std::vector<uint32_t> results(formulas_.instructions.size());
    auto word = words.begin();
    for (size_t i = 0; i < results.size(); ++i) {
        const Instruction& formula = formulas_.instructions[i];
        std::array<Value, 3> operands;
        std::ranges::transform(formulas_.operandsOf(formula), operands.begin(), [&](Value value) {
            return value.isConstant ? value : Value{value.type, true, results[value.bits]};
        });
        if (formula.op == Op::Input) {
            results[i] = formula.type == Type::Bool ? static_cast<uint32_t>(*word != 0) : *word;
            ++word;
        } else if (formula.op == Op::Output) {
            settings.push_back(operands[0].bits != 0 ? Setting::On : Setting::Off);
        } else {
            const auto used = std::span(operands).first(formula.operandCount);
            results[i] = ir::evaluate(formula.op, used).bits;
        }
    }
    return settings;
}

}  // namespace shadekiln::ir
