#include "compiler/shaderlab/stage_limits.h"

#include <algorithm>

#include "compiler/ir/passes/eliminate_dead_code.h"
#include "compiler/shaderlab/sampler_rules.h"

namespace shadekiln::shaderlab {
namespace {

// Registers, with that of the position.
constexpr size_t kOutputsOfModel4 = 16;
constexpr size_t kOutputsOfModel5 = 32;
/// Each element of an array takes at least one.
constexpr size_t kMostConstantVectors = 4096;

/// Unity has FXC compile for Shader Model 5 if a program asks for any of its features, and
/// otherwise for 4.0, however low its target is.
bool isForModel5(const LoweredStage& stage) {
    return stage.shaderModel >= 45 || stage.program.pragmas.requiresModel5;
}

/// FXC puts each output into the first register that has room, and keeps integers apart.
size_t countRegisters(std::span<const hlsl::SignatureElement> outputs) {
    std::vector<std::pair<bool, uint32_t>> registers;
    for (const hlsl::SignatureElement& output : outputs) {
        const auto fitting = std::ranges::find_if(registers, [&](const auto& used) {
            return used.first == output.isFloat && used.second + output.components <= 4;
        });
        if (fitting == registers.end()) {
            registers.emplace_back(output.isFloat, output.components);
        } else {
            fitting->second += output.components;
        }
    }
    return registers.size();
}

void checkInterpolators(const LoweredStage& stage, Diagnostics& diagnostics) {
    const PlatformInfo& platform = infoOf(stage.program.target.platform);
    const size_t used = countRegisters(stage.summary.outputs);
    const size_t most = isForModel5(stage) || stage.entry.stage != ir::ShaderStage::Vertex
                            ? kOutputsOfModel5
                            : kOutputsOfModel4;
    if (used > most) {
        diagnostics.report(Severity::Rejection, stage.entry.location, "too-many-interpolators",
                           "the {} stage's output limit of {} is exceeded; it uses {}, so {}",
                           ir::nameOf(stage.entry.stage), most, used,
                           most == kOutputsOfModel4 ? "write #pragma target 4.5, or pack them"
                                                    : "pack or recompute some");
    } else if (used > platform.outputs && stage.entry.feedsRasterizer) {
        diagnostics.warning(stage.entry.location, "too-many-interpolators",
                            "some {} devices have only {} interpolators; this stage uses {}, so "
                            "pack or recompute some",
                            platform.title, platform.outputs - 1, used - 1);
    }
}

void checkTargets(const LoweredStage& stage, const ir::Function& fragment,
                  Diagnostics& diagnostics) {
    const PlatformInfo& platform = infoOf(stage.program.target.platform);
    const auto isBeyond = [&](const ir::Port& port) {
        return port.kind == ir::PortKind::Color && port.slot >= platform.colorTargets;
    };
    if (std::ranges::none_of(fragment.outputs, isBeyond)) return;
    diagnostics.warning(stage.entry.location, "too-many-targets",
                        "some {} devices have only {} render targets; write fewer there",
                        platform.title, platform.colorTargets);
}

void checkUniforms(const LoweredStage& stage, const ir::Program& code, Diagnostics& diagnostics) {
    for (const ir::Uniform& uniform : code.uniforms) {
        const size_t vectors = size_t{uniform.elements} * std::min(uniform.rows, uniform.columns);
        if (vectors <= kMostConstantVectors) continue;
        diagnostics.report(
            Severity::Rejection, stage.program.location, "array-size",
            "'{}' takes {} vectors, so the maximum size of a constant buffer, {}, is "
            "exceeded; use a texture or a StructuredBuffer",
            uniform.name, vectors, kMostConstantVectors);
    }
}

/// An `inout` colour reads the target, on the platforms that can.
void checkFramebufferFetch(const LoweredStage& stage, Diagnostics& diagnostics) {
    const PlatformInfo& platform = infoOf(stage.program.target.platform);
    for (const hlsl::SignatureElement& input : stage.summary.inputs) {
        const bool isOutputToo = std::ranges::count(stage.summary.outputs, input.location,
                                                    &hlsl::SignatureElement::location) > 0;
        if (input.semantic.starts_with("SV_TARGET") && !platform.hasFramebufferFetch) {
            diagnostics.report(Severity::Rejection, input.location, "bad-semantic",
                               "SV_Target is an invalid input semantic on {}, which has no "
                               "framebuffer fetch; use blending or a GrabPass",
                               platform.title);
        } else if (input.semantic.starts_with("COLOR") && isOutputToo && platform.isMobile) {
            diagnostics.report(Severity::Rejection, input.location, "bad-semantic",
                               "with framebuffer fetch, {} is an invalid output semantic; use "
                               "SV_Target",
                               input.semantic);
        }
    }
}

}  // namespace

void checkLimits(const LoweredStage& stage, ir::Program& code, Diagnostics& diagnostics) {
    if (!stage.program.location.isInUserFile()) return;
    if (const auto& feature = stage.summary.beyondModel4; feature && !isForModel5(stage)) {
        diagnostics.report(Severity::Rejection, feature->location, "target-too-low",
                           "FXC cannot map {} to the instruction set of Shader Model 4; write "
                           "#pragma target 4.5",
                           feature->name);
    }
    if (const PlatformInfo& platform = infoOf(stage.program.target.platform);
        stage.summary.bufferSizeQuery && !platform.knowsBufferSizes) {
        diagnostics.report(Severity::Rejection, *stage.summary.bufferSizeQuery, "no-overload",
                           "{} does not support a buffer size query; pass the size as a uniform",
                           platform.title);
    }
    if (!stage.summary.isValid) return;
    if (stage.entry.stage == ir::ShaderStage::Fragment) {
        checkTargets(stage, code.fragment, diagnostics);
        checkFramebufferFetch(stage, diagnostics);
    } else if (stage.entry.stage != ir::ShaderStage::Hull && !stage.program.surface) {
        checkInterpolators(stage, diagnostics);
    }
    checkUniforms(stage, code, diagnostics);
    if (stage.entry.stage == ir::ShaderStage::Fragment || !stage.summary.samplers.empty())
        ir::eliminateDeadCode(code.function(stage.entry.stage));
    checkSamplers(stage, code, diagnostics);
}

}  // namespace shadekiln::shaderlab
