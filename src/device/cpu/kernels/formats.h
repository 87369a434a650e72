#pragma once

#include <array>
#include <limits>
#include <type_traits>

#include "device/cpu/kernels/shuffles.h"
#include "device/cpu/texels.h"

SHADEKILN_BEGIN_KERNELS

template <typename Floats>
using Channels = std::array<Floats, 4>;
using Color = Channels<F32>;
using ColorPart = Channels<F32Part>;

template <TexelFormat Format, typename Ints = I32>
using Packed = Words<wordsPerTexel(Format), Ints>;

template <TexelFormat Format>
using FormatTag = std::integral_constant<TexelFormat, Format>;

constexpr bool isEightBit(TexelFormat format) {
    return format == TexelFormat::Unorm8 || format == TexelFormat::Srgb8;
}

/// Calls `function` with the FormatTag of a colour target's format.
template <typename Function>
SHADEKILN_INLINE void withColorFormat(TexelFormat format, Function function) {
    switch (format) {
        case TexelFormat::Unorm8: function(FormatTag<TexelFormat::Unorm8>()); break;
        case TexelFormat::Srgb8: function(FormatTag<TexelFormat::Srgb8>()); break;
        case TexelFormat::Half: function(FormatTag<TexelFormat::Half>()); break;
        default: function(FormatTag<TexelFormat::Float>()); break;
    }
}

/// From linear 0..1 to sRGB 0..255. The minimax polynomial is within 0.01 of a step of the curve in
/// Direct3D 11.3, section 3.2.3.8.
template <typename Floats>
SHADEKILN_INLINE std::array<Floats, 3> encodeSrgb(const std::array<Floats, 3>& linear) {
    constexpr std::array kCurve{-11.4673462F, 424.904083F,  -758.732788F, 2545.84497F, -6031.04199F,
                                9194.18652F,  -8546.73145F, 4392.72217F,  -954.693542F};
    auto encoded =
        polynomials(std::array{sqrt(linear[0]), sqrt(linear[1]), sqrt(linear[2])}, kCurve);
    SHADEKILN_UNROLL
    for (size_t c = 0; c < linear.size(); ++c)
        encoded[c] = select(linear[c] > 0.0031308F, encoded[c], linear[c] * (12.92F * 255));
    return encoded;
}

/// The inverse of encodeSrgb (section 3.2.3.7). The minimax polynomial is within 0.01 of a step of
/// the curve.
template <typename Floats>
SHADEKILN_INLINE Floats decodeSrgb(Floats encoded) {
    constexpr std::array kCurve{0.000879239698F, 0.0342540815F, 0.50069207F,   0.760646105F,
                                -0.518162608F,   0.30165416F,   -0.0799861625F};
    return select(encoded > 0.04045F, polynomial(encoded, kCurve), encoded * (1 / 12.92F));
}

template <TexelFormat Format, typename Ints>
SHADEKILN_INLINE FloatsLike<Ints> unpackChannel(const Packed<Format, Ints>& words, int c) {
    using Floats = FloatsLike<Ints>;
    if constexpr (isEightBit(Format)) {
        const Floats value = toFloat(shiftRight(words[0], 8 * c) & 0xFF) * (1.0F / 255);
        return Format == TexelFormat::Srgb8 && c < 3 ? decodeSrgb(value) : value;
    } else if constexpr (Format == TexelFormat::Unorm15) {
        return toFloat(shiftRight(words[c / 2], c % 2 * 16) & 0xFFFF) * (1.0F / kUnorm15One);
    } else if constexpr (Format == TexelFormat::Half) {
        return unpackHalves(words[c / 2])[c % 2];
    } else if constexpr (Format == TexelFormat::Depth) {
        return c == 0 ? as<Floats>(words[0]) : splat<Floats>(c == 3 ? 1.0F : 0.0F);
    } else {
        return as<Floats>(words[Format == TexelFormat::Grey ? 0 : c]);
    }
}

template <TexelFormat Format, typename Ints>
SHADEKILN_INLINE Channels<FloatsLike<Ints>> unpack(const Packed<Format, Ints>& words) {
    return {unpackChannel<Format>(words, 0), unpackChannel<Format>(words, 1),
            unpackChannel<Format>(words, 2), unpackChannel<Format>(words, 3)};
}

/// Packs a colour for a target. Every NaN is stored with the same bits, since a computed NaN's bits
/// depend on the order of operands. `IsSmall` promises that no channel is huge.
template <TexelFormat Format, bool IsSmall = false, typename Floats>
SHADEKILN_INLINE Packed<Format, IntsLike<Floats>> pack(const Channels<Floats>& color) {
    if constexpr (isEightBit(Format)) {
        std::array<Floats, 3> encoded{};
        if constexpr (Format == TexelFormat::Srgb8)
            encoded =
                encodeSrgb<Floats>({saturate(color[0]), saturate(color[1]), saturate(color[2])});
        const auto byte = [&](int c) SHADEKILN_INLINE_LAMBDA {
            if (Format == TexelFormat::Srgb8 && c < 3) return roundToInt(encoded[c]);
            return roundToInt((IsSmall ? color[c] : min(splat<Floats>(1.0F), color[c])) * 255);
        };
        return {packBytes(byte(0), byte(1), byte(2), byte(3))};
    } else {
        using Limits = std::numeric_limits<float>;
        Packed<Format, IntsLike<Floats>> words{};
        SHADEKILN_UNROLL
        for (int c = 0; c < 4; ++c) {
            const Floats value = select(abs(color[c]) <= Limits::infinity(), color[c],
                                        splat<Floats>(Limits::quiet_NaN()));
            if constexpr (Format == TexelFormat::Half)
                words[c / 2] |= shiftLeft(floatToHalf(value), c % 2 * 16);
            else
                words[c] = as<IntsLike<Floats>>(value);
        }
        return words;
    }
}

SHADEKILN_INLINE void addWeighted(Color& sum, const Color& color, F32 weight) {
    SHADEKILN_UNROLL
    for (int c = 0; c < 4; ++c) sum[c] = fma(color[c], weight, sum[c]);
}

SHADEKILN_END_KERNELS
