#include "frontend/workbench/content/samples/surfaces.h"

#include "frontend/workbench/content/samples/paint.h"
#include "image/normal_map.h"
#include "import/stage/noise.h"

namespace shadekiln::workbench {
namespace {

constexpr int kWallSize = 384;
constexpr int kNoiseSize = 256;

struct BrickPoint {
    float inset = 0;  ///< From the middle of the nearest joint, in heights of a brick.
    float grain = 0;
    uint32_t brick = 0;

    float clay() const { return glm::smoothstep(0.04f, 0.08f, inset); }
    /// From 0 to 1, and the same all over the brick.
    float trait(uint32_t which) const { return stage::scattered(4 * brick + which) / 2 + 0.5f; }
    float height() const {
        return glm::smoothstep(0.02f, 0.19f, inset) * (0.6f + 0.2f * trait(1) + 0.16f * grain);
    }
};

BrickPoint brickAt(Vec2 uv) {
    constexpr glm::uvec2 kBricks(4, 10);
    Vec2 position = uv * Vec2(kBricks);
    position.x += std::floor(position.y) / 2;
    const Vec2 inside = (0.5f - glm::abs(glm::fract(position) - 0.5f)) * Vec2(2.5f, 1);
    const float grain = stage::octaveAt(uv, 20) + 0.6f * stage::octaveAt(uv, 64);
    const glm::uvec2 cell = glm::uvec2(position) % kBricks;
    return {std::min(inside.x, inside.y) + 0.05f * grain, grain, cell.y * kBricks.x + cell.x};
}

template <typename HeightAt>
image::Image normalsOf(int size, const HeightAt& heightAt, float bumpiness) {
    return image::heightToNormalMap(paint(size, size, heightAt, image::Format::Rgba32F),
                                    {bumpiness, image::HeightFilter::Sobel});
}

struct RampStop {
    Vec3 color;
    float from = 0;  ///< The colour before it fades into this one between the two.
    float to = 0;
};

image::Image rampOf(Vec3 darkest, std::initializer_list<RampStop> stops) {
    return paint(256, 16, [&](Vec2 uv) {
        Vec3 color = darkest;
        for (const RampStop& stop : stops)
            color = glm::mix(color, stop.color, glm::smoothstep(stop.from, stop.to, uv.x));
        return color;
    });
}

}  // namespace

image::Image brickColors() {
    return paint(kWallSize, kWallSize, [](Vec2 uv) {
        const BrickPoint point = brickAt(uv);
        const Vec3 clay =
            glm::mix(Vec3(0.62f, 0.30f, 0.22f), Vec3(0.86f, 0.54f, 0.37f), point.trait(0));
        return glm::mix(Vec3(0.74f, 0.68f, 0.60f), clay, point.clay()) * (1 + 0.16f * point.grain);
    });
}

image::Image brickHeights() {
    return paint(kWallSize, kWallSize, [](Vec2 uv) { return brickAt(uv).height(); });
}

image::Image brickNormals() {
    return normalsOf(kWallSize, [](Vec2 uv) { return brickAt(uv).height(); }, 0.06f);
}

image::Image brickMask() {
    return paint(kWallSize, kWallSize, [](Vec2 uv) {
        const BrickPoint point = brickAt(uv);
        return point.clay() * (point.trait(2) > 0.5f ? 1.0f : 0.08f);
    });
}

image::Image glassNormals() {
    const auto ripples = [](Vec2 uv) {
        return stage::octaveAt(uv, 6) + 0.3f * stage::octaveAt(uv, 13);
    };
    return normalsOf(kNoiseSize, ripples, 0.13f);
}

image::Image cloudNoise() {
    return paint(kNoiseSize, kNoiseSize, stage::noiseAt);
}

image::Image toonRamp() {
    return rampOf({0.10f, 0.20f, 0.36f}, {{{0.10f, 0.50f, 0.58f}, 0.45f, 0.46f},
                                          {{0.35f, 0.80f, 0.72f}, 0.70f, 0.71f},
                                          {{0.92f, 1.00f, 0.88f}, 0.96f, 0.97f}});
}

image::Image waxRamp() {
    return rampOf({0.25f, 0.10f, 0.24f},
                  {{{0.90f, 0.25f, 0.22f}, 0.15f, 0.58f}, {{1.00f, 0.90f, 0.74f}, 0.5f, 1}});
}

image::Image coolToWarmRamp() {
    return rampOf({0.10f, 0.14f, 0.50f},
                  {{{0.55f, 0.42f, 0.62f}, 0.1f, 0.6f}, {{1.00f, 0.84f, 0.36f}, 0.5f, 1}});
}

}  // namespace shadekiln::workbench
