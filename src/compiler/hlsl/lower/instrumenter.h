#pragma once

#include <span>

#include "compiler/hlsl/lower/context.h"
#include "compiler/hlsl/lower/memory.h"
#include "compiler/hlsl/watcher.h"

namespace shadekiln::hlsl {

/// Reports what the user's code does to the context's watcher, as it is lowered. It does nothing
/// without a watcher, or for library and generated code.
class Instrumenter {
public:
    Instrumenter(Context& context, Memory& memory) : context_(context), memory_(memory) {}

    void enter(const Function& function, std::span<const Values> arguments);
    void leave(const Function& function);

    /// Returns the counter of iterations for `beginIteration`.
    uint32_t beginLoop(Location where);
    void beginIteration(Location where, uint32_t counter);
    void endLoop(Location where);

    /// Returns what `endArm` restores.
    ir::Value beginArm(const Values& condition, bool isTrueArm);
    void endArm(ir::Value outer) { matters_ = outer; }

    void report(Event::Kind kind, Location where, std::string_view name, const Type& type,
                const Values& values);
    void report(Event::Kind kind, Location where, std::string_view name, Scalar value);
    void read(const Expr& source, const Place& place);
    /// Members of a struct that still equal those of `old` are left out.
    void wrote(const Expr& target, const Place& place, Location where, const Values& old = {});
    /// For a binary operator or any call.
    void computed(const Expr& expr, std::span<const Values> arguments, const Values& result);
    /// For any expression.
    void evaluated(const Expr& expr, const Values& values);

private:
    struct Part {
        std::string name;
        const Type* type = nullptr;
        uint32_t first = 0;
    };

    bool follows(Location where) const {
        return context_.watcher() != nullptr && where.isInUserFile();
    }
    void reportPlace(Event::Kind kind, const Expr& expr, Place place, Location where,
                     const Values& old);
    void reportParts(Event event, const Part& part, const Values& values, const Values& old);
    void reportSampling(const Expr& call, std::span<const Values> arguments, const Values& texel);
    void send(Event event, std::span<const Scalar> values);

    Context& context_;
    Memory& memory_;
    ir::Value matters_ = ir::Value::boolean(true);
    int activeCalls_ = 0;
    int activeLoops_ = 0;
};

}  // namespace shadekiln::hlsl
