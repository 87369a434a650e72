#include "device/cpu/kernels/shadow_bounds.h"

#include <algorithm>

#include "device/cpu/kernels/shuffles.h"
#include "device/cpu/texels.h"
#include "device/cpu/tile.h"

SHADEKILN_BEGIN_KERNELS
namespace {

/// The different rows that fetches have as one operand. A filter's taps share most of them.
class OperandRows {
public:
    SHADEKILN_INLINE OperandRows(const Row* rows, std::span<const Fetch> fetches, int operand) {
        for (const Fetch& fetch : fetches) {
            const Row* row = &rows[fetch.operandRows[operand]];
            bool isNew = true;
            for (const Row* known : *this) isNew &= known != row;
            rows_[count_] = row;
            count_ += isNew ? 1 : 0;
        }
    }

    const Row* const* begin() const { return rows_.data(); }
    const Row* const* end() const { return rows_.data() + count_; }

private:
    std::array<const Row*, Fetch::kMaxGroup> rows_;
    size_t count_ = 0;
};

struct DepthRange {
    float least, greatest;
};

/// The least lane of each of four parts.
SHADEKILN_INLINE I32x4 leastOfEach(const Words<4, I32Part>& parts) {
    const Words<4, I32Part> lanes = transposeQuads(parts);
    const auto quads = splitQuads(min(min(lanes[0], lanes[1]), min(lanes[2], lanes[3])));
    I32x4 least = quads[0];
    for (const I32x4 quad : quads) least = min(least, quad);
    return least;
}

class BoundedComparisons {
public:
    SHADEKILN_INLINE BoundedComparisons(const Invocation& invocation,
                                        std::span<const Fetch> fetches, const TexelView& texels)
        : rows_(invocation.rows),
          fetches_(fetches),
          texels_(texels),
          coordinates_{OperandRows(rows_, fetches, 0), OperandRows(rows_, fetches, 1)},
          references_(rows_, fetches, 2) {}

    /// The texels that the footprints of some vectors may touch.
    SHADEKILN_INLINE PixelBox texelsTouched(uint32_t vectors) const {
        Words<4, I32Part> extremes;
        SHADEKILN_UNROLL
        for (int axis = 0; axis < 2; ++axis) {
            I32Part least = splat<I32Part>(INT32_MAX);
            I32Part greatest{};
            for (const int vector : SetBits(vectors)) {
                for (const Row* row : coordinates_[axis]) {
                    forEachPart([&](size_t lane) SHADEKILN_INLINE_LAMBDA {
                        // NaN counts as zero. What is not negative compares as its bits do.
                        const auto bits = as<I32Part>(
                            max(loadPart(*row, vector * size_t{kLanes} + lane), F32Part{}));
                        least = min(least, bits);
                        greatest = max(greatest, bits);
                    });
                }
            }
            // A margin of one fraction covers the sampler's rounding.
            const float span = texels_.spans[axis][0];
            const auto texelAt = [&](I32Part bits, float offset) {
                return convert<I32Part>(clamp(as<F32Part>(bits) * span + offset, 0.0F, span - 1)) >>
                       kFractionBits;
            };
            extremes[axis] = texelAt(least, -0.5F * kFractionOne - 1);
            extremes[2 + axis] = -texelAt(greatest, 0.5F * kFractionOne + 1);
        }
        const I32x4 least = leastOfEach(extremes);
        return {least[0], least[1], -least[2], -least[3]};
    }

    /// Whether nothing was drawn in the tiles of these texels.
    SHADEKILN_INLINE bool isClear(const PixelBox& box) const {
        constexpr int kMostTiles = 32;
        const PixelBox tiles{box.left / kTileSize, box.top / kTileSize, box.right / kTileSize,
                             box.bottom / kTileSize};
        if (tiles.width() * tiles.height() > kMostTiles) return false;
        for (int row = tiles.top; row <= tiles.bottom; ++row) {
            for (int column = tiles.left; column <= tiles.right; ++column) {
                if (texels_.clearTiles[row * tilesAcross(texels_.width) + column] == 0)
                    return false;
            }
        }
        return true;
    }

    /// Whether reading all these texels is quicker than sampling.
    SHADEKILN_INLINE bool isWorthReading(const PixelBox& box) const {
        constexpr int kRunsForTap = 8;
        return (box.width() + kRun - 1) / kRun * box.height() <=
               kRunsForTap * static_cast<int>(fetches_.size());
    }

    SHADEKILN_INLINE void prefetch(const PixelBox& box) const {
        for (int y = box.top; y <= box.bottom; ++y) __builtin_prefetch(rowAt(y) + box.right);
    }

    SHADEKILN_INLINE DepthRange depthsIn(const PixelBox& box) const {
        const ptrdiff_t pitch = texels_.pitches[0];
        const uint32_t* row = rowAt(box.top);
        Run least = load<Run>(row + box.left);
        Run greatest = least;
        for (int end = box.right + 1; end > box.left; end -= kRun) {
            const uint32_t* first = row + std::max(end - kRun, box.left);
            for (int y = 0; y < box.height(); ++y) {
                least = min(least, load<Run>(first + y * pitch));
                greatest = max(greatest, load<Run>(first + y * pitch));
            }
        }
        const auto reduce = [](Run x, auto pick) {
            I32x4 quad = pick(quadOf<0>(x), quadOf<1>(x));
            quad = pick(quad, __builtin_shufflevector(quad, quad, 2, 3, 0, 1));
            return as<float>(pick(quad, __builtin_shufflevector(quad, quad, 1, 0, 3, 2))[0]);
        };
        return DepthRange{reduce(least, [](I32x4 a, I32x4 b) { return min(a, b); }),
                          reduce(greatest, [](I32x4 a, I32x4 b) { return max(a, b); })};
    }

    /// Whether each lane passes with all these depths, or with none.
    SHADEKILN_INLINE bool decides(DepthRange depths, int vector) const {
        I32 isOpen{};
        for (const Row* row : references_) {
            const F32 reference = loadRow(*row, vector);
            isOpen |= keepWide(reference >= depths.least) & keepWide(reference < depths.greatest);
        }
        return isZero(isOpen);
    }

    /// For vectors whose lanes pass with all their texels if they pass with this depth.
    SHADEKILN_INLINE void writeResults(uint32_t vectors, const float* depths) const {
        Row* const rows = rows_;
        for (const int vector : SetBits(vectors)) {
            const auto resultOf = [&](const Row& reference) {
                return (loadRow(reference, vector) >= depths[vector]) & as<int32_t>(1.0F);
            };
            const bool isShared = references_.end() - references_.begin() == 1;
            const I32 shared = resultOf(**references_.begin());
            for (const Fetch& fetch : fetches_) {
                storeRow(rows[fetch.resultRows[0]], vector,
                         isShared ? shared : resultOf(rows[fetch.operandRows[2]]));
            }
        }
    }

private:
    /// Neighbouring texels. The bits of depths that were drawn compare as the floats do.
    using Run = int32_t __attribute__((vector_size(32)));
    static constexpr int kRun = kLanesOf<Run>;

    SHADEKILN_INLINE const uint32_t* rowAt(ptrdiff_t y) const {
        return texels_.words + texels_.starts[0] + (y + 1) * texels_.pitches[0] + 1;
    }

    Row* rows_;
    std::span<const Fetch> fetches_;
    const TexelView& texels_;
    std::array<OperandRows, 2> coordinates_;
    OperandRows references_;
};

}  // namespace

uint32_t compareWithBounds(const Invocation& invocation, std::span<const Fetch> fetches,
                           uint32_t vectors) {
    const BoundTexture& texture = invocation.textures[fetches[0].binding];
    const TexelView& texels = *texture.texels;
    if (!texels.clearTiles || texture.sampler.wrap[0] != image::Wrap::Clamp ||
        texture.sampler.wrap[1] != image::Wrap::Clamp)
        return vectors;

    const BoundedComparisons comparisons(invocation, fetches, texels);
    std::array<float, kBatchVectors> depths;
    depths.fill(texels.clearDepth);
    uint32_t decided = 0;
    // For a few taps, a closer look at each vector costs as much as it saves.
    constexpr size_t kLeastTapsToRead = 4;
    if (fetches.size() < kLeastTapsToRead) {
        if (comparisons.isClear(comparisons.texelsTouched(vectors))) decided = vectors;
    } else {
        std::array<PixelBox, kBatchVectors> boxes;
        uint32_t toRead = 0;
        for (const int vector : SetBits(vectors)) {
            const PixelBox& box = boxes[vector] = comparisons.texelsTouched(1U << vector);
            if (comparisons.isClear(box)) {
                decided |= 1U << vector;
            } else if (comparisons.isWorthReading(box)) {
                comparisons.prefetch(box);
                toRead |= 1U << vector;
            }
        }
        for (const int vector : SetBits(toRead)) {
            const DepthRange range = comparisons.depthsIn(boxes[vector]);
            depths[vector] = range.greatest;
            decided |= comparisons.decides(range, vector) ? 1U << vector : 0;
        }
    }
    if (decided != 0) comparisons.writeResults(decided, depths.data());
    return vectors & ~decided;
}

SHADEKILN_END_KERNELS
