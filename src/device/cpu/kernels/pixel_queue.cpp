#include "device/cpu/kernels/pixel_queue.h"

#include <algorithm>
#include <utility>

#include "device/cpu/kernels/entry_points.h"

SHADEKILN_BEGIN_KERNELS
namespace {

/// The lanes in which any sample is covered.
uint16_t anySample(uint64_t coverage) {
    coverage |= coverage >> (2 * kLanes);
    return static_cast<uint16_t>(coverage | coverage >> kLanes);
}

bool touchesEveryQuad(uint64_t coverage) {
    if (static_cast<uint16_t>(coverage) == kAllLanes) return true;
    uint32_t lanes = anySample(coverage);
    lanes |= lanes >> 2;
    return ((lanes | lanes >> 1) & 0x1111U) == 0x1111U;
}

}  // namespace

void PixelQueue::add(const DrawCall& draw, std::span<const Fragment> fragments) {
    draw_ = &draw;
    size_t blockCount = blockCount_;
    size_t quadCount = quadCount_;
    for (size_t i = 0, nextPatch = 0; i < fragments.size(); ++i) {
        const Fragment block = fragments[i];
        if (block.isInPatch != 0 && i >= nextPatch) {
            nextPatch = i + kBatchVectors;
            // What is left of an opaque draw never overlaps.
            if (draw.isOpaque || !isWaitedFor(block, blockCount, quadCount)) {
                shadePatch(&fragments[i]);
                i = nextPatch - 1;
                continue;
            }
        }
        uint32_t& clearAfter = clearAfter_[block.index() / kLanes];
        if (touchesEveryQuad(block.coverage) && clearAfter <= quadsShaded_) {
            blocks_[blockCount++] = block;
        } else {
            SHADEKILN_UNROLL
            for (int quad = 0; quad < kQuadsPerVector; ++quad) {
                const uint64_t coverage = block.coverage >> (4 * quad) & 0xF * kEachSample;
                const uint32_t offset = Fragment::placeOf(4 * quad, quad % 2 * 2, quad / 2 * 2);
                quads_[quadCount] = {coverage, block.planes, 0, block.place + offset};
                quadCount += coverage != 0 ? 1 : 0;
            }
            clearAfter = quadsShaded_ + static_cast<uint32_t>(quadCount);
        }
        if (blockCount + quadCount / kQuadsPerVector < kBatchVectors) continue;

        blockCount_ = std::exchange(blockCount, 0);
        shadeWaiting(quadCount / kQuadsPerVector);
        const size_t rest = quadCount % kQuadsPerVector;
        if (rest > 0) store(quads_.data(), load<I32>(&quads_[quadCount - rest]));
        quadCount = rest;
    }
    blockCount_ = blockCount;
    quadCount_ = quadCount;
}

void PixelQueue::finish() {
    if (quadCount_ > 0) {
        const Fragment& last = quads_[quadCount_ - 1];
        std::fill_n(&quads_[quadCount_], kQuadsPerVector, Fragment{0, last.planes, 0, last.place});
    }
    if (blockCount_ + quadCount_ > 0)
        shadeWaiting((quadCount_ + kQuadsPerVector - 1) / kQuadsPerVector);
    if (vectorsShaded_ > 0) draw_->pipeline->fragment.countWork(vectorsShaded_);
    blockCount_ = quadCount_ = vectorsShaded_ = 0;
}

/// Whether a fragment that waits lies in the patch that starts with a block.
bool PixelQueue::isWaitedFor(Fragment corner, size_t blockCount, size_t quadCount) const {
    const auto isInside = [&](Fragment other) {
        return ((other.x() - corner.x()) | (other.y() - corner.y())) < kPatchBlocks * kBlockSize;
    };
    return std::any_of(blocks_.data(), blocks_.data() + blockCount, isInside) ||
           std::any_of(quads_.data(), quads_.data() + quadCount, isInside);
}

void PixelQueue::shadePatch(const Fragment* blocks) {
    PixelBatch batch{tile_,   *draw_,       planes_, rows_, {blocks, kBatchVectors},
                     nullptr, kBatchVectors};
    batch.coverage.fill(blocks->coverage);
    batch.lastOfTriangle = 1U << (kBatchVectors - 1);
    LaneSet active;
    active.fill(kAllLanes);
    shade(batch, active);
}

void PixelQueue::shadeWaiting(size_t quadVectors) {
    PixelBatch batch{tile_,
                     *draw_,
                     planes_,
                     rows_,
                     {blocks_.data(), blockCount_},
                     quads_.data(),
                     blockCount_ + quadVectors};
    uint32_t changes = 0;
    SHADEKILN_UNROLL
    for (size_t i = 0; i < blocks_.size(); ++i) {
        batch.coverage[i] = blocks_[i].coverage;
        if (i > 0 && blocks_[i].planes != blocks_[i - 1].planes) changes |= 1U << i;
    }
    batch.lastOfTriangle = ((changes & firstLanes(blockCount_)) | 1U << blockCount_) >> 1;
    for (size_t i = 0; i < quadVectors; ++i) {
        const Fragment* quads = &quads_[i * kQuadsPerVector];
        batch.coverage[blockCount_ + i] = quads[0].coverage | quads[1].coverage << 4 |
                                          quads[2].coverage << 8 | quads[3].coverage << 12;
    }

    // If the shader takes derivatives, the uncovered pixels of a quad run too, as helper lanes.
    const uint16_t helpers = draw_->pipeline->usesQuads ? kAllLanes : 0;
    LaneSet active{};
    SHADEKILN_UNROLL
    for (size_t vector = 0; vector < kBatchVectors; ++vector) {
        if (vector == batch.vectorCount) break;
        active[vector] = anySample(batch.coverage[vector]) | helpers;
    }
    shade(batch, active);
    quadsShaded_ += quadVectors * kQuadsPerVector;
}

void PixelQueue::shade(PixelBatch& batch, const LaneSet& active) {
    Invocation invocation{.active = active,
                          .rows = rows_,
                          .uniforms = draw_->uniforms,
                          .constants = draw_->fragmentConstants,
                          .textures = draw_->textures,
                          .sample = sampleTexture};
    interpolate(batch);
    draw_->pipeline->fragment.run(invocation);
    mergeOutputs(batch, invocation.discarded);
    vectorsShaded_ += batch.vectorCount;
}

SHADEKILN_END_KERNELS
