#include "compiler/ir/op_info.h"

#include <algorithm>

#include "base/check.h"

namespace shadekiln::ir {
namespace {

constexpr std::array<OpInfo, kOpCount> makeOpTable() {
    using enum TypeRule;
    return {{
        {Op::FAdd, "fadd", OpKind::Pure, Float, 2, {Float, Float}, 1, true},
        {Op::FSub, "fsub", OpKind::Pure, Float, 2, {Float, Float}, 1},
        {Op::FMul, "fmul", OpKind::Pure, Float, 2, {Float, Float}, 1, true},
        {Op::FDiv, "fdiv", OpKind::Pure, Float, 2, {Float, Float}, 4},
        {Op::Fma, "fma", OpKind::Pure, Float, 3, {Float, Float, Float}, 1, true},
        {Op::FNeg, "fneg", OpKind::Pure, Float, 1, {Float}, 1},
        {Op::FAbs, "fabs", OpKind::Pure, Float, 1, {Float}, 1},
        {Op::FMin, "fmin", OpKind::Pure, Float, 2, {Float, Float}, 1},
        {Op::FMax, "fmax", OpKind::Pure, Float, 2, {Float, Float}, 1},
        {Op::Saturate, "saturate", OpKind::Pure, Float, 1, {Float}, 1},
        {Op::Floor, "floor", OpKind::Pure, Float, 1, {Float}, 1},
        {Op::Ceil, "ceil", OpKind::Pure, Float, 1, {Float}, 1},
        {Op::Trunc, "trunc", OpKind::Pure, Float, 1, {Float}, 1},
        {Op::Round, "round", OpKind::Pure, Float, 1, {Float}, 1},
        {Op::Sqrt, "sqrt", OpKind::Pure, Float, 1, {Float}, 4},
        {Op::Rsqrt, "rsqrt", OpKind::Pure, Float, 1, {Float}, 6},
        {Op::Sin, "sin", OpKind::Pure, Float, 1, {Float}, 12},
        {Op::Cos, "cos", OpKind::Pure, Float, 1, {Float}, 12},
        {Op::Exp2, "exp2", OpKind::Pure, Float, 1, {Float}, 10},
        {Op::Log2, "log2", OpKind::Pure, Float, 1, {Float}, 12},
        {Op::IAdd, "iadd", OpKind::Pure, Int, 2, {Int, Int}, 1, true},
        {Op::ISub, "isub", OpKind::Pure, Int, 2, {Int, Int}, 1},
        {Op::IMul, "imul", OpKind::Pure, Int, 2, {Int, Int}, 1, true},
        {Op::UDiv, "udiv", OpKind::Pure, Int, 2, {Int, Int}, 12},
        {Op::URem, "urem", OpKind::Pure, Int, 2, {Int, Int}, 12},
        {Op::ShiftLeft, "shift_left", OpKind::Pure, Int, 2, {Int, Int}, 1},
        {Op::ShiftRight, "shift_right", OpKind::Pure, Int, 2, {Int, Int}, 1},
        {Op::ShiftRightSigned, "shift_right_signed", OpKind::Pure, Int, 2, {Int, Int}, 1},
        {Op::And, "and", OpKind::Pure, Bits, 2, {Bits, Bits}, 1, true},
        {Op::Or, "or", OpKind::Pure, Bits, 2, {Bits, Bits}, 1, true},
        {Op::Xor, "xor", OpKind::Pure, Bits, 2, {Bits, Bits}, 1, true},
        {Op::Not, "not", OpKind::Pure, Bits, 1, {Bits}, 1},
        {Op::FLess, "fless", OpKind::Pure, Bool, 2, {Float, Float}, 1},
        {Op::FLessEqual, "fless_equal", OpKind::Pure, Bool, 2, {Float, Float}, 1},
        {Op::FEqual, "fequal", OpKind::Pure, Bool, 2, {Float, Float}, 1, true},
        {Op::FNotEqual, "fnot_equal", OpKind::Pure, Bool, 2, {Float, Float}, 1, true},
        {Op::ILess, "iless", OpKind::Pure, Bool, 2, {Int, Int}, 1},
        {Op::ULess, "uless", OpKind::Pure, Bool, 2, {Int, Int}, 1},
        {Op::IEqual, "iequal", OpKind::Pure, Bool, 2, {Int, Int}, 1, true},
        {Op::Select, "select", OpKind::Pure, Any, 3, {Bool, Any, Any}, 1},
        {Op::FloatToInt, "float_to_int", OpKind::Pure, Int, 1, {Float}, 2},
        {Op::FloatToUint, "float_to_uint", OpKind::Pure, Int, 1, {Float}, 2},
        {Op::IntToFloat, "int_to_float", OpKind::Pure, Float, 1, {Int}, 1},
        {Op::UintToFloat, "uint_to_float", OpKind::Pure, Float, 1, {Int}, 1},
        {Op::FloatToBits, "float_to_bits", OpKind::Pure, Int, 1, {Float}, 0},
        {Op::BitsToFloat, "bits_to_float", OpKind::Pure, Float, 1, {Int}, 0},
        {Op::Input, "input", OpKind::Read, Any, 0, {}, 1},
        {Op::Output, "output", OpKind::Ordered, Void, 1, {Any}, 1},
        {Op::Uniform, "uniform", OpKind::Read, Any, 1, {Int}, 1},
        {Op::Load, "load", OpKind::Ordered, Any, 1, {Int}, 4},
        {Op::Store, "store", OpKind::Ordered, Void, 2, {Int, Any}, 4},
        {Op::Emit, "emit", OpKind::Ordered, Void, 0, {}, 4},
        {Op::Cut, "cut", OpKind::Ordered, Void, 0, {}, 1},
        {Op::Ddx, "ddx", OpKind::Derivative, Float, 1, {Float}, 2},
        {Op::Ddy, "ddy", OpKind::Derivative, Float, 1, {Float}, 2},
        {Op::Discard, "discard", OpKind::Ordered, Void, 1, {Bool}, 1},
        {Op::Sample, "sample", OpKind::Texture, Void, 0, {}, 32},
        {Op::SampleLevel, "sample_level", OpKind::Texture, Void, 0, {}, 32},
        {Op::SampleGrad, "sample_grad", OpKind::Texture, Void, 0, {}, 32},
        {Op::Fetch, "fetch", OpKind::Texture, Void, 0, {}, 32},
        {Op::Channel, "channel", OpKind::Read, Float, 1, {Void}, 0},
        {Op::SampleCompare, "sample_compare", OpKind::Texture, Float, 0, {}, 32},
        {Op::TextureSize, "texture_size", OpKind::Texture, Int, 0, {}, 1},
        {Op::If, "if", OpKind::Control, Void, 1, {Bool}, 1},
        {Op::Else, "else", OpKind::Control, Void, 0, {}, 0},
        {Op::EndIf, "end_if", OpKind::Control, Void, 0, {}, 0},
        {Op::Merge, "merge", OpKind::Control, Any, 2, {Any, Any}, 1},
        {Op::Loop, "loop", OpKind::Control, Void, 0, {}, 0},
        {Op::Carry, "carry", OpKind::Control, Any, 2, {Any, Any}, 0},
        {Op::EndLoop, "end_loop", OpKind::Control, Void, 1, {Bool}, 1},
        {Op::Exit, "exit", OpKind::Control, Any, 1, {Any}, 0},
    }};
}

}  // namespace

constexpr std::array<OpInfo, kOpCount> kOps = makeOpTable();
static_assert(std::ranges::is_sorted(kOps, {}, &OpInfo::op) && kOps.back().op == Op::Exit);

Type resultType(Op op, std::span<const Value> operands) {
    SHADEKILN_CHECK(op != Op::Input && op != Op::Uniform && op != Op::Load);
    switch (info(op).result) {
        case TypeRule::Void: return Type::Void;
        case TypeRule::Bool: return Type::Bool;
        case TypeRule::Int: return Type::Int;
        case TypeRule::Float: return Type::Float;
        case TypeRule::Bits:
        case TypeRule::Any: break;
    }
    return operands.back().type;
}

bool isFragmentOnly(Op op) {
    return info(op).kind == OpKind::Derivative || op == Op::Discard || op == Op::Sample;
}

uint32_t coordinateCount(TextureKind kind) {
    return kind == TextureKind::Tex2D ? 2 : 3;
}

std::vector<Type> textureOperandTypes(Op op, TextureKind kind) {
    SHADEKILN_CHECK(info(op).kind == OpKind::Texture);
    if (op == Op::TextureSize) return {Type::Int};
    const uint32_t coordinates = coordinateCount(kind);
    const uint32_t gradients = kind == TextureKind::Array ? 2 : coordinates;
    return std::vector(coordinates + (op == Op::SampleGrad ? 2 * gradients : 1),
                       op == Op::Fetch ? Type::Int : Type::Float);
}

std::string_view nameOf(Type type) {
    constexpr std::array<std::string_view, 4> kNames = {"void", "bool", "int", "float"};
    return kNames[static_cast<size_t>(type)];
}

}  // namespace shadekiln::ir
