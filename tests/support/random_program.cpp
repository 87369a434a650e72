#include "tests/support/random_program.h"

#include <array>
#include <random>

#include "compiler/ir/builder.h"

namespace shadekiln::test {
namespace {

using ir::Op;
using ir::Type;
using ir::Value;

constexpr int kExpressionDepth = 3;

ir::Port texCoordVarying(uint8_t component) {
    return {.kind = ir::PortKind::Varying, .component = component, .semantic = "TEXCOORD0"};
}

void buildPassThroughVertex(ir::Function& function) {
    ir::Builder builder(function);
    const auto attribute = [&](ir::Attribute which, uint8_t component) {
        return builder.input({.kind = ir::PortKind::Attribute,
                              .component = component,
                              .slot = static_cast<uint32_t>(which)});
    };
    for (uint8_t i = 0; i < 4; ++i) {
        builder.output({.kind = ir::PortKind::Position, .component = i},
                       attribute(ir::Attribute::Position, i));
        if (i < 2) builder.output(texCoordVarying(i), attribute(ir::Attribute::TexCoord0, i));
    }
}

// Random draws within one expression are ordered by braces, since a call's arguments have no order.
class FragmentGenerator {
public:
    FragmentGenerator(ir::Function& function, uint32_t seed, const RandomProgramOptions& options)
        : builder_(function), random_(seed), options_(options), budget_(options.statements) {}

    void run() {
        for (const uint32_t length : {1, 1, 1, 1, 3}) declare(Type::Float, length);
        for (const uint32_t length : {1, 1, 4}) declare(Type::Int, length);
        declare(Type::Bool, 1);
        while (budget_ > 0) statement(0, nullptr);
        for (uint8_t i = 0; i < 4; ++i) {
            const Value mixed = emit(Op::FAdd, {builder_.load(i), read(Type::Float, 1)});
            const Value scaled = emit(Op::Fma, {mixed, Value::real(0.25), Value::real(0.5)});
            builder_.output({.kind = ir::PortKind::Color, .component = i},
                            emit(Op::Saturate, {scaled}));
        }
    }

private:
    /// The locals that stand for `break` and `continue`.
    struct LoopFlags {
        uint32_t broke;
        uint32_t skipped;
    };

    uint32_t below(size_t count) { return random_() % count; }
    bool oneIn(uint32_t count) { return below(count) == 0; }
    template <typename T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[below(choices.size())];
    }
    Value emit(Op op, std::initializer_list<Value> operands) { return builder_.emit(op, operands); }
    void set(uint32_t local, Value value) { builder_.store(local, Value::integer(0), value); }
    uint32_t addVariable(Value initial) {
        const uint32_t local = builder_.addLocal({initial.type, 1, {}});
        set(local, initial);
        return local;
    }

    void declare(Type type, uint32_t length) {
        ir::Local local{type, length, {}};
        if (oneIn(2)) local.initialBits = {constant(type).bits};
        const uint32_t index = builder_.addLocal(local);
        const bool isTable = oneIn(3);
        for (uint32_t i = below(2); i < length; ++i) {
            builder_.store(index, Value::integer(i), isTable ? constant(type) : input(type));
        }
        variables_.push_back(index);
    }

    Value constant(Type type) {
        if (type == Type::Bool) return Value::boolean(oneIn(2));
        if (type == Type::Int) return Value::integer(pick({0, 1, 2, 3, 4, 7, -1}));
        return Value::real(pick({0.0F, 1.0F, -1.0F, 0.5F, 0.3F, -0.7F}));
    }

    Value input(Type type) {
        const auto axis = static_cast<uint8_t>(below(2));
        if (type == Type::Float) return builder_.input(texCoordVarying(axis));
        const Value centre = builder_.input({.kind = ir::PortKind::Position, .component = axis});
        const Value pixel = emit(Op::FloatToInt, {centre});
        if (type == Type::Int) return pixel;
        return emit(Op::IEqual,
                    {emit(Op::And, {pixel, Value::integer(1U << below(3))}), Value::integer(0)});
    }

    Value index(int depth) {
        if (!counters_.empty() && oneIn(2)) return builder_.load(counters_.back());
        if (depth == 0 || oneIn(2)) return Value::integer(below(4));
        return emit(Op::URem, {expression(Type::Int, depth - 1), Value::integer(5)});
    }

    uint32_t variable(Type type) {
        while (true) {
            const uint32_t local = variables_[below(variables_.size())];
            if (builder_.function().locals[local].type == type) return local;
        }
    }

    Value read(Type type, int depth) {
        const uint32_t local = variable(type);
        return builder_.load(local, index(depth));
    }

    Value expression(Type type, int depth) {
        if (options_.switches && type == Type::Bool && oneIn(2)) {
            const Value word = Value::integer(below(kRandomUniformWords));
            return emit(Op::FLess, {builder_.uniform(0, Type::Float, word), Value::real(0)});
        }
        if (depth == 0 || oneIn(4)) {
            switch (below(6)) {
                case 0: return constant(type);
                case 1: return input(type);
                case 2:
                    if (type == Type::Float) return builder_.uniform(0, type, index(depth));
                    return type == Type::Int ? index(0) : input(type);
                default: return read(type, depth);
            }
        }
        --depth;
        if (oneIn(8)) {
            return emit(Op::Select, {expression(Type::Bool, depth), expression(type, depth),
                                     expression(type, depth)});
        }
        if (type == Type::Float) return floatOperation(depth);
        return type == Type::Int ? intOperation(depth) : boolOperation(depth);
    }

    Value apply(Op op, size_t count, Type type, int depth) {
        std::array<Value, 3> operands;
        for (size_t i = 0; i < count; ++i) operands[i] = expression(type, depth);
        return builder_.emit(op, std::span(operands).first(count));
    }

    Value floatOperation(int depth) {
        const auto atLeastOne = [&] {
            return emit(Op::FAdd, {apply(Op::FAbs, 1, Type::Float, depth), Value::real(1)});
        };
        switch (below(options_.wellConditioned ? 9 : 10)) {
            case 0: return apply(Op::Fma, 3, Type::Float, depth);
            case 1: return emit(Op::FDiv, {expression(Type::Float, depth), atLeastOne()});
            case 2: {
                const Op op = pick({Op::Sqrt, Op::Rsqrt, Op::Log2});
                return emit(op, {atLeastOne()});
            }
            case 3: return emit(Op::Exp2, {emit(Op::FNeg, {atLeastOne()})});
            case 4:
                return apply(pick({Op::FNeg, Op::FAbs, Op::Saturate, Op::Sin, Op::Cos}), 1,
                             Type::Float, depth);
            case 5: {
                const Op op = pick({Op::IntToFloat, Op::UintToFloat});
                const Value small =
                    emit(Op::And, {expression(Type::Int, depth), Value::integer(7)});
                return emit(Op::FDiv, {emit(op, {small}), Value::real(8)});
            }
            case 9:
                return apply(pick({Op::Floor, Op::Ceil, Op::Trunc, Op::Round}), 1, Type::Float,
                             depth);
            default:
                return apply(pick({Op::FAdd, Op::FSub, Op::FMul, Op::FMin, Op::FMax}), 2,
                             Type::Float, depth);
        }
    }

    Value intOperation(int depth) {
        if (oneIn(10)) return apply(Op::Not, 1, Type::Int, depth);
        if (!options_.wellConditioned && oneIn(5)) {
            return apply(pick({Op::FloatToInt, Op::FloatToUint}), 1, Type::Float, depth);
        }
        return apply(
            pick({Op::IAdd, Op::IAdd, Op::ISub, Op::IMul, Op::UDiv, Op::URem, Op::ShiftLeft,
                  Op::ShiftRight, Op::ShiftRightSigned, Op::And, Op::Or, Op::Xor}),
            2, Type::Int, depth);
    }

    Value boolOperation(int depth) {
        switch (below(options_.wellConditioned ? 4 : 6)) {
            case 0: return apply(Op::Not, 1, Type::Bool, depth);
            case 1: return apply(pick({Op::And, Op::Or, Op::Xor}), 2, Type::Bool, depth);
            case 2:
            case 3: return apply(pick({Op::ILess, Op::ULess, Op::IEqual}), 2, Type::Int, depth);
            default:
                return apply(pick({Op::FLess, Op::FLessEqual, Op::FEqual, Op::FNotEqual}), 2,
                             Type::Float, depth);
        }
    }

    void assignment() {
        const Type type = pick({Type::Float, Type::Float, Type::Float, Type::Int, Type::Bool});
        const uint32_t local = variable(type);
        const Value element = index(1);
        Value value = expression(type, kExpressionDepth);
        if (type == Type::Float) {
            // Keeps both the values and their rounding errors from growing round after round.
            value = emit(Op::FAdd, {value, builder_.load(local, element)});
            value = emit(Op::FMul, {value, Value::real(0.5)});
            value = emit(Op::FMax, {emit(Op::FMin, {value, Value::real(1)}), Value::real(-1)});
        }
        builder_.store(local, element, value);
    }

    /// Returns whether it may have left the round of the innermost loop.
    bool statement(int nesting, const LoopFlags* loop) {
        --budget_;
        const uint32_t choice = below(12);
        if (choice < 2 && nesting < options_.maxNesting) return branch(nesting + 1, loop);
        if (choice < 4 && nesting < options_.maxNesting) {
            forLoop(nesting + 1);
        } else if (choice < 6 && loop) {
            builder_.beginIf(expression(Type::Bool, 2));
            set(loop->skipped, Value::boolean(true));
            if (!oneIn(3)) set(loop->broke, Value::boolean(true));
            builder_.endIf();
            return true;
        } else if (choice == 6 && options_.discards && oneIn(4)) {
            emit(Op::Discard, {emit(Op::And, {input(Type::Bool), expression(Type::Bool, 2)})});
        } else {
            assignment();
        }
        return false;
    }

    bool block(int nesting, const LoopFlags* loop) {
        const size_t outerVariables = variables_.size();
        if (oneIn(2)) declare(oneIn(2) ? Type::Float : Type::Int, oneIn(3) ? 3 : 1);
        int guards = 0;
        for (uint32_t left = 1 + below(4); left > 0 && budget_ > 0; --left) {
            if (!statement(nesting, loop)) continue;
            builder_.beginIf(emit(Op::Not, {builder_.load(loop->skipped)}));
            ++guards;
        }
        for (int i = 0; i < guards; ++i) builder_.endIf();
        variables_.resize(outerVariables);
        return guards > 0;
    }

    bool branch(int nesting, const LoopFlags* loop) {
        builder_.beginIf(expression(Type::Bool, 2));
        bool jumps = block(nesting, loop);
        if (oneIn(2)) {
            builder_.beginElse();
            jumps |= block(nesting, loop);
        }
        builder_.endIf();
        return jumps;
    }

    void forLoop(int nesting) {
        const Value rounds = oneIn(2)
                                 ? Value::integer(below(5))
                                 : emit(Op::And, {expression(Type::Int, 1), Value::integer(3)});
        const uint32_t counter = addVariable(Value::integer(0));
        const auto goesOn = [&] { return emit(Op::ILess, {builder_.load(counter), rounds}); };
        builder_.beginIf(goesOn());
        const uint32_t broke = addVariable(Value::boolean(false));
        builder_.beginLoop(pick({ir::LoopHint::None, ir::LoopHint::Unroll, ir::LoopHint::Keep}));
        const LoopFlags flags{broke, addVariable(Value::boolean(false))};
        counters_.push_back(counter);
        block(nesting, &flags);
        counters_.pop_back();
        builder_.beginIf(emit(Op::Not, {builder_.load(broke)}));
        set(counter, emit(Op::IAdd, {builder_.load(counter), Value::integer(1)}));
        builder_.endIf();
        builder_.endLoop(emit(Op::And, {emit(Op::Not, {builder_.load(broke)}), goesOn()}));
        builder_.endIf();
        const Value last = builder_.load(counter);
        if (oneIn(3)) set(variable(Type::Int), last);
    }

    ir::Builder builder_;
    std::mt19937 random_;
    RandomProgramOptions options_;
    int budget_;
    std::vector<uint32_t> variables_;  ///< The locals in scope.
    std::vector<uint32_t> counters_;   ///< Of the open loops.
};

}  // namespace

ir::Program randomProgram(uint32_t seed, const RandomProgramOptions& options) {
    ir::Program program;
    program.uniforms.push_back({.name = "_Values", .elements = kRandomUniformWords});
    buildPassThroughVertex(program.vertex);
    FragmentGenerator(program.fragment, seed, options).run();
    return program;
}

}  // namespace shadekiln::test
