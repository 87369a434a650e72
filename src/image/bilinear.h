#pragma once

#include <glm/vector_relational.hpp>

#include "base/maths.h"

namespace shadekiln::image {

/// Blends `texel(x, y)` of the four texels around a position that is measured in texels.
template <typename Texel>
Vec4 sampleBilinear(Vec2 position, Texel texel) {
    const Vec2 shifted = position - 0.5f;
    // Without SSE4.1, `floor` would be a call.
    glm::ivec2 at(shifted);
    at -= glm::ivec2(glm::lessThan(shifted, Vec2(at)));
    const Vec2 share = shifted - Vec2(at);
    const auto blend = [](Vec4 a, Vec4 b, float t) { return a + (b - a) * t; };
    return blend(blend(texel(at.x, at.y), texel(at.x + 1, at.y), share.x),
                 blend(texel(at.x, at.y + 1), texel(at.x + 1, at.y + 1), share.x), share.y);
}

}  // namespace shadekiln::image
