#pragma once

#include <array>

#include "device/cpu/kernels/simd.h"

/// Moves data between records in memory and the lanes of vectors. It uses ordinary loads, because
/// gather instructions are slower on many processors.
SHADEKILN_BEGIN_KERNELS

template <size_t Count, typename Ints = I32>
using Words = std::array<Ints, Count>;

/// Gives all lanes of each quad the value of one of them.
template <int Lane, typename Vector>
SHADEKILN_INLINE Vector spread(Vector v) {
    return shuffleQuads<Lane, Lane, Lane, Lane>(v, v);
}

template <typename Vector>
SHADEKILN_INLINE std::array<Vector, 4> spreadEach(Vector v) {
    return {spread<0>(v), spread<1>(v), spread<2>(v), spread<3>(v)};
}

template <typename Ints>
SHADEKILN_INLINE auto splitQuads(Ints v) {
    return as<std::array<I32x4, kLanesOf<Ints> / 4>>(v);
}

/// Joins the four words that `wordsOf(quad)` gives for each quad.
template <typename Ints, typename WordsOf>
SHADEKILN_INLINE Ints makeQuads(WordsOf wordsOf) {
    if constexpr (kLanesOf<Ints> == 4)
        return wordsOf(0);
    else if constexpr (kLanesOf<Ints> == 8)
        return joinQuads(wordsOf(0), wordsOf(1));
    else
        return joinQuads(wordsOf(0), wordsOf(1), wordsOf(2), wordsOf(3));
}

/// Four words for each quad, from `addressOf(quad)`.
template <typename Ints = I32, typename AddressOf>
SHADEKILN_INLINE Ints loadQuads(AddressOf addressOf) {
    return makeQuads<Ints>([&](int quad) { return load<I32x4>(addressOf(quad)); });
}

/// Swaps a block of 4x4 pixels between quad by quad and row by row.
SHADEKILN_INLINE I32 reorderBlock(I32 v) {
    return __builtin_shufflevector(v, v, 0, 1, 4, 5, 2, 3, 6, 7, 8, 9, 12, 13, 10, 11, 14, 15);
}

/// Transposes the 4x4 words that four vectors hold in each quad.
template <typename Vector>
SHADEKILN_INLINE std::array<Vector, 4> transposeQuads(const std::array<Vector, 4>& v) {
    const Vector low01 = shuffleQuads<0, 4, 1, 5>(v[0], v[1]);
    const Vector low23 = shuffleQuads<0, 4, 1, 5>(v[2], v[3]);
    const Vector high01 = shuffleQuads<2, 6, 3, 7>(v[0], v[1]);
    const Vector high23 = shuffleQuads<2, 6, 3, 7>(v[2], v[3]);
    return {shuffleQuads<0, 1, 4, 5>(low01, low23), shuffleQuads<2, 3, 6, 7>(low01, low23),
            shuffleQuads<0, 1, 4, 5>(high01, high23), shuffleQuads<2, 3, 6, 7>(high01, high23)};
}

/// 1, 2 or 4 words for each lane, from `addressOf(lane)`. For 1, the next must be readable too.
template <size_t Count, typename Ints = I32, typename AddressOf>
SHADEKILN_INLINE Words<Count, Ints> gatherWords(AddressOf addressOf) {
    if constexpr (Count == 4) {
        Words<4, Ints> rows;
        SHADEKILN_UNROLL
        for (int i = 0; i < 4; ++i)
            rows[i] = loadQuads<Ints>([&](int q) { return addressOf(4 * q + i); });
        return transposeQuads(rows);
    } else {
        const auto pairs = [&](int i) SHADEKILN_INLINE_LAMBDA {
            return makeQuads<Ints>([&](int q) SHADEKILN_INLINE_LAMBDA {
                using Pair = double __attribute__((vector_size(16)));
                return as<I32x4>(Pair{load<double>(addressOf(4 * q + i)),
                                      load<double>(addressOf(4 * q + i + 1))});
            });
        };
        const Ints a = pairs(0);
        const Ints b = pairs(2);
        Words<Count, Ints> words{shuffleQuads<0, 2, 4, 6>(a, b)};
        if constexpr (Count == 2) words[1] = shuffleQuads<1, 3, 5, 7>(a, b);
        return words;
    }
}

/// Writes four words for each lane to `addressOf(lane)`.
template <typename AddressOf>
SHADEKILN_INLINE void scatterWords(const Words<4, I32Part>& words, AddressOf addressOf) {
    const Words<4, I32Part> rows = transposeQuads(words);
    SHADEKILN_UNROLL
    for (int lane = 0; lane < kPartLanes; ++lane)
        store(addressOf(lane), splitQuads(rows[lane % 4])[lane / 4]);
}

/// Turns 16 adjacent records of `Count` words, a power of two, into a vector for each word.
template <size_t Count>
SHADEKILN_INLINE Words<Count> deinterleave(Words<Count> v) {
    SHADEKILN_UNROLL
    for (size_t round = 1; round < Count; round *= 2) {
        const Words<Count> in = v;
        SHADEKILN_UNROLL
        for (size_t i = 0; i < Count / 2; ++i) {
            v[i] = __builtin_shufflevector(in[2 * i], in[2 * i + 1], 0, 2, 4, 6, 8, 10, 12, 14, 16,
                                           18, 20, 22, 24, 26, 28, 30);
            v[Count / 2 + i] = __builtin_shufflevector(in[2 * i], in[2 * i + 1], 1, 3, 5, 7, 9, 11,
                                                       13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        }
    }
    return v;
}

/// The inverse of deinterleave.
template <size_t Count>
SHADEKILN_INLINE Words<Count> interleave(Words<Count> v) {
    SHADEKILN_UNROLL
    for (size_t round = 1; round < Count; round *= 2) {
        const Words<Count> in = v;
        SHADEKILN_UNROLL
        for (size_t i = 0; i < Count / 2; ++i) {
            v[2 * i] = __builtin_shufflevector(in[i], in[Count / 2 + i], 0, 16, 1, 17, 2, 18, 3, 19,
                                               4, 20, 5, 21, 6, 22, 7, 23);
            v[2 * i + 1] = __builtin_shufflevector(in[i], in[Count / 2 + i], 8, 24, 9, 25, 10, 26,
                                                   11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        }
    }
    return v;
}

SHADEKILN_END_KERNELS
