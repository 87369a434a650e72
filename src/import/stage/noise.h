#pragma once

#include <cstdint>

#include "base/maths.h"

/// What sample textures are made of. A `uv` is not negative, and the noise repeats after 1.
namespace shadekiln::stage {

/// A number from -1 to 1 that looks random.
float scattered(uint32_t seed);

/// Gradient noise around 0, on a grid of `cells` a side.
float octaveAt(Vec2 uv, int cells);

/// Clouds that span nearly all of 0 to 1, so that each value of a dissolve's slider shows.
float noiseAt(Vec2 uv);

}  // namespace shadekiln::stage
