#include "import/unity/textures/block_compression.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>  // For stb.
#include <vector>

// Compiled here, it is a third quicker than in the system's library.
#define STB_DXT_STATIC
#define STB_DXT_IMPLEMENTATION
#include <stb/stb_dxt.h>

#include "base/parallel.h"
#include "image/bands.h"
#include "import/unity/textures/texel_formats.h"

namespace shadekiln::import::unity {
namespace {

constexpr int kDxt5Format = 12;
constexpr int kDxtBlockSide = 4;

bool isCompressible(const image::TextureData& texture) {
    const image::Image& top = texture.base();
    const auto fits = [&](unsigned length) {
        return length % kDxtBlockSide == 0 &&
               (texture.levels.size() == 1 || std::has_single_bit(length));
    };
    return texture.shape != image::Shape::Volume && image::isEightBit(top.format()) &&
           fits(top.width()) && fits(top.height());
}

using TexelBlock = std::array<uint32_t, size_t{kDxtBlockSide} * kDxtBlockSide>;

/// A level that is smaller than a block is tiled to fill it.
TexelBlock blockAt(const image::Image& level, int left, int top) {
    const auto* texels = reinterpret_cast<const uint32_t*>(level.bytes().data());
    const size_t width = level.width();
    // A side that is shorter than a block is a power of two.
    const size_t lastX = std::min(level.width(), kDxtBlockSide) - 1;
    const size_t lastY = std::min(level.height(), kDxtBlockSide) - 1;
    TexelBlock block{};
    for (size_t i = 0; i < block.size(); ++i)
        block[i] = texels[(top + (i / kDxtBlockSide & lastY)) * width + left + (i & lastX)];
    return block;
}

/// A block of DXT5 has 8 bytes of alpha and then 8 of colour. It must start as zeros.
void compressBlock(const TexelBlock& texels, uint8_t* block) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(texels.data());
    const auto hasFirstAlpha = [&](uint32_t texel) { return texel >> 24 == bytes[3]; };
    if (std::ranges::all_of(texels, hasFirstAlpha)) {
        block[0] = block[1] = bytes[3];
        stb_compress_dxt_block(block + 8, bytes, 0, STB_DXT_HIGHQUAL);
    } else {
        stb_compress_dxt_block(block, bytes, 1, STB_DXT_HIGHQUAL);
    }
}

void compressLevel(image::Image& level) {
    const TexelFormat& format = *findTextureFormat(kDxt5Format);
    const bool isSrgb = level.format() == image::Format::Srgba8;
    level.setSrgb(false);
    const int width = level.width();
    image::forEachBand(
        width * kDxtBlockSide, format.blocksAlong(level.height()), [&](int begin, int end) {
            std::vector<uint8_t> blocks(format.byteCount(width, 1) * (end - begin));
            uint8_t* block = blocks.data();
            for (int row = begin; row < end; ++row) {
                for (int left = 0; left < width; left += kDxtBlockSide, block += format.blockBytes)
                    compressBlock(blockAt(level, left, row * kDxtBlockSide), block);
            }
            format.decodeRows(blocks.data(), begin, end, level);
        });
    level.setSrgb(isSrgb);
}

}  // namespace

void imitateBlockCompression(image::TextureData& texture) {
    if (!isCompressible(texture)) return;
    parallelFor(texture.levels.size(), [&](size_t level) {
        std::vector<image::Image>& layers = texture.levels[level];
        parallelFor(layers.size(), [&](size_t i) { compressLevel(layers[i]); });
    });
}

}  // namespace shadekiln::import::unity
