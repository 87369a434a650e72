#include "frontend/workbench/view/viewport.h"

#include "scene/deformation.h"
#include "scene/queries.h"

namespace shadekiln::workbench {
namespace {

/// A view that is not finite is refused, and then the last one stays.
void place(scene::Scene& scene, scene::Camera camera, const Placement& placement) {
    scene::Node node = scene[camera.node];
    node.local.position = placement.position;
    node.setEulerAngles(placement.eulerAngles);
    if (node.local != scene[camera.node].local) std::ignore = scene.set(std::move(node));
    if (camera.nearPlane == placement.nearPlane &&
        camera.orthographicSize == placement.orthographicSize)
        return;
    camera.nearPlane = placement.nearPlane;
    camera.orthographicSize = placement.orthographicSize;
    std::ignore = scene.set(std::move(camera));
}

}  // namespace

const scene::Camera* Viewport::cameraOf(const LoadedInput& input) {
    return input.session().scene().find(input.session().camera());
}

std::optional<Projection> Viewport::projectionOf(const LoadedInput& input) {
    const scene::Camera* camera = cameraOf(input);
    if (camera == nullptr) return std::nullopt;
    return Projection(*camera, poseOf(input.session().scene(), camera->node),
                      input.session().pictureSize());
}

void Viewport::applyTo(LoadedInput& input) const {
    scene::Scene& scene = input.session().scene();
    const auto* chosen =
        scene.componentOn<scene::Camera>(camera_ ? nodeWith(input, *camera_) : scene::NodeId());
    if (chosen != nullptr && chosen->id != input.session().camera())
        input.session().useCamera(chosen->id);
    if (orbit_ && cameraOf(input)) place(scene, *cameraOf(input), orbit_->placement());
}

void Viewport::useCamera(LoadedInput& input, scene::NodeId node) {
    reset(&input);
    camera_ = keyOf(input, node);
    applyTo(input);
}

Orbit* Viewport::orbit(const LoadedInput& input) {
    const scene::Camera* camera = cameraOf(input);
    const scene::Scene& scene = input.session().scene();
    if (!orbit_ && camera != nullptr) orbit_.emplace(scene, *camera, scene[camera->node].local);
    return orbit_ ? &*orbit_ : nullptr;
}

void Viewport::frame(const LoadedInput& input, scene::NodeId node) {
    const scene::Scene& scene = input.session().scene();
    if (!scene.find(node) || !cameraOf(input)) return;
    const scene::Poses poses(scene);
    std::optional<scene::Bounds> bounds;
    for (const scene::Object& object : scene.objects()) {
        if (!liesInBranch(object.node, node, scene.nodes())) continue;
        const scene::Bounds own = worldBounds(object, poses);
        bounds = unite(bounds.value_or(own), own);
    }
    const Mat4 fromWorld = glm::inverse(poses[scene[cameraOf(input)->node].parent].matrix);
    orbit(input)->frame(transformBounds(
        bounds.value_or(scene::Bounds{poses[node].position(), Vec3(1)}), fromWorld));
}

std::optional<Placement> Viewport::placement() const {
    return orbit_ ? std::optional(orbit_->placement()) : std::nullopt;
}

void Viewport::reset(LoadedInput* input) {
    isTurning = false;
    const scene::Camera* shown = std::exchange(orbit_, {}) && input ? cameraOf(*input) : nullptr;
    const scene::Camera* own = shown ? input->authored().find(shown->id) : nullptr;
    if (own == nullptr) return;
    scene::Scene& scene = input->session().scene();
    std::ignore = scene.set(own->node, &scene::Node::local, input->authored()[own->node].local);
    std::ignore = scene.change(own->id, [&](scene::Camera& camera) {
        camera.nearPlane = own->nearPlane;
        camera.orthographicSize = own->orthographicSize;
    });
}

}  // namespace shadekiln::workbench
