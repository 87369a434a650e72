#pragma once

#include "device/cpu/draw_call.h"
#include "device/cpu/kernels/formats.h"
#include "device/draw_state.h"

SHADEKILN_BEGIN_KERNELS

/// Applies one equation to the channels from `First` up to `End`.
template <int First, int End>
class Blender {
public:
    SHADEKILN_INLINE Blender(const ColorPart& source, const ColorPart& destination)
        : source_(source), destination_(destination) {}

    SHADEKILN_INLINE void apply(const device::BlendEquation& equation, ColorPart& result) const {
        using enum device::BlendOp;
        const ColorPart& s = source_;
        const ColorPart& d = destination_;
        if (equation.op == Min) return fill(result, [&](int c) { return min(s[c], d[c]); });
        if (equation.op == Max) return fill(result, [&](int c) { return max(s[c], d[c]); });
        ColorPart a{};
        ColorPart b{};
        scale(s, equation.source, a);
        scale(d, equation.destination, b);
        if (equation.op == Add) return fill(result, [&](int c) { return a[c] + b[c]; });
        if (equation.op == Subtract) return fill(result, [&](int c) { return a[c] - b[c]; });
        return fill(result, [&](int c) { return b[c] - a[c]; });
    }

private:
    template <typename ValueOf>
    SHADEKILN_INLINE static void fill(ColorPart& color, ValueOf valueOf) {
        SHADEKILN_UNROLL
        for (int c = First; c < End; ++c) color[c] = valueOf(c);
    }

    SHADEKILN_INLINE void scale(const ColorPart& x, device::BlendFactor factor,
                                ColorPart& result) const {
        using enum device::BlendFactor;
        const ColorPart& s = source_;
        const ColorPart& d = destination_;
        switch (factor) {
            case Zero: return fill(result, [](int) { return F32Part{}; });
            case One: return fill(result, [&](int c) { return x[c]; });
            case SrcColor: return fill(result, [&](int c) { return x[c] * s[c]; });
            case OneMinusSrcColor: return fill(result, [&](int c) { return x[c] * (1 - s[c]); });
            case DstColor: return fill(result, [&](int c) { return x[c] * d[c]; });
            case OneMinusDstColor: return fill(result, [&](int c) { return x[c] * (1 - d[c]); });
            case SrcAlpha: return fill(result, [&](int c) { return x[c] * s[3]; });
            case OneMinusSrcAlpha: return fill(result, [&](int c) { return x[c] * (1 - s[3]); });
            case DstAlpha: return fill(result, [&](int c) { return x[c] * d[3]; });
            case OneMinusDstAlpha: return fill(result, [&](int c) { return x[c] * (1 - d[3]); });
            case SrcAlphaSaturate:
                return fill(result,
                            [&](int c) { return c == 3 ? x[c] : x[c] * min(s[3], 1 - d[3]); });
        }
    }

    const ColorPart& source_;
    const ColorPart& destination_;
};

SHADEKILN_INLINE ColorPart blendColors(const device::TargetBlend& state, const ColorPart& source,
                                       const ColorPart& destination) {
    ColorPart result{};
    Blender<0, 3>(source, destination).apply(state.color, result);
    Blender<3, 4>(source, destination).apply(state.alpha, result);
    return result;
}

/// Adds two weighted colours without scaling the bytes down and up again.
SHADEKILN_INLINE I32Part blendBytes(const ColorPart& source, F32Part sourceFactor, I32Part stored,
                                    F32Part storedFactor) {
    const F32Part scale = sourceFactor * 255;
    const auto byte = [&](int c) {
        const F32Part destination = toFloat(shiftRight(stored, 8 * c) & 0xFF);
        return roundToInt(fma(source[c], scale, destination * storedFactor));
    };
    return packBytes(byte(0), byte(1), byte(2), byte(3));
}

/// Not inlined, because in the caller's loop the compiler would compute every possible factor
/// beforehand.
[[gnu::noinline]] inline ColorPart blendAny(device::TargetBlend state, ColorPart source,
                                            ColorPart destination) {
    return blendColors(state, source, destination);
}

/// What a target is to hold. `state` is of the kind `Kind`.
template <TexelFormat Format, BlendKind Kind>
SHADEKILN_INLINE Packed<Format, I32Part> blend(const device::TargetBlend& state, ColorPart source,
                                               const Packed<Format, I32Part>& stored) {
    if constexpr (Kind == BlendKind::Replace) return pack<Format>(source);
    if constexpr (isEightBit(Format)) {
        SHADEKILN_UNROLL
        for (F32Part& channel : source) channel = saturate(channel);
    }
    if constexpr (Format == TexelFormat::Unorm8 && Kind == BlendKind::Alpha)
        return {blendBytes(source, source[3], stored[0], 1 - source[3])};
    if constexpr (Format == TexelFormat::Unorm8 && Kind == BlendKind::Additive)
        return {blendBytes(source, splat<F32Part>(1.0F), stored[0], splat<F32Part>(1.0F))};

    constexpr device::BlendEquation kEquation =
        Kind == BlendKind::Alpha ? kAlphaBlend : kAdditiveBlend;
    const ColorPart destination = unpack<Format>(stored);
    return pack<Format, isEightBit(Format)>(
        Kind == BlendKind::Any ? blendAny(state, source, destination)
                               : blendColors({kEquation, kEquation}, source, destination));
}

SHADEKILN_END_KERNELS
