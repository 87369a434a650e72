#pragma once

#include <cstdint>

#include "compiler/hlsl/operator.h"
#include "compiler/hlsl/small_vector.h"
#include "compiler/hlsl/types/type.h"
#include "compiler/ir/builder.h"

namespace shadekiln::hlsl {

ir::Type irType(Representation representation);

/// One component of a value. Its operators emit IR, so that formulas can be written as formulas.
/// The operands of one must have the same IR type, and at least one must know the builder.
class Scalar {
public:
    Scalar() = default;
    Scalar(ir::Builder& builder, ir::Value value, bool isUnsigned = false)
        : builder_(&builder), value_(value), isUnsigned_(isUnsigned) {}
    Scalar(float constant) : value_(ir::Value::real(constant)) {}
    Scalar(int constant) : value_(ir::Value::integer(static_cast<uint32_t>(constant))) {}
    Scalar(uint32_t constant) : value_(ir::Value::integer(constant)), isUnsigned_(true) {}

    static Scalar constant(ir::Builder& builder, Representation representation, uint32_t bits = 0);
    /// The result is unsigned if it is an Int and any operand is unsigned.
    static Scalar emit(ir::Op op, std::initializer_list<Scalar> operands, uint32_t immediate = 0);

    ir::Value value() const { return value_; }
    Representation representation() const;
    bool isConstant() const { return value_.isConstant; }
    bool isFloat() const { return value_.type == ir::Type::Float; }
    bool isSigned() const { return representation() == Representation::Int; }
    /// For a Bool: whether it is known to have this value.
    bool is(bool known) const { return value_ == ir::Value::boolean(known); }

    /// A constant with the same representation as this scalar.
    Scalar like(int number) const;
    /// The same number, as near as possible.
    Scalar to(Representation target) const;
    /// The same bits. Not for a Bool.
    Scalar reinterpret(Representation target) const;

private:
    ir::Builder* builder_ = nullptr;
    ir::Value value_;
    bool isUnsigned_ = false;
};

/// The components of a value of any type.
using Values = SmallVector<Scalar, 4>;

Scalar operator-(Scalar x);
Scalar operator+(Scalar a, Scalar b);
Scalar operator-(Scalar a, Scalar b);
Scalar operator*(Scalar a, Scalar b);
Scalar operator/(Scalar a, Scalar b);
/// Takes the sign of `a`.
Scalar operator%(Scalar a, Scalar b);
Scalar operator<<(Scalar a, Scalar b);
Scalar operator>>(Scalar a, Scalar b);
// These four also serve as the logical operators.
Scalar operator~(Scalar x);
Scalar operator&(Scalar a, Scalar b);
Scalar operator|(Scalar a, Scalar b);
Scalar operator^(Scalar a, Scalar b);
Scalar operator<(Scalar a, Scalar b);
Scalar operator<=(Scalar a, Scalar b);
Scalar operator>(Scalar a, Scalar b);
Scalar operator>=(Scalar a, Scalar b);
Scalar equal(Scalar a, Scalar b);
Scalar notEqual(Scalar a, Scalar b);
Scalar select(Scalar condition, Scalar ifTrue, Scalar ifFalse);
Scalar absolute(Scalar x);

Scalar applyOperator(Operator op, Scalar x);
Scalar applyOperator(Operator op, Scalar a, Scalar b);

/// Gives each component the representation that the type has for it.
void convertComponents(Values& values, const Type& to);
/// Any conversion that a cast allows.
Values convertValues(Values values, const Type& from, const Type& to);

}  // namespace shadekiln::hlsl
