#include "frontend/workbench/view/previews.h"

#include "engine/save/texture_picture.h"

namespace shadekiln::workbench {
namespace {

/// 0 is the far plane, where nothing was drawn, and stays black.
void stretchDepths(std::span<Vec4> pixels) {
    float least = 1;
    float most = 0;
    for (const Vec4& pixel : pixels) {
        if (pixel.r > 0) least = std::min(least, pixel.r);
        most = std::max(most, pixel.r);
    }
    for (Vec4& pixel : pixels) {
        const float share = most > least ? (pixel.r - least) / (most - least) : 1;
        pixel = Vec4(pixel.r > 0 ? 0.15f + 0.85f * share : 0);
    }
}

}  // namespace

image::Image previewOf(const image::Image& picture, int size) {
    const int longest = std::max({picture.width(), picture.height(), size});
    const int width = std::max(1, picture.width() * size / longest);
    const int height = std::max(1, picture.height() * size / longest);
    std::vector<Vec4> pixels;
    pixels.reserve(static_cast<size_t>(width) * height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            pixels.push_back(picture.pixel(x * longest / size, y * longest / size));
    }
    if (picture.format() == image::Format::Depth32F) stretchDepths(pixels);

    const bool isSrgb = picture.format() == image::Format::Srgba8;
    image::Image preview(width, height, isSrgb ? image::Format::Srgba8 : image::Format::Rgba8);
    for (int y = 0; y < height; ++y)
        preview.writeRow(y, std::span(pixels).subspan(static_cast<size_t>(y) * width, width));
    image::makeOpaque(preview);
    return preview;
}

image::Image previewOf(const scene::Texture& texture, int size) {
    const auto& levels = std::get<image::TextureData>(texture.content).levels;
    size_t level = 0;
    while (level + 1 < levels.size() && levels[level + 1].front().width() >= size) ++level;
    return previewOf(save::pictureOfTexels(texture, level), size);
}

}  // namespace shadekiln::workbench
