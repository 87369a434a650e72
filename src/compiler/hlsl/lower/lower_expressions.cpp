#include <algorithm>

#include "compiler/hlsl/builtins/intrinsics.h"
#include "compiler/hlsl/lower/lowerer.h"
#include "compiler/hlsl/rules/expressions.h"

namespace shadekiln::hlsl {
namespace {

void applyToComponents(Operator op, Values& left, const Values& right) {
    for (size_t i = 0; i < left.size(); ++i) left[i] = applyOperator(op, left[i], right[i]);
}

bool mayWrite(const Expr& expr, const Variable* variable) {
    if (!expr.hasEffects || expr.isDefaultArgument) return false;
    for (size_t i = 0; i < expr.operands.size(); ++i) {
        const Expr& operand = *expr.operands[i];
        const bool isTarget =
            passingOf(expr, i).outputType != nullptr && operand.root().variable == variable;
        if (isTarget || mayWrite(operand, variable)) return true;
    }
    return false;
}

/// For an argument that is a variable: whether nothing but its parameter reaches it during the
/// call.
bool isLendable(const Expr& call, size_t index) {
    const Variable* variable = call.operands[index]->variable;
    const Variable& parameter = *call.function->parameters[index];
    const bool isOwn =
        variable->kind == Variable::Kind::Local || variable->kind == Variable::Kind::Parameter;
    const bool isOutput = parameter.qualifiers.isOutput();
    if (!isOwn || parameter.type != variable->type || !parameter.qualifiers.isInput() ||
        parameter.carriesObjects || (parameter.needsMemory && !isOutput))
        return false;
    for (size_t i = 0; i < call.operands.size(); ++i) {
        const Expr& other = *call.operands[i];
        const bool isShared = i != index && other.root().variable == variable;
        const bool isOtherOutput = passingOf(call, i).outputType != nullptr;
        if (mayWrite(other, variable)) return false;
        // Any other input is copied before the call, or else finds this one to be an output.
        if (isShared && isOtherOutput) return false;
    }
    return true;
}

}  // namespace

Values Lowerer::evaluate(const Expr& expr) {
    Values values = evaluateByKind(expr);
    if (context_.watcher()) instrumenter_.evaluated(expr, values);
    return values;
}

Values Lowerer::evaluateByKind(const Expr& expr) {
    const Nesting nesting(nesting_);
    if (!context_.spend(expr.type->size, nesting_)) return context_.zeros(*expr.type);
    switch (expr.kind) {
        case Expr::Kind::Invalid: return context_.zeros(*expr.type);
        case Expr::Kind::Literal:
            return {context_.constant(expr.type->representation(), expr.bits)};
        case Expr::Kind::Variable:
        case Expr::Kind::Member:
        case Expr::Kind::Swizzle:
        case Expr::Kind::Index: {
            const Place place = placeOf(expr);
            context_.setLocation(expr.location);
            instrumenter_.read(expr, place);
            return read(expr, place);
        }
        case Expr::Kind::Convert:
            return convertValues(evaluate(*expr.operands[0]), *expr.operands[0]->type, *expr.type);
        case Expr::Kind::Construct: return evaluateConstruct(expr);
        case Expr::Kind::Unary: {
            Values values = evaluate(*expr.operands[0]);
            context_.setLocation(expr.location);
            for (Scalar& value : values) value = applyOperator(expr.op, value);
            return values;
        }
        case Expr::Kind::Binary: return evaluateBinary(expr);
        case Expr::Kind::Assign:
        case Expr::Kind::PostAssign: return evaluateAssign(expr);
        case Expr::Kind::Conditional: return evaluateConditional(expr);
        case Expr::Kind::Comma: evaluate(*expr.operands[0]); return evaluate(*expr.operands[1]);
        case Expr::Kind::Call:
        case Expr::Kind::Intrinsic:
        case Expr::Kind::Method: break;
    }
    return evaluateCall(expr);
}

Place Lowerer::placeOf(const Expr& expr) {
    if (expr.variable) return placeOf(*expr.variable);
    if (!expr.isAccess()) return memory_.hold(*expr.type, evaluate(expr));
    const Nesting nesting(nesting_);
    Place place = placeOf(*expr.operands[0]);
    if (expr.kind == Expr::Kind::Index) {
        const Scalar index = evaluate(*expr.operands[1])[0];
        if (index.isConstant() && index.value().bits >= place.type->subscriptCount()) {
            // X3504
            context_.reporter().reject(
                expr.location, "out-of-range", "the array index {} is out of bounds for {}",
                static_cast<int32_t>(index.value().bits), toString(*place.type));
        }
        memory_.subscript(place, index, *expr.type);
    } else if (expr.kind == Expr::Kind::Swizzle) {
        place.selectSwizzle(expr.swizzle);
    } else if (expr.field) {
        place.first += expr.field->offset;
    }
    place.type = expr.type;
    return place;
}

Values Lowerer::read(const Expr& expr, const Place& place) {
    const Variable* variable = expr.root().variable;
    const bool startsUnwritten = variable != nullptr && !variable->isGlobal() &&
                                 variable->kind != Variable::Kind::StaticLocal;
    if (startsUnwritten && place.indices.empty() && expr.location.isInUserFile()) {
        for (uint32_t i = 0; i < place.type->size; ++i) {
            const Slot& slot = place.storage->slots[place.component(i)];
            if (!slot.isWritten && slot.kind == Slot::Kind::Local)
                context_.flowRules().noteEarlyRead(slot.resource, variable->name, expr.location);
        }
    }
    return memory_.load(place);
}

void Lowerer::checkDivisor(const Expr& operation, const Values& divisor) {
    const Operator op = operation.op;
    const auto isZero = [](Scalar x) { return x.isConstant() && x.value().bits == 0; };
    if ((op != Operator::Divide && op != Operator::Remainder) ||
        std::ranges::none_of(divisor, isZero))
        return;
    // X4008 and X4010
    const Variable* variable = operation.operands[1]->root().variable;
    if (!divisor[0].isFloat()) {
        context_.reporter().reject(context_.location(), "division-by-zero",
                                   "this is always an integer divide by zero");
    } else if (!variable || variable->kind != Variable::Kind::Parameter) {
        // A function is often given zero for a case that its caller does not take.
        context_.reporter().warning(context_.location(), "division-by-zero",
                                    "this is always a floating point division by zero");
    }
}

Values Lowerer::evaluateConstruct(const Expr& expr) {
    Values values;
    values.reserve(expr.type->size);
    for (const Expr* operand : expr.operands) {
        values.append(evaluate(*operand));
    }
    context_.setLocation(expr.location);
    convertComponents(values, *expr.type);
    return values;
}

Values Lowerer::evaluateBinary(const Expr& expr) {
    Values left = evaluate(*expr.operands[0]);
    const Values right = evaluate(*expr.operands[1]);
    context_.setLocation(expr.location);
    if (!std::ranges::all_of(left, [](Scalar x) { return x.isFloat() && x.isConstant(); }))
        checkDivisor(expr, right);
    applyToComponents(expr.op, left, right);
    instrumenter_.computed(expr, {}, left);
    return left;
}

Values Lowerer::evaluateAssign(const Expr& expr) {
    Values values = evaluate(*expr.operands[1]);
    const Place target = placeOf(*expr.operands[0]);
    context_.setLocation(expr.location);
    Values old;
    if (expr.op != Operator::None) {
        const Type& operation = *expr.operands[1]->type;
        old = read(*expr.operands[0], target);
        checkDivisor(expr, values);
        Values combined = convertValues(old, *expr.type, operation);
        applyToComponents(expr.op, combined, values);
        values = convertValues(std::move(combined), operation, *expr.type);
    }
    rules::checkTarget(*expr.operands[0], context_.reporter());
    for (const DynamicIndex& index : target.indices) {
        if (index.isOfArray) continue;
        // X3500
        context_.flowRules().needConstant(index.index.value(), expr.location,
                                          "an array reference cannot be used as an l-value where "
                                          "it picks a part of a vector or a "
                                          "matrix at run time; use an array, or select with ?:");
    }
    memory_.store(target, values);
    instrumenter_.wrote(*expr.operands[0], target, expr.location);
    return expr.kind == Expr::Kind::PostAssign ? old : values;
}

/// HLSL evaluates both arms.
Values Lowerer::evaluateConditional(const Expr& expr) {
    const Values condition = evaluate(*expr.operands[0]);
    if (condition.size() == 1 && condition[0].isConstant()) {
        const size_t taken = condition[0].is(true) ? 1 : 2;
        if (!expr.operands[3 - taken]->hasEffects) return evaluate(*expr.operands[taken]);
    }
    Values ifTrue = evaluateArm(*expr.operands[1], condition, true);
    const Values ifFalse = evaluateArm(*expr.operands[2], condition, false);
    context_.setLocation(expr.location);
    for (size_t i = 0; i < ifTrue.size(); ++i) {
        ifTrue[i] = select(condition[i % condition.size()], ifTrue[i], ifFalse[i]);
    }
    return ifTrue;
}

Values Lowerer::evaluateArm(const Expr& arm, const Values& condition, bool isTrueArm) {
    const ir::Value outer = instrumenter_.beginArm(condition, isTrueArm);
    Values values = evaluate(arm);
    instrumenter_.endArm(outer);
    return values;
}

/// Big shaders pass all their state to every function in a few structs, and copying those would be
/// most of their code. So the function works on the caller's variable, where no one can tell.
std::optional<Place> Lowerer::lendArgument(const Expr& call, size_t index) {
    const Expr& argument = *call.operands[index];
    if (!call.function || !argument.variable || !argument.type->is(Type::Kind::Struct) ||
        context_.watcher() || !isLendable(call, index))
        return std::nullopt;
    const Place& place = placeOf(*argument.variable);
    if (!std::ranges::all_of(place.storage->slots, &Slot::isWritten)) return std::nullopt;
    return passingOf(call, index).outputType ? place : memory_.view(*place.storage);
}

Values Lowerer::evaluateCall(const Expr& expr) {
    std::vector<Values> arguments(expr.operands.size());
    std::vector<std::pair<size_t, Place>> outputs;
    std::vector<std::pair<size_t, Place>> lent;
    for (size_t i = 0; i < arguments.size(); ++i) {
        if (std::optional<Place> place = lendArgument(expr, i)) {
            lent.emplace_back(i, *std::move(place));
            continue;
        }
        const Expr& operand = *expr.operands[i];
        const Passing passing = passingOf(expr, i);
        if (!passing.outputType) {
            arguments[i] = evaluate(operand);
            continue;
        }
        const Place& place = outputs.emplace_back(i, placeOf(operand)).second;
        arguments[i] = passing.isInput
                           ? convertValues(read(operand, place), *place.type, *passing.outputType)
                           : context_.zeros(*passing.outputType);
    }
    context_.setLocation(expr.location);
    const std::vector<Values> given = context_.watcher() ? arguments : std::vector<Values>();
    Values result = expr.function ? call(*expr.function, arguments, outputs, lent)
                                  : callBuiltIn(expr, arguments);
    instrumenter_.computed(expr, given, result);
    for (const auto& [i, place] : outputs) {
        memory_.store(place, convertValues(std::move(arguments[i]), *passingOf(expr, i).outputType,
                                           *place.type));
        if (context_.watcher())
            instrumenter_.wrote(*expr.operands[i], place, expr.location, given[i]);
    }
    return result;
}

void Lowerer::callStream(const Expr& expr, std::span<const Values> arguments) {
    if (expr.operands[0]->type != stream_) {
        context_.error("wrong-stage", "{} works only on the stream of a geometry shader",
                       expr.method->name);
        return;
    }
    const bool emits = expr.method->action == Method::Action::Emit;
    if (emits) writeVertex_(arguments[1]);
    context_.setLocation(expr.location);
    context_.builder().emit(emits ? ir::Op::Emit : ir::Op::Cut, {});
}

Values Lowerer::callBuiltIn(const Expr& expr, std::span<Values> arguments) {
    if (expr.method && expr.method->family == Family::Stream) {
        callStream(expr, arguments);
        return {};
    }
    if (expr.method) return textures_.call(*expr.method, *expr.operands[0]->type, arguments);
    const Intrinsic& intrinsic = *expr.intrinsic;
    if (intrinsic.needsModel5()) context_.noteBeyondModel4(intrinsic.name);
    if (!intrinsic.isSupported()) {
        context_.error("unsupported", "{} is not supported", intrinsic.name);
        return context_.zeros(*expr.type);
    }
    if (const auto* port = std::get_if<ir::PortKind>(&intrinsic.emit)) {
        if (context_.stage() == ir::ShaderStage::Fragment)
            return {context_.wrap(context_.builder().input({*port, ir::Type::Int}),
                                  Representation::Uint)};
        context_.error("wrong-stage", "{} works only in a fragment shader", intrinsic.name);
        return context_.zeros(*expr.type);
    }
    if (intrinsic.needsFragmentStage) context_.noteFragmentOnly(intrinsic.name);
    Values result = intrinsic.apply({arguments, expr.operands[0]->type->columns});
    convertComponents(result, *expr.type);
    return result;
}

}  // namespace shadekiln::hlsl
