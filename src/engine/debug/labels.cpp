#include "engine/debug/labels.h"

#include <algorithm>

#include "base/text.h"
#include "render/pipeline/frame/frame.h"

namespace shadekiln::debug {
namespace {

using render::Feature;

std::string nameOfPass(const shaderlab::Pass& pass, const shaderlab::Shader& shader) {
    if (pass.lightMode != shaderlab::LightMode::Always && pass.tags.contains("lightmode")) {
        const std::string& mode = pass.tags.at("lightmode");
        // Surface shaders name their passes after the rendering path, which says less than the
        // LightMode does.
        const bool isTelling = !pass.name.empty() && !pass.name.starts_with("FORWARD") &&
                               pass.name != "DEFERRED" && pass.name != "PREPASS";
        return isTelling ? fmt::format("{} ({})", pass.name, mode) : mode;
    }
    for (const shaderlab::SubShader& subShader : shader.subShaders) {
        for (size_t i = 0; i < subShader.passes.size() && pass.name.empty(); ++i) {
            if (&subShader.passes[i] == &pass) return std::to_string(i);
        }
    }
    return pass.name;
}

/// Counts from 1.
template <typename Component>
ptrdiff_t numberOf(scene::NodeId node, const scene::Table<Component>& table) {
    return std::distance(table.begin(), std::ranges::find(table, node, &Component::node)) + 1;
}

std::string nameOfObject(scene::NodeId node, const scene::Scene& scene) {
    if (!node) return "transient mesh";
    const std::string& name = scene[node].name;
    return name.empty() ? fmt::format("object {}", numberOf(node, scene.objects())) : name;
}

bool isLit(render::Features features) {
    constexpr std::array kLights{Feature::Directional, Feature::DirectionalCookie, Feature::Point,
                                 Feature::PointCookie, Feature::Spot};
    return std::ranges::any_of(kLights, [&](Feature light) { return features.has(light); });
}

/// The word for a member of an enum, from those of all its members.
template <typename Enum>
std::string_view wordFor(Enum member, std::string_view words) {
    return split(words, " ").at(static_cast<size_t>(member));
}

std::string factorsOf(const device::BlendEquation& equation) {
    constexpr std::string_view kFactors =
        "Zero One SrcColor OneMinusSrcColor DstColor OneMinusDstColor SrcAlpha OneMinusSrcAlpha "
        "DstAlpha OneMinusDstAlpha SrcAlphaSaturate";
    return fmt::format("{} {}", wordFor(equation.source, kFactors),
                       wordFor(equation.destination, kFactors));
}

void addBlending(const device::TargetBlend& blend, std::vector<std::string>& commands) {
    const auto forBoth = [](std::string_view color, std::string_view alpha) {
        return color == alpha ? std::string(color) : fmt::format("{}, {}", color, alpha);
    };
    constexpr std::string_view kOps = "Add Sub RevSub Min Max";
    commands.push_back("Blend " + (blend.blends()
                                       ? forBoth(factorsOf(blend.color), factorsOf(blend.alpha))
                                       : "Off"));
    const std::string ops = forBoth(wordFor(blend.color.op, kOps), wordFor(blend.alpha.op, kOps));
    if (ops != "Add") commands.push_back("BlendOp " + ops);
    std::string channels;
    for (size_t i = 0; i < 4; ++i) {
        if ((blend.writeMask >> i & 1) != 0) channels += "RGBA"[i];
    }
    if (channels.size() < 4) commands.push_back("ColorMask " + (channels.empty() ? "0" : channels));
}

std::string stencilCommand(const device::Stencil& stencil) {
    const auto wordsOf = [](const device::StencilFace& face, std::string_view side) {
        constexpr std::string_view kOps =
            "Keep Zero Replace IncrSat DecrSat Invert IncrWrap DecrWrap";
        return fmt::format(
            "Comp{0} {1} Pass{0} {2} Fail{0} {3} ZFail{0} {4}", side,
            wordFor(face.compare, "Never Less Equal LEqual Greater NotEqual GEqual Always"),
            wordFor(face.onPass, kOps), wordFor(face.onFail, kOps),
            wordFor(face.onDepthFail, kOps));
    };
    return fmt::format("Stencil {{ Ref {} ReadMask {} WriteMask {} {} }}", stencil.reference,
                       stencil.readMask, stencil.writeMask,
                       stencil.front == stencil.back
                           ? wordsOf(stencil.front, "")
                           : wordsOf(stencil.front, "Front") + " " + wordsOf(stencil.back, "Back"));
}

}  // namespace

std::string nameOfLight(const scene::Light& light, const scene::Scene& scene) {
    constexpr std::array<std::string_view, 3> kTypes{"spot", "directional", "point"};
    const std::string& name = scene[light.node].name;
    return name.empty() ? fmt::format("light {} ({})", numberOf(light.node, scene.lights()),
                                      kTypes[static_cast<size_t>(light.type)])
                        : name;
}

std::string nameOfCamera(const scene::Camera& camera, const scene::Scene& scene) {
    if (!scene.find(camera.node)) return "";
    const std::string& name = scene[camera.node].name;
    return name.empty() ? fmt::format("camera {}", numberOf(camera.node, scene.cameras())) : name;
}

DrawLabel labelOf(const render::ObservedDraw& observed) {
    const render::DrawInputs& inputs = observed.inputs;
    const scene::Scene& scene = inputs.context->scene;
    const render::PassOrigin& origin = inputs.context->materials.originOf(observed.bound);
    const shaderlab::Shader& shader =
        origin.replacement ? *origin.replacement : *origin.material->shader;
    DrawLabel label{.node = inputs.object.value_or(scene::NodeId()),
                    .material = origin.material->name,
                    .shader = shader.name,
                    .pass = nameOfPass(*origin.pass, shader),
                    .keywords = {origin.variant.keywords.begin(), origin.variant.keywords.end()}};
    if (inputs.object) {
        label.object = nameOfObject(*inputs.object, scene);
    } else if (origin.features.has(Feature::Blit)) {
        label.object = observed.pass.depth ? "screen" : "image effect";
    } else {
        label.object = origin.features.has(Feature::LightVolume) ? "light volume" : "sky";
    }
    if (inputs.light && (isLit(origin.features) || inputs.purpose == render::Purpose::ShadowMap))
        label.light = nameOfLight(*inputs.light, scene);
    if (const Location where = origin.pass->location; where.isInUserFile()) {
        label.file = where.file->path;
        label.line = linePosition(where).line;
    }
    return label;
}

std::vector<std::string> commandsFor(const device::DrawState& state, const device::Pass& pass) {
    std::vector<std::string> commands{
        fmt::format("Cull {}", wordFor(state.cull, "Off Front Back"))};
    if (pass.depth) {
        // The device's depths run the other way.
        commands.push_back(fmt::format(
            "ZTest {}",
            wordFor(state.depthCompare, "Never Greater Equal GEqual Less NotEqual LEqual Always")));
        commands.emplace_back(state.depthWrite ? "ZWrite On" : "ZWrite Off");
        if (state.slopeBias != 0 || state.constantBias != 0)
            commands.push_back(
                fmt::format("Offset {}, {}", 0 - state.slopeBias, 0 - state.constantBias));
        if (state.stencil.isActive()) commands.push_back(stencilCommand(state.stencil));
    }
    if (!state.depthClip) commands.emplace_back("ZClip False");
    if (!pass.colors.empty()) addBlending(state.blend[0], commands);
    if (state.alphaToCoverage) commands.emplace_back("AlphaToMask On");
    return commands;
}

}  // namespace shadekiln::debug
