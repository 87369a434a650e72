#pragma once

#include <array>

#include "device/cpu/kernels/tile_state.h"

SHADEKILN_BEGIN_KERNELS

/// Any comparison of numbers below 2^31, as one test of whether their difference is in a range.
class Comparison {
public:
    SHADEKILN_INLINE explicit Comparison(device::Compare compare) {
        constexpr int32_t kLowest = INT32_MIN;
        constexpr int32_t kHighest = INT32_MAX;
        // In the order of device::Compare. A range may wrap around; no difference is kLowest.
        static constexpr std::array<std::array<int32_t, 2>, 8> kRanges{{{kLowest, kLowest},
                                                                        {kLowest, -1},
                                                                        {0, 0},
                                                                        {kLowest, 0},
                                                                        {1, kHighest},
                                                                        {1, -1},
                                                                        {0, kHighest},
                                                                        {kLowest + 1, kHighest}}};
        const auto [first, last] = kRanges[static_cast<size_t>(compare)];
        shift_ = as<uint32_t>(kLowest) - as<uint32_t>(first);
        end_ = as<int32_t>(as<uint32_t>(last) + shift_ + 1);
    }

    SHADEKILN_INLINE I32 passes(I32 incoming, I32 stored) const {
        return keepWide(as<I32>(as<U32>(incoming - stored) + shift_) < end_);
    }

private:
    uint32_t shift_;
    int32_t end_;
};

/// The bits of a depth that is clamped to 0..1. As integers, they compare as the floats do.
SHADEKILN_INLINE I32 depthBits(F32 depth) {
    return as<I32>(saturate(depth));
}

SHADEKILN_INLINE I32 applyStencilOp(device::StencilOp op, I32 stored, int32_t reference) {
    using enum device::StencilOp;
    switch (op) {
        case Keep: break;
        case Zero: return I32{};
        case Replace: return splat(reference);
        case IncrementClamp: return min(stored + 1, splat(0xFF));
        case DecrementClamp: return max(stored - 1, I32{});
        case Invert: return ~stored;
        case IncrementWrap: return stored + 1;
        case DecrementWrap: return stored - 1;
    }
    return stored;
}

/// The stencil test of one face.
class StencilTest {
public:
    SHADEKILN_INLINE StencilTest(const device::Stencil& state, const device::StencilFace& face)
        : comparison_(face.compare), state_(state), face_(face) {}

    /// Returns those of `lanes` that pass, and updates their `value`.
    SHADEKILN_INLINE I32 run(I32 lanes, I32 passedDepth, I32& value) const {
        const int32_t readMask = state_.readMask;
        const I32 passed =
            lanes & comparison_.passes(splat(state_.reference & readMask), value & readMask);
        update(face_.onPass, passed & passedDepth, value);
        update(face_.onDepthFail, passed & ~passedDepth, value);
        update(face_.onFail, lanes & ~passed, value);
        return passed;
    }

private:
    SHADEKILN_INLINE void update(device::StencilOp op, I32 lanes, I32& value) const {
        if (op == device::StencilOp::Keep) return;
        value ^= (value ^ applyStencilOp(op, value, state_.reference)) & int32_t{state_.writeMask} &
                 lanes;
    }

    Comparison comparison_;
    const device::Stencil& state_;
    const device::StencilFace& face_;
};

/// What a kernel may assume about a draw's tests. Kernels are compiled once for each kind.
enum class TestKind : uint8_t {
    None,
    Depth,  ///< It uses depth, and no stencil.
    Any,
};

/// Tests and updates one sample of 16 pixels. `Pixels` reads and writes those in a tile's arrays.
class DepthStencilTest {
public:
    SHADEKILN_INLINE DepthStencilTest(const Tile& tile, const Tests& tests,
                                      const device::Stencil& stencil)
        : comparison_(tests.depthCompare),
          faces_{StencilTest(stencil, stencil.back), StencilTest(stencil, stencil.front)},
          depth_(tests.usesDepth() ? tile.depth.array(0) : nullptr),
          stencil_(tests.usesStencil ? tile.stencil.array(0) : nullptr),
          writesDepth_(tests.writesDepth) {}

    /// Returns the covered lanes that pass. `isFront` is a bool, or a mask if the lanes may differ.
    template <TestKind Kind, typename Pixels, typename Facing>
    SHADEKILN_INLINE I32 run(const Pixels& pixels, int sample, I32 covered, F32 depth,
                             Facing isFront) const {
        if constexpr (Kind == TestKind::None) return covered;
        const size_t offset = sample * TileBuffer::kArrayWords;
        const I32 incoming = depthBits(depth);
        I32 passed = covered;
        if (Kind == TestKind::Depth || depth_)
            passed &= comparison_.passes(incoming, pixels.read(depth_ + offset));
        if (Kind == TestKind::Any && stencil_) {
            I32 value = pixels.read(stencil_ + offset);
            passed &= runStencil(covered, passed, isFront, value);
            pixels.write(stencil_ + offset, value, covered);
        }
        if (writesDepth_) pixels.write(depth_ + offset, incoming, passed);
        return passed;
    }

private:
    SHADEKILN_INLINE I32 runStencil(I32 lanes, I32 passedDepth, bool isFront, I32& value) const {
        return faces_[isFront ? 1 : 0].run(lanes, passedDepth, value);
    }

    SHADEKILN_INLINE I32 runStencil(I32 lanes, I32 passedDepth, I32 isFront, I32& value) const {
        I32 passed{};
        for (const bool front : {false, true}) {
            const I32 own = lanes & (front ? isFront : ~isFront);
            if (!isZero(own)) passed |= runStencil(own, passedDepth, front, value);
        }
        return passed;
    }

    Comparison comparison_;
    std::array<StencilTest, 2> faces_;
    uint32_t* depth_;
    uint32_t* stencil_;
    bool writesDepth_;
};

SHADEKILN_END_KERNELS
