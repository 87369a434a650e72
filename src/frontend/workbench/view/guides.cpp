#include "frontend/workbench/view/guides.h"

#include "frontend/workbench/document/names.h"
#include "frontend/workbench/view/gizmo.h"
#include "render/core/view.h"

namespace shadekiln::workbench {
namespace {

using Lines = std::vector<std::vector<Vec3>>;

constexpr size_t kMostIcons = 200;
constexpr std::array<Vec2, 5> kAroundSquare{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

/// Between two rectangles across Z, each given by its depth and half its size.
Lines frustumLines(Vec3 first, Vec3 second) {
    Lines lines(2);
    for (const Vec2 corner : kAroundSquare) {
        lines[0].push_back(first * Vec3(corner, 1));
        lines[1].push_back(second * Vec3(corner, 1));
        lines.push_back({lines[0].back(), lines[1].back()});
    }
    return lines;
}

/// `length` is for what has no end.
Lines linesOf(const scene::Light& light, float length) {
    const glm::mat3 axes(light.range);
    if (light.type == scene::LightType::Point) {
        return {circleAround({}, axes[0], axes[1]), circleAround({}, axes[1], axes[2]),
                circleAround({}, axes[2], axes[0])};
    }
    const bool isSpot = light.type == scene::LightType::Spot;
    const float depth = isSpot ? light.range : length;
    const float radius = depth * (isSpot ? std::tan(glm::radians(light.spotAngle / 2)) : 0.15f);
    Lines lines{circleAround({0, 0, isSpot ? depth : 0}, {radius, 0, 0}, {0, radius, 0})};
    for (const Vec2 corner : kAroundSquare) {
        const Vec2 rim = glm::normalize(corner) * radius;
        lines.push_back({isSpot ? Vec3(0) : Vec3(rim, 0), Vec3(rim, depth)});
    }
    return lines;
}

Lines linesOf(const scene::Camera& camera, float length, glm::ivec2 size) {
    if (camera.target) {
        const auto& target = std::get<scene::RenderTexture>(camera.target->content);
        size = {target.width, target.height};
    }
    const render::Lens lens =
        render::Lens::of(camera, static_cast<float>(size.x) / static_cast<float>(size.y));
    const auto across = [&](float depth) {
        return Vec3(lens.halfSize * (lens.orthographic ? 1 : depth), depth);
    };
    return frustumLines(across(0), across(std::min(camera.farPlane, length)));
}

}  // namespace

Json guidesOf(const scene::Scene& scene, scene::NodeId node, const Projection& projection) {
    Json guides = Json::array();
    const scene::Pose pose = poseOf(scene, node);
    const float length = projection.heightAt(pose.position()) / 4;
    const auto add = [&](const Lines& lines, Vec3 origin, scene::Quat rotation) {
        for (std::vector<Vec3> line : lines) {
            for (Vec3& point : line) point = origin + rotation * point;
            for (const std::vector<Vec2>& piece : projection.lineOf(line)) {
                Json& places = guides.emplace_back();
                for (const Vec2 place : piece) places.push_back(listOf(place));
            }
        }
    };
    if (const auto* light = scene.componentOn<scene::Light>(node))
        add(linesOf(*light, length), pose.position(), pose.rotation);
    if (const auto* camera = scene.componentOn<scene::Camera>(node))
        add(linesOf(*camera, length, projection.pictureSize()), pose.position(), pose.rotation);
    if (const auto* probe = scene.componentOn<scene::ReflectionProbe>(node)) {
        const Vec3 half = probe->boxSize / 2.0f;
        add(frustumLines(half * Vec3(1, 1, -1), half), pose.position() + probe->boxOffset,
            scene::Pose().rotation);
    }
    return guides;
}

Json iconsOf(const LoadedInput& input, scene::NodeId selected, const Projection& projection) {
    const scene::Scene& scene = input.session().scene();
    Json icons = Json::array();
    const auto add = [&](scene::NodeId node) {
        if (icons.size() == kMostIcons || !scene.find(node)) return;
        const std::optional<Vec2> at = projection.placeOf(poseOf(scene, node).position());
        if (at && *at == glm::clamp(*at, 0.0f, 1.0f))
            icons.push_back({{"id", numberOf(input, node)},
                             {"kind", kindOf(input, node)},
                             {"at", listOf(*at)}});
    };
    if (selected && kindOf(input, selected) == "empty") add(selected);
    for (const scene::Light& light : input.authored().lights()) add(light.node);
    for (const scene::ReflectionProbe& probe : input.authored().probes()) add(probe.node);
    for (const scene::Camera& camera : input.authored().cameras()) {
        // The studio has such a one within its subject.
        if (!camera.updateOnce || camera.node == selected) add(camera.node);
    }
    return icons;
}

}  // namespace shadekiln::workbench
