#include "render/core/render_textures.h"

#include <algorithm>

#include "render/core/color.h"

namespace shadekiln::render {

const scene::TexturePointer* RenderTextures::shownFallback(
    const scene::TexturePointer& texture) const {
    const auto* drawn = std::get_if<scene::RenderTexture>(&texture->content);
    if (drawn == nullptr || !drawn->fallback) return nullptr;
    const auto held = contents_.find(texture);
    if (held != contents_.end() && held->second.droppedFallback) return nullptr;
    const bool live = std::ranges::any_of(scene_.cameras(), [&](const scene::Camera& camera) {
        return camera.enabled && camera.target == texture;
    });
    return live ? nullptr : &drawn->fallback;
}

const device::Texture& RenderTextures::readable(const scene::TexturePointer& texture) {
    device::Texture& contents = target(texture);
    const auto drawing = std::ranges::find(drawings_, &contents, &Drawing::target);
    if (drawing == drawings_.end()) return contents;
    Target& snapshot = drawing->snapshot;
    if (!snapshot) {
        snapshot = resources_.borrowTarget(contents.info());
        for (int layer = 0; layer < contents.info().layers; ++layer) {
            resources_.device().copy({&contents, layer}, {snapshot.get(), layer});
        }
        if (contents.info().levels > 1) resources_.device().generateMipmaps(*snapshot);
    }
    return *snapshot;
}

device::Texture& RenderTextures::beginDrawing(const scene::TexturePointer& texture) {
    return *drawings_.emplace_back(Drawing{&target(texture)}).target;
}

void RenderTextures::endDrawing() {
    device::Texture& drawn = *drawings_.back().target;
    if (drawn.info().levels > 1) resources_.device().generateMipmaps(drawn);
    drawings_.pop_back();
}

device::Texture* RenderTextures::depthBuffer(const scene::TexturePointer& texture, bool makesOne) {
    const auto& drawn = std::get<scene::RenderTexture>(texture->content);
    Target& buffer = contentsOf(texture).depthBuffer;
    if (!buffer && makesOne && drawn.depthBits > 0) {
        buffer = resources_.device().createTarget(
            {.format = image::Format::Depth32F, .width = drawn.width, .height = drawn.height});
    }
    return buffer.get();
}

scene::TexturePointer RenderTextures::adopt(Target color, Target depth) {
    const device::TextureInfo& info = color->info();
    scene::RenderTexture drawn{.width = info.width, .height = info.height, .format = info.format};
    if (!depth) drawn.depthBits = 0;
    auto texture = std::make_shared<const scene::Texture>(
        scene::Texture{"camera", drawn, image::Sampler::clamped(image::Filter::Bilinear)});
    contents_[texture] = {std::move(color), std::move(depth)};
    return texture;
}

scene::TexturePointer RenderTextures::ownerOf(const device::Texture& target) const {
    for (const auto& [texture, contents] : contents_) {
        if (contents.target.get() == &target) return texture;
    }
    return nullptr;
}

void RenderTextures::trim() {
    std::erase_if(contents_, [](const auto& entry) { return entry.first.use_count() == 1; });
}

device::Texture& RenderTextures::target(const scene::TexturePointer& texture) {
    auto& held = contentsOf(texture).target;
    if (!held) {
        const auto& drawn = std::get<scene::RenderTexture>(texture->content);
        const bool mipmaps = drawn.mipmaps && drawn.format != image::Format::Depth32F;
        held = resources_.device().createTarget(
            {.shape = drawn.shape,
             .format = workingFormat(drawn.format, scene_.colorSpace()),
             .width = drawn.width,
             .height = drawn.height,
             .layers = drawn.shape == image::Shape::Cube ? image::kCubeFaceCount : 1,
             .levels = mipmaps ? image::fullLevelCount(drawn.width, drawn.height) : 1});
    }
    return *held;
}

}  // namespace shadekiln::render
