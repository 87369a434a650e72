#pragma once

#include <limits>

#include "device/cpu/kernels/formats.h"
#include "device/cpu/kernels/texel_loads.h"

/// A filter takes a Footprint, and gives the function from a channel's number to its value. So a
/// channel that nobody reads is never computed.
SHADEKILN_BEGIN_KERNELS

constexpr bool hasIntegers(TexelFormat format) {
    return format == TexelFormat::Unorm8 || format == TexelFormat::Unorm15;
}

/// Integer filtering gives the four texels weights that add up to exactly this.
constexpr int kWeightOne = 1 << 14;

template <TexelFormat Format>
using PairOf = TexelPair<wordsPerTexel(Format)>;

/// For each channel, its left and right value as the 16-bit halves of a lane.
template <TexelFormat Format>
SHADEKILN_INLINE Texel<4> pairChannels(const PairOf<Format>& pair) {
    const auto lows = [&](int w) { return (pair[0][w] & 0xFFFF) | shiftLeft(pair[1][w], 16); };
    const auto highs = [&](int w) { return shiftRight(pair[0][w], 16) | (pair[1][w] & ~0xFFFF); };
    if constexpr (Format == TexelFormat::Unorm15) {
        return {lows(0), highs(0), lows(1), highs(1)};
    } else {
        using U16 = uint16_t __attribute__((vector_size(sizeof(I32Part))));
        const auto highBytes = [](I32Part x) { return as<I32Part>(as<U16>(x) >> 8); };
        return {lows(0) & 0x00FF00FF, highBytes(lows(0)), highs(0) & 0x00FF00FF,
                highBytes(highs(0))};
    }
}

/// A texel without weight must not matter, even if it is infinite.
SHADEKILN_INLINE F32Part mix(F32Part a, F32Part b, I32Part fraction) {
    const F32Part t = toFloat(fraction) * (1.0F / kFractionOne);
    return select(fraction == 0, a, fma(b, t, a * (1 - t)));
}

/// One part of a tap, whose texels come through ScatteredTexels or PairedTexels.
template <typename Texels>
struct Footprint {
    Texels upper, lower;
    I32Part fractionX, fractionY;
};

template <TexelFormat Format>
SHADEKILN_INLINE F32Part between(const PairOf<Format>& pair, I32Part fraction, int c) {
    return mix(unpackChannel<Format>(pair[0], c), unpackChannel<Format>(pair[1], c), fraction);
}

template <TexelFormat Format>
SHADEKILN_INLINE auto takeNearest(const auto& at) {
    return [texel = at.upper.load()](int c)
               SHADEKILN_INLINE_LAMBDA { return unpackChannel<Format>(texel, c); };
}

/// Half the work, for weights that vary along only one axis, as in a separable blur or a
/// look-up table.
template <TexelFormat Format>
SHADEKILN_INLINE auto filterOneAxis(const auto& at, bool isAcross) {
    const I32Part fraction = at.fractionX | at.fractionY;
    const PairOf<Format> pair =
        isAcross ? at.upper.loadPairs() : PairOf<Format>{at.upper.load(), at.lower.load()};
    return [=](int c) SHADEKILN_INLINE_LAMBDA { return between<Format>(pair, fraction, c); };
}

template <TexelFormat Format>
SHADEKILN_INLINE auto filterFloats(const auto& at) {
    const PairOf<Format> top = at.upper.loadPairs();
    const PairOf<Format> bottom = at.lower.loadPairs();
    return [=, x = at.fractionX, y = at.fractionY](int c) SHADEKILN_INLINE_LAMBDA {
        return mix(between<Format>(top, x, c), between<Format>(bottom, x, c), y);
    };
}

template <TexelFormat Format, typename Texels>
[[gnu::noinline]] ColorPart filterCarefully(Texels upper, Texels lower, I32Part x, I32Part y) {
    const auto valueOf = filterFloats<Format>(Footprint<Texels>{upper, lower, x, y});
    return {valueOf(0), valueOf(1), valueOf(2), valueOf(3)};
}

/// As filterFloats, but with the channels of one pixel in each quad, which saves sorting them. It
/// mixes without looking for weights that are zero, and starts again if that has mattered.
template <TexelFormat Format>
SHADEKILN_INLINE auto filterHalves(const auto& at) {
    const auto weights = [](I32Part fraction) {
        return spreadEach(toFloat(fraction) * (1.0F / kFractionOne));
    };
    const auto blend = [](F32Part a, F32Part b, F32Part t) { return fma(b, t, a * (1 - t)); };
    ColorPart pixels;
    SHADEKILN_UNROLL
    for (int i = 0; i < 4; ++i) {
        const auto across = [&](const auto& row) SHADEKILN_INLINE_LAMBDA {
            const auto texel = [&](size_t x) SHADEKILN_INLINE_LAMBDA {
                return loadHalves([&](int quad) {
                    return row.texels + (row.offsets[4 * quad + i] + x) * wordsPerTexel(Format);
                });
            };
            return blend(texel(0), texel(1), weights(at.fractionX)[i]);
        };
        pixels[i] = blend(across(at.upper), across(at.lower), weights(at.fractionY)[i]);
    }
    ColorPart color = transposeQuads(pixels);
    const F32Part sum = (pixels[0] + pixels[1]) + (pixels[2] + pixels[3]);
    if (toBits(abs(sum) <= std::numeric_limits<float>::max()) != firstLanes(kPartLanes))
        [[unlikely]]
        color = filterCarefully<Format>(at.upper, at.lower, at.fractionX, at.fractionY);
    return [=](int c) { return color[c]; };
}

template <TexelFormat Format>
SHADEKILN_INLINE auto filterIntegers(const auto& at) {
    const Texel<4> top = pairChannels<Format>(at.upper.loadPairs());
    const Texel<4> bottom = pairChannels<Format>(at.lower.loadPairs());

    // A lane holds the left weight below the right one. Multiplying by kMoveRight takes a
    // weight from the left and gives it to the right.
    constexpr int kMoveRight = 0xFFFF;
    constexpr int kScale = kWeightOne / kFractionOne;
    const I32Part lowerRight = dotPairs(at.fractionX, at.fractionY) >> 2;
    const I32Part lower = at.fractionY * kScale + lowerRight * kMoveRight;
    const I32Part upper = at.fractionX * (kScale * kMoveRight) + kWeightOne - lower;

    constexpr float kOne = (Format == TexelFormat::Unorm8 ? 255.0F : kUnorm15One) * kWeightOne;
    return [=](int c) SHADEKILN_INLINE_LAMBDA {
        return toFloat(dotPairs(top[c], upper) + dotPairs(bottom[c], lower)) * (1 / kOne);
    };
}

/// A texel either passes or fails, so the share that passes is exact in integers. This is
/// percentage-closer filtering (Direct3D 11.3, section 7.18.15).
template <TexelFormat Format>
SHADEKILN_INLINE auto filterComparisons(const auto& at, F32Part reference) {
    const auto passingShare = [&](const PairOf<Format>& pair) SHADEKILN_INLINE_LAMBDA {
        return ((reference >= as<F32Part>(pair[0][0])) & (kFractionOne - at.fractionX)) +
               ((reference >= as<F32Part>(pair[1][0])) & at.fractionX);
    };
    const I32Part top = passingShare(at.upper.loadPairs());
    const I32Part bottom = passingShare(at.lower.loadPairs());
    const I32Part share = top * kFractionOne + dotPairs(bottom - top, at.fractionY);
    return toFloat(share) * (1.0F / (kFractionOne * kFractionOne));
}

enum class FilterKind : uint8_t { Nearest, Across, Down, Bilinear };

template <TexelFormat Format, FilterKind Kind>
SHADEKILN_INLINE auto applyFilter(const auto& at) {
    if constexpr (Kind == FilterKind::Nearest)
        return takeNearest<Format>(at);
    else if constexpr (Kind != FilterKind::Bilinear)
        return filterOneAxis<Format>(at, Kind == FilterKind::Across);
    else if constexpr (hasIntegers(Format))
        return filterIntegers<Format>(at);
    else if constexpr (Format == TexelFormat::Half)
        return filterHalves<Format>(at);
    else
        return filterFloats<Format>(at);
}

SHADEKILN_END_KERNELS
