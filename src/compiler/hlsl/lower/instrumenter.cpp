#include "compiler/hlsl/lower/instrumenter.h"

#include <algorithm>
#include <utility>

#include "compiler/hlsl/builtins/intrinsics.h"
#include "compiler/hlsl/lower/written_range.h"

namespace shadekiln::hlsl {
namespace {

constexpr uint32_t kMaxReportedElements = 16;
/// Larger arguments are not reported. Big shaders pass all their state to every function in one
/// struct. In components.
constexpr uint32_t kMaxReportedArgument = 64;

/// Such as "o.weights[i]".
std::string spellingOf(const Expr& expr) {
    if (expr.variable) return std::string(expr.variable->name);
    switch (expr.kind) {
        case Expr::Kind::Literal: return std::to_string(expr.bits);
        case Expr::Kind::Convert: return spellingOf(*expr.operands[0]);
        case Expr::Kind::Member:
            if (!expr.field) return spellingOf(*expr.operands[0]);
            return fmt::format("{}.{}", spellingOf(*expr.operands[0]), expr.field->name);
        case Expr::Kind::Index:
            return fmt::format("{}[{}]", spellingOf(*expr.operands[0]),
                               spellingOf(*expr.operands[1]));
        default: return "...";
    }
}

/// Empty for an operator that cannot produce a NaN or an infinity.
std::string_view spellingOf(Operator op) {
    switch (op) {
        case Operator::Add: return "+";
        case Operator::Subtract: return "-";
        case Operator::Multiply: return "*";
        case Operator::Divide: return "/";
        case Operator::Remainder: return "%";
        default: return {};
    }
}

}  // namespace

void Instrumenter::enter(const Function& function, std::span<const Values> arguments) {
    if (!follows(function.body->location)) return;
    ++activeCalls_;
    Event call{Event::Kind::Call, function.location, std::string(function.name)};
    if (activeCalls_ > 1 && context_.location().isInUserFile()) call.caller = context_.location();
    send(std::move(call), {});
    for (size_t i = 0; i < arguments.size(); ++i) {
        const Variable& parameter = *function.parameters[i];
        const bool isReported = activeCalls_ == 1 || parameter.type->size <= kMaxReportedArgument;
        if (!isReported || !parameter.qualifiers.isInput()) continue;
        report(Event::Kind::Parameter, parameter.location, parameter.name, *parameter.type,
               arguments[i]);
    }
}

void Instrumenter::leave(const Function& function) {
    if (follows(function.body->location)) --activeCalls_;
}

uint32_t Instrumenter::beginLoop(Location where) {
    if (!follows(where)) return 0;
    ++activeLoops_;
    ir::Builder& builder = context_.builder();
    const uint32_t counter = builder.addLocal({ir::Type::Int});
    builder.store(counter, ir::Value::integer(0), ir::Value::integer(0));
    return counter;
}

void Instrumenter::beginIteration(Location where, uint32_t counter) {
    if (!follows(where)) return;
    ir::Builder& builder = context_.builder();
    const Scalar iteration = Scalar(builder, builder.load(counter)) + 1;
    builder.store(counter, ir::Value::integer(0), iteration.value());
    report(Event::Kind::Iteration, where, "round", iteration);
}

void Instrumenter::endLoop(Location where) {
    if (follows(where)) --activeLoops_;
}

ir::Value Instrumenter::beginArm(const Values& condition, bool isTrueArm) {
    if (!context_.watcher()) return matters_;
    Scalar matters(context_.builder(), matters_);
    for (const Scalar& component : condition)
        matters = matters & (isTrueArm ? component : ~component);
    return std::exchange(matters_, matters.value());
}

void Instrumenter::report(Event::Kind kind, Location where, std::string_view name, const Type& type,
                          const Values& values) {
    if (follows(where)) reportParts({kind, where}, {std::string(name), &type}, values, {});
}

void Instrumenter::report(Event::Kind kind, Location where, std::string_view name, Scalar value) {
    if (follows(where)) send({kind, where, std::string(name)}, {&value, 1});
}

void Instrumenter::read(const Expr& source, const Place& place) {
    if (!follows(source.location) || !source.type->isNumeric()) return;
    const Variable* variable = source.root().variable;
    if (variable && variable->kind == Variable::Kind::Uniform)
        reportPlace(Event::Kind::Uniform, source, place, source.location, {});
}

void Instrumenter::wrote(const Expr& target, const Place& place, Location where,
                         const Values& old) {
    if (!follows(where) || !target.root().variable) return;
    reportPlace(Event::Kind::Variable, target, place, where,
                target.type->is(Type::Kind::Struct) ? old : Values());
}

void Instrumenter::computed(const Expr& expr, std::span<const Values> arguments,
                            const Values& result) {
    if (!follows(expr.location)) return;
    if (expr.method && expr.method->action == Method::Action::Emit)
        return report(Event::Kind::Variable, expr.location, "appended", *expr.operands[1]->type,
                      arguments[1]);
    if (expr.method) return reportSampling(expr, arguments, result);
    if (expr.intrinsic && expr.intrinsic->name == "clip") {
        Scalar discards = context_.boolean(false);
        for (const Scalar& component : arguments[0]) discards = discards | (component < 0.0F);
        report(Event::Kind::Variable, expr.location, "clip", *expr.operands[0]->type, arguments[0]);
        return report(Event::Kind::Discard, expr.location, "discard", discards);
    }
    std::string_view name = spellingOf(expr.op);
    if (expr.function) name = expr.function->name;
    if (expr.intrinsic) name = expr.intrinsic->name;
    if (!name.empty() && expr.type->isNumeric())
        report(Event::Kind::Result, expr.location, name, *expr.type, result);
}

void Instrumenter::evaluated(const Expr& expr, const Values& values) {
    if (!follows(expr.location) || !context_.watcher()->wantsExpressions()) return;
    const bool isImplied =
        expr.kind == Expr::Kind::Convert && expr.location == expr.operands[0]->location;
    if (isImplied || expr.kind == Expr::Kind::Literal || expr.isAssignment() ||
        !expr.type->isNumeric())
        return;
    const SourceRange written = writtenRangeOf(expr);
    report(Event::Kind::Expression, {written.file, written.begin}, written.text(), *expr.type,
           values);
}

void Instrumenter::reportPlace(Event::Kind kind, const Expr& expr, Place place, Location where,
                               const Values& old) {
    const Expr* whole = &expr;
    while (whole->kind == Expr::Kind::Swizzle) whole = whole->operands[0];
    place.type = whole->type;
    place.swizzle = {};
    reportParts({kind, where}, {spellingOf(*whole), whole->type}, memory_.load(place), old);
}

void Instrumenter::reportParts(Event event, const Part& part, const Values& values,
                               const Values& old) {
    const Type& type = *part.type;
    if (type.size == 0) return;
    for (const Field& field : type.fields) {
        const std::string name = fmt::format("{}.{}", part.name, field.name);
        reportParts(event, {name, field.type, part.first + field.offset}, values, old);
    }
    for (uint32_t i = 0; i < std::min(type.length, kMaxReportedElements); ++i) {
        const std::string name = fmt::format("{}[{}]", part.name, i);
        reportParts(event, {name, type.element, part.first + i * type.element->size}, values, old);
    }
    if (!type.isNumeric()) return;
    const auto own = std::span(values).subspan(part.first, type.size);
    if (old.size() == values.size() &&
        std::ranges::equal(own, std::span(old).subspan(part.first, type.size), {}, &Scalar::value,
                           &Scalar::value))
        return;
    event.name = part.name;
    event.rows = type.rows;
    send(std::move(event), own);
}

void Instrumenter::reportSampling(const Expr& call, std::span<const Values> arguments,
                                  const Values& texel) {
    const size_t coordinates = call.method->parameters().find_first_of("cdiPBLI");
    if (coordinates == std::string_view::npos || !call.type->isNumeric()) return;
    const std::string texture = spellingOf(*call.operands[0]);
    send({Event::Kind::Coordinates, call.location, texture}, arguments[coordinates + 1]);
    send({Event::Kind::Texel, call.location, texture}, texel);
}

void Instrumenter::send(Event event, std::span<const Scalar> values) {
    for (const Scalar& value : values) event.values.push_back(value.value());
    event.isUnsigned = !values.empty() && values[0].representation() == Representation::Uint;
    event.matters = matters_;
    event.callDepth = std::max(activeCalls_ - 1, 0);
    event.loopDepth = activeLoops_;
    context_.watcher()->see(event, context_.stage(), context_.builder());
}

}  // namespace shadekiln::hlsl
