#pragma once

#include "scene/scene.h"

namespace shadekiln::workbench {

/// What a view changes about a camera.
struct Placement {
    Vec3 position{0};
    Vec3 eulerAngles{0};
    float nearPlane = 0;
    float orthographicSize = 0;
};

/// A camera that circles a point. It works in the space of the camera's parent, so that one which
/// follows an object goes on doing so.
class Orbit {
public:
    /// Starts at `local`, and circles a point as far ahead as the object nearest to its line of
    /// sight.
    Orbit(const scene::Scene& scene, const scene::Camera& camera, const scene::Transform& local);

    /// To the right and downwards, as a drag goes.
    void turn(Vec2 degrees);
    /// `amount` is in heights of the picture, so that the scene follows the pointer.
    void pan(Vec2 amount);
    /// Below 1 goes nearer.
    void zoom(float factor);
    /// Circles the box's centre from where the box fills the picture.
    void frame(const scene::Bounds& bounds);

    Vec3 pivot() const { return pivot_; }
    Placement placement() const;

private:
    Vec3 angles_;
    Vec3 pivot_{0};
    float distance_;
    float firstDistance_;
    float nearPlane_;
    float orthographicSize_;
    bool isOrthographic_;
    float halfHeight_;  ///< Half the height of the view at distance 1.
};

}  // namespace shadekiln::workbench
