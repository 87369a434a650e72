#pragma once

#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

#include "device/device.h"
#include "image/cube_layout.h"
#include "render/core/stock_textures.h"
#include "scene/scene.h"

namespace shadekiln::render {

/// A target on loan from Resources, which may lend it again once no copy of this pointer is left.
/// So keep one until every pass that uses the target has been submitted.
using Target = std::shared_ptr<device::Texture>;

/// Waits for a cube target, and returns its first level.
Result<image::CubeFaces> readFaces(device::Device& device, device::Texture& cube);

/// What a device holds for scenes: each mesh, texture and program is handed over once. Renderers
/// that follow one another can share it.
class Resources {
public:
    explicit Resources(device::Device& device) : device_(device) {}

    device::Device& device() const { return device_; }

    /// The vertices and indices that a result of `geometry` was made of.
    device::GeometryData dataOf(const device::Geometry& geometry) const;

    const device::Geometry& geometry(const std::shared_ptr<const scene::Mesh>& mesh);
    /// The texture must have texels; RenderTextures has the others.
    const device::Texture& texture(const scene::TexturePointer& texture);
    const device::Shader& shader(const std::shared_ptr<const ir::Program>& program);

    /// A target with whatever contents its last user left.
    Target borrowTarget(const device::TextureInfo& info);
    /// Null if the texture is not one of those.
    Target findBorrowed(const device::Texture& texture) const;
    /// Frees the meshes, textures and programs that nothing else refers to, and the targets that
    /// nobody has borrowed since the last call. The device must be idle.
    void trim();

    /// Counts the draws whose shader reads the time, so that a front end can tell if time shows.
    uint64_t timedDraws = 0;

private:
    /// Holding the key keeps its address from being reused.
    template <typename Key, typename Value>
    using Cache = std::unordered_map<std::shared_ptr<const Key>, std::unique_ptr<Value>>;

    struct PooledTarget {
        Target target;
        bool wasBorrowed = true;
    };

    device::Device& device_;
    Cache<scene::Mesh, device::Geometry> geometries_;
    Cache<scene::Texture, device::Texture> textures_;
    Cache<ir::Program, device::Shader> shaders_;
    std::vector<PooledTarget> targets_;
};

}  // namespace shadekiln::render
