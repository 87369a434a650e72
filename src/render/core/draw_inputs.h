#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "device/pass.h"
#include "render/core/builtins.h"
#include "scene/scene.h"

namespace shadekiln::render {

class DrawListener;
class FrameObserver;
struct SceneContext;

/// A texture with what shaders can ask about it.
struct SampledTexture {
    device::TextureBinding binding;
    Vec4 hdrDecode{1, 1, 0, 0};

    static SampledTexture clamped(const device::Texture& texture, image::Filter filter) {
        return {{&texture, image::Sampler::clamped(filter)}};
    }
};

/// Gives a texture that the engine supplies. It is called only for a draw that uses the texture, so
/// depth textures, shadows and reflections are made on demand.
using TextureSource = std::function<SampledTexture()>;

/// Numbers the names under which the engine supplies textures. Other names, such as those of
/// GrabPasses, get the numbers after these.
enum class EngineTexture : uint32_t {
    BlitSource,
    MainTexture,
    CameraDepth,
    CameraDepthNormals,
    CameraMotionVectors,
    ShadowMap,
    LightTexture,
    LightTextureB,
    Reflection,
    SecondReflection,
    Lightmap,
    LightmapDirection,
    Dither,
    Highlights,
    Grab,
};

class EngineTextureNames {
public:
    EngineTextureNames();

    /// Adds a name that it has not seen.
    EngineTexture idOf(std::string_view name);

private:
    std::map<std::string, EngineTexture> ids_;
};

/// What a target is drawn for.
enum class Purpose : uint8_t {
    View,  ///< What a camera sees, or what is made of that.
    ShadowMap,
    ScreenShadows,
    Depth,
    DepthNormals,
    MotionVectors,
    Reflection,
};

/// All that the engine, as opposed to the material, gives the next draw.
class DrawInputs {
public:
    BuiltinValues values;
    uint32_t instance = 0;

    FrameObserver* observer = nullptr;
    DrawListener* listener = nullptr;
    // The rest is for those two.
    const SceneContext* context = nullptr;
    const scene::Camera* camera = nullptr;
    Purpose purpose = Purpose::View;
    bool isTopRowFirst = false;
    std::optional<scene::NodeId> object;  ///< The one that was placed last.
    const scene::Light* light = nullptr;  ///< The last per-pixel light.

    void setTexture(EngineTexture id, TextureSource source);
    /// Null if none is set.
    const TextureSource* texture(EngineTexture id) const;

private:
    std::vector<TextureSource> textures_;
};

}  // namespace shadekiln::render
