#pragma once

#include <array>
#include <span>

#include "device/cpu/kernels/tile_state.h"

SHADEKILN_BEGIN_KERNELS

constexpr int kQuadsPerVector = 4;
constexpr int kBatchQuads = kBatchVectors * kQuadsPerVector;

/// Multiplying 16 lanes' bits by this repeats them for each sample.
constexpr uint64_t kEachSample = 0x0001000100010001;

/// The pixels of one draw that are shaded together; they may come from any of its triangles. Whole
/// blocks make the first vectors, and loose quads the others.
struct PixelBatch {
    const Tile& tile;
    const DrawCall& draw;
    const TrianglePlanes* planes;
    Row* rows;
    std::span<const Fragment> blocks;
    const Fragment* quads;  ///< Padded to whole vectors with quads that cover nothing.
    size_t vectorCount;
    /// For each vector, 16 bits for each sample. Merging takes out those that do not survive.
    std::array<uint64_t, kBatchVectors> coverage;
    /// A bit for each block after which another triangle's come, or none.
    uint32_t lastOfTriangle;
};

/// A vector that is one block of one triangle, or a part of it. QuadPixels has the same members.
template <typename Floats>
class BlockPixels {
public:
    using Ints = IntsLike<Floats>;

    SHADEKILN_INLINE BlockPixels(Fragment block, const TrianglePlanes& planes, size_t firstLane = 0)
        : block_(block), planes_(planes), firstLane_(firstLane) {}

    SHADEKILN_INLINE BlockPixels<F32Part> part(size_t firstLane) const {
        return {block_, planes_, firstLane};
    }

    const TrianglePlanes& planesOf(int /*quad*/) const { return planes_; }
    uint32_t blockOf(int /*quad*/) const { return block_.index() / kLanes; }

    template <int Index>
    SHADEKILN_INLINE LanePlanes<Floats> plane() const {
        return planeOf<Floats>(planes_, Index);
    }

    /// A word for each lane, from `valueOf(planes)`.
    template <typename ValueOf>
    SHADEKILN_INLINE Ints perTriangle(ValueOf valueOf) const {
        return splat<Ints>(as<int32_t>(valueOf(planes_)));
    }

    // Within the tile.
    SHADEKILN_INLINE Floats x() const { return placeLanes(own(kLaneX), block_.x()); }
    SHADEKILN_INLINE Floats y() const { return placeLanes(own(kLaneY), block_.y()); }

    /// Whether two of the quads cover the same sample.
    static constexpr bool overlaps() { return false; }

    /// The pixels' words in one of a tile's arrays.
    SHADEKILN_INLINE Ints read(const uint32_t* array) const {
        return load<Ints>(array + block_.index() + firstLane_);
    }

    SHADEKILN_INLINE void write(uint32_t* array, Ints value, Ints lanes) const {
        storeLanes(array + block_.index() + firstLane_, value, lanes);
    }

private:
    SHADEKILN_INLINE Ints own(const I32& vector) const {
        return load<Ints>(reinterpret_cast<const int32_t*>(&vector) + firstLane_);
    }

    Fragment block_;
    const TrianglePlanes& planes_;
    size_t firstLane_;
};

/// A vector or a part of quads, which may lie anywhere in the tile, even on top of each other.
template <typename Floats>
class QuadPixels {
public:
    using Ints = IntsLike<Floats>;

    SHADEKILN_INLINE QuadPixels(const Fragment* quads, const TrianglePlanes* planes)
        : quads_(quads), planes_(planes), words_(load<Ints>(quads_)) {
        SHADEKILN_UNROLL
        for (size_t quad = 0; quad < indices_.size(); ++quad) indices_[quad] = quads[quad].index();
    }

    SHADEKILN_INLINE QuadPixels<F32Part> part(size_t firstLane) const {
        return {quads_ + firstLane / 4, planes_};
    }

    const TrianglePlanes& planesOf(int quad) const { return planes_[quads_[quad].planes]; }
    uint32_t blockOf(int quad) const { return indices_[quad] / kLanes; }

    template <int Index>
    SHADEKILN_INLINE LanePlanes<Floats> plane() const {
        const auto term = [&](std::array<float, 4> TrianglePlanes::* terms) {
            return spread<Index>(as<Floats>(
                loadQuads<Ints>([&](int quad) { return (planesOf(quad).*terms).data(); })));
        };
        return {term(&TrianglePlanes::base), term(&TrianglePlanes::stepX),
                term(&TrianglePlanes::stepY)};
    }

    template <typename ValueOf>
    SHADEKILN_INLINE Ints perTriangle(ValueOf valueOf) const {
        return makeQuads<Ints>(
            [&](int quad) { return as<int32_t>(valueOf(planesOf(quad))) + I32x4{}; });
    }

    SHADEKILN_INLINE Floats x() const {
        return toFloat((spread<3>(words_) >> 16 & 0xFF) + (load<Ints>(&kLaneX) & 1));
    }
    SHADEKILN_INLINE Floats y() const {
        return toFloat((spread<3>(words_) >> 24) + (load<Ints>(&kLaneY) & 1));
    }

    SHADEKILN_INLINE bool overlaps() const {
        const auto meets = [&](I32 other) {
            return keepWide(spread<3>(words_) == spread<3>(other)) &
                   keepWide((words_ & other) != 0);
        };
        const I32 next = __builtin_shufflevector(words_, words_, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
                                                 14, 15, 0, 1, 2, 3);
        constexpr uint32_t kCoverageLanes = 0x3333;
        return (toBits(meets(next) | meets(joinHalves(highHalf(words_), lowHalf(words_)))) &
                kCoverageLanes) != 0;
    }

    SHADEKILN_INLINE Ints read(const uint32_t* array) const {
        return loadQuads<Ints>([&](int quad) { return array + indices_[quad]; });
    }

    SHADEKILN_INLINE void write(uint32_t* array, Ints value, Ints lanes) const {
        SHADEKILN_UNROLL
        for (size_t quad = 0; quad < indices_.size(); ++quad)
            storeLanes(array + indices_[quad], splitQuads(value)[quad], splitQuads(lanes)[quad]);
    }

private:
    const Fragment* quads_;
    const TrianglePlanes* planes_;
    Ints words_;  ///< Each quad's Fragment, in its four lanes.
    std::array<uint32_t, kLanesOf<Ints> / 4> indices_;
};

/// Calls `body(pixels, vector)` for the BlockPixels and then for the QuadPixels of each vector.
template <typename Body>
SHADEKILN_INLINE void forEachVector(const PixelBatch& batch, Body body) {
    const std::span<const Fragment> blocks = batch.blocks;
    const TrianglePlanes* planes = batch.planes;
    for (size_t vector = 0; vector < blocks.size(); ++vector)
        body(BlockPixels<F32>(blocks[vector], planes[blocks[vector].planes]), vector);
    const Fragment* quads = batch.quads;
    for (size_t vector = blocks.size(); vector < batch.vectorCount; ++vector) {
        body(QuadPixels<F32>(quads, planes), vector);
        quads += kQuadsPerVector;
    }
}

/// The lanes, from `firstLane` on, that a vector's coverage holds for one sample.
template <typename Ints = I32>
SHADEKILN_INLINE Ints lanesOf(uint64_t coverage, int sample, size_t firstLane = 0) {
    return toMask<Ints>(static_cast<uint32_t>(coverage >> (kLanes * sample)), firstLane);
}

template <typename Pixels>
SHADEKILN_INLINE auto frontFacingLanes(const Pixels& pixels) {
    return pixels.perTriangle(
        [](const TrianglePlanes& planes) { return planes.isFrontFacing ? -1 : 0; });
}

/// Fills the fragment stage's input rows.
void interpolate(const PixelBatch& batch);

/// Takes the fragment stage's output rows through the late tests and blending into the tile.
void mergeOutputs(PixelBatch& batch, const LaneSet& discarded);

SHADEKILN_END_KERNELS
