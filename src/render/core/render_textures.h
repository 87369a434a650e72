#pragma once

#include <unordered_map>

#include "render/core/resources.h"

namespace shadekiln::render {

/// The contents of a scene's render textures, which last from frame to frame.
class RenderTextures {
public:
    RenderTextures(const scene::Scene& scene, Resources& resources)
        : scene_(scene), resources_(resources) {}

    /// What shaders see in place of `texture` while no enabled camera draws into it. Null if they
    /// see the texture itself.
    const scene::TexturePointer* shownFallback(const scene::TexturePointer& texture) const;

    /// What a draw samples. While a camera draws into the texture, this is a copy of what it held
    /// before, since no device can read a target that it is writing.
    const device::Texture& readable(const scene::TexturePointer& texture);

    /// Calls of these two nest.
    device::Texture& beginDrawing(const scene::TexturePointer& texture);
    void endDrawing();

    /// From now on the texture shows what it holds, with or without a camera.
    void dropFallback(const scene::TexturePointer& texture) {
        contentsOf(texture).droppedFallback = true;
    }
    /// Frees the textures that nothing else refers to. The device must be idle.
    void trim();

    /// What the texture holds, which starts as zero.
    device::Texture& target(const scene::TexturePointer& texture);
    /// The render texture whose target this is. Null if there is none.
    scene::TexturePointer ownerOf(const device::Texture& target) const;
    /// The depth and stencil that go with it, for the draws of scripts. Null if it has none, which
    /// with `makesOne` means that its format has none.
    device::Texture* depthBuffer(const scene::TexturePointer& texture, bool makesOne);
    /// A render texture that stands for targets of the renderer's own. `depth` may be null.
    scene::TexturePointer adopt(Target color, Target depth);

private:
    struct Contents {
        Target target;
        Target depthBuffer;
        bool droppedFallback = false;
    };
    struct Drawing {
        device::Texture* target = nullptr;
        Target snapshot;
    };

    Contents& contentsOf(const scene::TexturePointer& texture) {
        return contents_[texture->original ? texture->original : texture];
    }

    const scene::Scene& scene_;
    Resources& resources_;
    std::unordered_map<scene::TexturePointer, Contents> contents_;
    std::vector<Drawing> drawings_;
};

}  // namespace shadekiln::render
