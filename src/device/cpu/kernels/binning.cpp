#include <algorithm>

#include "device/cpu/bin.h"
#include "device/cpu/clipper.h"
#include "device/cpu/kernels/entry_points.h"
#include "device/cpu/kernels/projection.h"

SHADEKILN_BEGIN_KERNELS
namespace {

using TileBoxes = std::array<TileBox, kPartLanes>;

class Binner {
public:
    Binner(const DrawCall& draw, int samples, Bin& bin)
        : draw_(draw),
          samples_(samples),
          bin_(bin),
          records_(draw.records),
          points_(draw.screenPoints),
          stride_(draw.recordWords()),
          firstVertex_(draw.vertices.first) {}

    void add(Range triangles) {
        std::array<uint32_t, size_t{3} * kPartLanes> padded{};
        for (uint32_t first = triangles.first; first < triangles.end; first += kPartLanes) {
            const size_t count = std::min<size_t>(triangles.end - first, kPartLanes);
            const uint32_t* indices = &draw_.indices[size_t{3} * first];
            if (count < kPartLanes) {
                padded.fill(indices[0]);
                std::copy_n(indices, 3 * count, padded.begin());
                indices = padded.data();
            }
            if (!points_ || !addProjected(indices, first, firstLanes(count)))
                addFromClipSpace(indices, first, firstLanes(count));
        }
    }

private:
    SHADEKILN_INLINE const float* recordOf(uint32_t index) const {
        return records_ + (index - firstVertex_) * stride_;
    }

    SHADEKILN_INLINE Corners cornersOf(const uint32_t* indices, size_t lane) const {
        return {recordOf(indices[3 * lane]), recordOf(indices[3 * lane + 1]),
                recordOf(indices[3 * lane + 2])};
    }

    /// Does nothing, and returns false, unless all corners have a place on the screen.
    SHADEKILN_INLINE bool addProjected(const uint32_t* indices, uint32_t first, uint32_t lanes) {
        ScreenCorners points;
        SHADEKILN_UNROLL
        for (size_t i = 0; i < points.size(); ++i) {
            points[i] = as<ScreenPoints>(gatherWords<2, I32Part>(
                [&](size_t lane) { return &points_[indices[3 * lane + i] - firstVertex_]; }));
        }
        const I32Part least = min(min(points[0].x, points[1].x), points[2].x);
        if (!isZero(least == ScreenPoint::kUnplaced)) return false;

        TileBoxes boxes;
        for (const int lane : SetBits(cull(points, boxes) & lanes))
            append(cornersOf(indices, lane), first + lane, boxes[lane]);
        return true;
    }

    [[gnu::noinline]] void addFromClipSpace(const uint32_t* indices, uint32_t first,
                                            uint32_t lanes) {
        const ClipCorners corners =
            loadCorners([&](size_t lane, size_t i) { return recordOf(indices[3 * lane + i]); });
        const uint32_t seen = toBits(mayBeSeen(corners)) & lanes;
        if (seen == 0) return;
        const uint32_t inside =
            toBits(corners[0].isWithinGuardBand(draw_) & corners[1].isWithinGuardBand(draw_) &
                   corners[2].isWithinGuardBand(draw_));
        TileBoxes boxes;
        for (const int lane : SetBits((cull(corners, boxes) | ~inside) & seen)) {
            if ((inside >> lane & 1) != 0)
                append(cornersOf(indices, lane), first + lane, boxes[lane]);
            else
                addClipped(cornersOf(indices, lane), first + lane);
        }
    }

    /// Whether the corners are finite, and not all beyond one plane of the frustum.
    SHADEKILN_INLINE I32Part mayBeSeen(const ClipCorners& corners) const {
        I32Part isFinite = splat<I32Part>(-1);
        I32Part sharedPlanes = splat<I32Part>(draw_.state->depthClip ? 0x3F : 0xF);
        for (const auto& [x, y, z, w] : corners) {
            isFinite &= keepWide((x * 0 + y * 0) + (z * 0 + w * 0) == 0);
            sharedPlanes &= ((x < -w) & 1) | ((x > w) & 2) | ((y < -w) & 4) | ((y > w) & 8) |
                            ((z < 0) & 16) | ((z > w) & 32);
        }
        return isFinite & (sharedPlanes == 0);
    }

    /// The triangles that face the right way and may cover a sample, and the tiles that they touch.
    SHADEKILN_INLINE uint32_t cull(const ScreenCorners& points, TileBoxes& boxes) const {
        const F32Part area = signedArea(points);
        uint32_t kept = toBits(area != 0);
        if (draw_.state->cull != device::Cull::None) {
            const uint32_t front = toBits(isFrontFacing(area, draw_));
            kept &= draw_.state->cull == device::Cull::Back ? front : ~front;
        }
        if (kept == 0) return 0;

        const Bounds bounds = boundsOf(points, draw_.viewport, samples_);
        const auto tile = [](I32Part pixel) {
            return pixel >> std::countr_zero<unsigned>(kTileSize);
        };
        store(boxes.data(), packBytes(tile(bounds.left), tile(bounds.right), tile(bounds.top),
                                      tile(bounds.bottom)));
        return kept & ~toBits(bounds.isEmpty());
    }

    SHADEKILN_INLINE uint32_t cull(const ClipCorners& corners, TileBoxes& boxes) const {
        return cull(project(corners, draw_), boxes) &
               toBits(corners[0].isAhead() & corners[1].isAhead() & corners[2].isAhead());
    }

    [[gnu::noinline]] void addClipped(const Corners& corners, uint32_t primitive) {
        std::vector<float> polygon = clipTriangle(draw_, corners);
        if (polygon.size() / stride_ < 3) return;
        const size_t count = polygon.size() / stride_ - 2;
        const float* records = bin_.clippedRecords.emplace_back(std::move(polygon)).data();

        for (size_t first = 0; first < count; first += kPartLanes) {
            const auto fan = [&](size_t lane) {
                const float* second = records + std::min(first + lane + 1, count) * stride_;
                return Corners{records, second, second + stride_};
            };
            TileBoxes boxes;
            const uint32_t kept =
                cull(loadCorners([&](int lane, int i) { return fan(lane)[i]; }), boxes);
            for (const int lane : SetBits(kept & firstLanes(count - first)))
                append(fan(lane), primitive, boxes[lane]);
        }
    }

    SHADEKILN_INLINE void append(const Corners& corners, uint32_t primitive, TileBox box) {
        bin_.triangles.push_back({corners, draw_.number, primitive});
        bin_.boxes.push_back(box);
    }

    const DrawCall& draw_;
    int samples_;
    Bin& bin_;
    const float* records_;
    const ScreenPoint* points_;
    size_t stride_;
    uint32_t firstVertex_;
};

}  // namespace

void binTriangles(const DrawCall& draw, Range triangles, int samples, Bin& bin) {
    Binner(draw, samples, bin).add(triangles);
}

SHADEKILN_END_KERNELS
