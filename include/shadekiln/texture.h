#pragma once

#include <shadekiln/handle.h>
#include <shadekiln/image.h>

namespace shadekiln {

namespace detail {
struct TextureState;
}

/// The settings of Unity's texture importer, with its defaults.
struct TextureOptions {
    enum class Kind : uint8_t {
        Color,
        Data,  ///< Never on the sRGB curve.
        NormalMap,
        Cube,  ///< A strip, a cross, a panorama or a sphere map, by its proportions.
    };
    enum class Wrap : uint8_t { Repeat, Clamp, Mirror, MirrorOnce };
    enum class Filter : uint8_t { Point, Bilinear, Trilinear };

    Kind kind = Kind::Color;
    Wrap wrap = Wrap::Repeat;
    Filter filter = Filter::Bilinear;
    bool mipmaps = true;
};

struct RenderTextureOptions {
    Precision precision = Precision::Bytes;
    bool mipmaps = false;
    bool antiAliasing = false;
};

/// A picture that shaders sample, or a render texture that cameras draw into. It is freed once no
/// handle, material or camera refers to it.
class SHADEKILN_API Texture : public detail::Handle {
public:
    enum class CubeLayout : uint8_t { Strip, Cross, Panorama, SphereMap, Faces };

    /// What a render texture holds now. `face` counts for a cube only.
    Expected<Image> read(CubeFace face = CubeFace::PositiveX) const;

    /// Writes a render cube as `shadekiln bake` does: to a .png, .jpg, .exr or Unity's .cubemap.
    Outcome saveCube(const std::filesystem::path& file,
                     CubeLayout layout = CubeLayout::Cross) const;

private:
    friend detail::Access;
    Texture(const Handle& scene, std::shared_ptr<const detail::TextureState> texture)
        : Handle(scene), texture_(std::move(texture)) {}

    detail::Shared<const detail::TextureState> texture_;
};

}  // namespace shadekiln
