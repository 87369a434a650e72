#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "device/cpu/invocation.h"
#include "device/cpu/kernels/primitives_plain.h"
#include "image/half.h"

/// The operations that vector types lack. This version defines what the others must do. Most work
/// on a part, which here is a whole vector; simd.h applies them to each part of a vector.
SHADEKILN_BEGIN_KERNELS

template <typename Vector, typename Function>
Vector eachLane(Function function) {
    Vector result{};
    for (int lane = 0; lane < kLanes; ++lane) result[lane] = function(lane);
    return result;
}

/// Changes nothing. It marks a comparison that is combined with others or kept for later.
inline I32 keepWide(I32 mask) {
    return mask;
}

/// Each lane of the mask is -1 or 0.
inline I32 select(I32 mask, I32 ifTrue, I32 ifFalse) {
    return (ifTrue & mask) | (ifFalse & ~mask);
}

inline F32 fma(F32 a, F32 b, F32 c) {
    return eachLane<F32>([&](int i) { return std::fma(a[i], b[i], c[i]); });
}

inline F32 floor(F32 x) {
    return eachLane<F32>([&](int i) { return std::floor(x[i]); });
}

inline F32 sqrt(F32 x) {
    return eachLane<F32>([&](int i) { return std::sqrt(x[i]); });
}

/// To nearest, ties to even. Nothing may be too high; NaN and what is too low give at most 0.
inline I32 roundToInt(F32 x) {
    return eachLane<I32>([&](int i) {
        return std::abs(x[i]) < 0x1p31F ? static_cast<int32_t>(std::lrint(x[i])) : INT32_MIN;
    });
}

/// A bit for each lane that is negative, as a true one is.
inline uint32_t toBits(I32 mask) {
    uint32_t bits = 0;
    for (int lane = 0; lane < kLanes; ++lane) bits |= (mask[lane] < 0 ? 1U : 0U) << lane;
    return bits;
}

inline bool isZero(I32 x) {
    return toBits(x != 0) == 0;
}

/// Each index is below 16.
inline I32 lookUp(I32 table, I32 index) {
    return eachLane<I32>([&](int i) { return table[index[i]]; });
}

/// Takes each lane as two signed 16-bit numbers, and adds their two products.
inline I32 dotPairs(I32 a, I32 b) {
    const auto low = [](I32 x) { return as<I32>(as<U32>(x) << 16) >> 16; };
    return low(a) * low(b) + (a >> 16) * (b >> 16);
}

/// The bytes of each lane, lowest first, from numbers that are clamped to 0..255.
inline I32 packBytes(I32 a, I32 b, I32 c, I32 d) {
    return eachLane<I32>([&](int i) {
        const auto byte = [](int32_t x) { return static_cast<uint32_t>(std::clamp(x, 0, 255)); };
        return static_cast<int32_t>(byte(a[i]) | byte(b[i]) << 8 | byte(c[i]) << 16 |
                                    byte(d[i]) << 24);
    });
}

/// The half floats in the low and in the high 16 bits of each lane.
inline std::array<F32, 2> unpackHalves(I32 pairs) {
    const auto lows = [](I32 x) {
        return eachLane<F32>(
            [&](int i) { return image::halfToFloat(static_cast<uint16_t>(x[i])); });
    };
    return {lows(pairs), lows(pairs >> 16)};
}

/// Four half floats for each quad, from `addressOf(quad)`.
template <typename AddressOf>
F32 loadHalves(AddressOf addressOf) {
    return eachLane<F32>([&](int i) {
        return image::halfToFloat(load<std::array<uint16_t, 4>>(addressOf(i / 4))[i % 4]);
    });
}

inline I32 floatToHalf(F32 x) {
    return eachLane<I32>([&](int i) { return image::floatToHalf(x[i]); });
}

SHADEKILN_END_KERNELS
