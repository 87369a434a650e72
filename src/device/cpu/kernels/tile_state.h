#pragma once

#include <array>
#include <cstdint>

#include "device/cpu/kernels/projection.h"
#include "device/cpu/tile.h"

SHADEKILN_BEGIN_KERNELS

/// Where each lane lies in its block.
constexpr I32 kLaneX{0, 1, 0, 1, 2, 3, 2, 3, 0, 1, 0, 1, 2, 3, 2, 3};
constexpr I32 kLaneY{0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3};

/// The tile that a worker is drawing.
struct Tile {
    PixelBox box;  ///< As much of it as lies within the target.
    int samples = 1;
    std::array<TileBuffer, device::kMaxColorTargets> colors;
    TileBuffer depth;
    TileBuffer stencil;
};

/// A triangle as it lies in one tile. A plane's value at the centre of the tile's pixel (x, y) is
/// `base + x * stepX + y * stepY`. Planes 0 to 2 are the corners' barycentric weights, each divided
/// by its w, and plane 3 is depth.
struct alignas(64) TrianglePlanes {
    std::array<float, 4> base;
    std::array<float, 4> stepX;
    std::array<float, 4> stepY;
    const Triangle* triangle;
    bool isFrontFacing;
};
constexpr int kDepthPlane = 3;

/// The samples that a triangle covers in one block, or in one quad.
struct Fragment {
    uint64_t coverage;  ///< 16 bits for each sample, of which a quad uses the first four.
    uint32_t planes;    ///< An index into FragmentList::planes.
    uint32_t place;     ///< See placeOf.

    /// Packs the index of a pixel in a TileBuffer's arrays with its column and row in the tile.
    static constexpr uint32_t placeOf(int index, int x, int y) { return index | x << 16 | y << 24; }
    uint32_t index() const { return place & 0xFFFFU; }
    int32_t x() const { return static_cast<int32_t>(place >> 16 & 0xFFU); }
    int32_t y() const { return static_cast<int32_t>(place >> 24); }
};

/// The part of a coverage that stands for one sample of some lanes.
SHADEKILN_INLINE uint64_t coverageOf(I32 lanes, int sample) {
    return uint64_t{toBits(lanes)} << (kLanes * sample);
}

/// What has passed the early tests and waits to be shaded, in drawing order.
struct FragmentList {
    static constexpr size_t kMaxPlanes = 4096;
    static constexpr size_t kMaxFragments = 12288;

    std::array<TrianglePlanes, kMaxPlanes> planes;
    std::array<Fragment, kMaxFragments> fragments;
    uint32_t planeCount;
    uint32_t fragmentCount;

    bool hasRoomForVector() const {
        return planeCount + kLanes <= kMaxPlanes &&
               fragmentCount + kLanes * kTileBlocks < kMaxFragments;
    }
};

SHADEKILN_INLINE F32 evaluatePlane(F32 base, F32 stepX, F32 stepY, F32 x, F32 y) {
    return fma(stepX, x, fma(stepY, y, base));
}

/// What a plane gains from a pixel's centre to one of its four samples.
SHADEKILN_INLINE F32 offsetToSample(F32 stepX, F32 stepY, int sample) {
    return fma(stepX, splat(static_cast<float>(kSampleX[sample]) / kSubPixels),
               stepY * (static_cast<float>(kSampleY[sample]) / kSubPixels));
}

SHADEKILN_END_KERNELS
