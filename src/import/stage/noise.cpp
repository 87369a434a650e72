#include "import/stage/noise.h"

#include <cmath>
#include <initializer_list>

namespace shadekiln::stage {

float scattered(uint32_t seed) {
    for (int round = 0; round < 3; ++round) seed = (seed ^ (seed >> 15U)) * 0x9E3779B1U + 1;
    return static_cast<float>(seed >> 16U) / 32768 - 1;
}

float octaveAt(Vec2 uv, int cells) {
    const Vec2 position = uv * static_cast<float>(cells);
    const Vec2 within = glm::fract(position);
    const auto slopeFrom = [&](int x, int y) {
        const glm::ivec2 corner = (glm::ivec2(position) + glm::ivec2(x, y)) % cells;
        const auto seed = static_cast<uint32_t>(2 * ((cells + corner.y) * cells + corner.x));
        return glm::dot(Vec2(scattered(seed), scattered(seed + 1)), within - Vec2(x, y));
    };
    const Vec2 blend = glm::smoothstep(Vec2(0), Vec2(1), within);
    return glm::mix(glm::mix(slopeFrom(0, 0), slopeFrom(1, 0), blend.x),
                    glm::mix(slopeFrom(0, 1), slopeFrom(1, 1), blend.x), blend.y);
}

float noiseAt(Vec2 uv) {
    constexpr int kCoarsest = 6;
    float sum = 0;
    for (const int scale : {1, 2, 4, 8})
        sum += octaveAt(uv, kCoarsest * scale) / static_cast<float>(scale);
    return 0.5f + 0.95f * sum / std::sqrt(1 + 2 * sum * sum);
}

}  // namespace shadekiln::stage
