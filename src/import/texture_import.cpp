#include "import/texture_import.h"

#include <algorithm>
#include <map>

#include "base/parallel.h"
#include "base/text.h"
#include "cache/cache.h"
#include "image/change_pixels.h"
#include "image/codec.h"
#include "image/half.h"
#include "image/srgb.h"
#include "import/transfer.h"

namespace shadekiln::import {
namespace {

using image::Image;

void applyAlpha(Image& picture, const TextureSettings& settings) {
    const bool isSingle = settings.type == TextureType::SingleChannel;
    if (settings.alpha == AlphaSource::None) image::makeOpaque(picture);
    if (settings.alpha == AlphaSource::Grey || (isSingle && image::isOpaque(picture))) {
        image::changePixels(picture,
                            [](Vec4& pixel) { pixel.a = (pixel.r + pixel.g + pixel.b) / 3; });
    }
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

void encodeGamma(Image& picture) {
    if (picture.format() != image::Format::Rgba16F) {
        picture = image::convert(picture, image::Format::Rgba16F);
    }
    const std::vector<uint16_t>& table = gammaOfHalves();
    image::forEachRow(picture.width(), picture.height(), [&](int y) {
        auto* halves = picture.rowAs<uint16_t>(y);
        for (int i = 0; i < picture.width() * 4; ++i) {
            if (i % 4 != 3) halves[i] = halves[i] < table.size() ? table[halves[i]] : 0;
        }
    });
}

void prepareTexels(Image& picture, const TextureSettings& settings, scene::ColorSpace colorSpace) {
    picture.setSrgb(false);
    if (settings.type == TextureType::NormalMap) {
        if (settings.fromHeight) picture = image::heightToNormalMap(picture, *settings.fromHeight);
        image::packNormalMap(picture);
        return;
    }
    applyAlpha(picture, settings);
    if (settings.type != TextureType::Default || !settings.srgb) return;
    picture.setSrgb(colorSpace == scene::ColorSpace::Linear || settings.mipmapsInLinearLight);
    if (colorSpace == scene::ColorSpace::Gamma && !image::isEightBit(picture.format())) {
        encodeGamma(picture);
    }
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

void readPicture(PictureFile& file) {
    file.bytes = readFile(file.path);
    if (file.bytes) file.digest = cache::digestOf(*file.bytes);
}

void decodeIfUsed(PictureFile& file) {
    const Result<std::string> bytes = std::move(file.bytes);
    if (file.users > 0)
        file.decoded = bytes ? image::decodeImage(*bytes, file.path) : bytes.error();
}

Result<scene::Texture> importDecoded(std::span<PictureFile* const> files,
                                     const TextureSettings& settings,
                                     scene::ColorSpace colorSpace) {
    std::vector<Image> pictures;
    for (PictureFile* file : files) {
        if (!file->decoded) return file->decoded.error();
        Image& picture = file->decoded->image;
        pictures.push_back(file->users == 1 ? std::move(picture) : Image(picture));
    }
    Result<scene::Texture> texture = makeTexture(std::move(pictures), settings, colorSpace);
    if (texture) cache::keep(keyOf(files, settings, colorSpace), *texture);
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
    if (settings.mipmaps) image::buildMipmaps(data);
    // However the levels were averaged, a gamma scene's shaders get the bytes as they are.
    if (colorSpace == scene::ColorSpace::Gamma) {
        for (std::vector<Image>& level : data.levels) {
            for (Image& layer : level) layer.setSrgb(false);
        }
    }
    return scene::Texture{.content = std::move(data),
                          .sampler = effectiveSampler(settings.sampler),
                          .isNormalMap = settings.type == TextureType::NormalMap};
}

cache::Key textureKey(std::span<const cache::Digest> files, const TextureSettings& settings,
                      scene::ColorSpace colorSpace) {
    const auto& [type, fromHeight, shape, layout, srgb, mipmaps, inLinearLight, alpha, sampler] =
        settings;
    const auto [bumpiness, heightFilter] = fromHeight.value_or(image::HeightSettings{});
    const auto& [filter, wrap, anisotropy, bias] = sampler;
    cache::Key key("texture");
    key.add(files, colorSpace, type, shape, layout, srgb, mipmaps, inLinearLight, alpha);
    key.add(fromHeight.has_value(), bumpiness, heightFilter, filter, wrap, anisotropy, bias);
    return key;
}

std::vector<Result<scene::Texture>> importTextures(std::span<const TextureSource> sources,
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
    parallelFor(files.size(), [&](size_t i) { readPicture(*files[i]); });

    std::vector<std::optional<scene::Texture>> cached(sources.size());
    parallelFor(sources.size(), [&](size_t i) {
        cached[i] = cache::find<scene::Texture>(keyOf(filesOf[i], sources[i].settings, colorSpace));
    });
    for (size_t i = 0; i < sources.size(); ++i) {
        for (PictureFile* file : filesOf[i]) file->users += cached[i] ? 0 : 1;
    }
    parallelFor(files.size(), [&](size_t i) { decodeIfUsed(*files[i]); });

    std::vector<Result<scene::Texture>> textures(sources.size(), scene::Texture{});
    parallelFor(sources.size(), [&](size_t i) {
        textures[i] = cached[i] ? *std::move(cached[i])
                                : importDecoded(filesOf[i], sources[i].settings, colorSpace);
        if (textures[i]) textures[i]->name = sources[i].files.front().stem().string();
    });
    return textures;
}

}  // namespace shadekiln::import
