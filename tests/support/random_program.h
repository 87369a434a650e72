#pragma once

#include "compiler/ir/ir.h"

namespace shadekiln::test {

struct RandomProgramOptions {
    int statements = 30;
    int maxNesting = 3;
    /// No branch, index or rounding depends on a computed float, so devices that round differently
    /// give nearly the same picture.
    bool wellConditioned = false;
    bool discards = true;
    bool switches = false;  ///< Many conditions are the signs of words of the uniform.
};

/// The length of a random program's only uniform, an array of floats. Keep them within -1..1.
constexpr uint32_t kRandomUniformWords = 8;

/// An unlinked program in the style of the HLSL front end: variables are locals, and `break` and
/// `continue` are flags. The same seed gives the same program everywhere.
///
/// The vertex stage passes on the mesh's position, as the clip position, and its first texture
/// coordinates, which must be within -1..1. The fragment stage computes a colour within 0..1 from
/// those, the pixel's position and the uniform. Its loops end, its floats stay finite, and no
/// result but a zero depends on the sign of a zero.
ir::Program randomProgram(uint32_t seed, const RandomProgramOptions& options = {});

}  // namespace shadekiln::test
