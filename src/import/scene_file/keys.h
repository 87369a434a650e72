#pragma once

#include "import/scene_file/value_reader.h"
#include "scene/scene.h"

/// The keys of a scene file that each hold one plain value. The reader passes its Fields as `keys`
/// and the writer and the workbench classes with the same functions, so they cannot disagree.
namespace shadekiln::import {

constexpr Range kLayers{0, scene::kLayerCount - 1};
constexpr Range kRanks{-32768, 32767};

constexpr std::array<Choice<scene::LightType>, 3> kLightTypes{
    {{"directional", scene::LightType::Directional},
     {"point", scene::LightType::Point},
     {"spot", scene::LightType::Spot}}};
constexpr std::array<Choice<scene::LightShadows>, 3> kLightShadows{
    {{"none", scene::LightShadows::None},
     {"hard", scene::LightShadows::Hard},
     {"soft", scene::LightShadows::Soft}}};
constexpr std::array<Choice<scene::LightImportance>, 3> kImportances{
    {{"auto", scene::LightImportance::Auto},
     {"important", scene::LightImportance::Important},
     {"notImportant", scene::LightImportance::NotImportant}}};
constexpr std::array<Choice<scene::ClearFlags>, 4> kClearFlags{
    {{"skybox", scene::ClearFlags::Skybox},
     {"color", scene::ClearFlags::Color},
     {"depth", scene::ClearFlags::Depth},
     {"nothing", scene::ClearFlags::Nothing}}};
constexpr std::array<Choice<scene::RenderingPath>, 3> kRenderingPaths{
    {{"forward", scene::RenderingPath::Forward},
     {"deferred", scene::RenderingPath::Deferred},
     {"prepass", scene::RenderingPath::Prepass}}};
constexpr std::array<Choice<bool>, 2> kUpdatesOnce{{{"everyFrame", false}, {"once", true}}};
constexpr std::array<Choice<bool>, 2> kUpdatesEveryFrame{{{"everyFrame", true}, {"once", false}}};

constexpr std::array<Choice<scene::ShadowCasting>, 6> kShadowCastings{
    {{"true", scene::ShadowCasting::On},
     {"false", scene::ShadowCasting::Off},
     {"on", scene::ShadowCasting::On},
     {"off", scene::ShadowCasting::Off},
     {"twoSided", scene::ShadowCasting::TwoSided},
     {"shadowsOnly", scene::ShadowCasting::ShadowsOnly}}};

constexpr std::array<Choice<image::Wrap>, 4> kWraps{{{"repeat", image::Wrap::Repeat},
                                                     {"clamp", image::Wrap::Clamp},
                                                     {"mirror", image::Wrap::Mirror},
                                                     {"mirrorOnce", image::Wrap::MirrorOnce}}};
constexpr std::array<Choice<image::Filter>, 3> kFilters{{{"point", image::Filter::Point},
                                                         {"bilinear", image::Filter::Bilinear},
                                                         {"trilinear", image::Filter::Trilinear}}};
constexpr std::array<Choice<image::Format>, 4> kTargetFormats{{{"rgba8", image::Format::Srgba8},
                                                               {"half", image::Format::Rgba16F},
                                                               {"float", image::Format::Rgba32F},
                                                               {"depth", image::Format::Depth32F}}};
constexpr std::array<Choice<int>, 6> kSampleCounts{
    {{"1", 1}, {"0", 1}, {"2", 2}, {"4", 4}, {"8", 8}, {"16", 16}}};

constexpr std::array<Choice<scene::ColorSpace>, 2> kColorSpaces{
    {{"gamma", scene::ColorSpace::Gamma}, {"linear", scene::ColorSpace::Linear}}};
constexpr std::array<Choice<scene::AmbientMode>, 3> kAmbientModes{
    {{"skybox", scene::AmbientMode::Skybox},
     {"gradient", scene::AmbientMode::Gradient},
     {"flat", scene::AmbientMode::Flat}}};
constexpr std::array<Choice<scene::FogMode>, 6> kFogModes{
    {{"none", scene::FogMode::Off},
     {"linear", scene::FogMode::Linear},
     {"exponential", scene::FogMode::Exponential},
     {"exponentialSquared", scene::FogMode::ExponentialSquared},
     {"exp", scene::FogMode::Exponential},
     {"exp2", scene::FogMode::ExponentialSquared}}};
constexpr std::array<Choice<int>, 3> kCascadeCounts{{{"1", 1}, {"2", 2}, {"4", 4}}};
constexpr std::array<Choice<bool>, 2> kControls{{{"none", false}, {"wasd", true}}};

void visitKeys(auto& keys, scene::Settings& settings) {
    keys.choice("antiAliasing", settings.antiAliasing, kSampleCounts);
    keys.integer("supersampling", settings.supersampling, {1, 8});
    keys.boolean("drawInFloats", settings.drawsInFloats);
    keys.integer("pixelLights", settings.pixelLightCount, {0, 1024});
    keys.number("lodBias", settings.lodBias, kPositive);
    keys.boolean("scripts", settings.runsScripts);
    keys.boolean("stackCameras", settings.stacksCameras);
    keys.number("reflectionIntensity", settings.reflectionIntensity, kNotNegative);
}

void visitKeys(auto& keys, scene::Ambient& ambient) {
    keys.choice("mode", ambient.mode, kAmbientModes);
    keys.color("sky", ambient.sky);
    keys.color("equator", ambient.equator);
    keys.color("ground", ambient.ground);
    keys.number("intensity", ambient.intensity, kNotNegative);
}

void visitKeys(auto& keys, scene::Fog& fog) {
    keys.choice("mode", fog.mode, kFogModes);
    keys.color("color", fog.color);
    keys.number("density", fog.density, kNotNegative);
    keys.number("start", fog.start);
    keys.number("end", fog.end);
}

void visitKeys(auto& keys, scene::ShadowSettings& shadows) {
    keys.number("distance", shadows.distance, kNotNegative);
    keys.choice("cascades", shadows.cascades, kCascadeCounts);
}

void visitKeys(auto& keys, scene::Node& node) {
    keys.vector("velocity", node.velocity);
    keys.vector("spin", node.spin);
    keys.choice("control", node.keyboardControl, kControls);
}

void visitKeys(auto& keys, scene::Object& object) {
    keys.integer("layer", object.layer, kLayers);
    keys.choice("castShadows", object.castShadows, kShadowCastings);
    keys.boolean("receiveShadows", object.receiveShadows);
    keys.boolean("reflectionProbes", object.useReflectionProbes);
    keys.integer("sortingOrder", object.sortingOrder, kRanks);
}

void visitKeys(auto& keys, scene::Light& light) {
    keys.choice("type", light.type, kLightTypes);
    keys.color("color", light.color);
    keys.number("intensity", light.intensity, kNotNegative);
    keys.number("range", light.range, kPositive);
    keys.number("spotAngle", light.spotAngle, {1, 179});
    keys.number("cookieSize", light.cookieSize, kPositive);
    keys.choice("shadows", light.shadows, kLightShadows);
    keys.number("shadowStrength", light.shadowStrength, {0, 1});
    keys.number("bias", light.shadowBias, kNotNegative);
    keys.number("normalBias", light.shadowNormalBias, kNotNegative);
    keys.number("shadowNear", light.shadowNearPlane, kPositive);
    keys.choice("importance", light.importance, kImportances);
    keys.layers("cullingMask", light.cullingMask);
}

void visitKeys(auto& keys, scene::Camera& camera) {
    keys.boolean("enabled", camera.enabled);
    keys.number("fieldOfView", camera.fieldOfView, {0.00001f, 179});
    keys.boolean("orthographic", camera.orthographic);
    keys.number("orthographicSize", camera.orthographicSize, kPositive);
    keys.number("near", camera.nearPlane, camera.orthographic ? Range() : kPositive);
    keys.number("far", camera.farPlane, camera.orthographic ? Range() : kPositive);
    keys.choice("clearFlags", camera.clearFlags, kClearFlags);
    keys.color("background", camera.background);
    keys.layers("cullingMask", camera.cullingMask);
    keys.vector("viewport", camera.viewport);
    keys.choice("renderingPath", camera.renderingPath, kRenderingPaths);
    keys.boolean("msaa", camera.allowMsaa);
    keys.choice("update", camera.updateOnce, kUpdatesOnce);
    keys.integer("faceMask", camera.faceMask, {0, 63});
    keys.integer("facesPerFrame", camera.facesPerFrame, {1, image::kCubeFaceCount});
}

void visitKeys(auto& keys, scene::ReflectionProbe& probe) {
    keys.vector("boxSize", probe.boxSize);
    keys.vector("boxOffset", probe.boxOffset);
    keys.boolean("boxProjection", probe.boxProjection);
    keys.number("intensity", probe.intensity, kNotNegative);
    keys.number("blendDistance", probe.blendDistance, kNotNegative);
    keys.integer("importance", probe.importance, kRanks);
    keys.integer("resolution", probe.resolution, {16, 2048});
    keys.choice("update", probe.everyFrame, kUpdatesEveryFrame);
    keys.number("near", probe.nearPlane, kPositive);
    keys.number("far", probe.farPlane, kPositive);
    keys.layers("cullingMask", probe.cullingMask);
}

}  // namespace shadekiln::import
