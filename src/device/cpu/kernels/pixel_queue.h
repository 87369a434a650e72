#pragma once

#include <array>
#include <span>

#include "device/cpu/kernels/pixel_batch.h"

SHADEKILN_BEGIN_KERNELS

/// Packs the fragments of one draw into batches, and shades those. Each sample gets its fragments
/// in the order in which they were added.
class PixelQueue {
public:
    PixelQueue(const Tile& tile, const TrianglePlanes* planes, Row* rows)
        : tile_(tile), planes_(planes), rows_(rows) {}

    void add(const DrawCall& draw, std::span<const Fragment> fragments);
    /// Shades what is left. It must come between two draws.
    void finish();

private:
    bool isWaitedFor(Fragment corner, size_t blockCount, size_t quadCount) const;
    void shadePatch(const Fragment* blocks);
    void shadeWaiting(size_t quadVectors);
    void shade(PixelBatch& batch, const LaneSet& active);

    alignas(I32) std::array<Fragment, kBatchQuads + kQuadsPerVector> quads_;
    std::array<Fragment, kBatchVectors> blocks_{};
    size_t quadCount_ = 0;
    size_t blockCount_ = 0;

    /// A whole block is shaded before the waiting quads, which is wrong if one of them lies in that
    /// block. For each block of the tile, this is the value of `quadsShaded_` from which none does.
    std::array<uint32_t, kTileBlocks> clearAfter_{};
    uint32_t quadsShaded_ = 0;

    const Tile& tile_;
    const TrianglePlanes* planes_;
    Row* rows_;
    const DrawCall* draw_ = nullptr;
    size_t vectorsShaded_ = 0;
};

SHADEKILN_END_KERNELS
