#include "import/assets/texture_import.h"

#include <algorithm>
#include <map>

#include "base/parallel.h"
#include "base/text.h"
#include "image/change_pixels.h"
#include "image/codec.h"
#include "image/half.h"
#include "image/srgb.h"
#include "image/transparency.h"
#include "import/assets/transfer.h"

namespace shadekiln::import {
namespace {

using image::Image;

void applyAlpha(Image& picture, const TextureSettings& settings) {
    const bool isSingle = settings.type == TextureType::SingleChannel;
    if (settings.alpha == AlphaSource::None) image::makeOpaque(picture);
    if (settings.alpha == AlphaSource::Grey || (isSingle && image::isOpaque(picture)))
        image::takeAlphaFromGrey(picture);
    if (isSingle) image::changePixels(picture, [](Vec4& pixel) { pixel = Vec4(pixel.a); });
}

/// linearToGamma of each half that is not negative.
const std::vector<uint16_t>& gammaOfHalves() {
    static const std::vector<uint16_t> kTable = [] {
        constexpr uint16_t kLargestFinite = 0x7BFF;
        std::vector<uint16_t> table(0x8000);
        for (uint16_t half = 0; half <= 0x7FFF; ++half) {
            table[half] = image::floatToHalf(
                image::linearToGamma(image::halfToFloat(std::min(half, kLargestFinite))));
        }
        return table;
    }();
    return kTable;
}

/// For an Rgba16F picture.
void encodeGamma(Image& picture) {
    const std::vector<uint16_t>& table = gammaOfHalves();
    image::forEachRow(picture.width(), picture.height(), [&](int y) {
        auto* halves = picture.rowAs<uint16_t>(y);
        for (int i = 0; i < picture.width() * 4; ++i) {
            if (i % 4 != 3) halves[i] = halves[i] < table.size() ? table[halves[i]] : 0;
        }
    });
}

bool holdsColours(const TextureSettings& settings) {
    return settings.type == TextureType::Default && settings.srgb;
}

/// Leaves colours so that they are filtered in linear light, whatever the scene's colour space.
void prepareTexels(Image& picture, const TextureSettings& settings, scene::ColorSpace colorSpace) {
    picture.setSrgb(false);
    if (settings.type != TextureType::NormalMap) applyAlpha(picture, settings);
    if (!holdsColours(settings)) return;
    picture.setSrgb(true);
    if (colorSpace == scene::ColorSpace::Gamma && picture.format() == image::Format::Rgba32F)
        picture = image::convert(picture, image::Format::Rgba16F);
}

void fadeLevel(Image& texels, int level, MipFade fade, Vec3 target) {
    if (level <= fade.start && fade.start != fade.end) return;
    const float share =
        level >= fade.end || fade.start == fade.end
            ? 1
            : static_cast<float>(level - fade.start) / static_cast<float>(fade.end - fade.start);
    image::changePixels(
        texels, [&](Vec4& texel) { texel = {glm::mix(Vec3(texel), target, share), texel.a}; });
}

image::Swizzle keptChannels(int count) {
    image::Swizzle kept = image::kAllChannels;
    for (int c = count; c < 3; ++c) kept[c] = image::Channel::Zero;
    if (count != 0 && count != 4) kept[3] = image::Channel::One;
    return kept;
}

image::Swizzle storedChannels(const TextureSettings& settings) {
    using enum image::Channel;
    const image::Swizzle kept = keptChannels(settings.storage.channels);
    if (settings.type != TextureType::NormalMap) return kept;
    return image::combine({Red, settings.flipsGreen ? InverseGreen : Green, Blue, Alpha},
                          settings.storage.channels == 2 ? kept : image::kPackedNormal);
}

void quantize(Image& texels, const std::array<int, 4>& bits) {
    const Vec4 steps((glm::ivec4(1) << glm::ivec4(bits[0], bits[1], bits[2], bits[3])) - 1);
    image::changePixels(texels, [&](Vec4& texel) { texel = glm::round(texel * steps) / steps; });
}

/// From a filtered level to the one that shaders read.
void finishLevel(Image& texels, int level, const TextureSettings& settings,
                 scene::ColorSpace colorSpace) {
    const bool isGamma = colorSpace == scene::ColorSpace::Gamma;
    texels.setSrgb(false);
    if (holdsColours(settings) && isGamma && !image::isEightBit(texels.format()))
        encodeGamma(texels);
    if (settings.fromHeight) {
        // Green points up the picture, which only a cube's faces still start with.
        const bool isFlipped = settings.shape != image::Shape::Cube;
        if (isFlipped) image::flipVertically(texels);
        texels = image::heightToNormalMap(texels, *settings.fromHeight);
        if (isFlipped) image::flipVertically(texels);
    }
    if (settings.fade && level > 0) {
        const float blue = settings.type == TextureType::NormalMap ? 1 : 0.5f;
        fadeLevel(texels, level, *settings.fade, {0.5f, 0.5f, blue});
    }
    image::swizzle(texels, storedChannels(settings));
    if (settings.storage.bits) quantize(texels, *settings.storage.bits);
    texels.setSrgb(holdsColours(settings) && !isGamma && settings.storage.hasSrgbForm);
}

void buildLevels(image::TextureData& data, const TextureSettings& settings) {
    const bool isConvolved =
        data.shape == image::Shape::Cube && settings.convolution != image::Convolution::None;
    if (!settings.mipmaps && !isConvolved) return;
    // Each level's normals are made from its own, unrounded heights.
    image::buildMipmaps(data, settings.mipSettings,
                        settings.fromHeight ? image::Format::Rgba32F : data.base().format());
    if (isConvolved) image::convolveCube(data, settings.convolution);
    if (!settings.mipmaps) data.levels.resize(1);
}

Status checkLayers(std::span<const Image> pictures, image::Shape shape) {
    const Image& first = pictures.front();
    for (const Image& other : pictures) {
        if (other.width() != first.width() || other.height() != first.height()) {
            return makeError(
                "texture-size",
                fmt::format("the pictures differ in size: {}x{} and {}x{}", first.width(),
                            first.height(), other.width(), other.height()));
        }
        if (other.format() != first.format()) {
            return makeError("texture-format", "the pictures differ in their dynamic range");
        }
    }
    if (shape == image::Shape::Cube && pictures.size() > 1 && first.width() != first.height()) {
        return makeError("texture-size", fmt::format("a cube's faces must be square, not {}x{}",
                                                     first.width(), first.height()));
    }
    return {};
}

Result<image::CubeFaces> unfoldCube(const Image& picture, std::optional<image::CubeLayout> layout) {
    if (!layout) layout = image::guessCubeLayout(picture.width(), picture.height());
    if (layout) return image::toCubeFaces(picture, *layout);
    return makeError("texture-size",
                     fmt::format("a picture of {}x{} is no cube strip (6:1), cross (4:3), panorama "
                                 "(2:1) or sphere map (1:1)",
                                 picture.width(), picture.height()));
}

/// A file that any number of textures are made from.
struct PictureFile {
    Path path;
    Result<std::string> bytes = std::string();
    cache::Digest digest{};
    size_t users = 0;  ///< Those that the cache does not have.
    Result<image::Decoded> decoded = image::Decoded{};
};

cache::Key keyOf(std::span<PictureFile* const> files, const TextureSettings& settings,
                 scene::ColorSpace colorSpace) {
    std::vector<cache::Digest> digests;
    for (const PictureFile* file : files) digests.push_back(file->digest);
    return textureKey(digests, settings, colorSpace);
}

void readPicture(const Files& files, PictureFile& file) {
    file.bytes = files.read(file.path);
    if (file.bytes) file.digest = cache::digestOf(*file.bytes);
}

void decodePicture(PictureFile& file) {
    const Result<std::string> bytes = std::move(file.bytes);
    if (file.users > 0)
        file.decoded = bytes ? image::decodeImage(*bytes, file.path) : bytes.error();
}

/// The files that have other users too must be decoded already.
Result<scene::Texture> importUncached(const cache::Cache& cache,
                                      std::span<PictureFile* const> files,
                                      const TextureSettings& settings,
                                      scene::ColorSpace colorSpace) {
    parallelFor(files.size(), [&](size_t i) {
        if (files[i]->users == 1) decodePicture(*files[i]);
    });
    std::vector<Image> pictures;
    for (PictureFile* file : files) {
        if (!file->decoded) return file->decoded.error();
        Image& picture = file->decoded->image;
        pictures.push_back(file->users == 1 ? std::move(picture) : Image(picture));
    }
    Result<scene::Texture> texture = makeTexture(std::move(pictures), settings, colorSpace);
    if (texture) cache.keep(keyOf(files, settings, colorSpace), *texture);
    return texture;
}

}  // namespace

TextureSettings settingsFor(const shaderlab::Property& property) {
    using shaderlab::PropertyKind;
    TextureSettings settings;
    if (property.attribute("Normal") || equalsIgnoringCase(property.defaultTexture, "bump")) {
        settings.type = TextureType::NormalMap;
    }
    if (property.kind == PropertyKind::TextureCube) settings.shape = image::Shape::Cube;
    if (property.kind == PropertyKind::Texture2DArray) settings.shape = image::Shape::Array;
    if (property.kind == PropertyKind::Texture3D) settings.shape = image::Shape::Volume;
    return settings;
}

image::Sampler effectiveSampler(image::Sampler sampler) {
    if (sampler.anisotropy > 1 && sampler.filter == image::Filter::Bilinear) {
        sampler.filter = image::Filter::Trilinear;
    }
    return sampler;
}

Result<scene::Texture> makeTexture(std::vector<Image> pictures, const TextureSettings& settings,
                                   scene::ColorSpace colorSpace) {
    if (const Status layers = checkLayers(pictures, settings.shape); !layers) return layers.error();
    const bool isCube = settings.shape == image::Shape::Cube;
    parallelFor(pictures.size(), [&](size_t i) {
        prepareTexels(pictures[i], settings, colorSpace);
        if (!isCube) image::flipVertically(pictures[i]);
    });
    if (isCube && pictures.size() == 1) {
        Result<image::CubeFaces> faces = unfoldCube(pictures.front(), settings.layout);
        if (!faces) return faces.error();
        pictures.assign(std::move_iterator(faces->begin()), std::move_iterator(faces->end()));
    }

    image::TextureData data{settings.shape};
    data.levels.push_back(std::move(pictures));
    buildLevels(data, settings);
    for (int level = 0; level < std::ssize(data.levels); ++level) {
        std::vector<Image>& layers = data.levels[level];
        parallelFor(layers.size(),
                    [&](size_t i) { finishLevel(layers[i], level, settings, colorSpace); });
    }
    return scene::Texture{.content = std::move(data),
                          .sampler = effectiveSampler(settings.sampler),
                          .isNormalMap = settings.type == TextureType::NormalMap};
}

cache::Key textureKey(std::span<const cache::Digest> files, const TextureSettings& settings,
                      scene::ColorSpace colorSpace) {
    const auto& [type, fromHeight, shape, layout, srgb, mipmaps, alpha, sampler, mipSettings, fade,
                 convolution, flipsGreen, storage] = settings;
    const auto [bumpiness, heightFilter] = fromHeight.value_or(image::HeightSettings{});
    const auto& [filter, wrap, anisotropy, bias] = sampler;
    const auto& [mipFilter, keepsBorder, alphaCutoff] = mipSettings;
    const auto [fadeStart, fadeEnd] = fade.value_or(MipFade{});
    const auto& [channels, hasSrgbForm, bits] = storage;
    cache::Key key("texture");
    key.add(files, colorSpace, type, shape, layout, srgb, mipmaps, alpha, convolution, flipsGreen);
    key.add(fromHeight.has_value(), bumpiness, heightFilter, filter, wrap, anisotropy, bias);
    key.add(mipFilter, keepsBorder, alphaCutoff, fade.has_value(), fadeStart, fadeEnd);
    key.add(channels, hasSrgbForm, bits);
    return key;
}

std::vector<Result<scene::Texture>> importTextures(const Host& host,
                                                   std::span<const TextureSource> sources,
                                                   scene::ColorSpace colorSpace) {
    std::map<Path, PictureFile> byPath;
    std::vector<PictureFile*> files;
    std::vector<std::vector<PictureFile*>> filesOf(sources.size());
    for (size_t i = 0; i < sources.size(); ++i) {
        for (const Path& path : sources[i].files) {
            const auto [entry, isNew] = byPath.emplace(path.lexically_normal(), PictureFile{path});
            if (isNew) files.push_back(&entry->second);
            filesOf[i].push_back(&entry->second);
        }
    }
    parallelFor(files.size(), [&](size_t i) { readPicture(host.files, *files[i]); });

    std::vector<std::optional<scene::Texture>> cached(sources.size());
    parallelFor(sources.size(), [&](size_t i) {
        cached[i] =
            host.cache.find<scene::Texture>(keyOf(filesOf[i], sources[i].settings, colorSpace));
    });
    for (size_t i = 0; i < sources.size(); ++i) {
        for (PictureFile* file : filesOf[i]) file->users += cached[i] ? 0 : 1;
    }
    // The others are left to their one user, so that no texture waits for the slowest file.
    parallelFor(files.size(), [&](size_t i) {
        if (files[i]->users != 1) decodePicture(*files[i]);
    });

    std::vector<Result<scene::Texture>> textures(sources.size(), scene::Texture{});
    parallelFor(sources.size(), [&](size_t i) {
        textures[i] = cached[i]
                          ? *std::move(cached[i])
                          : importUncached(host.cache, filesOf[i], sources[i].settings, colorSpace);
        if (!textures[i]) return;
        const std::vector<Path>& paths = sources[i].files;
        textures[i]->name = paths.front().stem().string();
        textures[i]->origin = {.file = paths.size() == 1 ? paths.front() : Path(),
                               .isSrgb = sources[i].settings.srgb};
    });
    return textures;
}

}  // namespace shadekiln::import
