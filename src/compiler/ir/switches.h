#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "compiler/ir/ir.h"

namespace shadekiln::ir {

/// What a switch is in some draws. Those of several draws are joined with `|`.
enum class Setting : uint8_t { Off = 1, On = 2, Either = 3 };

/// A setting for each switch of a program.
using Settings = std::vector<Setting>;

/// Makes `settings` cover `more` too.
void widen(Settings& settings, const Settings& more);
bool covers(const Settings& settings, const Settings& other);

/// The conditions of a linked program's vertex and fragment stage that are fixed for a draw, and
/// that steer the work for each vertex or pixel. `if (_UseRim)` has such a switch.
class Switches {
public:
    /// A Bool instruction.
    struct Switch {
        ShaderStage stage{};
        uint32_t instruction = 0;
    };
    /// A word of the draw on which some switch depends.
    struct Source {
        bool isTextureSize = false;
        uint32_t index = 0;  ///< The binding, or else the word of the uniforms.
        uint32_t axis = 0;
    };

    explicit Switches(const Program& program);

    std::span<const Switch> all() const { return switches_; }
    std::span<const Source> sources() const { return sources_; }

    /// For a draw that has these words at the sources. None is Either.
    Settings evaluate(std::span<const uint32_t> words) const;

private:
    void addStage(const Program& program, ShaderStage stage);

    std::vector<Switch> switches_;
    std::vector<Source> sources_;
    /// Has Pure operations, an Input for each source, and an Output for each switch.
    Function formulas_;
};

}  // namespace shadekiln::ir
