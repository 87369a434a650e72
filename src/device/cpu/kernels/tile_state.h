#pragma once

#include <array>
#include <cstdint>

#include "device/cpu/kernels/projection.h"
#include "device/cpu/tile.h"

SHADEKILN_BEGIN_KERNELS

/// Where each lane lies in its block.
constexpr I32 kLaneX{0, 1, 0, 1, 2, 3, 2, 3, 0, 1, 0, 1, 2, 3, 2, 3};
constexpr I32 kLaneY{0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3};

/// The rasteriser looks at this many blocks, across and down, at once. They make a patch, which has
/// as many blocks as a batch.
constexpr int kPatchBlocks = 4;
static_assert(kPatchBlocks * kPatchBlocks == kBatchVectors);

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
    float sharedW;  ///< Zero unless all corners have one w, as those of sprites and blits do.
    bool isFrontFacing;
};
constexpr int kDepthPlane = 3;

/// The samples that a triangle covers in one block, or in one quad.
struct Fragment {
    uint64_t coverage;     ///< 16 bits for each sample, of which a quad uses the first four.
    uint32_t planes : 16;  ///< An index into FragmentList::planes.
    /// Whether it is one of a patch's blocks, which follow each other row by row and cover all
    /// their samples. Large triangles are mostly such patches, which are handled as one.
    uint32_t isInPatch : 16;
    uint32_t place;  ///< See placeOf.

    /// Packs the index of a pixel in a TileBuffer's arrays with its column and row in the tile.
    static constexpr uint32_t placeOf(int index, int x, int y) { return index | x << 16 | y << 24; }
    /// For the block that starts at a pixel. The places of two distances add up to that of their
    /// sum.
    template <typename Ints>
    SHADEKILN_INLINE static constexpr Ints placeOfBlock(Ints x, Ints y) {
        return x * (kBlockSize + (1 << 16)) + y * (kTileSize + (1 << 24));
    }
    uint32_t index() const { return place & 0xFFFFU; }
    uint32_t x() const { return place >> 16 & 0xFFU; }
    uint32_t y() const { return place >> 24; }
};

constexpr uint64_t fullCoverage(int samples) {
    return UINT64_MAX >> (kLanes * (kMaxSamples - samples));
}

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

/// A tile's rows are too short for the hardware prefetcher, but a worker's next tile is usually the
/// one to the right. This prefetches the same `Length` texels, of `Count` words each, from that
/// tile.
template <size_t Count, size_t Length>
SHADEKILN_INLINE void prefetchNextTile(const uint32_t* texels) {
    SHADEKILN_UNROLL
    for (size_t word = 0; word < Count * Length; word += kLanes)
        prefetch(texels + kTileSize * Count + word);
}

/// Where the lanes of a block lie on one axis of the tile. A table is quicker than converting.
template <typename Ints>
SHADEKILN_INLINE FloatsLike<Ints> placeLanes(Ints withinBlock, uint32_t blockStart) {
    static constexpr auto kFloats = [] {
        std::array<float, kTileSize> floats{};
        for (int i = 0; i < kTileSize; ++i) floats[i] = static_cast<float>(i);
        return floats;
    }();
    return toFloat(withinBlock) + kFloats[blockStart];
}

/// One of the TrianglePlanes for each lane.
template <typename Floats>
struct LanePlanes {
    Floats base, stepX, stepY;

    SHADEKILN_INLINE Floats atRow(Floats y) const { return fma(stepY, y, base); }
    SHADEKILN_INLINE Floats at(Floats x, Floats y) const { return fma(stepX, x, atRow(y)); }

    /// What it gains from a pixel's centre to one of its four samples.
    SHADEKILN_INLINE Floats offsetTo(int sample) const {
        return fma(stepX, splat<Floats>(static_cast<float>(kSampleX[sample]) / kSubPixels),
                   stepY * (static_cast<float>(kSampleY[sample]) / kSubPixels));
    }
};

template <typename Floats>
SHADEKILN_INLINE LanePlanes<Floats> planeOf(const TrianglePlanes& planes, int index) {
    return {splat<Floats>(planes.base[index]), splat<Floats>(planes.stepX[index]),
            splat<Floats>(planes.stepY[index])};
}

SHADEKILN_END_KERNELS
