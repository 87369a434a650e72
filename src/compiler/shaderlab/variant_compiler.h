#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "compiler/preprocess/preprocessor.h"
#include "compiler/shaderlab/code_facts.h"
#include "compiler/shaderlab/compiler.h"
#include "compiler/shaderlab/once_cache.h"
#include "compiler/shaderlab/surface/reflection.h"
#include "host/source_set.h"

namespace shadekiln::shaderlab {

/// The keywords of a variant that can change the code generated for a surface shader. As in Unity,
/// these are only the shader's own, so all its passes share one shape.
Keywords shapingKeywords(const Program& program, const Keywords& variant);

/// Takes a variant of a program through the HLSL front end. Safe on several threads.
class VariantCompiler {
public:
    VariantCompiler(SourceSet& sources, const preprocess::Preprocessor& preprocessor);

    bool exists(const Program& program, const Variant& variant);

    /// Null after errors, or if the pass does not exist. The variant's facts are added to `facts`.
    std::shared_ptr<const ir::Program> compile(const Program& program, const Variant& variant,
                                               CodeFacts& facts, Diagnostics& diagnostics);

    /// The same before linking.
    std::optional<ir::Program> lower(const Program& program, const Variant& variant,
                                     Diagnostics& diagnostics, hlsl::Watcher* watcher,
                                     CodeFacts* facts = nullptr);

    /// All the HLSL of a variant, in order. Empty after errors, or if the pass does not exist.
    std::vector<SourceRange> pieces(const Program& program, const Variant& variant,
                                    Diagnostics& diagnostics);

    /// The code without what is generated from it, so that it need not compile.
    std::vector<SourceRange> writtenPieces(const Program& program) const;

    /// For a surface shader. None after errors.
    const std::optional<SurfaceShape>& surfaceShape(const Program& program, const Variant& variant,
                                                    Diagnostics& diagnostics);
    /// What was included to find that shape.
    std::span<const preprocess::Inclusion> inclusionsOfShape(const Program& program,
                                                             const Variant& variant);

private:
    struct Reflection {
        std::optional<SurfaceShape> shape;
        std::vector<preprocess::Inclusion> inclusions;
    };

    const Reflection& reflect(const Program& program, const Variant& variant,
                              Diagnostics& diagnostics);
    std::vector<SourceRange> withPreamble(const Program& program,
                                          std::optional<SourceRange> prologue) const;

    SourceSet& sources_;
    const preprocess::Preprocessor& preprocessor_;
    SourceRange implicitIncludes_;
    OnceCache<std::pair<const SurfaceOptions*, Variant>, Reflection> reflections_;
};

}  // namespace shadekiln::shaderlab
