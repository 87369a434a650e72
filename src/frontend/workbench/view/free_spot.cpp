#include "frontend/workbench/view/free_spot.h"

#include "scene/deformation.h"

namespace shadekiln::workbench {

Vec3 freeSpotIn(const LoadedInput& input, Viewport viewport) {
    const scene::Camera* camera = Viewport::cameraOf(input);
    if (camera == nullptr) return Vec3(0);
    const scene::Scene& scene = input.session().scene();
    const scene::Poses poses(scene);
    const Vec3 pivot =
        poses[scene[camera->node].parent].matrix * Vec4(viewport.orbit(input)->pivot(), 1);
    const Vec3 right = poses[camera->node].rotation * Vec3(1, 0, 0);
    const auto spotAt = [&](float offset) {
        return glm::round((pivot + right * offset) * 2.0f) / 2.0f;
    };
    for (const float offset : {0.0f, 1.5f, -1.5f, 3.0f, -3.0f}) {
        const auto isInTheWay = [&](const scene::Object& object) {
            return glm::distance(worldBounds(object, poses).center, spotAt(offset)) < 1 &&
                   object.mesh->bounds.extents.y > 0;
        };
        if (std::ranges::none_of(scene.objects(), isInTheWay)) return spotAt(offset);
    }
    return spotAt(0);
}

}  // namespace shadekiln::workbench
