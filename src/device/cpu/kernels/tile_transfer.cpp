#include "device/cpu/kernels/tile_transfer.h"

#include <algorithm>

#include "device/cpu/kernels/formats.h"

SHADEKILN_BEGIN_KERNELS
namespace {

/// Four blocks side by side hold four rows of 16 pixels.
constexpr int kBlocksPerRun = kLanes / kBlockSize;

template <size_t Count>
using Run = std::array<Words<Count>, kBlocksPerRun>;

/// Transposes four vectors of four quads' worth of lanes.
SHADEKILN_INLINE Words<4> transposeQuarters(const Words<4>& v) {
    const auto evens = [](I32 a, I32 b) {
        return __builtin_shufflevector(a, b, 0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26,
                                       27);
    };
    const auto odds = [](I32 a, I32 b) {
        return __builtin_shufflevector(a, b, 4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30,
                                       31);
    };
    const Words<4> t{evens(v[0], v[1]), evens(v[2], v[3]), odds(v[0], v[1]), odds(v[2], v[3])};
    return {evens(t[0], t[1]), evens(t[2], t[3]), odds(t[0], t[1]), odds(t[2], t[3])};
}

/// Calls `body(x, y, firstBlock)` for each run of the tile that touches the target.
template <typename Body>
SHADEKILN_INLINE void forEachRun(const PixelBox& box, Body body) {
    for (int y = 0; y < box.height(); y += kBlockSize) {
        for (int x = 0; x < box.width(); x += kLanes)
            body(box.left + x, box.top + y, (y * kBlocksAcross + x) / kBlockSize);
    }
}

template <size_t Count>
SHADEKILN_INLINE Words<Count> readBlock(const TileBuffer& buffer, int sample, int block) {
    const uint32_t* first =
        buffer.array(0) + sample * Count * TileBuffer::kArrayWords + size_t{kLanes} * block;
    Words<Count> words;
    SHADEKILN_UNROLL
    for (size_t w = 0; w < Count; ++w) words[w] = load<I32>(first + w * TileBuffer::kArrayWords);
    return words;
}

template <size_t Count>
void loadTile(const Plane plane, const PixelBox box, const TileBuffer buffer) {
    forEachRun(box, [&](int x, int y, int firstBlock) {
        Run<Count> rows;
        SHADEKILN_UNROLL
        for (int i = 0; i < kBlockSize; ++i) {
            const uint32_t* texels = plane.at(x, std::min(y + i, box.bottom));
            prefetchNextTile<Count, kLanes>(texels);
            rows[i] = deinterleave(load<Words<Count>>(texels));
        }
        SHADEKILN_UNROLL
        for (int w = 0; w < static_cast<int>(Count); ++w) {
            const Words<4> blocks =
                transposeQuarters({rows[0][w], rows[1][w], rows[2][w], rows[3][w]});
            SHADEKILN_UNROLL
            for (int i = 0; i < kBlocksPerRun; ++i)
                store(buffer.array(0, w) + ptrdiff_t{kLanes} * (firstBlock + i),
                      reorderBlock(blocks[i]));
        }
    });
}

/// Writes the first sample.
template <size_t Count>
void storeTile(const TileBuffer buffer, const PixelBox box, const Plane plane) {
    forEachRun(box, [&](int x, int y, int firstBlock) {
        Run<Count> rows;
        SHADEKILN_UNROLL
        for (size_t w = 0; w < Count; ++w) {
            const auto block = [&](int i) {
                return reorderBlock(readBlock<Count>(buffer, 0, firstBlock + i)[w]);
            };
            const Words<4> words = transposeQuarters({block(0), block(1), block(2), block(3)});
            SHADEKILN_UNROLL
            for (int i = 0; i < kBlockSize; ++i) rows[i][w] = words[i];
        }
        const int width = box.right + 1 - x;
        SHADEKILN_UNROLL
        for (int i = 0; i < kBlockSize; ++i) {
            if (y + i > box.bottom) break;
            const Words<Count> texels = interleave(rows[i]);
            prefetchNextTile<Count, kLanes>(plane.at(x, y + i));
            if (width >= kLanes)
                store(plane.at(x, y + i), texels);
            else
                std::memcpy(plane.at(x, y + i), &texels, plane.bytesOf(width));
        }
    });
}

template <TexelFormat Format>
SHADEKILN_INLINE Packed<Format> averageSamples(const TileBuffer& buffer, int block) {
    constexpr size_t kWords = wordsPerTexel(Format);
    if constexpr (Format == TexelFormat::Unorm8) {
        // Taking the even and the odd bytes separately leaves 16 bits for each sum.
        constexpr uint32_t kEvenBytes = 0x00FF00FF;
        U32 even = U32{} + 0x00020002;
        U32 odd = even;
        SHADEKILN_UNROLL
        for (int s = 0; s < kMaxSamples; ++s) {
            const U32 texel = as<U32>(readBlock<kWords>(buffer, s, block)[0]);
            even += texel & kEvenBytes;
            odd += texel >> 8 & kEvenBytes;
        }
        return {as<I32>((even >> 2 & kEvenBytes) | (odd >> 2 & kEvenBytes) << 8)};
    } else {
        const auto pair = [&](int s) {
            Color sum{};
            addWeighted(sum, unpack<Format>(readBlock<kWords>(buffer, s, block)), splat(0.25F));
            addWeighted(sum, unpack<Format>(readBlock<kWords>(buffer, s + 1, block)), splat(0.25F));
            return sum;
        };
        // Adding in pairs makes the mean of four equal samples exact.
        Color mean = pair(0);
        addWeighted(mean, pair(2), splat(1.0F));
        return pack<Format>(mean);
    }
}

template <TexelFormat Format>
void resolveTile(const TileBuffer& buffer, const PixelBox& box, const Plane& plane) {
    constexpr int kWords = wordsPerTexel(Format);
    alignas(I32) std::array<uint32_t, TileBuffer::wordCount(1, kWords)> memory;
    const TileBuffer resolved{memory.data(), Format};
    for (int block = 0; block < kTileBlocks; ++block) {
        const Packed<Format> value = buffer.isSplit()[block] != 0
                                         ? averageSamples<Format>(buffer, block)
                                         : readBlock<kWords>(buffer, 0, block);
        SHADEKILN_UNROLL
        for (int w = 0; w < kWords; ++w)
            store(resolved.array(0, w) + ptrdiff_t{kLanes} * block, value[w]);
    }
    storeTile<kWords>(resolved, box, plane);
}

void clearTile(const TileBuffer& buffer, int samples, const std::array<uint32_t, 4>& texel) {
    std::fill_n(buffer.isSplit(), kTileBlocks, 0);
    for (int s = 0; s < (buffer.format == TexelFormat::Depth ? samples : 1); ++s) {
        for (int w = 0; w < wordsPerTexel(buffer.format); ++w) {
            uint32_t* array = buffer.array(s, w);
            const U32 value = U32{} + texel[w];
            for (size_t block = 0; block < kTileBlocks; ++block)
                store(array + block * kLanes, value);
        }
    }
}

}  // namespace

TileBuffer openAttachment(const Attachment& attachment, const Tile& tile, size_t number,
                          Buffer& scratch) {
    const int words = wordsPerTexel(attachment.format);
    const size_t size = TileBuffer::wordCount(tile.samples, words);
    if (!attachment.tiles) scratch.reserve(size * sizeof(uint32_t));
    const TileBuffer buffer{
        attachment.tiles ? attachment.tiles + number * size : scratch.as<uint32_t>(),
        attachment.format};
    if (attachment.clear) {
        clearTile(buffer, tile.samples, *attachment.clear);
    } else if (attachment.tiles) {
        for (size_t word = 0; word < TileBuffer::wordCount(1, words); word += kLanes)
            prefetch(buffer.memory + word);
    }
    constexpr std::array kLoaders{loadTile<1>, loadTile<2>, loadTile<4>};
    if (attachment.source) kLoaders[words / 2](*attachment.source, tile.box, buffer);
    return buffer;
}

void closeAttachment(const Attachment& attachment, const Tile& tile, const TileBuffer& buffer) {
    constexpr std::array kStorers{storeTile<1>, storeTile<2>, storeTile<4>};
    if (attachment.destination)
        kStorers[wordsPerTexel(buffer.format) / 2](buffer, tile.box, *attachment.destination);
    if (attachment.resolve) {
        withColorFormat(buffer.format, [&](auto format) {
            resolveTile<format>(buffer, tile.box, *attachment.resolve);
        });
    }
}

SHADEKILN_END_KERNELS
