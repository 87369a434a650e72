#include "render/pipeline/depth/shadows.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "render/pipeline/frame/blit.h"

namespace shadekiln::render {
namespace {

using scene::LightShadows;
using scene::LightType;

/// The soft filter is wider than a texel, so casters are inset by more.
constexpr float kSoftNormalBiasScale = 3.65f;
/// A point light's shadow is looked up this much nearer than the surface.
constexpr float kPointDistanceScale = 0.97f;
/// A point light's map reaches a little beyond its range.
constexpr float kPointFarScale = 1.01f;
/// In world units. The default bias hides self-shadowing only while a texel is no wider than this.
constexpr float kCoarsestTexel = 0.05f;
/// The fade takes the last fifth of the shadow distance.
constexpr float kFadesPerDistance = 5;

/// The share of the picture's longer side that a light can cover.
float screenShare(const PlacedLight& light, const View& view) {
    if (light.isDirectional()) return 1;
    const float range = light.light->range;
    const float depth = view.lens.orthographic
                            ? 1
                            : glm::dot(light.position - view.position, view.forward()) - range;
    const float halfSide = depth * std::max(view.lens.halfSize.x, view.lens.halfSize.y);
    return halfSide > range ? range / halfSide : 1;
}

/// The size that Unity picks for a light that covers `pixels` of the picture's longer side, but at
/// least a quarter of the largest.
int mapSizeFor(const scene::Light& light, const scene::ShadowSettings& settings, float pixels) {
    if (light.shadowResolution) return *light.shadowResolution;
    if (light.type == LightType::Directional && settings.resolution) return *settings.resolution;

    struct Rule {
        float texelsPerPixel;
        float largest;
    };
    // In the order of LightType: spot, directional, point.
    constexpr std::array<Rule, 3> kRules{{{1, 2048}, {1.5f, 4096}, {0.5f, 1024}}};
    const Rule rule = kRules[static_cast<size_t>(light.type)];
    const float texels = std::fmax(pixels * rule.texelsPerPixel, rule.largest / 4) *
                         light.shadowDetail.value_or(settings.detail);
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::fmin(texels, rule.largest))));
}

/// A small picture gets a small shadow map, whose texels may be too coarse for the bias to hide
/// self-shadowing. The map is then enlarged, at most to the size that a full screen would get.
CascadeLayout fitFineCascades(const CameraContext& context, ShadowReach reach,
                              const PlacedLight& light, int mapSize) {
    constexpr float kFullScreenPixels = 1920;
    const scene::ShadowSettings& settings = context.frame.settings.shadows;
    const int largest = mapSizeFor(*light.light, settings, kFullScreenPixels);
    for (;; mapSize *= 2) {
        CascadeLayout layout = fitCascades(context.view, reach, light.rotation, settings, mapSize);
        if (mapSize >= largest || layout.cascades.front().texelSize() <= kCoarsestTexel)
            return layout;
    }
}

float nearPlaneOf(const scene::Light& light) {
    const float least = std::min(0.1f, light.range * 0.01f);
    return std::clamp(light.shadowNearPlane, least, light.range * 0.5f);
}

View spotView(const PlacedLight& placed) {
    const scene::Light& light = *placed.light;
    return {placed.position, placed.rotation,
            Lens::perspective(light.spotAngle, 1, nearPlaneOf(light), light.range)};
}

View pointView(const PlacedLight& placed, int face) {
    const scene::Light& light = *placed.light;
    return cubeFaceView(face, placed.position, nearPlaneOf(light), kPointFarScale * light.range);
}

void setSpotValues(BuiltinValues& values, const PlacedLight& light, int size) {
    values.set(Builtin::ShadowBias, Vec4(-light.light->shadowBias, 0, 0, 0));
    values.set(Builtin::WorldToShadow,
               worldToShadowMap(spotView(light), {0, 0, size, size}, size, size));
    for (int corner = 0; corner < 4; ++corner) {
        const Vec2 offset = (Vec2(corner % 2, corner / 2) - 0.5f) / static_cast<float>(size);
        values.set(Builtin::ShadowOffsets, Vec4(offset, 0, 0), corner);
    }
}

void setPointValues(BuiltinValues& values, const PlacedLight& light) {
    const Lens lens = pointView(light, 0).lens;
    const float scale = lens.farPlane / (lens.nearPlane - lens.farPlane);
    const float bias = light.light->shadowBias;
    values.set(Builtin::ShadowBias, Vec4(bias, 0, 0, 0));
    values.set(Builtin::ShadowProjectionParams,
               Vec4(scale, scale * lens.nearPlane, bias, kPointDistanceScale));
}

Vec4 cascadeBias(const scene::Light& light, const Cascade& cascade) {
    const float inset = light.shadows == LightShadows::Soft ? kSoftNormalBiasScale : 1;
    return {-light.shadowBias / cascade.view.lens.farPlane, 1,
            light.shadowNormalBias * cascade.texelSize() * inset, 0};
}

void setCascadeValues(BuiltinValues& values, const scene::Light& light,
                      const CascadeLayout& layout) {
    // Unused cascades get an empty sphere and a thin slice behind the last real one, so that no
    // pixel picks them.
    constexpr float kThinSlice = 1.01f;
    Vec4 squaredRadii(-std::numeric_limits<float>::infinity());
    Vec4 starts(0);
    Vec4 ends(0);
    for (int i = 0; i < static_cast<int>(kMaxCascades); ++i) {
        Vec3 center(0);
        if (i < std::ssize(layout.cascades)) {
            const Cascade& cascade = layout.cascades[i];
            center = cascade.center;
            squaredRadii[i] = cascade.radius * cascade.radius;
            starts[i] = cascade.depths.x;
            ends[i] = cascade.depths.y;
            values.set(
                Builtin::WorldToShadow,
                worldToShadowMap(cascade.view, cascade.viewport, layout.width, layout.height), i);
        } else {
            starts[i] = ends[i - 1];
            ends[i] = kThinSlice * starts[i];
        }
        values.set(Builtin::CascadeSpheres, Vec4(center, squaredRadii[i]), i);
    }
    values.set(Builtin::CascadeSquaredRadii, squaredRadii);
    values.set(Builtin::CascadeStarts, starts);
    values.set(Builtin::CascadeEnds, ends);
    values.set(Builtin::ShadowBias, cascadeBias(light, layout.cascades.back()));
}

void copyShadowValues(DrawInputs& inputs, const BuiltinValues& values) {
    inputs.values.copy(values, Builtin::ShadowData, Builtin::CascadeEnds);
}

}  // namespace

bool Shadows::needDepthTexture() {
    return std::ranges::any_of(context_.frame.lights, [&](const PlacedLight& light) {
        return light.isDirectional() && shadowOf(light) != nullptr;
    });
}

Features Shadows::receive(const PlacedLight* light, DrawInputs& inputs) {
    LightShadow* shadow = light ? shadowOf(*light) : nullptr;
    if (shadow == nullptr) {
        inputs.setTexture(EngineTexture::ShadowMap, nullptr);
        return {};
    }
    inputs.setTexture(EngineTexture::ShadowMap, [this, shadow] { return texture(*shadow); });
    copyShadowValues(inputs, shadow->values);
    if (light->isDirectional()) return {Feature::ShadowsScreen};

    Features features{light->light->type == LightType::Spot ? Feature::ShadowsDepth
                                                            : Feature::ShadowsCube};
    if (light->light->shadows == LightShadows::Soft) features.add(Feature::ShadowsSoft);
    return features;
}

const std::vector<DrawItem>& Shadows::casters() {
    if (!casters_) casters_ = shadowCasters(context_);
    return *casters_;
}

Shadows::LightShadow* Shadows::shadowOf(const PlacedLight& light) {
    const bool inRange =
        context_.frame.settings.shadows.distance > std::max(context_.view.lens.nearPlane, 0.0f);
    if (light.light->shadows == LightShadows::None || !inRange || casters().empty()) return nullptr;

    auto known = shadows_.find(&light);
    if (known == shadows_.end()) known = shadows_.emplace(&light, prepare(light)).first;
    return &known->second;
}

Shadows::LightShadow Shadows::prepare(const PlacedLight& light) const {
    const float pixels = screenShare(light, context_.view) *
                         static_cast<float>(std::max(context_.width, context_.height));
    LightShadow shadow{&light, mapSizeFor(*light.light, context_.frame.settings.shadows, pixels)};
    setFade(shadow.values, *light.light);
    switch (light.light->type) {
        case LightType::Directional:
            shadow.layout = fitFineCascades(context_, reach_, light, shadow.mapSize);
            setCascadeValues(shadow.values, *light.light, shadow.layout);
            break;
        case LightType::Spot: setSpotValues(shadow.values, light, shadow.mapSize); break;
        case LightType::Point: setPointValues(shadow.values, light); break;
    }
    return shadow;
}

SampledTexture Shadows::texture(LightShadow& shadow) {
    if (!shadow.texture) {
        switch (shadow.light->light->type) {
            case LightType::Directional: shadow.texture = drawScreenMask(shadow); break;
            case LightType::Spot: shadow.texture = drawSpotMap(shadow); break;
            case LightType::Point: shadow.texture = drawPointMap(shadow); break;
        }
    }
    return SampledTexture::clamped(*shadow.texture, image::Filter::Bilinear);
}

void Shadows::setFade(BuiltinValues& values, const scene::Light& light) const {
    const View& view = context_.view;
    const auto [distance, ahead] = reach_;
    const bool byDepth = context_.frame.settings.shadows.closeFit;
    values.set(Builtin::ShadowFadeCenter,
               Vec4(view.position + view.forward() * (ahead * distance), byDepth ? 0 : 1));
    values.set(Builtin::ShadowData,
               Vec4(1 - light.shadowStrength, view.lens.farPlane / distance,
                    kFadesPerDistance / distance, 1 - kFadesPerDistance * (1 - ahead)));
}

Canvas Shadows::beginMap(const LightShadow& shadow, device::Surface surface) const {
    Canvas canvas(context_.frame.device(),
                  context_.inputs(context_.flippedView(), Purpose::ShadowMap), {},
                  device::DepthAttachment{surface, 0.0f});
    setPixelLight(canvas.inputs(), {shadow.light}, context_.frame.textures);
    copyShadowValues(canvas.inputs(), shadow.values);
    // As in Unity, casters move back by a texel's worth of their slope, so that a surface does not
    // shadow itself however coarse the map is.
    canvas.overrides().addedSlopeBias = -1;
    return canvas;
}

void Shadows::drawCasters(Canvas& canvas, const PlacedLight& light, const View& view) {
    const Feature kind =
        light.light->type == LightType::Point ? Feature::ShadowsCube : Feature::ShadowsDepth;
    const Frustum frustum =
        light.isDirectional() ? view.frustum().withoutNearPlane() : view.frustum();
    canvas.setView(view);
    for (const DrawItem& item : casters()) {
        const scene::Object& object = *item.object->object;
        if (!item.object->isOn(light.light->cullingMask) ||
            !frustum.intersects(item.object->bounds))
            continue;
        const bool twoSided = object.castShadows == scene::ShadowCasting::TwoSided;
        canvas.overrides().cull = twoSided ? std::optional(device::Cull::None) : std::nullopt;
        drawCaster(context_.frame, canvas, item, {kind});
    }
}

Target Shadows::drawScreenMask(const LightShadow& shadow) {
    const Frame& frame = context_.frame;
    const PlacedLight& light = *shadow.light;
    const CascadeLayout& layout = shadow.layout;
    const Target map = frame.resources.borrowTarget(
        {.format = image::Format::Depth32F, .width = layout.width, .height = layout.height});
    Canvas atlas = beginMap(shadow, {map.get()});
    for (const Cascade& cascade : layout.cascades) {
        atlas.setViewport(cascade.viewport);
        atlas.inputs().values.set(Builtin::ShadowBias, cascadeBias(*light.light, cascade));
        drawCasters(atlas, light, cascade.view);
    }
    atlas.finish();

    Target mask = context_.borrowTarget(image::Format::Rgba8);
    Canvas screen(frame.device(), context_.inputs(context_.flippedView(), Purpose::ScreenShadows),
                  device::ColorAttachment{{mask.get()}, Vec4(1)}, {});
    DrawInputs& inputs = screen.inputs();
    copyShadowValues(inputs, shadow.values);
    inputs.setTexture(EngineTexture::CameraDepth, [this] { return cameraTextures_.depth(); });
    inputs.setTexture(EngineTexture::ShadowMap,
                      [&map] { return SampledTexture::clamped(*map, image::Filter::Bilinear); });
    const bool soft = light.light->shadows == LightShadows::Soft;
    blit(frame, screen, frame.materials.internal("Hidden/Kiln/ScreenShadows"), {}, {},
         soft ? Features{Feature::ShadowsSoft} : Features{});
    screen.finish();
    return mask;
}

Target Shadows::drawSpotMap(const LightShadow& shadow) {
    const PlacedLight& light = *shadow.light;
    Target map = context_.frame.resources.borrowTarget(
        {.format = image::Format::Depth32F, .width = shadow.mapSize, .height = shadow.mapSize});
    Canvas canvas = beginMap(shadow, {map.get()});
    drawCasters(canvas, light, spotView(light));
    canvas.finish();
    return map;
}

Target Shadows::drawPointMap(const LightShadow& shadow) {
    const PlacedLight& light = *shadow.light;
    Target map = context_.frame.resources.borrowTarget({image::Shape::Cube, image::Format::Depth32F,
                                                        shadow.mapSize, shadow.mapSize,
                                                        image::kCubeFaceCount});
    for (int face = 0; face < image::kCubeFaceCount; ++face) {
        Canvas canvas = beginMap(shadow, {map.get(), face});
        drawCasters(canvas, light, pointView(light, face));
        canvas.finish();
    }
    return map;
}

}  // namespace shadekiln::render
