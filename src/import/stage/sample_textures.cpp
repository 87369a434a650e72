#include "import/stage/sample_textures.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "image/bands.h"
#include "import/assets/texture_import.h"
#include "import/stage/noise.h"
#include "scene/inspector.h"

namespace shadekiln::stage {
namespace {

enum class SampleKind : uint8_t { Main, Normal, Ramp, Mask, Noise, Waves };

constexpr std::array kSampleNames{"sample-main", "sample-normal", "sample-ramp",
                                  "sample-mask", "sample-noise",  "sample-waves"};

constexpr int kSampleSize = 256;

/// A point of a wall of glazed tiles, from which the main, normal and mask samples all come.
struct WallPoint {
    float height = 0;  ///< 0 in the joints and 1 on a tile.
    int tile = 0;
};

WallPoint wallAt(Vec2 uv) {
    constexpr int kTilesAcross = 8;
    constexpr Vec2 kJoint(0.04f);
    constexpr float kBevel = 0.1f;
    const float row = std::floor(uv.y * kTilesAcross);
    const Vec2 position = uv * static_cast<float>(kTilesAcross) + Vec2(row / 2, 0);
    const Vec2 inset = 0.5f - glm::abs(glm::fract(position) - 0.5f) - kJoint;
    const int column = static_cast<int>(position.x) % kTilesAcross;
    return {glm::smoothstep(0.0f, kBevel, std::min(inset.x, inset.y)),
            column * column + 3 * static_cast<int>(row) + column};
}

Vec3 samplePixel(SampleKind kind, Vec2 uv) {
    constexpr std::array<Vec3, 5> kGlazes{{{0.86f, 0.47f, 0.31f},
                                           {0.93f, 0.80f, 0.60f},
                                           {0.36f, 0.64f, 0.68f},
                                           {0.92f, 0.66f, 0.38f},
                                           {0.95f, 0.91f, 0.82f}}};
    constexpr std::array<Vec3, 4> kBands{{{0.02f, 0.03f, 0.08f},
                                          {0.13f, 0.07f, 0.12f},
                                          {0.70f, 0.42f, 0.30f},
                                          {1.0f, 0.94f, 0.78f}}};
    constexpr Vec3 kMortar(0.42f, 0.40f, 0.38f);

    const WallPoint wall = wallAt(uv);
    switch (kind) {
        case SampleKind::Main:
            return glm::mix(kMortar, kGlazes[wall.tile % kGlazes.size()],
                            std::min(4 * wall.height, 1.0f));
        case SampleKind::Normal: return Vec3(wall.height * 0.12f);
        case SampleKind::Ramp: return kBands[static_cast<size_t>(uv.x * kBands.size())];
        case SampleKind::Noise: return Vec3(std::clamp(noiseAt(uv), 0.0f, 1.0f));
        case SampleKind::Waves: return Vec3(noiseAt(uv) * 0.4f);
        case SampleKind::Mask: break;
    }
    return Vec3(wall.tile % 2 == 0 ? wall.height : 0);
}

std::shared_ptr<const scene::Texture> makeSample(SampleKind kind, scene::ColorSpace colorSpace) {
    const bool isNormalMap = kind == SampleKind::Normal || kind == SampleKind::Waves;
    image::Image picture(kSampleSize, kSampleSize,
                         isNormalMap ? image::Format::Rgba32F : image::Format::Rgba8);
    image::forEachRow(kSampleSize, kSampleSize, [&](int y) {
        std::array<Vec4, kSampleSize> row{};
        for (int x = 0; x < kSampleSize; ++x)
            row[x] = Vec4(samplePixel(kind, (Vec2(x, y) + 0.5f) / Vec2(kSampleSize)), 1);
        picture.writeRow(y, row);
    });
    import::TextureSettings settings;
    settings.sampler.filter = image::Filter::Trilinear;
    if (kind == SampleKind::Ramp)
        settings.sampler = image::Sampler::clamped(image::Filter::Bilinear);
    if (isNormalMap) {
        settings.type = import::TextureType::NormalMap;
        picture = image::heightToNormalMap(picture, {});
    }
    scene::Texture texture = *import::makeTexture({std::move(picture)}, settings, colorSpace);
    texture.name = kSampleNames[static_cast<size_t>(kind)];
    return std::make_shared<scene::Texture>(std::move(texture));
}

std::optional<SampleKind> sampleKindOf(const shaderlab::Property& property) {
    const std::string name = toLower(property.name);
    const auto mentions = [&](std::string_view word) {
        return name.find(word) != std::string::npos;
    };
    if (property.kind != shaderlab::PropertyKind::Texture2D || mentions("detail"))
        return std::nullopt;
    const SampleKind normals =
        std::ranges::any_of(std::array{"noise", "wave", "water", "ripple"}, mentions)
            ? SampleKind::Waves
            : SampleKind::Normal;
    if (property.defaultTexture == "bump" || property.attribute("Normal")) return normals;
    if (name == "_maintex" || name == "_basemap") return SampleKind::Main;
    if (mentions("mask")) return SampleKind::Mask;
    if (mentions("ramp")) return SampleKind::Ramp;
    if (mentions("normalmap") || mentions("normaltex") || mentions("bump")) return normals;
    if (mentions("noise") || mentions("dissolve") || mentions("burn")) return SampleKind::Noise;
    return std::nullopt;
}

}  // namespace

std::vector<std::string> fillEmptySlots(scene::Material& material,
                                        const std::shared_ptr<const scene::Texture>& surroundings,
                                        scene::ColorSpace colorSpace) {
    std::array<std::shared_ptr<const scene::Texture>, kSampleNames.size()> samples;
    std::vector<std::string> filled;
    for (const shaderlab::Property& property : material.shader->properties) {
        if (slotOf(material.properties, property.name).texture ||
            property.attribute("HideInInspector") != nullptr)
            continue;
        std::shared_ptr<const scene::Texture> texture;
        if (property.kind == shaderlab::PropertyKind::TextureCube) {
            texture = surroundings;
        } else if (const std::optional<SampleKind> kind = sampleKindOf(property)) {
            auto& sample = samples[static_cast<size_t>(*kind)];
            if (!sample) sample = makeSample(*kind, colorSpace);
            texture = sample;
        }
        if (!texture) continue;
        scene::setProperty(material, property, scene::TextureSlot{texture});
        filled.push_back(property.name);
    }
    return filled;
}

}  // namespace shadekiln::stage
