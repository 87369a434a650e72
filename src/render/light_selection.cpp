#include "render/light_selection.h"

#include <algorithm>

#include "render/sort_key.h"

namespace shadekiln::render {
namespace {

using scene::LightImportance;

constexpr size_t kPerVertexLights = 4;
/// Makes a directional light with shadows outrank a brighter one without.
constexpr float kShadowPreference = 16;

bool reaches(const PlacedLight& light, const scene::Bounds& bounds, int layer) {
    if ((light.light->cullingMask >> layer & 1U) == 0) return false;
    if (light.isDirectional()) return true;
    const Vec3 gap = glm::max(glm::abs(light.position - bounds.center) - bounds.extents, 0.0f);
    return glm::dot(gap, gap) < light.light->range * light.light->range;
}

float scoreAt(const PlacedLight& light, Vec3 point) {
    const bool preferred =
        light.isDirectional() && light.light->shadows != scene::LightShadows::None;
    return sortKey(light.brightness * light.attenuationAt(point) *
                   (preferred ? kShadowPreference : 1));
}

int importanceOrder(const PlacedLight& light) {
    if (light.light->importance == LightImportance::Important) return 0;
    return light.light->importance == LightImportance::Auto ? 1 : 2;
}

bool canBeMain(const WeightedLight& candidate) {
    return candidate.light->feature() == Feature::Directional &&
           candidate.light->light->importance != LightImportance::NotImportant;
}

}  // namespace

void LightSelection::select(std::span<const PlacedLight> lights, const scene::Bounds& bounds,
                            int layer, int pixelLightCount, bool takesAddedLights) {
    center_ = bounds.center;
    for (auto* group : {&ranked_, &added_, &perVertex_, &harmonic_}) group->clear();
    for (const PlacedLight& light : lights) {
        if (reaches(light, bounds, layer)) ranked_.push_back({&light});
    }
    std::ranges::sort(ranked_, {}, [&](const WeightedLight& entry) {
        return std::tuple(importanceOrder(*entry.light), -scoreAt(*entry.light, center_),
                          entry.light);
    });
    const auto main = std::ranges::find_if(ranked_, canBeMain);
    main_ = main != ranked_.end() ? main->light : nullptr;

    int freeSlots = pixelLightCount - (main_ ? 1 : 0);
    for (size_t rank = 0; rank < ranked_.size(); ++rank) {
        const PlacedLight* light = ranked_[rank].light;
        if (light == main_) continue;
        const LightImportance importance = light->light->importance;
        const bool isAuto = importance == LightImportance::Auto;
        float perPixel = 0;
        if (takesAddedLights &&
            (importance == LightImportance::Important || (isAuto && freeSlots > 0))) {
            --freeSlots;
            perPixel = isAuto && freeSlots == 0 ? shareKept(rank) : 1;
        }
        if (perPixel > 0) added_.push_back({light, perPixel});
        if (perPixel < 1) demote({light, 1 - perPixel}, rank);
    }
}

float LightSelection::scoreOf(size_t rank) const {
    return scoreAt(*ranked_[rank].light, center_);
}

// The share falls to nothing as the next light is about to overtake, so that a moving light does
// not change its group with a jump.
float LightSelection::shareKept(size_t rank) const {
    if (rank == 0 || rank + 1 == ranked_.size()) return 1;
    if (importanceOrder(*ranked_[rank - 1].light) != importanceOrder(*ranked_[rank + 1].light))
        return 1;
    const float span = scoreOf(rank - 1) - scoreOf(rank + 1);
    return span > 0 ? (scoreOf(rank) - scoreOf(rank + 1)) / span : 1;
}

void LightSelection::demote(WeightedLight light, size_t rank) {
    float perVertex = 0;
    if (light.light->light->type == scene::LightType::Point &&
        perVertex_.size() < kPerVertexLights) {
        perVertex = perVertex_.size() + 1 == kPerVertexLights ? shareKept(rank) : 1;
        perVertex_.push_back({light.light, light.weight * perVertex});
    }
    if (perVertex < 1) harmonic_.push_back({light.light, light.weight * (1 - perVertex)});
}

}  // namespace shadekiln::render
