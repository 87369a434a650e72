#include "import/unity/textures/texel_formats.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "image/bands.h"
#include "image/half.h"
#include "import/unity/textures/bc7.h"

namespace shadekiln::import::unity {
namespace {

using image::Format;

/// Of every format that is compressed.
constexpr int kBlockSide = 4;
constexpr int kBlockTexels = kBlockSide * kBlockSide;

uint64_t littleEndianBits(const uint8_t* bytes, int count) {
    uint64_t bits = 0;
    for (int i = 0; i < count; ++i) bits |= uint64_t{bytes[i]} << (8 * i);
    return bits;
}

float unorm(uint64_t bits, int shift, int width) {
    const uint64_t largest = (uint64_t{1} << width) - 1;
    return static_cast<float>(bits >> shift & largest) / static_cast<float>(largest);
}

/// Channels of one width. Each argument is the place of red, green, blue or alpha, counted from the
/// lowest bits, or -1 if the format lacks it.
template <int Bits, int... Places>
void decodeUnorms(const uint8_t* block, Vec4* texel) {
    const uint64_t bits = littleEndianBits(block, (std::max({Places...}) + 1) * Bits / 8);
    constexpr std::array kPlaces{Places...};
    *texel = {0, 0, 0, 1};
    for (int i = 0; i < 4; ++i) {
        if (kPlaces[i] >= 0) (*texel)[i] = unorm(bits, kPlaces[i] * Bits, Bits);
    }
}

template <int Bytes, int Channels>
void decodeFloats(const uint8_t* block, Vec4* texel) {
    *texel = {0, 0, 0, 1};
    for (int i = 0; i < Channels; ++i, block += Bytes) {
        const auto bits = static_cast<uint32_t>(littleEndianBits(block, Bytes));
        (*texel)[i] = Bytes == 2 ? image::halfToFloat(bits) : std::bit_cast<float>(bits);
    }
}

void decodeRgb565(const uint8_t* block, Vec4* texel) {
    const uint64_t bits = littleEndianBits(block, 2);
    *texel = {unorm(bits, 11, 5), unorm(bits, 5, 6), unorm(bits, 0, 5), 1};
}

void decodeSharedExponent(const uint8_t* block, Vec4* texel) {
    const uint64_t bits = littleEndianBits(block, 4);
    const float step = std::ldexp(1.0f, static_cast<int>(bits >> 27) - 24);
    *texel = {Vec3(bits & 511, bits >> 9 & 511, bits >> 18 & 511) * step, 1};
}

/// Two colours, and for each texel a choice among them and their blends.
void decodeColorBlock(const uint8_t* block, Vec4* texels, bool mayBeTransparent) {
    std::array<Vec4, 4> palette{};
    decodeRgb565(block, palette.data());
    decodeRgb565(block + 2, &palette[1]);
    if (mayBeTransparent && littleEndianBits(block, 2) <= littleEndianBits(block + 2, 2)) {
        palette[2] = (palette[0] + palette[1]) / 2.0f;
    } else {
        palette[2] = (2.0f * palette[0] + palette[1]) / 3.0f;
        palette[3] = (palette[0] + 2.0f * palette[1]) / 3.0f;
    }
    const uint64_t choices = littleEndianBits(block + 4, 4);
    for (int i = 0; i < kBlockTexels; ++i) texels[i] = palette[choices >> (2 * i) & 3];
}

/// The same for one channel.
void decodeChannelBlock(const uint8_t* block, Vec4* texels, int channel) {
    std::array<float, 8> palette{unorm(block[0], 0, 8), unorm(block[1], 0, 8), 0, 0, 0, 0, 0, 1};
    const int steps = block[0] > block[1] ? 7 : 5;
    for (int i = 1; i < steps; ++i) {
        palette[i + 1] = static_cast<float>(block[0] * (steps - i) + block[1] * i) /
                         static_cast<float>(255 * steps);
    }
    const uint64_t choices = littleEndianBits(block + 2, 6);
    for (int i = 0; i < kBlockTexels; ++i) texels[i][channel] = palette[choices >> (3 * i) & 7];
}

void decodeDxt1(const uint8_t* block, Vec4* texels) {
    decodeColorBlock(block, texels, true);
}

void decodeDxt5(const uint8_t* block, Vec4* texels) {
    decodeColorBlock(block + 8, texels, false);
    decodeChannelBlock(block, texels, 3);
}

template <int Channels>
void decodeChannelBlocks(const uint8_t* block, Vec4* texels) {
    std::fill_n(texels, kBlockTexels, Vec4(0, 0, 0, 1));
    for (int i = 0; i < Channels; ++i, block += 8) decodeChannelBlock(block, texels, i);
}

constexpr auto kTexelFormats = std::to_array<TexelFormat>({
    {"Alpha8", 1, {}, 1, 1, Format::Rgba8, decodeUnorms<8, -1, -1, -1, 0>},
    {"ARGB4444", 2, {}, 1, 2, Format::Rgba8, decodeUnorms<4, 2, 1, 0, 3>},
    {"RGB24", 3, {3, 7}, 1, 3, Format::Rgba8, decodeUnorms<8, 0, 1, 2, -1>},
    {"RGBA32", 4, {4, 8}, 1, 4, Format::Rgba8, decodeUnorms<8, 0, 1, 2, 3>},
    {"ARGB32", 5, {}, 1, 4, Format::Rgba8, decodeUnorms<8, 1, 2, 3, 0>},
    {"RGB565", 7, {}, 1, 2, Format::Rgba8, decodeRgb565},
    {"R16", 9, {21}, 1, 2, Format::Rgba32F, decodeUnorms<16, 0, -1, -1, -1>},
    {"DXT1", 10, {96, 97}, 4, 8, Format::Rgba8, decodeDxt1},
    {"DXT5", 12, {100, 101}, 4, 16, Format::Rgba8, decodeDxt5},
    {"RGBA4444", 13, {}, 1, 2, Format::Rgba8, decodeUnorms<4, 3, 2, 1, 0>},
    {"BGRA32", 14, {57, 59}, 1, 4, Format::Rgba8, decodeUnorms<8, 2, 1, 0, 3>},
    {"RHalf", 15, {45}, 1, 2, Format::Rgba16F, decodeFloats<2, 1>},
    {"RGHalf", 16, {46}, 1, 4, Format::Rgba16F, decodeFloats<2, 2>},
    {"RGBAHalf", 17, {48}, 1, 8, Format::Rgba16F, decodeFloats<2, 4>},
    {"RFloat", 18, {49}, 1, 4, Format::Rgba32F, decodeFloats<4, 1>},
    {"RGFloat", 19, {50}, 1, 8, Format::Rgba32F, decodeFloats<4, 2>},
    {"RGBAFloat", 20, {52}, 1, 16, Format::Rgba32F, decodeFloats<4, 4>},
    {"RGB9e5", 22, {73}, 1, 4, Format::Rgba16F, decodeSharedExponent},
    {"BC6H", 24, {106, 107}, 4, 16},
    {"BC7", 25, {108, 109}, 4, 16, Format::Rgba8, decodeBc7},
    {"BC4", 26, {102}, 4, 8, Format::Rgba8, decodeChannelBlocks<1>},
    {"BC5", 27, {104}, 4, 16, Format::Rgba8, decodeChannelBlocks<2>},
    {"crunched DXT1", 28},
    {"crunched DXT5", 29},
    {"ETC", 34},
    {"ETC2", 45},
    {"ETC2", 47},
    {"RG16", 62, {2, 6}, 1, 2, Format::Rgba8, decodeUnorms<8, 0, 1, -1, -1>},
    {"R8", 63, {1, 5}, 1, 1, Format::Rgba8, decodeUnorms<8, 0, -1, -1, -1>},
    {"RGBA64", 74, {24}, 1, 8, Format::Rgba32F, decodeUnorms<16, 0, 1, 2, 3>},
});

}  // namespace

size_t TexelFormat::byteCount(int width, int height) const {
    return static_cast<size_t>(blocksAlong(width)) * blocksAlong(height) * blockBytes;
}

void TexelFormat::decodeRows(const uint8_t* blocks, int begin, int end,
                             image::Image& picture) const {
    const int width = picture.width();
    const size_t pitch = static_cast<size_t>(blocksAlong(width)) * blockSide;
    std::vector<Vec4> rows(pitch * blockSide);
    std::array<Vec4, kBlockTexels> texels{};
    for (int top = begin * blockSide; top < end * blockSide; top += blockSide) {
        for (int left = 0; left < width; left += blockSide, blocks += blockBytes) {
            if (blockSide == 1) {
                decodeBlock(blocks, &rows[left]);
                continue;
            }
            decodeBlock(blocks, texels.data());
            for (size_t y = 0; y < kBlockSide; ++y)
                std::copy_n(&texels[y * kBlockSide], kBlockSide, &rows[y * pitch + left]);
        }
        for (int y = 0; y < std::min(blockSide, picture.height() - top); ++y)
            picture.writeRow(top + y, std::span(&rows[y * pitch], width));
    }
}

image::Image TexelFormat::decode(std::string_view bytes, int width, int height) const {
    image::Image picture(width, height, decoded);
    const auto* blocks = reinterpret_cast<const uint8_t*>(bytes.data());
    image::forEachBand(width * blockSide, blocksAlong(height), [&](int begin, int end) {
        decodeRows(blocks + byteCount(width, 1) * begin, begin, end, picture);
    });
    return picture;
}

const TexelFormat* findTextureFormat(int64_t number) {
    for (const TexelFormat& format : kTexelFormats) {
        if (format.textureFormat == number) return &format;
    }
    return nullptr;
}

const TexelFormat* findGraphicsFormat(int64_t number) {
    for (const TexelFormat& format : kTexelFormats) {
        if (number != 0 && std::ranges::count(format.graphicsFormats, number) > 0) return &format;
    }
    return nullptr;
}

}  // namespace shadekiln::import::unity
