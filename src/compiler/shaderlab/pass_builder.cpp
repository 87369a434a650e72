#include "compiler/shaderlab/pass_builder.h"

#include <algorithm>
#include <array>

#include "base/advice.h"
#include "compiler/preprocess/lexed_file.h"
#include "compiler/shaderlab/fixed_function.h"
#include "compiler/shaderlab/names.h"
#include "compiler/shaderlab/platform.h"
#include "compiler/shaderlab/program.h"
#include "compiler/shaderlab/surface/passes.h"

namespace shadekiln::shaderlab {
namespace {

constexpr std::string_view kLightModeTag = "lightmode";
/// Earlier versions gather pragmas before they preprocess.
constexpr UnityVersion kFirstWithConditionalPragmas{2020, 2};

struct LightModeRow {
    std::string_view name;
    LightMode mode;
    std::string_view macro;
};

constexpr auto kLightModes = std::to_array<LightModeRow>({
    {"", LightMode::Always},
    {"Always", LightMode::Always},
    {"ForwardBase", LightMode::ForwardBase, "UNITY_PASS_FORWARDBASE"},
    {"ForwardAdd", LightMode::ForwardAdd, "UNITY_PASS_FORWARDADD"},
    {"Vertex", LightMode::Vertex},
    {"ShadowCaster", LightMode::ShadowCaster, "UNITY_PASS_SHADOWCASTER"},
    {"Deferred", LightMode::Deferred, "UNITY_PASS_DEFERRED"},
    {"PrepassBase", LightMode::PrepassBase, "UNITY_PASS_PREPASSBASE"},
    {"PrepassFinal", LightMode::PrepassFinal, "UNITY_PASS_PREPASSFINAL"},
    {"Meta", LightMode::Other, "UNITY_PASS_META"},
    {"MotionVectors", LightMode::MotionVectors, "UNITY_PASS_MOTIONVECTORS"},
});

LightModeRow lightModeOf(const Tags& tags) {
    const auto tag = tags.find(kLightModeTag);
    const LightModeRow* row = findNamed(kLightModes, tag == tags.end() ? "" : tag->second);
    return row ? *row : LightModeRow{.mode = LightMode::Other};
}

bool mayBeForward(const PassSyntax& pass) {
    const LightMode mode = lightModeOf(pass.commands.tags).mode;
    return pass.kind == PassSyntax::Kind::Surface || pass.kind == PassSyntax::Kind::Use ||
           mode == LightMode::ForwardBase || mode == LightMode::ForwardAdd;
}

Pass makePass(const Commands& commands, Location location, std::optional<Program> program) {
    const LightModeRow lightMode = lightModeOf(commands.tags);
    Pass pass{commands.name, commands.tags, lightMode.mode, commands.state};
    pass.location = location;
    if (program) {
        program->lightMode = lightMode.mode;
        program->passMacro = lightMode.macro;
        pass.program = std::make_shared<const Program>(std::move(*program));
    }
    return pass;
}

Program readProgram(const PassBuilder& builder, const Code& code, std::span<const Code> includes) {
    Program program{code.location, code.language};
    program.target = builder.target;
    program.shader = builder.shader;
    program.sources = builder.sources;
    for (const Code& include : includes) {
        if (include.language == code.language) program.code.push_back(include.range);
    }
    program.code.push_back(code.range);
    const auto doubts = builder.target.unity >= kFirstWithConditionalPragmas
                            ? preprocess::Doubts::Settle
                            : preprocess::Doubts::Keep;
    preprocess::IncludeLog log;
    const std::vector<preprocess::Pragma> lines = builder.preprocessor.recordingTo(log).scanPragmas(
        program.code, targetMacros(builder.target), builder.diagnostics, doubts);
    program.scanned = log.take();
    program.pragmas = readPragmas(lines, builder.target, builder.diagnostics);
    return program;
}

Pass fixedFunctionPass(const PassBuilder& builder, const PassSyntax& syntax) {
    Commands commands = syntax.commands;
    if (commands.fixedFunction.lighting) commands.tags.emplace(kLightModeTag, "Vertex");
    const SourceRange code =
        fixedFunctionCode(commands.fixedFunction, builder.shader->properties, *builder.sources);
    return makePass(commands, syntax.location,
                    readProgram(builder, {Language::Cg, code, syntax.location}, {}));
}

/// The program is never compiled, so this must also point out a misspelt `#pragma`.
Diagnostic missingPragma(const Program& program, std::string_view stage) {
    const preprocess::LexedFile code(program.code.back(), false);
    for (const preprocess::Directive& directive : code.directives) {
        if (directive.kind != preprocess::DirectiveKind::Unknown || directive.operands().empty() ||
            !directive.operands()[0].is(stage))
            continue;
        return makeDiagnostic(
            Severity::Error, directive.location(), "pragma",
            fmt::format("the program has #{} in place of #pragma {}", directive.name(), stage),
            {.fix = replaceWord(directive.location(), directive.name(), "pragma")});
    }
    return makeDiagnostic(Severity::Error, program.location, "pragma",
                          fmt::format("the program has no #pragma {}", stage));
}

/// Unity leaves out a program that lacks a stage, as those for the oldest devices do.
Status checkEntryPoints(const Program& program, Diagnostics& diagnostics) {
    const Pragmas& pragmas = program.pragmas;
    if (!pragmas.surface.empty()) {
        diagnostics.error(pragmas.surface.front().location, "pragma",
                          "a surface shader makes its own passes, so it belongs in the SubShader, "
                          "outside any Pass");
    } else if (pragmas.hull.has_value() != pragmas.domain.has_value()) {
        diagnostics.error(program.location, "pragma", "tessellation also needs a #pragma {}",
                          pragmas.hull ? "domain" : "hull");
    } else if (!pragmas.unsupportedStage && (!pragmas.vertex || !pragmas.fragment)) {
        return missingPragma(program, pragmas.vertex ? "fragment" : "vertex");
    }
    return {};
}

std::vector<Pass> surfaceShaderPasses(const PassSyntax& syntax, const Program& program,
                                      Diagnostics& diagnostics) {
    std::vector<Pass> passes;
    if (program.pragmas.surface.empty()) {
        diagnostics.error(program.location, "pragma",
                          "a program without #pragma surface belongs inside a Pass");
        return passes;
    }
    for (SurfacePass& pass : surfacePasses(syntax.commands, program, diagnostics)) {
        passes.push_back(makePass(pass.commands, syntax.location, std::move(pass.program)));
    }
    return passes;
}

}  // namespace

std::vector<std::string_view> lightModeNames() {
    return namesOf(std::span(kLightModes).subspan(1));
}

std::vector<Pass> PassBuilder::draft(const PassSyntax& syntax) const {
    Program program = readProgram(*this, *syntax.code, subShader.includes);
    std::vector<Pass> passes = surfaceShaderPasses(syntax, program, diagnostics);
    if (passes.empty())
        passes.push_back(makePass(syntax.commands, syntax.location, std::move(program)));
    return passes;
}

Result<std::vector<Pass>> PassBuilder::build(const PassSyntax& syntax) const {
    if (syntax.kind == PassSyntax::Kind::Grab) {
        Pass pass = makePass(syntax.commands, syntax.location, std::nullopt);
        pass.grabTexture = syntax.target.name;
        return std::vector{std::move(pass)};
    }
    if (!syntax.code) return std::vector{fixedFunctionPass(*this, syntax)};
    if (syntax.code->language == Language::Glsl) {
        return makeDiagnostic(Severity::Error, syntax.code->location, "unsupported",
                              "GLSLPROGRAM is not supported");
    }

    Program program = readProgram(*this, *syntax.code, subShader.includes);
    if (const auto& exclusion = program.pragmas.exclusion) {
        return makeDiagnostic(
            Severity::Error, exclusion->location, "excluded-platform",
            fmt::format("#pragma {} rules out {}", exclusion->name, infoOf(target.platform).title));
    }
    if (const auto& stage = program.pragmas.absentStage) {
        return makeDiagnostic(
            Severity::Error, stage->location, "wrong-stage",
            fmt::format("{} has no {} stage, so the SubShader is not supported on "
                        "its GPUs",
                        infoOf(target.platform).title, stage->name));
    }
    if (syntax.kind == PassSyntax::Kind::Surface) {
        return surfaceShaderPasses(syntax, program, diagnostics);
    }
    if (const Status status = checkEntryPoints(program, diagnostics); !status)
        return status.error();
    Commands commands = syntax.commands;
    // A Vertex pass is not drawn if the SubShader has forward passes. The author of a program
    // cannot want that, so the tag is added only without them.
    if (commands.fixedFunction.lighting && std::ranges::none_of(subShader.passes, mayBeForward))
        commands.tags.emplace(kLightModeTag, "Vertex");
    return std::vector{makePass(commands, syntax.location, std::move(program))};
}

}  // namespace shadekiln::shaderlab
