#include "render/shadows.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "render/blit.h"
#include "render/cascades.h"

namespace shadekiln::render {
namespace {

using scene::LightShadows;
using scene::LightType;

/// The soft filter is wider than a texel, so casters are inset by more.
constexpr float kSoftNormalBiasScale = 3.65f;
/// A point light's shadow is looked up this much nearer than the surface.
constexpr float kPointDistanceScale = 0.97f;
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

/// The size that Unity picks, but never so small that shadows break up.
int mapSizeFor(const PlacedLight& light, const Shot& shot) {
    const std::optional<int> chosen = shot.frame.scene.shadows.resolution;
    if (light.isDirectional() && chosen) return *chosen;

    struct Rule {
        float texelsPerPixel;
        float largest;
    };
    // In the order of LightType: spot, directional, point.
    constexpr std::array<Rule, 3> kRules{{{1, 2048}, {1.5f, 4096}, {0.5f, 1024}}};
    const Rule rule = kRules[static_cast<size_t>(light.light->type)];
    const float pixels =
        screenShare(light, shot.view) * static_cast<float>(std::max(shot.width, shot.height));
    const float texels =
        std::fmax(pixels * rule.texelsPerPixel, rule.largest / 4) * shot.frame.scene.shadows.detail;
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::fmin(texels, rule.largest))));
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

Vec4 pointProjectionParams(const scene::Light& light) {
    const float nearPlane = nearPlaneOf(light);
    const float scale = light.range / (nearPlane - light.range);
    return {scale, scale * nearPlane, light.shadowBias, kPointDistanceScale};
}

Vec4 cascadeBias(const scene::Light& light, const Cascade& cascade) {
    const float inset = light.shadows == LightShadows::Soft ? kSoftNormalBiasScale : 1;
    return {-2 * light.shadowBias / cascade.view.lens.farPlane, 1,
            light.shadowNormalBias * cascade.texelSize() * inset, 0};
}

void setCascades(BuiltinValues& values, const CascadeLayout& layout) {
    Vec4 squaredRadii(0);
    for (int i = 0; i < std::ssize(layout.cascades); ++i) {
        const Cascade& cascade = layout.cascades[i];
        squaredRadii[i] = cascade.radius * cascade.radius;
        values.set(Builtin::CascadeSpheres, Vec4(cascade.center, squaredRadii[i]), i);
        values.set(Builtin::WorldToShadow,
                   worldToShadowMap(cascade.view, cascade.viewport, layout.width, layout.height),
                   i);
    }
    values.set(Builtin::CascadeSquaredRadii, squaredRadii);
}

scene::Bounds boundsOf(const std::vector<DrawItem>& items) {
    scene::Bounds bounds = items.front().object->bounds;
    for (const DrawItem& item : items) bounds = unite(bounds, item.object->bounds);
    return bounds;
}

}  // namespace

Features Shadows::receive(const PlacedLight* light, DrawInputs& inputs) {
    LightShadow* shadow = light ? shadowOf(*light) : nullptr;
    if (shadow == nullptr) {
        inputs.setTexture(EngineTexture::ShadowMap, nullptr);
        return {};
    }
    inputs.setTexture(EngineTexture::ShadowMap, [this, shadow] { return texture(*shadow); });
    setFade(inputs.values, *light->light);
    if (light->isDirectional()) return {Feature::ShadowsScreen};

    Features features;
    if (light->light->type == LightType::Spot) {
        features.add(Feature::ShadowsDepth);
        inputs.values.set(Builtin::WorldToShadow, shadow->worldToShadow);
    } else {
        features.add(Feature::ShadowsCube);
        inputs.values.set(Builtin::ShadowProjectionParams, pointProjectionParams(*light->light));
    }
    if (light->light->shadows == LightShadows::Soft) features.add(Feature::ShadowsSoft);
    return features;
}

const std::vector<DrawItem>& Shadows::casters() {
    if (!casters_) casters_ = shadowCasters(shot_);
    return *casters_;
}

Shadows::LightShadow* Shadows::shadowOf(const PlacedLight& light) {
    const bool inRange =
        shot_.frame.scene.shadows.distance > std::max(shot_.view.lens.nearPlane, 0.0f);
    if (light.light->shadows == LightShadows::None || !inRange || casters().empty()) return nullptr;

    const auto [entry, isNew] = shadows_.try_emplace(&light);
    LightShadow& shadow = entry->second;
    if (isNew) {
        const int size = mapSizeFor(light, shot_);
        shadow = {&light, size, worldToShadowMap(spotView(light), {0, 0, size, size}, size, size)};
    }
    return &shadow;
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

// Shadows fade at the edge of a sphere that ends at the shadow distance. The narrower the view, the
// further ahead of the camera its centre lies.
void Shadows::setFade(BuiltinValues& values, const scene::Light& light) const {
    const View& view = shot_.view;
    const float distance = std::min(shot_.frame.scene.shadows.distance, view.lens.farPlane);
    const float ahead = 0.4f * (1 - shot_.camera.fieldOfView / 180);
    values.set(Builtin::ShadowFadeCenter,
               Vec4(view.position + view.forward() * (ahead * distance), 1));
    values.set(Builtin::ShadowData,
               Vec4(1 - light.shadowStrength, view.lens.farPlane / distance,
                    kFadesPerDistance / distance, 1 - kFadesPerDistance * (1 - ahead)));
}

Canvas Shadows::beginMap(const PlacedLight& light, device::Surface surface) const {
    Canvas canvas(shot_.frame.device(), shot_.inputs(shot_.flippedView()), {},
                  device::DepthAttachment{surface, 0.0f});
    setPixelLight(canvas.inputs(), {&light}, shot_.frame.textures);
    return canvas;
}

void Shadows::drawCasters(Canvas& canvas, const PlacedLight& light, const View& view) {
    const Feature kind =
        light.light->type == LightType::Point ? Feature::ShadowsCube : Feature::ShadowsDepth;
    const Frustum frustum = view.frustum();
    canvas.setView(view);
    for (const DrawItem& item : casters()) {
        const scene::Object& object = *item.object->object;
        if (!item.object->isOn(light.light->cullingMask) ||
            !frustum.intersects(item.object->bounds))
            continue;
        const bool twoSided = object.castShadows == scene::ShadowCasting::TwoSided;
        canvas.overrides().cull = twoSided ? std::optional(device::Cull::None) : std::nullopt;
        drawCaster(shot_.frame, canvas, item, {kind});
    }
}

Target Shadows::drawScreenMask(const LightShadow& shadow) {
    const Frame& frame = shot_.frame;
    const PlacedLight& light = *shadow.light;
    const CascadeLayout layout = fitCascades(shot_.view, light.rotation, boundsOf(casters()),
                                             frame.scene.shadows, shadow.mapSize);
    const Target map = frame.resources.borrowTarget(
        {.format = image::Format::Depth32F, .width = layout.width, .height = layout.height});
    Canvas atlas = beginMap(light, {map.get()});
    for (const Cascade& cascade : layout.cascades) {
        atlas.setViewport(cascade.viewport);
        atlas.inputs().values.set(Builtin::ShadowBias, cascadeBias(*light.light, cascade));
        drawCasters(atlas, light, cascade.view);
    }
    atlas.finish();

    Target mask = shot_.borrowTarget(image::Format::Rgba8);
    Canvas screen(frame.device(), shot_.inputs(shot_.flippedView()),
                  device::ColorAttachment{{mask.get()}, Vec4(1)}, {});
    DrawInputs& inputs = screen.inputs();
    setFade(inputs.values, *light.light);
    setCascades(inputs.values, layout);
    inputs.setTexture(EngineTexture::CameraDepth, [this] { return cameraTextures_.depth(); });
    inputs.setTexture(EngineTexture::ShadowMap,
                      [&map] { return SampledTexture::clamped(*map, image::Filter::Bilinear); });
    const bool soft = light.light->shadows == LightShadows::Soft;
    blit(frame, screen, &frame.materials.internal("Hidden/Kiln/ScreenShadows"), {}, {},
         soft ? Features{Feature::ShadowsSoft} : Features{});
    screen.finish();
    return mask;
}

Target Shadows::drawSpotMap(const LightShadow& shadow) {
    const PlacedLight& light = *shadow.light;
    Target map = shot_.frame.resources.borrowTarget(
        {.format = image::Format::Depth32F, .width = shadow.mapSize, .height = shadow.mapSize});
    Canvas canvas = beginMap(light, {map.get()});
    canvas.inputs().values.set(Builtin::ShadowBias, Vec4(-light.light->shadowBias, 0, 0, 0));
    drawCasters(canvas, light, spotView(light));
    canvas.finish();
    return map;
}

Target Shadows::drawPointMap(const LightShadow& shadow) {
    const PlacedLight& light = *shadow.light;
    Target map =
        shot_.frame.resources.borrowTarget({image::Shape::Cube, image::Format::Depth32F,
                                            shadow.mapSize, shadow.mapSize, image::kCubeFaceCount});
    for (int face = 0; face < image::kCubeFaceCount; ++face) {
        Canvas canvas = beginMap(light, {map.get(), face});
        drawCasters(
            canvas, light,
            cubeFaceView(face, light.position, nearPlaneOf(*light.light), light.light->range));
        canvas.finish();
    }
    return map;
}

}  // namespace shadekiln::render
