#include "frontend/workbench/document/invalidation.h"

#include <algorithm>

namespace shadekiln::workbench {
namespace {

bool isSameProperty(const shaderlab::Property& a, const shaderlab::Property& b) {
    const auto isSameAttribute = [](const auto& x, const auto& y) {
        return x.name == y.name && x.arguments == y.arguments;
    };
    return a.name == b.name && a.kind == b.kind && a.defaultValue == b.defaultValue &&
           a.defaultTexture == b.defaultTexture &&
           std::ranges::equal(a.attributes, b.attributes, isSameAttribute);
}

/// The stage chooses its mesh and backdrop by a shader's tags and render state, so those must be
/// equal.
bool isStagedAlike(const shaderlab::SubShader& a, const shaderlab::SubShader& b) {
    return a.tags == b.tags &&
           std::ranges::equal(a.passes, b.passes, [](const auto& x, const auto& y) {
               return x.tags == y.tags && x.state.zTest == y.state.zTest &&
                      x.state.zWrite == y.state.zWrite && x.state.cull == y.state.cull;
           });
}

}  // namespace

bool differOnlyInCode(const shaderlab::Shader& a, const shaderlab::Shader& b) {
    return a.name == b.name && std::ranges::equal(a.properties, b.properties, isSameProperty) &&
           std::ranges::equal(a.subShaders, b.subShaders, isStagedAlike);
}

bool changesWithTime(const scene::Scene& scene) {
    const auto moves = [](const scene::Node& node) {
        return node.velocity != Vec3(0) || node.spin != Vec3(0);
    };
    const auto takesTurns = [](const scene::Camera& camera) {
        return camera.target != nullptr && camera.facesPerFrame < image::kCubeFaceCount;
    };
    return std::ranges::any_of(scene.nodes(), moves) ||
           std::ranges::any_of(scene.cameras(), takesTurns);
}

}  // namespace shadekiln::workbench
