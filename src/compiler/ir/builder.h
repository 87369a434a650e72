#pragma once

#include <initializer_list>
#include <memory>
#include <optional>
#include <span>

#include "compiler/ir/ir.h"

namespace shadekiln::ir {

/// Appends instructions to a function. It folds constants, applies the identities of identities.h
/// and what the enclosing Ifs' conditions imply, and reuses an equal value that is still visible,
/// such as the one just stored to a scalar local. So a call may emit nothing.
class Builder {
public:
    explicit Builder(Function& function);
    ~Builder();
    Builder(const Builder&) = delete;
    Builder& operator=(const Builder&) = delete;

    Function& function() const;

    /// Where the instructions that follow come from.
    void setLocation(Location location);

    /// An operation whose type follows from the operation and its operands: all but Input, Uniform,
    /// Load, Store, Output and control flow.
    Value emit(Op op, std::span<const Value> operands, uint32_t immediate = 0);
    Value emit(Op op, std::initializer_list<Value> operands, uint32_t immediate = 0) {
        return emit(op, std::span(operands.begin(), operands.size()), immediate);
    }

    /// Adds the port to the function, unless an equal one is there, and reads it.
    Value input(const Port& port);
    void output(const Port& port, Value value);
    Value uniform(uint32_t uniform, Type type, Value wordIndex);

    uint32_t addLocal(Local local);
    /// What a scalar local holds here, if that is known without a Load.
    std::optional<Value> contentOf(uint32_t local) const;
    Value load(uint32_t local, Value index = Value::integer(0));
    void store(uint32_t local, Value index, Value value);

    void beginIf(Value condition);
    void beginElse();
    /// Emits the Else too, if beginElse was not called.
    void endIf();
    Value merge(Value ifTrue, Value ifFalse);

    void beginLoop(LoopHint hint = LoopHint::None);
    Value carry(Value initial);
    /// Completes a carry, before the end of its loop.
    void setNext(Value carried, Value next);
    void endLoop(Value repeatCondition);
    Value exit(Value inLastIteration);

    /// Whether the next instruction may use the value.
    bool isVisible(Value value) const;
    /// The value, or a simpler one that equals it wherever the enclosing Ifs' conditions hold.
    Value resolve(Value value) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace shadekiln::ir
