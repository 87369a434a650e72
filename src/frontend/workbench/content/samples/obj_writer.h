#pragma once

#include <functional>
#include <string>

#include "base/maths.h"

namespace shadekiln::workbench {

/// A smooth sheet. From its front, u runs to the right and v upwards.
struct Patch {
    /// Both go from 0 to 1.
    std::function<Vec3(Vec2 uv)> pointAt;
    glm::ivec2 quads{};
    /// How often a texture repeats on it.
    Vec2 repeats{1, 1};
};

std::string objOf(std::initializer_list<Patch> patches);

}  // namespace shadekiln::workbench
