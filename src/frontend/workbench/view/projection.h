#pragma once

#include "scene/poses.h"

namespace shadekiln::workbench {

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, 1};  ///< Of length 1.

    Vec3 at(float distance) const { return origin + direction * distance; }
};

/// Between the world and the picture of a camera. A place in the picture is in shares of its width
/// and height, from the top left.
class Projection {
public:
    Projection(const scene::Camera& camera, const scene::Pose& pose, glm::ivec2 pictureSize);

    glm::ivec2 pictureSize() const { return pictureSize_; }
    /// The same place in heights of the picture, in which angles and lengths are true.
    Vec2 inHeights(Vec2 place) const { return place * Vec2(pictureSize_) / Vec2(pictureSize_).y; }

    /// Nothing for a point behind the camera.
    std::optional<Vec2> placeOf(Vec3 point) const;
    /// What is in front of the camera of a line, in pieces.
    std::vector<std::vector<Vec2>> lineOf(std::span<const Vec3> points) const;
    /// The same for a triangle: no corners, three or four. Returns how many.
    size_t cornersOf(const std::array<Vec3, 3>& triangle, std::array<Vec2, 4>& corners) const;

    /// It starts at the near plane.
    Ray rayAt(Vec2 place) const;
    Vec3 directionTo(Vec3 point) const;
    /// How long something at a point must be to seem as high as the picture.
    float heightAt(Vec3 point) const;

private:
    Vec2 placeOfClip(Vec4 clip) const;

    Mat4 worldToClip_;
    Vec4 viewport_;
    glm::ivec2 pictureSize_;
    Vec3 eye_;
    Vec3 forward_;
    float halfHeight_;
    bool isOrthographic_;
};

}  // namespace shadekiln::workbench
