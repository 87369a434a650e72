#include "device/cpu/texture.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "device/cpu/tile.h"
#include "image/srgb.h"

namespace shadekiln::cpu {
namespace {

void decodeSrgbRow(const uint8_t* from, int width, uint16_t* to) {
    static const auto kLinear = [] {
        std::array<uint16_t, 256> table{};
        for (size_t i = 0; i < table.size(); ++i)
            table[i] =
                static_cast<uint16_t>(std::lround(image::srgbDecodeTable()[i] * kUnorm15One));
        return table;
    }();
    for (int x = 0; x < width; ++x, from += 4, to += 4) {
        for (int c = 0; c < 3; ++c) to[c] = kLinear[from[c]];
        to[3] = from[3] * (kUnorm15One / 255);
    }
}

using FloatTexel = std::array<uint32_t, 4>;

std::span<const FloatTexel> floatTexels(const void* row, int width) {
    return {static_cast<const FloatTexel*>(row), static_cast<size_t>(width)};
}

bool isGrey(const image::Image& image) {
    return std::ranges::all_of(floatTexels(image.bytes().data(), image.width() * image.height()),
                               [](const FloatTexel& texel) {
                                   return std::ranges::count(texel, texel[0]) == std::ssize(texel);
                               });
}

TexelFormat sampledFormat(const image::TextureData& data, TexelFormat format) {
    if (format == TexelFormat::Srgb8) return TexelFormat::Unorm15;
    const auto isLevelGrey = [](const auto& layers) { return std::ranges::all_of(layers, isGrey); };
    return format == TexelFormat::Float && std::ranges::all_of(data.levels, isLevelGrey)
               ? TexelFormat::Grey
               : format;
}

/// Rows for Unorm15 come as Srgb8, those for Grey as Float, and all others in the plane's own
/// format.
void fillPlane(const Plane& plane, Workers& workers, const std::function<const void*(int)>& rowAt) {
    workers.runOnRows(plane.width, plane.height, [&](Range rows) {
        for (auto y = static_cast<int>(rows.first); y < static_cast<int>(rows.end); ++y) {
            if (plane.format == TexelFormat::Unorm15) {
                decodeSrgbRow(static_cast<const uint8_t*>(rowAt(y)), plane.width,
                              reinterpret_cast<uint16_t*>(plane.at(0, y)));
            } else if (plane.format == TexelFormat::Grey) {
                std::ranges::transform(floatTexels(rowAt(y), plane.width), plane.at(0, y),
                                       [](const FloatTexel& texel) { return texel[0]; });
            } else {
                std::memcpy(plane.at(0, y), rowAt(y), plane.bytesOf(plane.width));
            }
        }
    });
}

void copyPlane(const Plane& from, const Plane& to, Workers& workers) {
    fillPlane(to, workers, [&](int y) { return from.at(0, y); });
}

}  // namespace

Texture::Texture(const device::TextureInfo& info) : device::Texture(info), stencil_(info.layers) {
    if (info.samples == 1) drawn_.emplace(info, format());
    isStale_ = true;
}

Texture::Texture(const image::TextureData& data, Workers& workers)
    : device::Texture(device::TextureInfo::of(data)) {
    sampled_.emplace(info(), sampledFormat(data, format()));
    for (int level = 0; level < info().levels; ++level) {
        for (int layer = 0; layer < sampled_->layerCount(level); ++layer) {
            const image::Image& image = data.levels[level][layer];
            fillPlane(sampled_->plane(level, layer), workers,
                      [&](int y) { return image.row(y).data(); });
        }
    }
    workers.run(1, [&](size_t, int) { sampled_->fillBorders(); });
    sampled_->noteIfSolid();
}

Plane Texture::planeToWrite(int level, int layer) {
    isStale_ = true;
    if (level == 0) clears_.erase(layer);
    return drawn_->plane(level, layer);
}

std::pair<Plane, uint8_t*> Texture::planeToClear(int layer, const std::array<uint32_t, 4>& texel) {
    isStale_ = true;
    Clear& clear = clears_[layer];
    if (std::exchange(clear.texel, texel) != texel) clear.tiles.clear();
    clear.tiles.resize(size_t{1} * tilesAcross(info().width) * tilesAcross(info().height));
    return {drawn_->plane(0, layer), clear.tiles.data()};
}

void Texture::copyFrom(const Texture& source, int sourceLayer, int layer, Workers& workers) {
    if (&source == this && sourceLayer == layer) return;
    copyPlane(source.planeToRead(0, sourceLayer), planeToWrite(0, layer), workers);
    if (source.hasStencil(sourceLayer))
        std::memcpy(stencilTiles(layer), source.stencil_[sourceLayer].as<void>(), tileBytes(1));
    else
        clearStencil(layer);
}

void Texture::generateMipmaps(const Kernels& kernels, Workers& workers) {
    for (int layer = 0; layer < info().layers; ++layer) {
        for (int level = 1; level < info().levels; ++level) {
            const Plane from = planeToRead(level - 1, layer);
            const Plane to = planeToWrite(level, layer);
            workers.runOnRows(from.width, to.height,
                              [&](Range rows) { kernels.halveRows(from, to, rows); });
        }
    }
}

image::Image Texture::read(int layer, Workers& workers) const {
    const Plane plane = planeToRead(0, layer);
    image::Image image(plane.width, plane.height, info().format);
    workers.runOnRows(plane.width, plane.height, [&](Range rows) {
        for (auto y = static_cast<int>(rows.first); y < static_cast<int>(rows.end); ++y)
            std::memcpy(image.row(y).data(), plane.at(0, y), plane.bytesOf(plane.width));
    });
    return image;
}

uint64_t Texture::tileBytes(int words) const {
    return uint64_t{sizeof(uint32_t)} * TileBuffer::wordCount(info().samples, words) *
           tilesAcross(info().width) * tilesAcross(info().height);
}

uint32_t* Texture::sampleTiles() {
    samples_.reserve(tileBytes(wordsPerTexel(format())));
    return samples_.as<uint32_t>();
}

uint32_t* Texture::stencilTiles(int layer) {
    stencil_[layer].reserve(tileBytes(1));
    return stencil_[layer].as<uint32_t>();
}

const TexelView& Texture::viewToSample(Workers& workers) const {
    if (isStale_ && format() == TexelFormat::Srgb8) {
        if (!sampled_) sampled_.emplace(info(), TexelFormat::Unorm15);
        for (int level = 0; level < info().levels; ++level) {
            for (int layer = 0; layer < info().layers; ++layer)
                copyPlane(drawn_->plane(level, layer), sampled_->plane(level, layer), workers);
        }
    }
    TexelStore& store = sampled_ ? *sampled_ : *drawn_;
    if (isStale_) workers.run(1, [&](size_t, int) { store.fillBorders(); });
    isStale_ = false;

    const auto clear = clears_.find(0);
    if (clear != clears_.end() && format() == TexelFormat::Depth &&
        info().shape == image::Shape::Tex2D)
        store.noteClearTiles(clear->second.tiles.data(),
                             std::bit_cast<float>(clear->second.texel[0]));
    else
        store.noteClearTiles(nullptr, 0);
    return store.view();
}

}  // namespace shadekiln::cpu
