#pragma once

#include <string>
#include <vector>

#include "compiler/ir/builder.h"

namespace shadekiln::hlsl {

/// Something that a line of a user's file does, with a scalar, vector or matrix. Structs and arrays
/// are told member by member.
struct Event {
    enum class Kind : uint8_t {
        Call,  ///< A function starts. There are no values.
        Parameter,
        Variable,  ///< Declared or written. After a write to a swizzle, all of the vector.
        Uniform,
        Texel,
        Condition,
        Iteration,  ///< A loop's body starts. The value counts from 1.
        Return,
        Discard,  ///< The value says whether it does.
        /// Only if the watcher asks. The name is its text, and the location is where that begins.
        Expression,
        Coordinates,  ///< Of the Texel that follows.
        Result,       ///< Of an arithmetic operator or a call, within an expression.
    };

    Kind kind{};
    Location location;
    std::string name;
    std::vector<ir::Value> values;
    bool isUnsigned = false;
    uint8_t rows = 1;
    /// False within the arm of a `?:` that is not chosen, which HLSL evaluates all the same.
    ir::Value matters = ir::Value::boolean(true);
    Location caller;  ///< Of a Call that the user's code makes.
    int callDepth = 0;
    int loopDepth = 0;
};

/// Hears of events as their code is lowered, and may add instructions of its own at that point.
class Watcher {
public:
    virtual ~Watcher() = default;
    virtual void see(const Event& event, ir::ShaderStage stage, ir::Builder& builder) = 0;
    virtual bool wantsExpressions() const { return false; }
};

}  // namespace shadekiln::hlsl
