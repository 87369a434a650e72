#include "import/unity/picture_asset.h"

#include <algorithm>
#include <bit>

#include "cache/cache.h"
#include "image/codec.h"
#include "image/resize.h"
#include "image/transparency.h"
#include "import/transfer.h"
#include "import/unity/texture_asset.h"

namespace shadekiln::import::unity {
namespace {

using image::CubeLayout;
using image::Image;

/// The values of `textureType` that matter here.
enum class ImporterType : int8_t {
    NormalMap = 1,
    Cookie = 4,
    SingleChannel = 10,
    DirectionalLightmap = 12
};

enum class PowerOfTwo : uint8_t { Keep, Nearest, Larger, Smaller };

struct SizeRule {
    PowerOfTwo rounding = PowerOfTwo::Nearest;
    int largest = 2048;
};

SizeRule readSizeRule(const Field& importer) {
    Field largest = importer["maxTextureSize"];
    for (const Field platform : importer.any({"platformSettings", "buildTargetSettings"}).items()) {
        const std::string_view target = platform["buildTarget"].text();
        if (target == "DefaultTexturePlatform") largest = platform["maxTextureSize"];
        if (target == "Standalone" && platform["overridden"].flag(true)) {
            largest = platform["maxTextureSize"];
            break;
        }
    }
    constexpr std::array kRoundings{PowerOfTwo::Keep, PowerOfTwo::Nearest, PowerOfTwo::Larger,
                                    PowerOfTwo::Smaller};
    const SizeRule usual;
    return {importer["nPOTScale"].choice(kRoundings, usual.rounding),
            largest.clamped(usual.largest, 1, image::kMaxSize)};
}

int roundLength(int length, PowerOfTwo rounding) {
    const auto below = static_cast<int>(std::bit_floor<unsigned>(length));
    const auto above = static_cast<int>(std::bit_ceil<unsigned>(length));
    switch (rounding) {
        case PowerOfTwo::Nearest: return length - below < above - length ? below : above;
        case PowerOfTwo::Larger: return above;
        case PowerOfTwo::Smaller: return below;
        case PowerOfTwo::Keep: break;
    }
    return length;
}

void applySizeRule(Image& picture, const SizeRule& rule) {
    const int width = roundLength(picture.width(), rule.rounding);
    const int height = roundLength(picture.height(), rule.rounding);
    const int longest = std::max({width, height, rule.largest});
    const auto fit = [&](int length) {
        return std::max((length * rule.largest + longest / 2) / longest, 1);
    };
    if (fit(width) != picture.width() || fit(height) != picture.height()) {
        picture = image::resize(picture, fit(width), fit(height));
    }
}

void readShape(const Field& importer, TextureSettings& settings) {
    constexpr int64_t kCubeShape = 2;
    const int64_t mapping = importer["generateCubemap"].integer();
    // Before there was a shape, any mapping made a cube.
    if (importer["textureShape"].integer(mapping == 0 ? 0 : kCubeShape) != kCubeShape) return;
    settings.shape = image::Shape::Cube;
    if (mapping == 1 || mapping == 3 || mapping == 4) settings.layout = CubeLayout::SphereMap;
    if (mapping == 2) settings.layout = CubeLayout::Panorama;
}

TextureSettings readImporter(const Field& importer, Anisotropy anisotropy) {
    const Field mipmaps = importer["mipmaps"];
    const Field bump = importer["bumpmap"];
    const auto type = static_cast<ImporterType>(importer["textureType"].clamped(0, 0, 127));
    // Until 5.5, the type was only a preset for the other settings.
    const bool isOld = !importer["textureShape"].exists();
    const bool fromHeight = bump["convertToNormalMap"].flag();

    TextureSettings settings;
    if (type == ImporterType::NormalMap ||
        (isOld && (fromHeight || bump["externalNormalMap"].flag()))) {
        settings.type = TextureType::NormalMap;
    } else if (type == ImporterType::Cookie || type == ImporterType::SingleChannel) {
        settings.type = TextureType::SingleChannel;
    }
    if (settings.type == TextureType::NormalMap && fromHeight) {
        settings.fromHeight = {bump["heightScale"].number(image::HeightSettings().bumpiness),
                               bump["normalMapFilter"].flag() ? image::HeightFilter::Sobel
                                                              : image::HeightFilter::Sharp};
    }
    readShape(importer, settings);
    settings.srgb = mipmaps["sRGBTexture"].flag(!mipmaps["linearTexture"].flag()) &&
                    type != ImporterType::DirectionalLightmap;
    settings.mipmaps = mipmaps["enableMipMap"].flag(true);
    settings.mipmapsInLinearLight = true;
    settings.alpha = importer["alphaUsage"].choice(
        std::array{AlphaSource::None, AlphaSource::Input, AlphaSource::Grey},
        importer["grayScaleToAlpha"].flag() ? AlphaSource::Grey : AlphaSource::Input);
    // A single channel can be the red one, and then the picture reads as it is.
    if (type == ImporterType::SingleChannel && importer["singleChannelComponent"].flag()) {
        settings.type = TextureType::Default;
        settings.srgb = false;
    }
    settings.sampler = readSampler(importer["textureSettings"], settings.mipmaps, anisotropy);
    return settings;
}

Result<std::vector<Image>> splitAndResize(Image picture, const TextureSettings& settings,
                                          SizeRule rule) {
    std::vector<Image> pictures;
    if (settings.shape == image::Shape::Cube) {
        const CubeLayout layout =
            settings.layout.value_or(image::guessCubeLayout(picture.width(), picture.height())
                                         .value_or(CubeLayout::Panorama));
        Result<image::CubeFaces> faces = image::toCubeFaces(picture, layout);
        if (!faces) return faces.error();
        std::ranges::move(*faces, std::back_inserter(pictures));
        rule.rounding = PowerOfTwo::Nearest;
    } else {
        pictures.push_back(std::move(picture));
    }
    for (Image& each : pictures) applySizeRule(each, rule);
    return pictures;
}

/// All that decides what becomes of a picture.
struct Recipe {
    TextureSettings settings;
    SizeRule size;
    bool alphaIsTransparency = false;
    scene::ColorSpace colorSpace{};
};

cache::Key keyOf(std::string_view bytes, const Recipe& recipe) {
    const auto& [settings, size, alphaIsTransparency, colorSpace] = recipe;
    const auto [rounding, largest] = size;
    const cache::Digest digest = cache::digestOf(bytes);
    return textureKey({&digest, 1}, settings, colorSpace)
        .add(rounding, largest, alphaIsTransparency);
}

Result<ImportedTexture> importBytes(std::string_view bytes, const Path& path, Recipe recipe) {
    const auto blamed = [&](const Diagnostic& cause) {
        return fileError(path, cause.code, cause.message);
    };
    Result<image::Decoded> decoded = image::decodeImage(bytes, path);
    if (!decoded) return decoded.error();
    Image& picture = decoded->image;
    const Vec2 sourceSize(picture.width(), picture.height());

    // Floats hold linear light whatever the flag says, so a gamma project encodes them.
    TextureSettings& settings = recipe.settings;
    settings.srgb = settings.srgb || !image::isEightBit(picture.format());
    if (decoded->hasAlpha && settings.type == TextureType::Default &&
        settings.alpha == AlphaSource::Input && recipe.alphaIsTransparency) {
        image::spreadIntoTransparency(picture);
    }
    Result<std::vector<Image>> pictures = splitAndResize(std::move(picture), settings, recipe.size);
    if (!pictures) return blamed(pictures.error());
    Result<scene::Texture> texture = makeTexture(*std::move(pictures), settings, recipe.colorSpace);
    if (!texture) return blamed(texture.error());
    return ImportedTexture{*std::move(texture), sourceSize};
}

}  // namespace

void transfer(cache::Archive& archive, ImportedTexture& imported) {
    archive(imported.texture, imported.sourceSize);
}

Result<ImportedTexture> importPicture(const Path& path, const Field& importer,
                                      const TextureSettings& guess,
                                      const ProjectSettings& project) {
    if (importer["textureShape"].integer() > 2) {
        return fileError(path, "unsupported",
                         "arrays and 3D textures that are cut from a picture are not supported");
    }
    TextureSettings settings = readImporter(importer, project.anisotropy);
    if (!importer.exists()) {
        settings.type = guess.type;
        settings.shape = guess.shape;
    }
    if (!project.decodesPictures) {
        return ImportedTexture{{.name = path.stem().string(),
                                .sampler = settings.sampler,
                                .isNormalMap = settings.type == TextureType::NormalMap}};
    }
    const Result<std::string> bytes = readFile(path);
    if (!bytes) return bytes.error();
    const Recipe recipe{settings, readSizeRule(importer), importer["alphaIsTransparency"].flag(),
                        project.emptyScene.colorSpace};
    Result<ImportedTexture> imported = cache::remember<ImportedTexture>(
        keyOf(*bytes, recipe), [&] { return importBytes(*bytes, path, recipe); });
    if (imported) imported->texture.name = path.stem().string();
    return imported;
}

}  // namespace shadekiln::import::unity
