#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "compiler/ir/ir.h"

namespace shadekiln::ir {

constexpr size_t kOpCount = static_cast<size_t>(Op::Exit) + 1;

/// What an operation depends on, which decides whether it may be folded, reused or moved.
enum class OpKind : uint8_t {
    Pure,        ///< Its operands alone; see evaluate.h.
    Read,        ///< Also data that is fixed for the invocation: Input, Uniform and Channel.
    Derivative,  ///< Also the other pixels of the quad.
    Texture,     ///< Also the binding that its immediate names.
    Ordered,     ///< Has an effect, or sees one: Load, Store, Output, Emit, Cut and Discard.
    Control,
};

/// The type of an operand or result. All Bits and Any of one instruction are the same type.
enum class TypeRule : uint8_t {
    Void,
    Bool,
    Int,
    Float,
    Bits,  ///< Bool or Int.
    Any,   ///< Bool, Int or Float.
};

struct OpInfo {
    Op op;
    std::string_view name;
    OpKind kind;
    TypeRule result;
    uint8_t operandCount;  ///< For a Texture operation, see textureOperandTypes.
    std::array<TypeRule, 3> operands;
    uint8_t cost;              ///< Roughly, in additions; for both running and compiling.
    bool commutative = false;  ///< In its first two operands.

    /// Whether equal operands give an equal result throughout an invocation.
    bool isRepeatable() const { return kind != OpKind::Ordered && kind != OpKind::Control; }
};

extern const std::array<OpInfo, kOpCount> kOps;

inline const OpInfo& info(Op op) {
    return kOps[static_cast<size_t>(op)];
}

/// For any operation but Input, Uniform and Load, whose type is that of what they read.
Type resultType(Op op, std::span<const Value> operands);

bool isFragmentOnly(Op op);
/// Whether its effect can be observed outside the invocation, which that of a Store cannot.
constexpr bool isSeenOutside(Op op) {
    return op == Op::Output || op == Op::Discard || op == Op::Emit || op == Op::Cut;
}

uint32_t coordinateCount(TextureKind kind);
std::vector<Type> textureOperandTypes(Op op, TextureKind kind);

std::string_view nameOf(Type type);

}  // namespace shadekiln::ir
