#pragma once

#include <vector>

#include "render/core/canvas.h"
#include "render/core/deformed_meshes.h"
#include "render/pipeline/frame/lights.h"
#include "render/pipeline/frame/materials.h"

namespace shadekiln::render {

class Environment;

struct PlacedObject {
    const scene::Object* object = nullptr;
    const std::shared_ptr<const scene::Mesh>* mesh = nullptr;  ///< Deformed, if it has a rig.
    Placement placement;
    scene::Bounds bounds;

    bool isOn(uint32_t layers) const { return (layers >> object->layer & 1U) != 0; }
};

/// The renderer's state that lasts from one frame of a scene to the next.
struct SceneContext {
    const scene::Scene& scene;
    const scene::Settings& settings;
    Resources& resources;
    Materials& materials;
    const TextureContext& textures;
    Environment& environment;
    DrawListener* const& listener;

    device::Device& device() const { return resources.device(); }
    MeshPart wholeMesh(const std::shared_ptr<const scene::Mesh>& mesh) const;
    /// What every draw gets, with or without a camera: the time, the ambient colours and the fog.
    DrawInputs commonInputs() const;
};

/// A scene at one moment: what all its cameras share.
struct Frame : SceneContext {
    Frame(const SceneContext& context, DeformedMeshes& meshes);

    /// Adds an object that the scene lacks. It must outlive the frame.
    void addTransient(const scene::Object& object, const Mat4& objectToWorld, uint32_t instance);

    /// The poses of one frame earlier. Nothing has moved before time 0.
    scene::Poses lastPoses() const;

    scene::Poses poses;
    /// The poses of the previous frame. Null if that was not drawn.
    const scene::Poses* drawnPoses = nullptr;
    std::vector<PlacedObject> objects;
    /// The lights that have an intensity and shine on some layer.
    std::vector<PlacedLight> lights;
    std::optional<PlacedLight> sun;
    DrawInputs inputs;
};

}  // namespace shadekiln::render
