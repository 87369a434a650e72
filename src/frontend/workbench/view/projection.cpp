#include "frontend/workbench/view/projection.h"

#include "render/core/view.h"

namespace shadekiln::workbench {
namespace {

/// Positive beyond the near plane.
float nearDistanceOf(Vec4 clip) {
    return clip.z + clip.w;
}

Vec4 nearPlaneCrossing(Vec4 from, Vec4 to) {
    return glm::mix(from, to, nearDistanceOf(from) / (nearDistanceOf(from) - nearDistanceOf(to)));
}

}  // namespace

Projection::Projection(const scene::Camera& camera, const scene::Pose& pose, glm::ivec2 pictureSize)
    : viewport_(camera.viewport), pictureSize_(pictureSize) {
    const Vec2 size = Vec2(pictureSize) * Vec2(viewport_.z, viewport_.w);
    const render::View view = render::View::of(camera, pose, size.x / size.y);
    worldToClip_ = view.lens.openGlProjection() * view.worldToView();
    eye_ = view.position;
    forward_ = view.forward();
    halfHeight_ = view.lens.halfSize.y;
    isOrthographic_ = view.lens.orthographic;
}

Vec2 Projection::placeOfClip(Vec4 clip) const {
    const Vec2 place =
        Vec2(viewport_) + (Vec2(clip) / clip.w * 0.5f + 0.5f) * Vec2(viewport_.z, viewport_.w);
    return {place.x, 1 - place.y};
}

std::optional<Vec2> Projection::placeOf(Vec3 point) const {
    const Vec4 clip = worldToClip_ * Vec4(point, 1);
    return nearDistanceOf(clip) > 0 ? std::optional(placeOfClip(clip)) : std::nullopt;
}

std::vector<std::vector<Vec2>> Projection::lineOf(std::span<const Vec3> points) const {
    std::vector<std::vector<Vec2>> pieces;
    std::optional<Vec4> last;
    for (const Vec3 point : points) {
        const Vec4 clip = worldToClip_ * Vec4(point, 1);
        const bool isSeen = nearDistanceOf(clip) > 0;
        const bool wasSeen = last && nearDistanceOf(*last) > 0;
        if (isSeen && !wasSeen) pieces.emplace_back();
        if (last && isSeen != wasSeen)
            pieces.back().push_back(placeOfClip(nearPlaneCrossing(*last, clip)));
        if (isSeen) pieces.back().push_back(placeOfClip(clip));
        last = clip;
    }
    return pieces;
}

size_t Projection::cornersOf(const std::array<Vec3, 3>& triangle,
                             std::array<Vec2, 4>& corners) const {
    size_t count = 0;
    Vec4 last = worldToClip_ * Vec4(triangle.back(), 1);
    for (const Vec3 point : triangle) {
        const Vec4 clip = worldToClip_ * Vec4(point, 1);
        const bool isSeen = nearDistanceOf(clip) > 0;
        if (isSeen != (nearDistanceOf(last) > 0))
            corners[count++] = placeOfClip(nearPlaneCrossing(last, clip));
        if (isSeen) corners[count++] = placeOfClip(clip);
        last = clip;
    }
    return count;
}

Ray Projection::rayAt(Vec2 place) const {
    const Vec2 share =
        (Vec2(place.x, 1 - place.y) - Vec2(viewport_)) / Vec2(viewport_.z, viewport_.w);
    const glm::dmat4 clipToWorld = glm::inverse(glm::dmat4(worldToClip_));
    const auto pointAt = [&](double depth) {
        const glm::dvec4 point = clipToWorld * glm::dvec4(share * 2.0f - 1.0f, depth, 1);
        return glm::dvec3(point) / point.w;
    };
    return {pointAt(-1), glm::normalize(pointAt(0) - pointAt(-1))};
}

Vec3 Projection::directionTo(Vec3 point) const {
    return isOrthographic_ ? forward_ : glm::normalize(point - eye_);
}

float Projection::heightAt(Vec3 point) const {
    return 2 * halfHeight_ * (isOrthographic_ ? 1 : glm::dot(point - eye_, forward_));
}

}  // namespace shadekiln::workbench
