#pragma once

#include <array>

#include <immintrin.h>

#include "device/cpu/kernels/primitives_plain.h"

/// See primitives_portable.h.
SHADEKILN_BEGIN_KERNELS

/// The compiler would pack the masks of a vector into one register, and unpack them for each use.
SHADEKILN_INLINE I32Part keepWide(I32Part mask) {
    if (__builtin_constant_p(mask[0]) == 0) asm("" : "+x"(mask));
    return mask;
}

SHADEKILN_INLINE I32Part select(I32Part mask, I32Part ifTrue, I32Part ifFalse) {
    return as<I32Part>(
        _mm256_blendv_ps(as<__m256>(ifFalse), as<__m256>(ifTrue), as<__m256>(keepWide(mask))));
}

SHADEKILN_INLINE F32Part fma(F32Part a, F32Part b, F32Part c) {
    return _mm256_fmadd_ps(a, b, c);
}

SHADEKILN_INLINE F32Part floor(F32Part x) {
    return _mm256_floor_ps(x);
}

SHADEKILN_INLINE F32Part sqrt(F32Part x) {
    return _mm256_sqrt_ps(x);
}

SHADEKILN_INLINE I32Part roundToInt(F32Part x) {
    return as<I32Part>(_mm256_cvtps_epi32(x));
}

SHADEKILN_INLINE uint32_t toBits(I32Part mask) {
    return _mm256_movemask_ps(as<__m256>(keepWide(mask)));
}

SHADEKILN_INLINE bool isZero(I32Part x) {
    return _mm256_testz_si256(as<__m256i>(x), as<__m256i>(x)) != 0;
}

SHADEKILN_INLINE I32 lookUp(I32 table, I32 index) {
    return eachPart(
        [&](I32Part i) {
            const auto from = [&](I32Part part) {
                return as<I32Part>(_mm256_permutevar8x32_epi32(as<__m256i>(part), as<__m256i>(i)));
            };
            return select(i << 28, from(highHalf(table)), from(lowHalf(table)));
        },
        index);
}

SHADEKILN_INLINE I32Part dotPairs(I32Part a, I32Part b) {
    return as<I32Part>(_mm256_madd_epi16(as<__m256i>(a), as<__m256i>(b)));
}

SHADEKILN_INLINE I32Part packBytes(I32Part a, I32Part b, I32Part c, I32Part d) {
    const __m256i bytes = _mm256_packus_epi16(_mm256_packs_epi32(as<__m256i>(a), as<__m256i>(b)),
                                              _mm256_packs_epi32(as<__m256i>(c), as<__m256i>(d)));
    const __m128i order = _mm_set_epi32(0x0F0B0703, 0x0E0A0602, 0x0D090501, 0x0C080400);
    return as<I32Part>(_mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(order)));
}

SHADEKILN_INLINE std::array<F32Part, 2> unpackHalves(I32Part pairs) {
    using U16x16 = uint16_t __attribute__((vector_size(32)));
    const auto halves = as<U16x16>(pairs);
    const auto sorted = as<U16x16>(keepWide(as<I32Part>(__builtin_shufflevector(
        halves, halves, 0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15))));
    return {_mm256_cvtph_ps(as<__m128i>(lowHalf(sorted))),
            _mm256_cvtph_ps(as<__m128i>(highHalf(sorted)))};
}

template <typename AddressOf>
SHADEKILN_INLINE F32Part loadHalves(AddressOf addressOf) {
    return _mm256_cvtph_ps(
        as<__m128i>(__m128d{load<double>(addressOf(0)), load<double>(addressOf(1))}));
}

SHADEKILN_INLINE I32Part floatToHalf(F32Part x) {
    return as<I32Part>(_mm256_cvtepu16_epi32(_mm256_cvtps_ph(x, _MM_FROUND_TO_NEAREST_INT)));
}

SHADEKILN_END_KERNELS
