#include "compiler/shaderlab/variant_compiler.h"

#include <algorithm>

#include "compiler/hlsl/compiler.h"
#include "compiler/ir/link.h"
#include "compiler/ir/validate.h"
#include "compiler/shaderlab/code_writer.h"
#include "compiler/shaderlab/linkage.h"
#include "compiler/shaderlab/name_adviser.h"
#include "compiler/shaderlab/platform.h"
#include "compiler/shaderlab/program.h"
#include "compiler/shaderlab/stage_limits.h"
#include "compiler/shaderlab/surface/analysis_words.h"
#include "compiler/shaderlab/surface/generator.h"
#include "compiler/shaderlab/surface/interpolators.h"

namespace shadekiln::shaderlab {
namespace {

SourceRange writeImplicitIncludes(SourceSet& sources) {
    CodeWriter code;
    code.add(R"(#include "HLSLSupport.cginc"
                #include "UnityShaderVariables.cginc"
                #include "UnityShaderUtilities.cginc")");
    return std::move(code).finish(sources);
}

/// One module for each entry point, or none after errors. Most code does not ask which stage it is
/// in, and then all stages share one module.
std::vector<std::shared_ptr<hlsl::Module>> analyzeStages(
    const preprocess::Preprocessor& preprocessor, std::span<const SourceRange> code,
    const Program& program, const Variant& variant, std::vector<preprocess::MacroUse>& uses,
    Diagnostics& diagnostics) {
    Diagnostics found;
    const std::vector<hlsl::EntryPoint> entries = program.pragmas.entryPoints();
    const std::vector<std::string> telling = macrosThatTellStagesApart(program, variant);
    preprocess::Preprocessed vertex =
        preprocessor.run(code, stageMacros(program, variant, ir::ShaderStage::Vertex), found,
                         {telling, kMacrosOfInterest});
    uses = std::move(vertex.uses);
    std::vector<std::optional<preprocess::Preprocessed>> others(entries.size());
    for (size_t i = 1; i < entries.size() && !vertex.consulted.empty(); ++i) {
        others[i] = preprocessor.run(code, stageMacros(program, variant, entries[i].stage), found);
        constexpr auto kText = &preprocess::Token::text;
        if (std::ranges::equal(vertex.tokens, others[i]->tokens, {}, kText, kText))
            others[i].reset();
    }
    diagnostics.add(found);
    if (found.hasErrors()) return {};
    std::vector modules(entries.size(),
                        hlsl::analyze(std::move(vertex), diagnostics, adviserFor(program)));
    for (size_t i = 1; i < entries.size(); ++i) {
        if (others[i])
            modules[i] = hlsl::analyze(std::move(*others[i]), diagnostics, adviserFor(program));
    }
    if (std::ranges::count(modules, nullptr) > 0) return {};
    return modules;
}

}  // namespace

Keywords shapingKeywords(const Program& program, const Keywords& variant) {
    Keywords own;
    if (program.surface) {
        std::ranges::set_intersection(variant, program.surface->ownKeywords,
                                      std::inserter(own, own.end()));
    }
    return own;
}

VariantCompiler::VariantCompiler(SourceSet& sources, const preprocess::Preprocessor& preprocessor)
    : sources_(sources),
      preprocessor_(preprocessor),
      implicitIncludes_(writeImplicitIncludes(sources)) {}

/// The program's code, after what precedes it.
std::vector<SourceRange> VariantCompiler::withPreamble(const Program& program,
                                                       std::optional<SourceRange> prologue) const {
    std::vector<SourceRange> pieces;
    if (program.language == Language::Cg || program.surface) pieces.push_back(implicitIncludes_);
    if (prologue) pieces.push_back(*prologue);
    pieces.insert(pieces.end(), program.code.begin(), program.code.end());
    return pieces;
}

std::vector<SourceRange> VariantCompiler::writtenPieces(const Program& program) const {
    if (!program.surface) return withPreamble(program, std::nullopt);
    return withPreamble(program, reflectionPrologue(*program.surface, sources_));
}

const VariantCompiler::Reflection& VariantCompiler::reflect(const Program& program,
                                                            const Variant& variant,
                                                            Diagnostics& diagnostics) {
    const SurfaceOptions& options = *program.surface;
    const Variant own{shapingKeywords(program, variant.keywords), variant.gammaSpace};
    return reflections_.get({&options, own}, diagnostics, [&](Diagnostics& found) {
        preprocess::IncludeLog log;
        const preprocess::Preprocessor preprocessor = preprocessor_.recordingTo(log);
        auto source = preprocessor.run(writtenPieces(program), variantMacros(program, own), found);
        checkAnalysisWords(program, source, preprocessor, found);
        Reflection reflection{.inclusions = log.take()};
        if (!found.hasErrors())
            reflection.shape =
                reflectSurface(std::move(source), options, adviserFor(program), found);
        return reflection;
    });
}

const std::optional<SurfaceShape>& VariantCompiler::surfaceShape(const Program& program,
                                                                 const Variant& variant,
                                                                 Diagnostics& diagnostics) {
    return reflect(program, variant, diagnostics).shape;
}

std::span<const preprocess::Inclusion> VariantCompiler::inclusionsOfShape(const Program& program,
                                                                          const Variant& variant) {
    Diagnostics ignored;
    return reflect(program, variant, ignored).inclusions;
}

bool VariantCompiler::exists(const Program& program, const Variant& variant) {
    if (!program.surface) return true;
    // The passes of a broken shader exist, and report its faults when they are compiled.
    Diagnostics ignored;
    const std::optional<SurfaceShape>& shape = surfaceShape(program, variant, ignored);
    return !shape || shape->lightingOf(program.lightMode).has_value();
}

std::vector<SourceRange> VariantCompiler::pieces(const Program& program, const Variant& variant,
                                                 Diagnostics& diagnostics) {
    if (!program.surface) return withPreamble(program, std::nullopt);
    const std::optional<SurfaceShape>& shape = surfaceShape(program, variant, diagnostics);
    if (!shape || !shape->lightingOf(program.lightMode)) return {};
    checkInterpolators(program, *shape, diagnostics);
    auto pieces = withPreamble(program, surfacePrologue(*program.surface, *shape, sources_));
    pieces.push_back(surfaceEntryPoints(*program.surface, *shape, program.lightMode, sources_));
    return pieces;
}

std::optional<ir::Program> VariantCompiler::lower(const Program& program, const Variant& variant,
                                                  Diagnostics& diagnostics, hlsl::Watcher* watcher,
                                                  CodeFacts* facts) {
    const Pragmas& pragmas = program.pragmas;
    if (const auto& stage = pragmas.unsupportedStage) {
        diagnostics.error(stage->location, "unsupported", "{} shaders are not supported",
                          stage->name);
        return std::nullopt;
    }
    const std::vector<SourceRange> code = pieces(program, variant, diagnostics);
    if (code.empty()) return std::nullopt;
    std::vector<preprocess::MacroUse> uses;
    const auto modules = analyzeStages(preprocessor_, code, program, variant, uses, diagnostics);
    if (modules.empty()) return std::nullopt;

    ir::Program lowered;
    const std::vector<hlsl::EntryPoint> entries = pragmas.entryPoints();
    bool succeeded = true;
    const int model = pragmas.models.modelOf(variant.keywords, pragmas.modelOfStages());
    std::vector<hlsl::StageSummary> stages;
    for (size_t i = 0; i < entries.size(); ++i) {
        stages.push_back(hlsl::lower(*modules[i], entries[i], lowered, diagnostics, watcher));
        succeeded &= stages[i].isValid;
        if (succeeded && facts != nullptr)
            facts->add(factsOfStage(*modules[i], entries[i], lowered, uses));
        if (!watcher) checkLimits({program, entries[i], stages[i], model}, lowered, diagnostics);
    }
    if (!succeeded) return std::nullopt;
    if (facts != nullptr && program.surface)
        facts->add(factsOfSurface(*surfaceShape(program, variant, diagnostics)));
    if (!watcher) {
        checkLinkage(stages.end()[-2].outputs, varyingsReadBy(lowered.fragment, stages.back()),
                     program.target.platform, diagnostics);
    }
    return lowered;
}

std::shared_ptr<const ir::Program> VariantCompiler::compile(const Program& program,
                                                            const Variant& variant,
                                                            CodeFacts& facts,
                                                            Diagnostics& diagnostics) {
    std::optional<ir::Program> lowered = lower(program, variant, diagnostics, nullptr, &facts);
    if (!lowered) return nullptr;
    ir::link(*lowered);
    if (const Status valid = ir::validate(*lowered); !valid) {
        diagnostics.add(valid.error());
        return nullptr;
    }
    return std::make_shared<const ir::Program>(*std::move(lowered));
}

}  // namespace shadekiln::shaderlab
