#include "compiler/ir/passes/expand_transcendentals.h"

#include <array>
#include <initializer_list>
#include <limits>
#include <numbers>
#include <numeric>

#include "compiler/ir/match.h"
#include "compiler/ir/op_info.h"
#include "compiler/ir/passes/rearrange.h"

// Each function reduces its argument to a short interval, evaluates a minimax polynomial there by
// Horner's rule, and undoes the reduction. Muller's "Elementary Functions: Algorithms and
// Implementation" explains these steps.
namespace shadekiln::ir {
namespace {

using FloatLimits = std::numeric_limits<float>;

constexpr uint32_t kMantissaBits = 23;
constexpr uint32_t kSignBit = 31;
constexpr float kExponentBias = 127;

/// Adding this rounds a small float to a whole number, which lands in the sum's lowest bits.
constexpr float kRounder = 0x1.8p23F;

// The coefficients, lowest power first.
/// (sin(x) - x) / x^3 in x^2, within 5e-9 of the sine up to pi / 2.
constexpr std::array kSine{-0.166666567F, 0.00833301712F, -0.000198066147F, 2.60005481e-06F};
/// 2^x from 0 to 1, to a relative 9e-8.
constexpr std::array kExp2{1.0F,          0.693151295F,   0.240164444F,
                           0.0557999127F, 0.00901703071F, 0.00186712993F};
/// log2(1 + x) / x from sqrt(1/2) - 1 to sqrt(2) - 1, to a relative 2e-7.
constexpr std::array kLog2{1.4426949F,   -0.721352816F, 0.480923235F, -0.360239655F,
                           0.287098706F, -0.24887684F,  0.234042421F, -0.145811811F};

/// Appends the code of one operation to the end of a function, with the result last. It does
/// without a Builder, which would have to rebuild the whole function to reach the right place.
class Expansion {
public:
    Expansion(Function& function, Location location) : function_(function), location_(location) {}

    void sine(Value x) {
        const Value rounded = fma(x, real(std::numbers::inv_pi_v<float>), real(kRounder));
        reducedSine(x, emit(Op::FSub, {rounded, real(kRounder)}), rounded);
    }

    /// cos(x) is sin(x + pi / 2), but that sum would round, so the half goes into the multiple.
    void cosine(Value x) {
        const Value halfTurns = fma(x, real(std::numbers::inv_pi_v<float>), real(0.5F));
        const Value rounded = emit(Op::FAdd, {halfTurns, real(kRounder)});
        const Value whole = emit(Op::FSub, {rounded, real(kRounder)});
        reducedSine(x, emit(Op::FSub, {whole, real(0.5F)}), rounded);
    }

    /// 2^x = 2^fraction 2^whole, where the second factor is made by writing a float's exponent.
    void exp2(Value x) {
        // The two ends give the exponents of zero and of infinity.
        const Value clamped = clampKeepingNan(x, -kExponentBias, kExponentBias + 1);
        const Value whole = emit(Op::Floor, {clamped});
        const Value exponent = bitsOf(emit(Op::FAdd, {whole, real(kRounder + kExponentBias)}));
        const Value scale = emit(Op::BitsToFloat, {shiftLeft(exponent, kMantissaBits)});
        emit(Op::FMul, {polynomial(emit(Op::FSub, {clamped, whole}), kExp2), scale});
    }

    /// x = 2^exponent (1 + rest), with 1 + rest between the roots of 1/2 and 2.
    void log2(Value x) {
        const Value rootOfHalf = Value::integer(real(std::numbers::sqrt2_v<float> / 2).bits);
        const Value bits = bitsOf(x);
        const Value exponent = emit(Op::ShiftRightSigned, {emit(Op::ISub, {bits, rootOfHalf}),
                                                           Value::integer(kMantissaBits)});
        const Value mantissa = emit(Op::ISub, {bits, shiftLeft(exponent, kMantissaBits)});
        const Value rest = emit(Op::FSub, {emit(Op::BitsToFloat, {mantissa}), real(1)});
        const Value whole = emit(Op::IntToFloat, {exponent});
        Value result = fma(polynomial(rest, kLog2), rest, whole);

        // Comparing with the least normal number, not zero, works whether or not denormals flush.
        constexpr float kInfinity = FloatLimits::infinity();
        result = select(emit(Op::FEqual, {x, real(kInfinity)}), x, result);
        result = select(less(x, real(FloatLimits::min())), real(-kInfinity), result);
        select(less(real(-FloatLimits::min()), x), result, real(FloatLimits::quiet_NaN()));
    }

private:
    /// sin(x - n pi), negated if the lowest bit of `parity` is set. Pi is subtracted in two parts
    /// to keep the remainder accurate, as in Cody and Waite's "Software Manual for the Elementary
    /// Functions".
    void reducedSine(Value x, Value n, Value parity) {
        constexpr float kPi = std::numbers::pi_v<float>;
        constexpr auto kPiRest = static_cast<float>(std::numbers::pi - kPi);
        const Value rest = fma(n, real(-kPiRest), fma(n, real(-kPi), x));
        // The sine is odd, and negating first frees a register.
        const Value r = emit(Op::BitsToFloat,
                             {emit(Op::Xor, {bitsOf(rest), shiftLeft(bitsOf(parity), kSignBit)})});
        const Value square = emit(Op::FMul, {r, r});
        const Value cube = emit(Op::FMul, {r, square});
        clampKeepingNan(fma(polynomial(square, kSine), cube, r), -1, 1);
    }

    Value polynomial(Value x, std::span<const float> coefficients) {
        if (coefficients.size() == 1) return real(coefficients[0]);
        return fma(polynomial(x, coefficients.subspan(1)), x, real(coefficients[0]));
    }

    /// FMin and FMax would drop a NaN.
    Value clampKeepingNan(Value x, float low, float high) {
        const Value raised = select(less(x, real(low)), real(low), x);
        return select(less(real(high), raised), real(high), raised);
    }

    static Value real(float number) { return Value::real(number); }
    Value fma(Value a, Value b, Value c) { return emit(Op::Fma, {a, b, c}); }
    Value less(Value a, Value b) { return emit(Op::FLess, {a, b}); }
    Value select(Value condition, Value a, Value b) { return emit(Op::Select, {condition, a, b}); }
    Value bitsOf(Value x) { return emit(Op::FloatToBits, {x}); }
    Value shiftLeft(Value x, uint32_t count) {
        return emit(Op::ShiftLeft, {x, Value::integer(count)});
    }

    Value emit(Op op, std::initializer_list<Value> operands) {
        function_.instructions.push_back(
            {op, resultType(op, operands), static_cast<uint16_t>(operands.size()),
             static_cast<uint32_t>(function_.operands.size()), 0, location_});
        function_.operands.insert(function_.operands.end(), operands);
        return resultOf(function_, function_.instructions.size() - 1);
    }

    Function& function_;
    Location location_;
};

}  // namespace

void expandTranscendentals(Function& function) {
    std::vector<Instruction>& instructions = function.instructions;
    const size_t count = instructions.size();
    std::vector<uint32_t> destinations(count);
    std::iota(destinations.begin(), destinations.end(), 0);
    for (uint32_t i = 0; i < count; ++i) {
        Expansion expansion(function, instructions[i].location);
        switch (instructions[i].op) {
            case Op::Sin: expansion.sine(operandOf(function, i)); break;
            case Op::Cos: expansion.cosine(operandOf(function, i)); break;
            case Op::Exp2: expansion.exp2(operandOf(function, i)); break;
            case Op::Log2: expansion.log2(operandOf(function, i)); break;
            default: continue;
        }
        // The result takes the operation's place, and so its uses. The rest moves in before it.
        instructions[i] = instructions.back();
        instructions.pop_back();
        destinations.resize(instructions.size(), i);
    }
    if (instructions.size() > count) moveInstructions(function, destinations);
}

}  // namespace shadekiln::ir
