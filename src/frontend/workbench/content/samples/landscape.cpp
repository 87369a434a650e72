#include "frontend/workbench/content/samples/landscape.h"

#include <array>

#include "frontend/workbench/content/samples/paint.h"
#include "image/cube_layout.h"
#include "import/stage/noise.h"

namespace shadekiln::workbench {
namespace {

constexpr int kFaceSize = 512;
constexpr Vec3 kToSun(-0.770f, 0.342f, 0.539f);
constexpr Vec3 kHorizon(1.0f, 0.83f, 0.68f);

/// Falls from 1 to 0 much as exp(-x) does, and is far quicker.
float fading(float x) {
    const float root = 1 / (1 + x / 4);
    return root * root * root * root;
}

/// Noise that is worked out once, since a million pixels read it several times each.
class NoiseTable {
public:
    NoiseTable() {
        image::forEachRow(kSize, kSize, [this](int y) {
            for (int x = 0; x < kSize; ++x) {
                const Vec2 uv = Vec2(x, y) / Vec2(kSize);
                values_[y * kSize + x] = stage::noiseAt(uv) + 0.05f * stage::octaveAt(uv, 96);
            }
        });
    }

    float at(Vec2 uv) const {
        const Vec2 position = uv * Vec2(kSize);
        const Vec2 corner = glm::floor(position);
        const Vec2 within = position - corner;
        const auto value = [&](int right, int down) {
            const glm::ivec2 cell = (glm::ivec2(corner) + glm::ivec2(right, down)) & (kSize - 1);
            return values_[cell.y * kSize + cell.x];
        };
        return glm::mix(glm::mix(value(0, 0), value(1, 0), within.x),
                        glm::mix(value(0, 1), value(1, 1), within.x), within.y);
    }

private:
    static constexpr int kSize = 256;
    std::vector<float> values_ = std::vector<float>(size_t{kSize} * kSize);
};

Vec3 skyAt(Vec3 ray, const NoiseTable& noise) {
    const float fromSun = 1 - glm::dot(ray, kToSun);
    Vec3 color = glm::mix(Vec3(0.13f, 0.34f, 0.68f), Vec3(0.52f, 0.73f, 0.90f), fading(4 * ray.y));
    color = glm::mix(color, kHorizon, fading((7 + 5 * fromSun) * ray.y));

    // The clouds lie on a curved ceiling. Where they thin towards the sun, they are lit.
    const Vec2 uv = Vec2(ray.x, ray.z) / (ray.y + 0.2f) * 0.2f + Vec2(0.3f, 0.1f);
    const float density = noise.at(uv);
    const float cover = glm::smoothstep(0.54f, 0.82f, density) * glm::smoothstep(0.f, 0.2f, ray.y);
    if (cover > 0) {
        const float thinning = density - noise.at(uv + Vec2(kToSun.x, kToSun.z) * 0.012f);
        const Vec3 cloud = glm::mix(Vec3(0.66f, 0.62f, 0.74f), Vec3(1.02f, 0.95f, 0.87f),
                                    image::saturate(0.62f + 2.2f * thinning));
        color = glm::mix(color, cloud, cover);
    }
    return color + Vec3(1, 0.8f, 0.5f) * (0.3f * fading(28 * fromSun) + 2 * fading(1500 * fromSun));
}

struct Ridge {
    float height = 0;  ///< The sine of the angle that its peaks reach.
    float roughness = 0;
    Vec3 color;
};

/// From far to near.
constexpr auto kRidges = std::to_array<Ridge>({{0.17f, 0.31f, {0.50f, 0.55f, 0.74f}},
                                               {0.10f, 0.26f, {0.27f, 0.39f, 0.56f}},
                                               {0.04f, 0.42f, {0.10f, 0.25f, 0.30f}}});

/// The ray is a unit long, and does not point down.
Vec3 sceneryAt(Vec3 ray, const NoiseTable& noise) {
    Vec3 color = skyAt(ray, noise);
    if (ray.y > kRidges[0].height * 1.1f) return color;
    const Vec2 bearing = glm::normalize(Vec2(ray.x, ray.z));
    for (const Ridge& ridge : kRidges) {
        const Vec2 uv = bearing * ridge.roughness + 7 * ridge.height;
        const float crags = 0.22f - std::abs(noise.at(2.7f * uv) - 0.5f) * 0.5f;
        const float top = ridge.height * (0.75f * noise.at(uv) + crags + 0.04f);
        const float mist = 0.8f * fading(3 * ray.y / ridge.height) * ridge.color.b;
        color = glm::mix(color, glm::mix(ridge.color, kHorizon, mist),
                         glm::smoothstep(-0.002f, 0.002f, top - ray.y));
    }
    return color;
}

Vec3 lakeAt(Vec3 ray, const NoiseTable& noise) {
    const float down = -ray.y;
    const Vec2 uv = Vec2(ray.x, ray.z) / (down + 0.04f) * 0.11f;
    const Vec2 ripple(noise.at(uv) - 0.5f, noise.at(uv + 0.5f) - 0.5f);
    const Vec3 tilt = Vec3(ripple.x, 2 * ripple.y, -ripple.x) * std::min(0.14f * down, 0.03f);
    const Vec3 mirrored = sceneryAt(glm::normalize(Vec3(ray.x, down, ray.z) + tilt), noise);
    return glm::mix(Vec3(0.02f, 0.24f, 0.36f), mirrored, 0.4f + 0.55f * fading(3.5f * down));
}

}  // namespace

image::Image landscapeFace(int face) {
    static const NoiseTable kNoise;
    return paint(kFaceSize, kFaceSize, [face](Vec2 uv) {
        const Vec3 ray = glm::normalize(image::cubeDirection(face, uv));
        return ray.y < 0 ? lakeAt(ray, kNoise) : sceneryAt(ray, kNoise);
    });
}

image::Image landscapeStrip() {
    image::CubeFaces faces;
    for (int face = 0; face < image::kCubeFaceCount; ++face) faces[face] = landscapeFace(face);
    return image::fromCubeFaces(faces, image::CubeLayout::Strip);
}

}  // namespace shadekiln::workbench
