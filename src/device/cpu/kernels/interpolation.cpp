#include <algorithm>

#include "device/cpu/kernels/pixel_batch.h"

SHADEKILN_BEGIN_KERNELS
namespace {

/// The weights of a triangle's second and third corner.
struct Weights {
    F32Part second, third;
};

/// Adds weighted differences to the first corner's value, so a varying that is equal at all
/// corners stays exact.
struct Varying {
    F32Part first, toSecond, toThird;

    SHADEKILN_INLINE F32Part at(const Weights& weights) const {
        return fma(toThird, weights.third, fma(toSecond, weights.second, first));
    }
};

bool isPlain(const VaryingGroup& group) {
    return group.interpolation == ir::Interpolation::Perspective && !group.centroid;
}

/// The planes of the three corners' weights, each divided by its w.
struct WeightPlanes {
    std::array<LanePlanes<F32Part>, 3> planes;

    template <typename Pixels>
    SHADEKILN_INLINE explicit WeightPlanes(const Pixels& pixels)
        : planes{pixels.template plane<0>(), pixels.template plane<1>(),
                 pixels.template plane<2>()} {}

    SHADEKILN_INLINE F32Part clipW(F32Part x, F32Part y) const {
        return 1 / (planes[0].at(x, y) + planes[1].at(x, y) + planes[2].at(x, y));
    }

    SHADEKILN_INLINE Weights at(F32Part x, F32Part y, F32Part w) const {
        return {planes[1].at(x, y) * w, planes[2].at(x, y) * w};
    }
};

/// Interpolates for one part, which starts at `lane` of the rows.
template <typename Pixels>
class Interpolator {
public:
    SHADEKILN_INLINE Interpolator(const PixelBatch& batch, const Pixels& pixels, size_t lane)
        : batch_(batch), pixels_(pixels), lane_(lane), x_(pixels.x()), y_(pixels.y()) {
        SHADEKILN_UNROLL
        for (size_t quad = 0; quad < corners_.size(); ++quad)
            corners_[quad] = pixels.planesOf(quad).triangle->corners;
    }

    SHADEKILN_INLINE void writePlainVaryings() const {
        const Weights weights = perspectiveWeights(x_, y_);
        size_t word = 0;
        for (const VaryingGroup& group : batch_.draw.varyings) {
            word += 4;
            if (isPlain(group)) writeSmooth(group, word, weights);
        }
    }

    SHADEKILN_INLINE void writeOtherVaryings(const VaryingGroup& group, size_t word) const {
        if (group.interpolation == ir::Interpolation::Flat)
            write(group, spreadEach(loadCorner(0, word)));
        else
            writeSmooth(group, word, specialWeights(group));
    }

    SHADEKILN_INLINE void writeSystemInput(const SystemInput& input) const {
        storePart(batch_.rows[input.row], lane_, systemValue(input));
    }

private:
    SHADEKILN_INLINE F32Part loadCorner(int corner, size_t word) const {
        return as<F32Part>(
            loadQuads<I32Part>([&](int quad) { return corners_[quad][corner] + word; }));
    }

    SHADEKILN_INLINE F32Part clipW(F32Part x, F32Part y) const {
        const auto shared = as<F32Part>(
            pixels_.perTriangle([](const TrianglePlanes& planes) { return planes.sharedW; }));
        return select(shared != 0, shared, WeightPlanes(pixels_).clipW(x, y));
    }

    SHADEKILN_INLINE Weights perspectiveWeights(F32Part x, F32Part y) const {
        return WeightPlanes(pixels_).at(x, y, clipW(x, y));
    }

    /// Moves from the centre of a partly covered pixel to its first sample within the triangle.
    /// This is the centroid of Direct3D 11.3, section 3.5.5.
    SHADEKILN_INLINE void moveToCentroid(F32Part& x, F32Part& y) const {
        const auto planes = WeightPlanes(pixels_).planes;
        I32Part isFull = splat<I32Part>(-1);
        for (int s = kMaxSamples - 1; s >= 0; --s) {
            const F32Part sampleX = x_ + static_cast<float>(kSampleX[s]) / kSubPixels;
            const F32Part sampleY = y_ + static_cast<float>(kSampleY[s]) / kSubPixels;
            // The coverage has already lost the samples that failed the depth test, so test the
            // edges again.
            const auto weight = [&](int i) { return planes[i].at(sampleX, sampleY); };
            const I32Part isInside =
                (min(min(weight(0), weight(1)), weight(2)) > 0) |
                lanesOf<I32Part>(batch_.coverage[lane_ / kLanes], s, lane_ % kLanes);
            x = select(isInside, sampleX, x);
            y = select(isInside, sampleY, y);
            isFull &= isInside;
        }
        x = select(isFull, x_, x);
        y = select(isFull, y_, y);
    }

    SHADEKILN_INLINE Weights specialWeights(const VaryingGroup& group) const {
        F32Part x = x_;
        F32Part y = y_;
        if (group.centroid && batch_.tile.samples > 1) moveToCentroid(x, y);
        if (group.interpolation == ir::Interpolation::Perspective) return perspectiveWeights(x, y);
        const auto planes = WeightPlanes(pixels_).planes;
        return {planes[1].at(x, y) * spread<3>(loadCorner(1, 0)),
                planes[2].at(x, y) * spread<3>(loadCorner(2, 0))};
    }

    SHADEKILN_INLINE void writeSmooth(const VaryingGroup& group, size_t word,
                                      const Weights& weights) const {
        const F32Part corner = loadCorner(0, word);
        const auto first = spreadEach(corner);
        const auto toSecond = spreadEach(loadCorner(1, word) - corner);
        const auto toThird = spreadEach(loadCorner(2, word) - corner);
        const auto value = [&](int i) {
            return Varying{first[i], toSecond[i], toThird[i]}.at(weights);
        };
        write(group, {value(0), value(1), value(2), value(3)});
    }

    SHADEKILN_INLINE void write(const VaryingGroup& group,
                                const std::array<F32Part, 4>& values) const {
        SHADEKILN_UNROLL
        for (uint32_t i = 0; i < values.size(); ++i) {
            if (i > 0 && i == group.count) break;
            storePart(rows_[group.fragmentRows[i]], lane_, values[i]);
        }
    }

    SHADEKILN_INLINE F32Part systemValue(const SystemInput& input) const {
        if (input.kind == ir::PortKind::FrontFacing) return as<F32Part>(frontFacingLanes(pixels_));
        if (input.kind == ir::PortKind::SampleCount)
            return as<F32Part>(splat<I32Part>(batch_.tile.samples));
        if (input.kind == ir::PortKind::PrimitiveId) {
            return as<F32Part>(pixels_.perTriangle(
                [](const TrianglePlanes& planes) { return planes.triangle->primitive; }));
        }
        switch (input.component) {
            case 0: return x_ + (static_cast<float>(batch_.tile.box.left) + 0.5F);
            case 1: return y_ + (static_cast<float>(batch_.tile.box.top) + 0.5F);
            case 2: return saturate(pixels_.template plane<kDepthPlane>().at(x_, y_));
            default: return clipW(x_, y_);
        }
    }

    const PixelBatch& batch_;
    Row* rows_ = batch_.rows;
    const Pixels& pixels_;
    size_t lane_;
    F32Part x_, y_;
    std::array<Corners, kPartLanes / 4> corners_;
};

/// Neighbouring blocks of one triangle, whose planes and varyings are loaded once for all of them.
class BlockRun {
public:
    SHADEKILN_INLINE BlockRun(const PixelBatch& batch, size_t first, size_t count)
        : batch_(batch),
          blocks_(batch.blocks.subspan(first, count)),
          planes_(batch.planes[blocks_[0].planes]),
          firstLane_(first * kLanes) {}

    SHADEKILN_INLINE void writePlainVaryings(Weights* weights) const {
        const WeightPlanes planes(BlockPixels<F32Part>(blocks_[0], planes_));
        if (const float shared = planes_.sharedW; shared != 0)
            weigh(planes, weights, [&](F32Part, F32Part) { return splat<F32Part>(shared); });
        else
            weigh(planes, weights, [&](F32Part x, F32Part y) { return planes.clipW(x, y); });

        size_t word = 0;
        for (const VaryingGroup& group : batch_.draw.varyings) {
            word += 4;
            if (!isPlain(group)) continue;
            switch (group.count) {
                case 1: write<1>(group, word, weights); break;
                case 2: write<2>(group, word, weights); break;
                case 3: write<3>(group, word, weights); break;
                default: write<4>(group, word, weights); break;
            }
        }
    }

private:
    template <typename ClipW>
    SHADEKILN_INLINE void weigh(const WeightPlanes& planes, Weights* weights, ClipW clipW) const {
        for (const Fragment block : blocks_) {
            forEachPart([&](size_t lane) SHADEKILN_INLINE_LAMBDA {
                const BlockPixels<F32Part> pixels(block, planes_, lane);
                *weights++ = planes.at(pixels.x(), pixels.y(), clipW(pixels.x(), pixels.y()));
            });
        }
    }

    template <size_t Count>
    SHADEKILN_INLINE void write(const VaryingGroup& group, size_t word,
                                const Weights* weights) const {
        const Corners& corners = planes_.triangle->corners;
        std::array<Varying, Count> varyings;
        std::array<uint32_t*, Count> rows;
        SHADEKILN_UNROLL
        for (size_t i = 0; i < Count; ++i) {
            const auto at = [&](int corner) { return splat<F32Part>(corners[corner][word + i]); };
            varyings[i] = {at(0), at(1) - at(0), at(2) - at(0)};
            rows[i] = &batch_.rows[group.fragmentRows[i]].lanes[firstLane_];
        }
        for (size_t start = 0; start < blocks_.size() * kLanes; start += kLanes) {
            forEachPart([&](size_t lane) SHADEKILN_INLINE_LAMBDA {
                const Weights own = *weights++;
                SHADEKILN_UNROLL
                for (size_t i = 0; i < Count; ++i)
                    store(rows[i] + start + lane, varyings[i].at(own));
            });
        }
    }

    const PixelBatch& batch_;
    std::span<const Fragment> blocks_;
    const TrianglePlanes& planes_;
    size_t firstLane_;
};

[[gnu::noinline]] void writePlainVaryingsOfBlocks(const PixelBatch& batch) {
    std::array<Weights, kBatchLanes / kPartLanes> weights;
    size_t first = 0;
    for (const size_t last : SetBits(batch.lastOfTriangle)) {
        BlockRun(batch, first, last + 1 - first).writePlainVaryings(weights.data());
        first = last + 1;
    }
}

[[gnu::noinline]] void writePlainVaryingsOfQuads(const PixelBatch& batch) {
    const Fragment* quads = batch.quads;
    for (size_t lane = batch.blocks.size() * kLanes; lane < batch.vectorCount * kLanes;
         lane += kPartLanes, quads += kPartLanes / 4)
        Interpolator(batch, QuadPixels<F32Part>(quads, batch.planes), lane).writePlainVaryings();
}

/// The rarer inputs have loops of their own, so that their work is never done in the common one.
template <typename Body>
[[gnu::noinline]] void forEachInterpolator(const PixelBatch& batch, Body body) {
    forEachVector(batch, [&](const auto& pixels, size_t vector) {
        for (size_t lane = 0; lane < kLanes; lane += kPartLanes)
            body(Interpolator(batch, pixels.part(lane), vector * kLanes + lane));
    });
}

}  // namespace

void interpolate(const PixelBatch& batch) {
    const DrawCall& draw = batch.draw;
    if (std::ranges::any_of(draw.varyings, isPlain)) {
        if (!batch.blocks.empty()) writePlainVaryingsOfBlocks(batch);
        if (batch.blocks.size() < batch.vectorCount) writePlainVaryingsOfQuads(batch);
    }
    size_t word = 0;
    for (const VaryingGroup& group : draw.varyings) {
        word += 4;
        if (!isPlain(group))
            forEachInterpolator(batch,
                                [&](const auto& one) { one.writeOtherVaryings(group, word); });
    }
    for (const SystemInput& input : draw.pipeline->systemInputs)
        forEachInterpolator(batch, [&](const auto& one) { one.writeSystemInput(input); });
}

SHADEKILN_END_KERNELS
