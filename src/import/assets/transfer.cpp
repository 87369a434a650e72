// Each struct is taken apart by a structured binding, which does not compile if it lacks a field.

#include "import/assets/transfer.h"

#include "host/cache/diagnostic_transfer.h"

namespace shadekiln::cache {

void transfer(Archive& archive, image::Image& picture) {
    auto width = static_cast<uint16_t>(picture.width());
    auto height = static_cast<uint16_t>(picture.height());
    image::Format format = picture.format();
    archive(width, height, format);
    if (!archive.holds(uint64_t{width} * height, image::bytesPerPixel(format))) return;
    if (picture.bytes().empty()) picture = image::Image(width, height, format);
    archive.copy(picture.bytes().data(), picture.bytes().size());
}

void transfer(Archive& archive, scene::Texture& texture) {
    auto& [name, content, sampler, hdrDecode, isNormalMap, origin, original] = texture;
    auto& [shape, levels] = std::get<image::TextureData>(content);
    archive(name, shape, levels, sampler, hdrDecode, isNormalMap);
}

void transfer(Archive& archive, scene::Mesh& mesh) {
    auto& [name, positions, normals, tangents, colors, uvs, indices, subMeshes, bounds, source] =
        mesh;
    archive(name, positions, normals, tangents, colors, indices, subMeshes, bounds);
    for (auto& [values, components] : uvs) archive(values, components);
}

void transfer(Archive& archive, scene::BlendShapeFrame& frame) {
    auto& [weight, offsets] = frame;
    archive(weight, offsets);
}

void transfer(Archive& archive, scene::BlendShape& shape) {
    auto& [name, frames] = shape;
    archive(name, frames);
}

void transfer(Archive& archive, import::ModelMesh& part) {
    auto& [mesh, materials, deformers, bones, shapeWeights] = part;
    auto& [skin, blendShapes] = deformers;
    auto& [bindPoses, weights] = skin;
    archive(mesh, materials, bindPoses, weights, blendShapes, bones, shapeWeights);
}

void transfer(Archive& archive, import::RawMesh& raw) {
    archive(static_cast<import::ModelMesh&>(raw), raw.pointCount, raw.cornerPoints, raw.influences,
            raw.smoothingGroups, raw.hasSmoothEdges);
}

void transfer(Archive& archive, import::ModelNode& node) {
    auto& [name, parent, local, mesh, isVisible, isLight, isCamera] = node;
    archive(name, parent, local, mesh, isVisible, isLight, isCamera);
}

void transfer(Archive& archive, import::ModelMaterial& material) {
    auto& [name, color, texture, normalMap, emissionMap, tilingAndOffset, emission, colorFactor,
           bumpFactor, shininess, hasTransparencyMap, isPhysical] = material;
    archive(name, color, texture, normalMap, emissionMap, tilingAndOffset, emission, colorFactor,
            bumpFactor, shininess, hasTransparencyMap, isPhysical);
}

void transfer(Archive& archive, import::Model& model) {
    auto& [meshes, nodes, materials, warnings] = model;
    archive(meshes, nodes, materials, warnings);
}

void transfer(Archive& archive, import::RawModel& model) {
    auto& [meshes, nodes, materials, metresPerUnit, omissions, failure] = model;
    archive(meshes, nodes, materials, metresPerUnit, omissions, failure);
}

}  // namespace shadekiln::cache
