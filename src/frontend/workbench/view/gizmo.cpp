#include "frontend/workbench/view/gizmo.h"

#include <numbers>

namespace shadekiln::workbench {
namespace {

constexpr float kAxisPixels = 96;
constexpr std::array<std::string_view, 3> kAxisNames{"x", "y", "z"};
/// By the axis that stands on each.
constexpr std::array<std::string_view, 3> kPlaneNames{"yz", "zx", "xy"};
/// A handle that is seen more from its end or its edge than this cannot be dragged well.
constexpr float kLeastSideView = 0.15f;

std::optional<int> indexAmong(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional<int>(found - names.begin());
}

template <typename Value>
Value roundedTo(Value value, float stepsPerUnit) {
    return glm::round(value * stepsPerUnit) / stepsPerUnit + 0.0f;
}

/// Where a ray meets the plane through `point`, if it does so ahead.
std::optional<Vec3> meeting(const Ray& ray, Vec3 point, Vec3 normal) {
    const float distance = glm::dot(point - ray.origin, normal) / glm::dot(ray.direction, normal);
    return std::isfinite(distance) && distance > 0 ? std::optional(ray.at(distance)) : std::nullopt;
}

}  // namespace

std::vector<Vec3> circleAround(Vec3 center, Vec3 radius, Vec3 otherRadius) {
    constexpr int kSides = 48;
    std::vector<Vec3> points;
    for (int i = 0; i <= kSides; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / kSides;
        points.push_back(center + radius * std::cos(angle) + otherRadius * std::sin(angle));
    }
    return points;
}

Gizmo::Gizmo(GizmoTool tool, const scene::Scene& scene, scene::NodeId node,
             const Projection& projection)
    : tool_(tool),
      projection_(projection),
      pose_(poseOf(scene, node)),
      parent_(poseOf(scene, scene[node].parent)),
      length_(projection.heightAt(pose_.position()) *
              std::min(kAxisPixels / static_cast<float>(projection.pictureSize().y), 0.3f)) {}

Vec3 Gizmo::axis(int index) const {
    Vec3 unit(0);
    unit[index % 3] = 1;
    return tool_ == GizmoTool::Scale ? pose_.rotation * unit : unit;
}

void Gizmo::addHandle(Json& all, std::string_view name, std::string_view shape,
                      std::span<const Vec3> points) const {
    Json places = Json::array();
    for (const Vec3 point : points) {
        const std::optional<Vec2> place = projection_.placeOf(point);
        if (!place) return;
        places.push_back(listOf(*place));
    }
    all.push_back({{"name", name}, {"shape", shape}, {"points", std::move(places)}});
}

Json Gizmo::handles() const {
    Json all = Json::array();
    const Vec3 center = pose_.position();
    if (tool_ == GizmoTool::None || !projection_.placeOf(center)) return all;
    const Vec3 sight = projection_.directionTo(center);
    for (int i = 0; i < 3; ++i) {
        const Vec3 u = axis(i + 1) * length_;
        const Vec3 v = axis(i + 2) * length_;
        if (tool_ == GizmoTool::Turn) {
            addHandle(all, kAxisNames[i], "line", circleAround(center, u, v));
            continue;
        }
        if (tool_ == GizmoTool::Move && std::abs(glm::dot(axis(i), sight)) > kLeastSideView) {
            const auto at = [&](float a, float b) { return center + u * a + v * b; };
            addHandle(
                all, kPlaneNames[i], "polygon",
                std::array{at(0.2f, 0.2f), at(0.45f, 0.2f), at(0.45f, 0.45f), at(0.2f, 0.45f)});
        }
        if (glm::length(glm::cross(axis(i), sight)) > kLeastSideView) {
            addHandle(all, kAxisNames[i], tool_ == GizmoTool::Move ? "arrow" : "knob",
                      std::array{center, center + axis(i) * length_});
        }
    }
    if (tool_ != GizmoTool::Turn) addHandle(all, "all", "dot", {&center, 1});
    return all;
}

Vec3 Gizmo::shiftBy(const Drag& drag) const {
    const Vec3 center = pose_.position();
    const std::optional<int> along = indexAmong(kAxisNames, drag.handle);
    Vec3 normal = projection_.directionTo(center);
    if (const std::optional<int> plane = indexAmong(kPlaneNames, drag.handle))
        normal = axis(*plane);
    // Of the planes that hold an axis, this one faces the camera most.
    if (along) normal -= axis(*along) * glm::dot(normal, axis(*along));
    const std::optional<Vec3> from = meeting(projection_.rayAt(drag.from), center, normal);
    const std::optional<Vec3> to = meeting(projection_.rayAt(drag.to), center, normal);
    if (!from || !to) return Vec3(0);
    return along ? axis(*along) * glm::dot(*to - *from, axis(*along)) : *to - *from;
}

scene::Quat Gizmo::turnBy(const Drag& drag) const {
    constexpr float kSnapDegrees = 15;
    const Vec3 pivot = axis(indexAmong(kAxisNames, drag.handle).value_or(1));
    const Vec2 center = projection_.placeOf(pose_.position()).value_or(Vec2(0));
    const auto angleOf = [&](Vec2 place) {
        const Vec2 offset = projection_.inHeights(place - center);
        return glm::degrees(std::atan2(offset.y, offset.x));
    };
    // In a left-handed space, a turn is clockwise for one whom its axis points at.
    const float clockwise = angleOf(drag.to) - angleOf(drag.from);
    const bool pointsAway = glm::dot(pivot, projection_.directionTo(pose_.position())) > 0;
    const float degrees =
        roundedTo(pointsAway ? -clockwise : clockwise, drag.snaps ? 1 / kSnapDegrees : 10);
    return glm::angleAxis(glm::radians(degrees), pivot);
}

Vec3 Gizmo::factorsOf(const Drag& drag) const {
    constexpr float kLeastFactor = 0.01f;
    const std::optional<int> along = indexAmong(kAxisNames, drag.handle);
    if (!along) {
        const Vec2 pixels = (drag.to - drag.from) * Vec2(projection_.pictureSize());
        return Vec3(std::exp2(std::clamp((pixels.x - pixels.y) / kAxisPixels, -10.0f, 10.0f)));
    }
    Vec3 factors(1);
    factors[*along] = std::max(1 + glm::dot(shiftBy(drag), axis(*along)) / length_, kLeastFactor);
    return factors;
}

scene::Node Gizmo::dragged(scene::Node node, const Drag& drag) const {
    constexpr float kThousandths = 1000;
    scene::Transform& local = node.local;
    // What the drag leaves alone keeps all its digits.
    const auto update = [](Vec3& value, Vec3 wanted, float stepsPerUnit) {
        for (int i = 0; i < 3; ++i) {
            if (std::abs(wanted[i] - value[i]) > 1e-5f)
                value[i] = roundedTo(wanted[i], stepsPerUnit);
        }
    };
    if (tool_ == GizmoTool::Move) {
        const Vec3 shift = glm::inverse(glm::mat3(parent_.matrix)) * shiftBy(drag);
        update(local.position, local.position + shift, drag.snaps ? 4 : kThousandths);
    } else if (tool_ == GizmoTool::Scale) {
        // A large model has a small scale, which needs finer steps.
        const float largest =
            std::max({std::abs(local.scale.x), std::abs(local.scale.y), std::abs(local.scale.z)});
        const float fineness =
            std::pow(10.0f, std::clamp(std::round(-std::log10(largest * 2)), 0.0f, 6.0f));
        update(local.scale, local.scale * factorsOf(drag),
               fineness * (drag.snaps ? 10 : kThousandths));
    } else if (tool_ == GizmoTool::Turn) {
        const scene::Quat turn = glm::inverse(parent_.rotation) * turnBy(drag) * parent_.rotation;
        node.setEulerAngles(scene::eulerAnglesOf(turn * local.rotation));
    }
    return node;
}

}  // namespace shadekiln::workbench
