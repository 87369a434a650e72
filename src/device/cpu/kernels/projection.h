#pragma once

#include <array>
#include <limits>

#include "device/cpu/draw_call.h"
#include "device/cpu/kernels/shuffles.h"
#include "device/cpu/tile.h"

/// From clip space to the screen, for the vertices or triangles of a part.
SHADEKILN_BEGIN_KERNELS

/// Where the four samples lie, in sub-pixels from a pixel's centre: the standard pattern of
/// Direct3D 11.3, section 19.2.4.
constexpr std::array<int32_t, kMaxSamples> kSampleX{-32, 96, -96, 32};
constexpr std::array<int32_t, kMaxSamples> kSampleY{-96, -32, 32, 96};
constexpr int32_t kSampleReach = 96;

struct ClipPoint {
    F32Part x, y, z, w;

    /// False for NaN and infinity.
    SHADEKILN_INLINE I32Part isWithinGuardBand(const DrawCall& draw) const {
        constexpr float kLargest = std::numeric_limits<float>::max();
        const float guardX = kGuardBand / draw.scaleX();
        const float guardY = kGuardBand / -draw.scaleY();
        const float beyondDepth = draw.state->depthClip ? 0 : kLargest;
        return keepWide(abs(x) - w * guardX <= 0) & keepWide(abs(y) - w * guardY <= 0) &
               keepWide(z >= -beyondDepth) & keepWide(z - w <= beyondDepth) &
               keepWide(w <= kLargest);
    }

    /// If not, it cannot be projected, and its triangles are dropped.
    SHADEKILN_INLINE I32Part isAhead() const { return keepWide(w > 1e-30F); }
};
using ClipCorners = std::array<ClipPoint, 3>;

/// `recordOf(lane, corner)` gives a vertex's record.
template <typename RecordOf>
SHADEKILN_INLINE ClipCorners loadCorners(RecordOf recordOf) {
    ClipCorners corners;
    SHADEKILN_UNROLL
    for (int i = 0; i < 3; ++i)
        corners[i] =
            as<ClipPoint>(gatherWords<4, I32Part>([&](int lane) { return recordOf(lane, i); }));
    return corners;
}

/// A ScreenPoint for each lane.
struct ScreenPoints {
    I32Part x, y;
};
using ScreenCorners = std::array<ScreenPoints, 3>;

SHADEKILN_INLINE ScreenPoints project(const ClipPoint& point, const DrawCall& draw) {
    const PixelBox& viewport = draw.viewport;
    const int centreX = (viewport.left + viewport.right + 1) * (kSubPixels / 2);
    const int centreY = (viewport.top + viewport.bottom + 1) * (kSubPixels / 2);
    const auto snap = [](F32Part x) { return roundToInt(clamp(x, -kGuardBand, kGuardBand)); };
    const F32Part inverseW = 1 / point.w;
    return {snap(point.x * inverseW * draw.scaleX()) + centreX,
            snap(point.y * inverseW * draw.scaleY()) + centreY};
}

SHADEKILN_INLINE ScreenCorners project(const ClipCorners& corners, const DrawCall& draw) {
    return {project(corners[0], draw), project(corners[1], draw), project(corners[2], draw)};
}

/// Twice the area, positive if clockwise. Kahan's difference of products gets the sign exactly.
SHADEKILN_INLINE F32Part signedArea(const ScreenCorners& p) {
    const F32Part x1 = toFloat(p[1].x - p[0].x);
    const F32Part y1 = toFloat(p[1].y - p[0].y);
    const F32Part x2 = toFloat(p[2].x - p[0].x);
    const F32Part y2 = toFloat(p[2].y - p[0].y);
    const F32Part product = x2 * y1;
    return fma(x1, y2, -product) + fma(-x2, y1, product);
}

SHADEKILN_INLINE I32Part isFrontFacing(F32Part area, const DrawCall& draw) {
    return area * (draw.state->frontIsClockwise ? 1.0F : -1.0F) > 0;
}

/// A PixelBox for each lane.
struct Bounds {
    I32Part left, top, right, bottom;

    SHADEKILN_INLINE I32Part isEmpty() const {
        return keepWide(left > right) | keepWide(top > bottom);
    }
};

/// The pixels of `box` with a sample that lies within the triangles' extent.
SHADEKILN_INLINE Bounds boundsOf(const ScreenCorners& p, const PixelBox& box, int samples) {
    const int32_t reach = samples > 1 ? kSampleReach : 0;
    const auto first = [&](I32Part a, I32Part b, I32Part c, int limit) {
        return max((min(min(a, b), c) + (kSubPixels / 2 - 1 - reach)) >> kSubPixelBits,
                   splat<I32Part>(limit));
    };
    const auto last = [&](I32Part a, I32Part b, I32Part c, int limit) {
        return min((max(max(a, b), c) + (reach - kSubPixels / 2)) >> kSubPixelBits,
                   splat<I32Part>(limit));
    };
    return {first(p[0].x, p[1].x, p[2].x, box.left), first(p[0].y, p[1].y, p[2].y, box.top),
            last(p[0].x, p[1].x, p[2].x, box.right), last(p[0].y, p[1].y, p[2].y, box.bottom)};
}

SHADEKILN_END_KERNELS
