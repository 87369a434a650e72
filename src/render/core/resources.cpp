#include "render/core/resources.h"

#include <algorithm>

namespace shadekiln::render {
namespace {

template <typename Vector>
device::VertexStream streamOf(std::span<const Vector> values) {
    return {{&values.front().x, values.size() * Vector::length()}, Vector::length()};
}

/// An attribute that the mesh lacks reads as `fallback` at every vertex.
template <typename Vector>
device::VertexStream streamOr(const std::vector<Vector>& values, const Vector& fallback) {
    return streamOf(values.empty() ? std::span(&fallback, 1) : std::span(values));
}

device::GeometryData geometryData(const scene::Mesh& mesh) {
    static constexpr Vec3 kOrigin(0);
    static constexpr Vec3 kNormal(0, 0, 1);
    static constexpr Vec4 kTangent(1, 0, 0, 1);
    static constexpr Vec4 kWhite(1);

    device::GeometryData data;
    data.vertexCount = static_cast<uint32_t>(mesh.positions.size());
    data.indices = mesh.indices;
    data.streams = {streamOr(mesh.positions, kOrigin), streamOr(mesh.normals, kNormal),
                    streamOr(mesh.tangents, kTangent), streamOr(mesh.colors, kWhite)};
    data.streamOfAttribute = {0, 1, 2, 3};

    // A missing UV set repeats the one before it.
    for (size_t set = 0; set < mesh.uvs.size(); ++set) {
        const scene::UvSet& uvs = mesh.uvs[set];
        if (!uvs.values.empty()) {
            data.streams.push_back({uvs.values, uvs.components});
        } else if (set == 0) {
            data.streams.push_back(streamOf(std::span(&kOrigin, 1)));
        }
        data.streamOfAttribute[static_cast<size_t>(ir::Attribute::TexCoord0) + set] =
            static_cast<uint8_t>(data.streams.size() - 1);
    }
    return data;
}

}  // namespace

Result<image::CubeFaces> readFaces(device::Device& device, device::Texture& cube) {
    image::CubeFaces faces;
    for (int face = 0; face < image::kCubeFaceCount; ++face) {
        Result<image::Image> pixels = device.read({&cube, face});
        if (!pixels) return pixels.error();
        faces[face] = *std::move(pixels);
    }
    return faces;
}

device::GeometryData Resources::dataOf(const device::Geometry& geometry) const {
    const auto isIt = [&](const auto& entry) { return entry.second.get() == &geometry; };
    return geometryData(*std::ranges::find_if(geometries_, isIt)->first);
}

const device::Geometry& Resources::geometry(const std::shared_ptr<const scene::Mesh>& mesh) {
    auto& held = geometries_[mesh];
    if (!held) held = device_.createGeometry(geometryData(*mesh));
    return *held;
}

const device::Texture& Resources::texture(const scene::TexturePointer& texture) {
    auto& held = textures_[texture];
    if (!held) held = device_.createTexture(std::get<image::TextureData>(texture->content));
    return *held;
}

const device::Shader& Resources::shader(const std::shared_ptr<const ir::Program>& program) {
    auto& held = shaders_[program];
    if (!held) held = device_.createShader(program);
    return *held;
}

Target Resources::borrowTarget(const device::TextureInfo& info) {
    for (PooledTarget& pooled : targets_) {
        if (pooled.target.use_count() == 1 && pooled.target->info() == info) {
            pooled.wasBorrowed = true;
            return pooled.target;
        }
    }
    targets_.push_back({device_.createTarget(info)});
    return targets_.back().target;
}

Target Resources::findBorrowed(const device::Texture& texture) const {
    for (const PooledTarget& pooled : targets_) {
        if (pooled.target.get() == &texture) return pooled.target;
    }
    return nullptr;
}

void Resources::trim() {
    const auto isOrphan = [](const auto& entry) { return entry.first.use_count() == 1; };
    std::erase_if(geometries_, isOrphan);
    std::erase_if(textures_, isOrphan);
    std::erase_if(shaders_, isOrphan);
    std::erase_if(targets_, [](const PooledTarget& pooled) {
        return !pooled.wasBorrowed && pooled.target.use_count() == 1;
    });
    for (PooledTarget& pooled : targets_) pooled.wasBorrowed = false;
}

}  // namespace shadekiln::render
