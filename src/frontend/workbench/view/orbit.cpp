#include "frontend/workbench/view/orbit.h"

#include <cmath>

#include "base/portable_maths.h"
#include "scene/deformation.h"

namespace shadekiln::workbench {
namespace {

constexpr float kSteepestPitch = 89;
constexpr float kMostZoom = 1000;

float distanceOfInterest(const scene::Scene& scene, const scene::Camera& camera,
                         const scene::Transform& local) {
    const scene::Poses poses(scene, 0);
    const Mat4 toWorld = poses[scene[camera.node].parent].matrix * local.matrix();
    const Vec3 forward = glm::normalize(Vec3(toWorld[2]));
    float best = 5;
    float bestScore = HUGE_VALF;
    for (const scene::Object& object : scene.objects()) {
        const scene::Bounds box = worldBounds(object, poses);
        const Vec3 offset = box.center - Vec3(toWorld[3]);
        const float ahead = glm::dot(offset, forward);
        // Floors and walls surround the camera, and are not what it looks at.
        if (ahead <= glm::length(box.extents)) continue;
        const float score = glm::length(offset - ahead * forward) + ahead / 20;
        // It is NaN for a camera that is scaled to nothing.
        if (!(score < bestScore)) continue;
        bestScore = score;
        best = ahead;
    }
    return best;
}

}  // namespace

Orbit::Orbit(const scene::Scene& scene, const scene::Camera& camera, const scene::Transform& local)
    : angles_(scene::eulerAnglesOf(local.rotation)),
      distance_(distanceOfInterest(scene, camera, local)),
      firstDistance_(distance_),
      nearPlane_(camera.nearPlane),
      orthographicSize_(camera.orthographicSize),
      isOrthographic_(camera.orthographic),
      halfHeight_(camera.orthographic ? camera.orthographicSize / distance_
                                      : static_cast<float>(portable::tan(
                                            portable::radians(camera.fieldOfView / 2)))) {
    pivot_ = local.position + local.rotation * Vec3(0, 0, distance_);
}

void Orbit::turn(Vec2 degrees) {
    angles_.y = std::remainder(angles_.y + degrees.x, 360.0f);
    angles_.x = std::clamp(angles_.x + degrees.y, -kSteepestPitch, kSteepestPitch);
}

void Orbit::pan(Vec2 amount) {
    pivot_ += scene::eulerRotation(angles_) * Vec3(-amount.x, amount.y, 0) *
              (2 * halfHeight_ * distance_);
}

void Orbit::zoom(float factor) {
    distance_ =
        std::clamp(distance_ * factor, firstDistance_ / kMostZoom, firstDistance_ * kMostZoom);
}

void Orbit::frame(const scene::Bounds& bounds) {
    if (!std::isfinite(glm::length(bounds.center) + glm::length(bounds.extents))) return;
    pivot_ = bounds.center;
    distance_ = glm::length(bounds.extents) * std::hypot(1.0f, 1 / halfHeight_);
    zoom(1);
}

Placement Orbit::placement() const {
    const float back = isOrthographic_ ? firstDistance_ : distance_;
    Placement placement{pivot_ - scene::eulerRotation(angles_) * Vec3(0, 0, back), angles_,
                        nearPlane_, orthographicSize_};
    if (isOrthographic_) {
        placement.orthographicSize = halfHeight_ * distance_;
    } else if (const float share = distance_ / firstDistance_; share < 1) {
        // The object grows towards the camera faster than the distance to its centre shrinks.
        placement.nearPlane = nearPlane_ * share * share;
    }
    return placement;
}

}  // namespace shadekiln::workbench
