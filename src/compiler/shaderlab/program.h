#pragma once

#include <memory>
#include <vector>

#include "compiler/shaderlab/platform.h"
#include "compiler/shaderlab/pragmas.h"
#include "compiler/shaderlab/syntax/syntax.h"
#include "host/source_set.h"

namespace shadekiln::shaderlab {

struct SurfaceOptions;

struct Program {
    Location location;  ///< Blamed for faults that no other line of the user's led to.
    Language language = Language::Cg;
    std::vector<SourceRange> code;  ///< The include blocks, then the program's own.
    Pragmas pragmas;
    LightMode lightMode = LightMode::Always;
    std::string_view passMacro;  ///< Such as "UNITY_PASS_FORWARDBASE". May be empty.
    /// Shared by the passes of a surface shader, whose entry points are generated for each variant.
    std::shared_ptr<const SurfaceOptions> surface;
    Target target;
    std::weak_ptr<const Shader> shader;          ///< The one that it is written in.
    std::shared_ptr<const SourceSet> sources;    ///< What its locations and ranges point into.
    std::vector<preprocess::Inclusion> scanned;  ///< What was included to find the pragmas.
};

/// Moves the errors in generated or library code to the user's program, which led to them. Warnings
/// about such code are of no use to the user, and are dropped.
Diagnostics blameProgram(const Program& program, const Diagnostics& found);

}  // namespace shadekiln::shaderlab
