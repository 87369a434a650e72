#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/files.h"
#include "cache/digest.h"
#include "cache/key.h"
#include "image/cube_layout.h"
#include "image/normal_map.h"
#include "scene/scene.h"

namespace shadekiln::import {

/// Of an array or a volume.
constexpr int kMaxTextureLayers = 2048;

enum class TextureType : uint8_t {
    Default,
    NormalMap,      ///< Packed as DXT5nm, and never sRGB.
    SingleChannel,  ///< A cookie: each channel holds the alpha, or the grey of an opaque picture.
};

enum class AlphaSource : uint8_t { None, Input, Grey };

/// The settings of Unity's texture importer, with its defaults.
struct TextureSettings {
    TextureType type = TextureType::Default;
    std::optional<image::HeightSettings> fromHeight;  ///< For a normal map.
    image::Shape shape = image::Shape::Flat;
    /// For a cube in one picture. By default its proportions decide.
    std::optional<image::CubeLayout> layout;
    bool srgb = true;  ///< The picture holds colours, not data.
    bool mipmaps = true;
    /// Even in a gamma scene, as Unity's importer has it. A texture that a script fills averages
    /// bytes.
    bool mipmapsInLinearLight = false;
    AlphaSource alpha = AlphaSource::Input;
    image::Sampler sampler;
};

/// How a picture that has no settings of its own is imported for the slot that it is given to.
TextureSettings settingsFor(const shaderlab::Property& property);

/// The sampler that Direct3D 11 uses: there, anisotropy turns bilinear filtering into trilinear.
image::Sampler effectiveSampler(image::Sampler sampler);

/// Takes pictures as they are decoded: one for a flat texture, one or six for a cube, and one for
/// each layer of an array or a volume.
Result<scene::Texture> makeTexture(std::vector<image::Image> pictures,
                                   const TextureSettings& settings, scene::ColorSpace colorSpace);

/// What the result of makeTexture depends on, for pictures from files with these contents.
cache::Key textureKey(std::span<const cache::Digest> files, const TextureSettings& settings,
                      scene::ColorSpace colorSpace);

struct TextureSource {
    std::vector<Path> files;
    TextureSettings settings;
};

/// A result for each source. Works on all threads, and decodes each file at most once.
std::vector<Result<scene::Texture>> importTextures(std::span<const TextureSource> sources,
                                                   scene::ColorSpace colorSpace);

}  // namespace shadekiln::import
