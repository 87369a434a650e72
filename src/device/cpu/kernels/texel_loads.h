#pragma once

#include <array>

#include "device/cpu/kernels/shuffles.h"
#include "device/cpu/kernels/taps.h"

/// Two ways to bring a texel of `Count` words into each lane of a part.
SHADEKILN_BEGIN_KERNELS

template <size_t Count>
using Texel = Words<Count, I32Part>;

/// A texel and the one to its right.
template <size_t Count>
using TexelPair = std::array<Texel<Count>, 2>;

/// Texels that may lie anywhere.
template <size_t Count>
struct ScatteredTexels {
    const uint32_t* texels;
    const uint32_t* offsets;

    SHADEKILN_INLINE Texel<Count> load() const { return gather<Count>(texels); }

    SHADEKILN_INLINE TexelPair<Count> loadPairs() const {
        if constexpr (Count == 4)
            return {load(), gather<Count>(texels + Count)};
        else
            return as<TexelPair<Count>>(gather<2 * Count>(texels));
    }

    template <size_t WordCount>
    SHADEKILN_INLINE Texel<WordCount> gather(const uint32_t* from) const {
        return gatherWords<WordCount, I32Part>(
            [&](int lane) { return from + size_t{offsets[lane]} * Count; });
    }
};

/// Whether the two pixels in each row of a quad read neighbouring texels, as when one picture is
/// drawn onto another.
SHADEKILN_INLINE bool liesInPairs(const Offsets& offsets) {
    const I32 all = load<I32>(offsets.data());
    return isZero((all - shuffleQuads<0, 0, 2, 2>(all, all)) ^ (kLaneIndex & 1));
}

/// Texels of one or two words, whose offsets pass liesInPairs. They take half as many loads.
template <size_t Count>
struct PairedTexels {
    const uint32_t* texels;
    const uint32_t* offsets;

    SHADEKILN_INLINE Texel<Count> load() const { return loadFrom(texels); }

    SHADEKILN_INLINE TexelPair<Count> loadPairs() const {
        if constexpr (Count == 2) return {load(), loadFrom(texels + Count)};
        return {load(), {shuffleQuads<1, 2, 5, 6>(rowAt(texels, 0), rowAt(texels, 2))}};
    }

    /// Four words, from the texel of one lane of each quad on.
    SHADEKILN_INLINE I32Part rowAt(const uint32_t* from, int lane) const {
        return loadQuads<I32Part>(
            [&](int quad) { return from + size_t{offsets[4 * quad + lane]} * Count; });
    }

    SHADEKILN_INLINE Texel<Count> loadFrom(const uint32_t* from) const {
        const I32Part top = rowAt(from, 0);
        const I32Part bottom = rowAt(from, 2);
        if constexpr (Count == 2)
            return {shuffleQuads<0, 2, 4, 6>(top, bottom), shuffleQuads<1, 3, 5, 7>(top, bottom)};
        else
            return {shuffleQuads<0, 1, 4, 5>(top, bottom)};
    }
};

SHADEKILN_END_KERNELS
