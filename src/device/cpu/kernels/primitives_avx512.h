#pragma once

#include <array>

#include <immintrin.h>

#include "device/cpu/kernels/primitives_plain.h"

/// See primitives_portable.h.
SHADEKILN_BEGIN_KERNELS

SHADEKILN_INLINE I32 keepWide(I32 mask) {
    return mask;
}

SHADEKILN_INLINE I32 select(I32 mask, I32 ifTrue, I32 ifFalse) {
    return mask < 0 ? ifTrue : ifFalse;
}

SHADEKILN_INLINE F32 fma(F32 a, F32 b, F32 c) {
    return _mm512_fmadd_ps(a, b, c);
}

SHADEKILN_INLINE F32 floor(F32 x) {
    return _mm512_floor_ps(x);
}

SHADEKILN_INLINE F32 sqrt(F32 x) {
    return _mm512_sqrt_ps(x);
}

SHADEKILN_INLINE I32 roundToInt(F32 x) {
    return as<I32>(_mm512_cvtps_epi32(x));
}

SHADEKILN_INLINE uint32_t toBits(I32 mask) {
    return _mm512_movepi32_mask(as<__m512i>(mask));
}

SHADEKILN_INLINE bool isZero(I32 x) {
    return toBits(x != 0) == 0;
}

SHADEKILN_INLINE I32 lookUp(I32 table, I32 index) {
    return as<I32>(_mm512_permutexvar_epi32(as<__m512i>(index), as<__m512i>(table)));
}

SHADEKILN_INLINE I32 dotPairs(I32 a, I32 b) {
    return as<I32>(_mm512_madd_epi16(as<__m512i>(a), as<__m512i>(b)));
}

SHADEKILN_INLINE I32 packBytes(I32 a, I32 b, I32 c, I32 d) {
    const __m512i bytes = _mm512_packus_epi16(_mm512_packs_epi32(as<__m512i>(a), as<__m512i>(b)),
                                              _mm512_packs_epi32(as<__m512i>(c), as<__m512i>(d)));
    return as<I32>(_mm512_shuffle_epi8(
        bytes, _mm512_set4_epi32(0x0F0B0703, 0x0E0A0602, 0x0D090501, 0x0C080400)));
}

SHADEKILN_INLINE std::array<F32, 2> unpackHalves(I32 pairs) {
    const auto lows = [](I32 x) { return _mm512_cvtph_ps(_mm512_cvtepi32_epi16(as<__m512i>(x))); };
    return {lows(pairs), lows(pairs >> 16)};
}

template <typename AddressOf>
SHADEKILN_INLINE F32 loadHalves(AddressOf addressOf) {
    const auto at = [&](int quad) { return load<double>(addressOf(quad)); };
    return _mm512_cvtph_ps(as<__m256i>(__m256d{at(0), at(1), at(2), at(3)}));
}

SHADEKILN_INLINE I32 floatToHalf(F32 x) {
    return as<I32>(_mm512_cvtepu16_epi32(_mm512_cvtps_ph(x, _MM_FROUND_TO_NEAREST_INT)));
}

SHADEKILN_END_KERNELS
