#pragma once

#include <functional>
#include <memory_resource>
#include <optional>
#include <unordered_map>
#include <vector>

#include "compiler/hlsl/lower/context.h"
#include "compiler/hlsl/lower/instrumenter.h"
#include "compiler/hlsl/lower/memory.h"
#include "compiler/hlsl/lower/textures.h"
#include "compiler/hlsl/typed_tree.h"

namespace shadekiln::hlsl {

/// Turns typed code into scalar IR, inlining every call. The IR has no jumps, so `break`,
/// `continue` and `return` set a flag, and what they would skip is guarded by that flag.
class Lowerer {
public:
    /// In Constant mode, only `const` variables can be read, and no function can be called.
    enum class Mode : uint8_t { Stage, Constant };

    Lowerer(Context& context, Mode mode) : context_(context), mode_(mode) {}

    /// Gives their first values to the globals that the function uses, directly or not.
    void prepareEntry(const Function& function);

    /// Places of the caller's, each with the number of its parameter.
    using ArgumentPlaces = std::span<const std::pair<size_t, Place>>;
    /// `arguments` has values for the inputs, and receives those of the outputs. It has neither for
    /// a parameter that is `lent` its place.
    Values call(const Function& function, std::span<Values> arguments, ArgumentPlaces outputs = {},
                ArgumentPlaces lent = {});
    Values evaluate(const Expr& expr);
    Values loadUniform(const Type& type, std::string_view name);

    /// For a geometry shader: `writeVertex` outputs what is appended to a stream of this type.
    void setStream(const Type& type, std::function<void(const Values&)> writeVertex) {
        stream_ = &type;
        writeVertex_ = std::move(writeVertex);
    }

private:
    /// The state of one inlined call. Flags are Bool locals.
    struct CallFrame {
        const Function* function = nullptr;
        Values result;
        std::optional<Place> earlyResult;  ///< If a return is not the body's last statement.
        uint32_t returned = 0;
        uint32_t broke = 0;
        uint32_t continued = 0;
    };

    /// What may have happened in the statements just lowered.
    struct Flow {
        Jumps jumps;
        bool reachesEnd = true;
    };

    // Variables and calls: lowerer.cpp
    void bind(const Variable& variable, const Values& values);
    const Place& placeOf(const Variable& variable);
    Place makePlace(const Variable& variable);
    Place allocateZeroed(const Type& type);
    void declare(const Variable& variable);
    void inheritUnwritten(const Variable& parameter, const Place& argument);
    void runBody(CallFrame& frame);

    // lower_expressions.cpp
    Place placeOf(const Expr& expr);
    /// `place` is that of `expr`.
    Values read(const Expr& expr, const Place& place);
    void checkDivisor(const Expr& operation, const Values& divisor);
    Values evaluateConstruct(const Expr& expr);
    Values evaluateByKind(const Expr& expr);
    Values evaluateBinary(const Expr& expr);
    Values evaluateAssign(const Expr& expr);
    Values evaluateConditional(const Expr& expr);
    Values evaluateArm(const Expr& arm, const Values& condition, bool isTrueArm);
    Values evaluateCall(const Expr& expr);
    std::optional<Place> lendArgument(const Expr& call, size_t index);
    Values callBuiltIn(const Expr& expr, std::span<Values> arguments);
    void callStream(const Expr& expr, std::span<const Values> arguments);

    // lower_statements.cpp
    Flow lower(const Stmt& statement);
    Flow lowerSequence(Stmts statements);
    Flow lowerIf(const Stmt& statement);
    Flow lowerLoop(const Stmt& loop);
    Scalar lowerRepeat(const Stmt& loop, Scalar stays);
    Flow lowerSwitch(const Stmt& statement);
    void lowerReturn(const Stmt& statement);
    uint32_t newFlag();
    void setFlag(uint32_t flag, bool value);
    Scalar hasJumped(Jumps jumps);

    Context& context_;
    Mode mode_;
    Textures textures_{context_};
    Memory memory_{context_, textures_};
    Instrumenter instrumenter_{context_, memory_};
    std::pmr::monotonic_buffer_resource variablesMemory_;
    /// Nothing is recursive, so a variable has one place at a time.
    std::pmr::unordered_map<const Variable*, Place> variables_{&variablesMemory_};
    /// The uniforms with textures or samplers, until they are all needed as candidates.
    std::vector<const Variable*> objectUniforms_;
    /// For each static local, the flag that says that it has its first value.
    std::unordered_map<const Variable*, uint32_t> staticFlags_;
    std::vector<const Function*> activeFunctions_;
    const Function* entry_ = nullptr;
    const Type* stream_ = nullptr;
    std::function<void(const Values&)> writeVertex_;
    CallFrame* frame_ = nullptr;
    uint32_t nesting_ = 0;
    uint32_t loopDepth_ = 0;
};

}  // namespace shadekiln::hlsl
