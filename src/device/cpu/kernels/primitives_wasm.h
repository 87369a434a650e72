#pragma once

#include <array>

#include <wasm_simd128.h>

#include "device/cpu/kernels/vector_types.h"

/// See primitives_portable.h and primitives_plain.h.
SHADEKILN_BEGIN_KERNELS

/// Saturates.
SHADEKILN_INLINE v128_t narrowToBytes(I32 v) {
    return wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(quadOf<0>(v), quadOf<1>(v)),
                                   wasm_i16x8_narrow_i32x4(quadOf<2>(v), quadOf<3>(v)));
}

/// Turns four quads of sixteen bytes into sixteen words, each with one byte from every quad.
/// Doing that twice gives its inverse.
SHADEKILN_INLINE I32 transposeBytes(I32 v) {
    const auto low = [](v128_t a, v128_t b) {
        return wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    };
    const auto high = [](v128_t a, v128_t b) {
        return wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15,
                                  31);
    };
    const auto zip = [&](I32 x) {
        return joinQuads(low(quadOf<0>(x), quadOf<2>(x)), high(quadOf<0>(x), quadOf<2>(x)),
                         low(quadOf<1>(x), quadOf<3>(x)), high(quadOf<1>(x), quadOf<3>(x)));
    };
    return zip(zip(v));
}

/// Hides a value from the optimiser, which would otherwise choose instructions that are slow on
/// x86.
SHADEKILN_INLINE v128_t opaque(v128_t quad) {
    asm("" : "+r"(quad));
    return quad;
}

/// A number that is known not to be negative would get the unsigned conversion.
template <>
SHADEKILN_INLINE F32Part convert<F32Part>(I32Part value) {
    if (__builtin_constant_p(value[0])) return __builtin_convertvector(value, F32Part);
    return as<F32Part>(wasm_f32x4_convert_i32x4(opaque(value)));
}

template <>
SHADEKILN_INLINE F32 convert<F32>(I32 value) {
    return eachPart(convert<F32Part, I32Part>, value);
}

/// The relaxed conversions are exact for all that fits, and do not spend time on saturating.
template <>
SHADEKILN_INLINE I32Part convert<I32Part>(F32Part value) {
    return wasm_i32x4_relaxed_trunc_f32x4(as<v128_t>(value));
}

template <>
SHADEKILN_INLINE I32 convert<I32>(F32 value) {
    return eachPart(convert<I32Part, F32Part>, value);
}

/// A register holds two doubles, and the compiler would convert them one by one.
using DoublePairs = std::array<v128_t, 2>;

template <typename Widen>
SHADEKILN_INLINE F64Part toDoubles(v128_t quad, Widen widen) {
    return as<F64Part>(
        DoublePairs{widen(opaque(quad)), widen(opaque(wasm_i64x2_shuffle(quad, quad, 1, 1)))});
}

template <typename Narrow>
SHADEKILN_INLINE v128_t fromDoubles(F64Part v, Narrow narrow) {
    const auto pairs = as<DoublePairs>(v);
    return wasm_i64x2_shuffle(opaque(narrow(opaque(pairs[0]))), opaque(narrow(opaque(pairs[1]))), 0,
                              2);
}

template <>
SHADEKILN_INLINE F64Part convert<F64Part>(I32Part value) {
    return toDoubles(value, wasm_f64x2_convert_low_i32x4);
}

template <>
SHADEKILN_INLINE F64Part convert<F64Part>(F32Part value) {
    return toDoubles(as<v128_t>(value), wasm_f64x2_promote_low_f32x4);
}

template <>
SHADEKILN_INLINE I32Part convert<I32Part>(F64Part value) {
    return fromDoubles(value, wasm_i32x4_relaxed_trunc_f64x2_zero);
}

template <>
SHADEKILN_INLINE F32Part convert<F32Part>(F64Part value) {
    return as<F32Part>(fromDoubles(value, wasm_f32x4_demote_f64x2_zero));
}

/// The compiler would narrow such masks to bytes, lane by lane, and widen them again.
SHADEKILN_INLINE I32Part keepWide(I32Part mask) {
    return __builtin_constant_p(mask[0]) ? mask : opaque(mask);
}

SHADEKILN_INLINE I32Part select(I32Part mask, I32Part ifTrue, I32Part ifFalse) {
    return wasm_i32x4_relaxed_laneselect(ifTrue, ifFalse, mask);
}

/// Applies an instruction to floats.
template <typename Instruction, typename... Floats>
SHADEKILN_INLINE F32Part onFloats(Instruction instruction, Floats... operands) {
    return as<F32Part>(instruction(as<v128_t>(operands)...));
}

SHADEKILN_INLINE F32Part min(F32Part a, F32Part b) {
    return onFloats(wasm_f32x4_pmin, b, a);
}

SHADEKILN_INLINE F32Part max(F32Part a, F32Part b) {
    return onFloats(wasm_f32x4_pmax, b, a);
}

/// The compiler would merge ordinary shuffles into ones for which x86 has no instruction.
template <int A, int B, int C, int D>
SHADEKILN_INLINE I32Part shuffleQuads(I32Part a, I32Part b) {
    return wasm_i32x4_shuffle(a, b, A, B, C, D);
}

/// Fused only where the processor can; see fusesMultiplyAdds.
SHADEKILN_INLINE F32Part fma(F32Part a, F32Part b, F32Part c) {
    return onFloats(wasm_f32x4_relaxed_madd, a, b, c);
}

SHADEKILN_INLINE F32Part floor(F32Part x) {
    return onFloats(wasm_f32x4_floor, x);
}

SHADEKILN_INLINE F32Part sqrt(F32Part x) {
    return onFloats(wasm_f32x4_sqrt, x);
}

SHADEKILN_INLINE I32Part roundToInt(F32Part x) {
    return convert<I32Part>(onFloats(wasm_f32x4_nearest, x));
}

SHADEKILN_INLINE uint32_t toBits(I32Part mask) {
    return wasm_i32x4_bitmask(mask);
}

SHADEKILN_INLINE uint32_t toBits(I32 mask) {
    return wasm_i8x16_bitmask(narrowToBytes(mask));
}

SHADEKILN_INLINE bool isZero(I32Part x) {
    return !wasm_v128_any_true(x);
}

/// A swizzle looks up sixteen bytes at once, so each byte of the words has a table of its own.
SHADEKILN_INLINE I32 lookUp(I32 table, I32 index) {
    const v128_t indices = narrowToBytes(index);
    return transposeBytes(
        eachPart([&](v128_t bytes) { return wasm_i8x16_relaxed_swizzle(bytes, indices); },
                 transposeBytes(transposeBytes(table))));
}

SHADEKILN_INLINE I32Part dotPairs(I32Part a, I32Part b) {
    return wasm_i32x4_dot_i16x8(a, b);
}

SHADEKILN_INLINE I32Part packBytes(I32Part a, I32Part b, I32Part c, I32Part d) {
    const v128_t bytes =
        wasm_u8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(a, b), wasm_i16x8_narrow_i32x4(c, d));
    return wasm_i8x16_shuffle(bytes, bytes, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
}

constexpr int32_t kInfinityBits = 0x7F800000;

/// From the high 16 bits of each lane. The low ones are zero.
SHADEKILN_INLINE F32Part halfToFloat(U32Part half) {
    const I32Part magnitude = keepWide(as<I32Part>(half << 1 >> 4));
    const auto normal = as<F32Part>(magnitude + (112 << 23));
    // A subnormal half has no leading 1. Taking that away gives the lesser number only for those.
    const F32Part subnormal = fma(normal, 2 - F32Part{}, -0x1p-14F - F32Part{});
    const auto finite = as<I32Part>(min(subnormal, normal));
    const I32Part isSpecial = keepWide(magnitude > (0x7BFF << 13));
    return as<F32Part>(finite | (isSpecial & kInfinityBits) | as<I32Part>(half >> 31 << 31));
}

SHADEKILN_INLINE std::array<F32Part, 2> unpackHalves(I32Part pairs) {
    const auto bits = as<U32Part>(pairs);
    return {halfToFloat(bits << 16), halfToFloat(bits >> 16 << 16)};
}

template <typename AddressOf>
SHADEKILN_INLINE F32Part loadHalves(AddressOf addressOf) {
    return halfToFloat(as<U32Part>(wasm_u32x4_load16x4(addressOf(0))) << 16);
}

SHADEKILN_INLINE I32Part floatToHalf(F32Part x) {
    const auto bits = as<I32Part>(x);
    const F32Part magnitude = min(as<F32Part>(bits & INT32_MAX), 0x1p16F - F32Part{});
    const I32Part exponent =
        wasm_i32x4_max(as<I32Part>(magnitude) & kInfinityBits, (113 << 23) + I32Part{});
    // Floats 2^13 times as large are spaced like these halves, so the addition does the rounding.
    const I32Part rounder = exponent + (13 << 23);
    const I32Part mantissa = as<I32Part>(magnitude + as<F32Part>(rounder)) - rounder;
    const I32Part isNan = wasm_f32x4_ne(bits, bits);
    return (mantissa + (exponent >> 13) - (113 << 10)) | (keepWide(isNan) & 0x200) |
           (bits >> 16 & 0x8000);
}

SHADEKILN_END_KERNELS
