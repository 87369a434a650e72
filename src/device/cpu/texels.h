#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "compiler/ir/ir.h"

namespace shadekiln::cpu {

/// The first five are those of image::Format, in its order.
enum class TexelFormat : uint8_t {
    Unorm8,
    Srgb8,
    Half,
    Float,
    Depth,
    Unorm15,  ///< What Srgb8 is sampled as: linear light in 16-bit words, up to kUnorm15One.
    Grey,     ///< What Float is sampled as if each texel's channels are alike, as in a falloff.
};

/// A multiple of 255, so that alpha stays exact.
constexpr int kUnorm15One = 255 * 128;

constexpr int wordsPerTexel(TexelFormat format) {
    if (format == TexelFormat::Float) return 4;
    return format == TexelFormat::Half || format == TexelFormat::Unorm15 ? 2 : 1;
}

/// Rows start on cache lines, so that tiles share none.
constexpr int kRowAlignment = 16;

/// Texels from one row to the next, with the border.
constexpr int pitchOf(int width) {
    return (width + 2 + kRowAlignment - 1) & -kRowAlignment;
}

/// One level of one layer, in rows. It has a border of one texel all round.
struct Plane {
    uint32_t* origin = nullptr;
    TexelFormat format = TexelFormat::Unorm8;
    int width = 0;
    int height = 0;

    uint32_t* at(int x, int y) const {
        return origin + (static_cast<ptrdiff_t>(y) * pitchOf(width) + x) * wordsPerTexel(format);
    }
    size_t bytesOf(int texels) const { return sizeof(uint32_t) * wordsPerTexel(format) * texels; }
};

/// The sampler places a footprint to a 256th of a texel, and to a 256th of a level.
constexpr int kFractionBits = 8;
constexpr int kFractionOne = 1 << kFractionBits;

/// Something about each level, which fits into one vector.
template <typename T>
using ByLevel = std::array<T, 16>;

/// All planes of a texture, by level and then by layer. A border repeats the opposite edge, or on
/// a cube continues with the next face, so the four texels of any footprint lie together.
struct TexelView {
    uint32_t* words = nullptr;
    TexelFormat format = TexelFormat::Unorm8;
    ir::TextureKind kind = ir::TextureKind::Tex2D;
    int width = 1;
    int height = 1;
    int layers = 1;
    int levels = 1;
    bool isSolid = false;  ///< All texels are alike, as in the default texture of an empty slot.

    // These three count texels.
    ByLevel<int32_t> starts{};  ///< The corner of the first border.
    ByLevel<int32_t> pitches{};
    ByLevel<int32_t> layerSizes{};
    /// The width, the height and the number of layers, each times kFractionOne.
    std::array<ByLevel<float>, 3> spans{};

    /// For a 2D depth target: which tiles hold nothing but `clearDepth`, if that is known.
    const uint8_t* clearTiles = nullptr;
    float clearDepth = 0;
};

}  // namespace shadekiln::cpu
