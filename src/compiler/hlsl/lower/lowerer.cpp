#include "compiler/hlsl/lower/lowerer.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "compiler/hlsl/rules/outputs.h"

namespace shadekiln::hlsl {
namespace {

std::vector<const Variable*> globalsUsedBy(const Function& entry) {
    std::vector<const Variable*> globals;
    std::unordered_set<const void*> seen;
    std::vector<Uses> pending = {entry.uses};
    while (!pending.empty()) {
        const Uses uses = pending.back();
        pending.pop_back();
        for (const Variable* global : uses.globals) {
            if (!seen.insert(global).second) continue;
            globals.push_back(global);
            pending.push_back(global->uses);
        }
        for (const Function* function : uses.functions) {
            if (!seen.insert(function).second) continue;
            pending.push_back(function->uses);
            for (const Variable* parameter : function->parameters)
                pending.push_back(parameter->uses);
        }
    }
    std::ranges::sort(globals, {}, &Variable::order);
    return globals;
}

bool hasArray(const Type& type) {
    if (type.size == 0) return false;
    return type.is(Type::Kind::Array) || std::ranges::any_of(type.fields, [](const Field& field) {
               return hasArray(*field.type);
           });
}

/// Stops at the first unconditional `return`, as lowering does.
bool returnsEarly(const Stmt& body) {
    const auto first = std::ranges::find_if(
        body.children, [](const Stmt* statement) { return statement->jumps.returns; });
    return first != body.children.end() && (*first)->kind != Stmt::Kind::Return;
}

}  // namespace

void Lowerer::prepareEntry(const Function& function) {
    entry_ = &function;
    for (const Variable* global : globalsUsedBy(function)) {
        context_.setLocation(global->location);
        if (global->kind == Variable::Kind::StaticGlobal) {
            declare(*global);
        } else if (global->needsMemory) {
            bind(*global, loadUniform(*global->type, global->name));
        } else if (hasObject(*global->type)) {
            objectUniforms_.push_back(global);
        }
    }
}

Values Lowerer::loadUniform(const Type& type, std::string_view name) {
    return memory_.load(memory_.uniform(type, name));
}

void Lowerer::bind(const Variable& variable, const Values& values) {
    const bool mayBeIndexed =
        hasArray(*variable.type) && !std::ranges::all_of(values, &Scalar::isConstant);
    if (!variable.needsMemory && !mayBeIndexed) {
        variables_[&variable] = memory_.hold(*variable.type, values);
        return;
    }
    const Place& place = variables_[&variable] = memory_.allocate(*variable.type);
    memory_.store(place, values);
}

const Place& Lowerer::placeOf(const Variable& variable) {
    // Textures knows only the uniforms that have been given a place. This variable may come to hold
    // any of them, so give them all one now.
    if (variable.carriesObjects) {
        for (const Variable* uniform : std::exchange(objectUniforms_, {})) placeOf(*uniform);
    }
    const auto found = variables_.find(&variable);
    if (found != variables_.end()) return found->second;
    Place place = makePlace(variable);
    return variables_[&variable] = std::move(place);
}

/// For a variable whose declaration has not run.
Place Lowerer::makePlace(const Variable& variable) {
    const Type& type = *variable.type;
    const bool isUniform = variable.kind == Variable::Kind::Uniform;
    if (mode_ == Mode::Stage) {
        return isUniform ? memory_.uniform(type, variable.name) : memory_.allocate(type);
    }
    const bool isFixed = variable.qualifiers.has(Qualifier::Const) &&
                         variable.initializer != nullptr && !isUniform &&
                         variable.kind != Variable::Kind::Parameter;
    if (isFixed) return memory_.hold(type, evaluate(*variable.initializer));
    context_.error("not-constant", "'{}' is not a constant", variable.name);
    return memory_.allocate(type);
}

/// Locals start as zero anyway. In a loop, storing the zero explicitly means that they need not be
/// carried between iterations.
Place Lowerer::allocateZeroed(const Type& type) {
    Place place = memory_.allocate(type);
    if (loopDepth_ == 0 || hasArray(type)) return place;
    memory_.store(place, context_.zeros(type));
    for (Slot& slot : place.storage->slots) slot.isWritten = false;
    return place;
}

void Lowerer::declare(const Variable& variable) {
    if (variable.kind != Variable::Kind::StaticLocal || !variable.needsMemory) {
        if (variable.initializer) {
            const Values values = evaluate(*variable.initializer);
            bind(variable, values);
            instrumenter_.report(Event::Kind::Variable, variable.location, variable.name,
                                 *variable.type, values);
        } else {
            const Place& place = variables_[&variable] = allocateZeroed(*variable.type);
            // Only a static is promised its zero.
            for (Slot& slot : place.storage->slots) slot.isWritten = variable.isGlobal();
        }
        return;
    }
    if (!variable.initializer) return;
    ir::Builder& builder = context_.builder();
    const auto [flag, isNew] = staticFlags_.try_emplace(&variable);
    if (isNew) flag->second = builder.addLocal({ir::Type::Bool});
    const uint32_t hasValue = flag->second;
    builder.beginIf(builder.emit(ir::Op::Not, {builder.load(hasValue)}));
    setFlag(hasValue, true);
    const Values values = evaluate(*variable.initializer);
    memory_.store(placeOf(variable), values);
    builder.endIf();
}

/// FXC wants an `inout` parameter complete too, whoever writes its parts.
void Lowerer::inheritUnwritten(const Variable& parameter, const Place& argument) {
    if (!parameter.qualifiers.isInput() || parameter.type != argument.type ||
        !argument.indices.empty() || hasArray(*argument.storage->type))
        return;
    Slots& slots = placeOf(parameter).storage->slots;
    for (uint32_t i = 0; i < slots.size(); ++i)
        slots[i].isWritten = argument.storage->slots[argument.component(i)].isWritten;
}

Values Lowerer::call(const Function& function, std::span<Values> arguments, ArgumentPlaces outputs,
                     ArgumentPlaces lent) {
    const bool canRun = function.body != nullptr && mode_ == Mode::Stage;
    if (!canRun || std::ranges::count(activeFunctions_, &function) > 0) {
        if (canRun) {
            context_.error("recursion", "'{}' calls itself, which HLSL does not allow",
                           function.name);
        } else {
            context_.error("undefined-function", "'{}' is declared but never defined",
                           function.name);
        }
        return context_.zeros(*function.returnType);
    }
    activeFunctions_.push_back(&function);
    const auto isLent = [&](size_t i) {
        return std::ranges::count(lent, i, &std::pair<size_t, Place>::first) > 0;
    };
    for (const auto& [i, place] : lent) variables_[function.parameters[i]] = place;
    for (size_t i = 0; i < arguments.size(); ++i) {
        const Variable& parameter = *function.parameters[i];
        if (isLent(i)) continue;
        if (parameter.qualifiers.isInput()) {
            bind(parameter, arguments[i]);
        } else {
            variables_[&parameter] = allocateZeroed(*parameter.type);
        }
    }
    for (const auto& [i, place] : outputs) {
        if (!function.owner) inheritUnwritten(*function.parameters[i], place);
    }
    CallFrame frame{&function};
    context_.enterCall();
    instrumenter_.enter(function, arguments);
    runBody(frame);
    instrumenter_.leave(function);
    context_.leaveCall();
    for (size_t i = 0; i < arguments.size(); ++i) {
        const Variable& parameter = *function.parameters[i];
        if (!parameter.qualifiers.isOutput() || isLent(i)) continue;
        arguments[i] = memory_.load(placeOf(parameter));
        const Storage& storage = *placeOf(parameter).storage;
        if (&function == entry_) {
            rules::checkStageOutput(storage, parameter.name, parameter.semantic, parameter.location,
                                    context_.reporter());
        } else {
            rules::checkOutParameter(storage, parameter, function, context_.reporter());
        }
    }
    activeFunctions_.pop_back();
    return std::move(frame.result);
}

void Lowerer::runBody(CallFrame& frame) {
    const Function& function = *frame.function;
    if (returnsEarly(*function.body)) {
        frame.earlyResult = allocateZeroed(*function.returnType);
        frame.returned = newFlag();
    }
    CallFrame* caller = std::exchange(frame_, &frame);
    lower(*function.body);
    frame_ = caller;
    if (frame.earlyResult) frame.result = memory_.load(*frame.earlyResult);
    if (frame.result.empty()) frame.result = context_.zeros(*function.returnType);
}

}  // namespace shadekiln::hlsl
