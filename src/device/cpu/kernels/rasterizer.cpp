#include "device/cpu/kernels/rasterizer.h"

#include <algorithm>
#include <span>

#include "device/cpu/kernels/depth_stencil.h"
#include "device/cpu/kernels/setup.h"

SHADEKILN_BEGIN_KERNELS
namespace {

// A patch's blocks lie in the lanes of a vector as a block's pixels do. These are the lanes of its
// first columns, and of its first rows.
constexpr std::array<uint32_t, kPatchBlocks + 1> kFirstColumns{0, 0x0505, 0x0F0F, 0x5F5F, 0xFFFF};
constexpr std::array<uint32_t, kPatchBlocks + 1> kFirstRows{0, 0x0033, 0x00FF, 0x33FF, 0xFFFF};
constexpr I32 kBlockPlaces =
    kLaneX * Fragment::placeOfBlock(kBlockSize, 0) + kLaneY * Fragment::placeOfBlock(0, kBlockSize);

SHADEKILN_INLINE bool cutsBlocks(const PixelBox& box) {
    return ((box.left | box.top | (box.right + 1) | (box.bottom + 1)) & (kBlockSize - 1)) != 0;
}

struct TileBlock {
    uint32_t index;

    SHADEKILN_INLINE I32 read(const uint32_t* array) const { return load<I32>(array + index); }
    SHADEKILN_INLINE void write(uint32_t* array, I32 value, I32 lanes) const {
        storeLanes(array + index, value, lanes);
    }
};

/// Walks the blocks of one triangle. Only with TestKind::Any may the viewport cut through a block.
template <int Samples, TestKind Kind>
class BlockWalker {
public:
    SHADEKILN_INLINE BlockWalker(const DepthStencilTest& test, const PixelBox& box,
                                 const Setup& setup, int lane, const TrianglePlanes& planes,
                                 uint16_t planesIndex)
        : test_(test),
          box_(box),
          setup_(setup),
          lane_(lane),
          planesIndex_(planesIndex),
          depth_(planeOf<F32>(planes, kDepthPlane)) {
        SHADEKILN_UNROLL
        for (int i = 0; i < 3; ++i)
            toPixels_[i] = own(edge(i).stepX) * kLaneX + own(edge(i).stepY) * kLaneY;
        SHADEKILN_UNROLL
        for (int s = 0; s < Samples; ++s) depthOffset_[s] = depth_.offsetTo(s);
    }

    /// Returns the end of the fragments that it wrote.
    SHADEKILN_INLINE Fragment* walk(Fragment* out) const {
        const int columns = own(setup_.columns);
        const int rows = own(setup_.rows);
        const uint32_t first = own(setup_.firstBlock);
        if (columns + rows == 2)
            return visitPartial(first, out, [&](int i) { return own(edge(i).base); });

        for (int row = 0; row < rows; row += kPatchBlocks) {
            const uint32_t inRows = kFirstRows[std::min(rows - row, kPatchBlocks)];
            for (int column = 0; column < columns; column += kPatchBlocks) {
                const int x = column * kBlockSize;
                const int y = row * kBlockSize;
                out = walkPatch(first + Fragment::placeOfBlock(x, y), x, y,
                                inRows & kFirstColumns[std::min(columns - column, kPatchBlocks)],
                                out);
            }
        }
        return out;
    }

private:
    SHADEKILN_INLINE int32_t own(const I32Part& values) const { return laneOf(values, lane_); }
    SHADEKILN_INLINE const Edge& edge(int i) const { return setup_.edges[i]; }

    /// The patch starts at (`x`, `y`) from the first block, and `blocks` lie within the bounds.
    SHADEKILN_INLINE Fragment* walkPatch(uint32_t place, int x, int y, uint32_t blocks,
                                         Fragment* out) const {
        const auto atCorner = [&](int i) {
            return own(edge(i).base) + own(edge(i).stepX) * x + own(edge(i).stepY) * y;
        };
        const auto lowest = [&](int i) { return atCorner(i) + own(edge(i).toLowestInPatch); };
        if (blocks == kAllLanes && (lowest(0) | lowest(1) | lowest(2)) >= 0)
            return visitWholePatch(place, out);

        std::array<I32, 3> atBlocks;
        I32 highest{};
        SHADEKILN_UNROLL
        for (int i = 0; i < 3; ++i) {
            atBlocks[i] = toPixels_[i] * kBlockSize + atCorner(i);
            highest |= atBlocks[i] + own(edge(i).toHighestInBlock);
        }
        for (const int block : SetBits(blocks & ~toBits(highest))) {
            out = visitPartial(place + laneOf(kBlockPlaces, block), out,
                               [&](int i) { return laneOf(atBlocks[i], block); });
        }
        return out;
    }

    SHADEKILN_INLINE Fragment* visitWholePatch(uint32_t place, Fragment* out) const {
        const Fragment corner{.place = place};
        Fragment* const first = out;
        uint64_t shared = fullCoverage(Samples);
        for (int y = 0; y < kPatchBlocks * kBlockSize; y += kBlockSize) {
            const F32 rowDepth = depth_.atRow(placeLanes(kLaneY, corner.y() + y));
            SHADEKILN_UNROLL
            for (int x = 0; x < kPatchBlocks * kBlockSize; x += kBlockSize) {
                const F32 depth = fma(depth_.stepX, placeLanes(kLaneX, corner.x() + x), rowDepth);
                Fragment block = test(place + Fragment::placeOfBlock(x, y), depth,
                                      [](int /*sample*/) { return splat(-1); });
                block.isInPatch = 1;
                shared &= block.coverage;
                out = append(block, out);
            }
        }
        if (shared != fullCoverage(Samples)) {
            for (Fragment& block : std::span(first, out)) block.isInPatch = 0;
        }
        return out;
    }

    /// `atCorner(edge)` gives an edge function at the block's first sample.
    template <typename AtCorner>
    SHADEKILN_INLINE Fragment* visitPartial(uint32_t place, Fragment* out,
                                            AtCorner atCorner) const {
        const Fragment block{.place = place};
        const F32 depth = depth_.at(placeLanes(kLaneX, block.x()), placeLanes(kLaneY, block.y()));
        const auto inside = [&](int sample) SHADEKILN_INLINE_LAMBDA {
            const auto at = [&](int i) {
                const I32 first = toPixels_[i] + atCorner(i);
                return sample == 0 ? first : first + own(edge(i).toSample[sample]);
            };
            return keepWide((at(0) | at(1) | at(2)) >= 0);
        };
        return append(test(place, depth, inside), out);
    }

    /// `inside(sample)` gives the lanes that lie within the triangle.
    template <typename Inside>
    SHADEKILN_INLINE Fragment test(uint32_t place, F32 depth, Inside inside) const {
        Fragment block{.planes = planesIndex_, .place = place};
        I32 allowed = splat(-1);
        if (Kind == TestKind::Any && cutsBlocks(box_)) {
            const I32 x = kLaneX + static_cast<int32_t>(block.x());
            const I32 y = kLaneY + static_cast<int32_t>(block.y());
            allowed = keepWide(x >= box_.left) & keepWide(x <= box_.right) &
                      keepWide(y >= box_.top) & keepWide(y <= box_.bottom);
        }
        const bool isFront = (setup_.frontFacing >> lane_ & 1) != 0;
        SHADEKILN_UNROLL
        for (int s = 0; s < Samples; ++s) {
            const I32 passed =
                test_.run<Kind>(TileBlock{block.index()}, s, allowed & inside(s),
                                Samples == 1 ? depth : depth + depthOffset_[s], isFront);
            block.coverage |= coverageOf(passed, s);
        }
        return block;
    }

    SHADEKILN_INLINE static Fragment* append(Fragment block, Fragment* out) {
        *out = block;
        return out + (block.coverage != 0 ? 1 : 0);
    }

    const DepthStencilTest& test_;
    const PixelBox& box_;  ///< Relative to the tile.
    const Setup& setup_;
    size_t lane_;
    uint16_t planesIndex_;
    std::array<I32, 3> toPixels_;  ///< What each edge function gains within a block.
    LanePlanes<F32> depth_;
    std::array<F32, Samples> depthOffset_;
};

template <int Samples, TestKind Kind>
[[gnu::noinline]] void walkTriangles(const Tile& tile, const DrawCall& draw, PixelBox box,
                                     const Setup& setup, uint32_t firstPlanes, FragmentList& list) {
    const DepthStencilTest test(tile, draw.early, draw.state->stencil);
    Fragment* out = &list.fragments[list.fragmentCount];
    for (const int lane : SetBits(setup.visible)) {
        const auto planes = static_cast<uint16_t>(firstPlanes + lane);
        out = BlockWalker<Samples, Kind>(test, box, setup, lane, list.planes[planes], planes)
                  .walk(out);
    }
    list.fragmentCount = static_cast<uint32_t>(out - list.fragments.data());
}

template <int Samples>
constexpr std::array kWalkers{walkTriangles<Samples, TestKind::None>,
                              walkTriangles<Samples, TestKind::Depth>,
                              walkTriangles<Samples, TestKind::Any>};

}  // namespace

void rasterize(const Tile& tile, const DrawCall& draw, const TriangleVector& triangles, int count,
               FragmentList& list) {
    const PixelBox box{std::max(tile.box.left, draw.viewport.left),
                       std::max(tile.box.top, draw.viewport.top),
                       std::min(tile.box.right, draw.viewport.right),
                       std::min(tile.box.bottom, draw.viewport.bottom)};
    const PixelBox inTile{box.left - tile.box.left, box.top - tile.box.top,
                          box.right - tile.box.left, box.bottom - tile.box.top};
    TestKind kind = draw.early.usesDepth() ? TestKind::Depth : TestKind::None;
    if (cutsBlocks(box) || draw.early.usesStencil) kind = TestKind::Any;
    const auto walk =
        (tile.samples == 1 ? kWalkers<1> : kWalkers<kMaxSamples>)[static_cast<size_t>(kind)];

    // All parts are set up first, so that the processor can overlap their long calculations.
    std::array<Setup, kLanes / kPartLanes> setups;
    for (int first = 0; first < count; first += kPartLanes) {
        Setup& setup = setups[first / kPartLanes];
        setUpTriangles(tile, draw, box, &triangles[first], setup,
                       &list.planes[list.planeCount + first]);
        setup.visible &= firstLanes(count - first);
    }
    const uint32_t before = list.fragmentCount;
    for (int first = 0; first < count; first += kPartLanes)
        walk(tile, draw, inTile, setups[first / kPartLanes], list.planeCount + first, list);

    if (!draw.shades()) list.fragmentCount = before;
    if (list.fragmentCount > before) list.planeCount += count;
}

SHADEKILN_END_KERNELS
