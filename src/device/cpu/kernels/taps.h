#pragma once

#include <array>
#include <span>

#include "device/cpu/kernels/simd.h"
#include "device/cpu/texels.h"

/// The last stage of sampling; see probes.h.
SHADEKILN_BEGIN_KERNELS

/// In texels, for each lane.
struct alignas(I32) Offsets : std::array<uint32_t, kLanes> {};

/// One texel, or one 2x2 footprint, for each lane of a vector.
struct Tap {
    Offsets upper;             ///< Of the only or the top left texel.
    I32 fractionX, fractionY;  ///< Below kFractionOne.
    uint32_t vector;

    // The rest is not set for a job that `isPlain`.
    bool isFirst;   ///< Whether it replaces the vector's result instead of adding to it.
    Offsets lower;  ///< Of the bottom left texel.
    F32 weight;
};

struct TapJob {
    const TexelView* texels;
    Row* rows;
    std::array<uint32_t, 4> resultRows;  ///< See Fetch.
    const Row* reference = nullptr;      ///< Only for a comparison.
    bool isBilinear = false;
    bool isPlain = false;  ///< Each vector has one tap, and all lie in `level`.
    int level = 0;
};

void readTaps(const TapJob& job, std::span<const Tap> taps);
/// Gives the results for a texture that `isSolid`, which needs no taps.
void readSolid(const TapJob& job, uint32_t vectors);

SHADEKILN_END_KERNELS
