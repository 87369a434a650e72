#pragma once

#include <array>
#include <cstdint>

#include "compiler/ir/op.h"
#include "image/sampler.h"

/// What compiled shaders and the precompiled kernels share. A stage runs on a batch of vertices or
/// pixels at a time. A batch is made of vectors, and a vector of pixels is four 2x2 quads.
namespace shadekiln::cpu {

constexpr int kLanes = 16;
constexpr int kBatchVectors = 16;
constexpr int kBatchLanes = kLanes * kBatchVectors;

/// One 32-bit value for each lane of a batch.
struct alignas(64) Row {
    std::array<uint32_t, kBatchLanes> lanes;
};

/// The row that always holds zeros, and so is never written.
constexpr uint32_t kZeroRow = 0;

/// One bit for each lane of a batch.
using LaneSet = std::array<uint16_t, kBatchVectors>;

struct TexelView;

struct BoundTexture {
    const TexelView* texels = nullptr;
    std::array<int32_t, 4> size{};  ///< What ir::Op::TextureSize reads.
    image::Sampler sampler;
};

/// One texture operation of a stage.
struct Fetch {
    static constexpr uint32_t kMaxGroup = 16;  ///< The taps of a 7x7 shadow filter.

    ir::Op op{};
    uint32_t binding = 0;
    std::array<uint32_t, 9> operandRows{};
    std::array<uint32_t, 4> resultRows{};  ///< kZeroRow for a channel that is not read.
    /// How many fetches, from this one on, run together. They are comparisons with one texture.
    uint32_t group = 1;
};

/// One run of a stage on one batch.
struct Invocation {
    LaneSet active{};  ///< Not empty.
    LaneSet discarded{};
    Row* rows = nullptr;
    const uint32_t* uniforms = nullptr;
    uint32_t* constants = nullptr;     ///< What the stage's prologue computes, once for a draw.
    const uint32_t* tables = nullptr;  ///< Schedule::tables.
    const BoundTexture* textures = nullptr;
    const Fetch* fetches = nullptr;
    /// Performs a fetch's group for the vectors whose bits are set.
    void (*sample)(const Invocation&, uint32_t fetch, uint32_t vectors) = nullptr;
    /// The budget that all loops share. Once it is zero, no loop repeats.
    uint32_t iterationsLeft = 0;
    uint32_t endlessLoop = 0;  ///< The EndLoop of the loop that used up the budget, or 0.
};

}  // namespace shadekiln::cpu
