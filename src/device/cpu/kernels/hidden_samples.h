#pragma once

#include <array>
#include <span>

#include "device/cpu/kernels/tile_state.h"

SHADEKILN_BEGIN_KERNELS

/// Hidden surface removal: it sees a tile's fragments from the last to the first, and removes the
/// samples that a later opaque one covers.
class HiddenSamples {
public:
    /// Moves the fragments that still show to the end, and counts them.
    SHADEKILN_INLINE size_t removeFrom(std::span<Fragment> fragments, bool areOpaque) {
        const uint64_t hides = areOpaque ? UINT64_MAX : 0;
        Fragment* const end = fragments.data() + fragments.size();
        Fragment* kept = end;
        const auto keep = [&](Fragment fragment) SHADEKILN_INLINE_LAMBDA {
            uint64_t& covered = hidden_[fragment.index() / kLanes];
            fragment.coverage &= ~covered;
            covered |= fragment.coverage & hides;
            kept[-1] = fragment;
            kept -= fragment.coverage != 0 ? 1 : 0;
        };
        for (Fragment* next = end; next > fragments.data();) {
            if (next[-1].isInPatch == 0) {
                keep(*--next);
                continue;
            }
            next -= kBatchVectors;
            if (claimPatch(*next, next->coverage & hides)) {
                kept -= kBatchVectors;
                if (kept != next) store(kept, load<std::array<Fragment, kBatchVectors>>(next));
                continue;
            }
            for (size_t i = kBatchVectors; i-- > 0;)
                keep({.coverage = next[i].coverage,
                      .planes = next[i].planes,
                      .place = next[i].place});
        }
        return end - kept;
    }

private:
    /// If nothing of a patch is hidden, this hides some samples of each of its blocks.
    SHADEKILN_INLINE bool claimPatch(Fragment first, uint64_t samples) {
        using Words = uint64_t __attribute__((vector_size(kPatchBlocks * sizeof(uint64_t))));
        uint64_t* const corner = &hidden_[first.index() / kLanes];
        Words any{};
        SHADEKILN_UNROLL
        for (size_t y = 0; y < kPatchBlocks; ++y) any |= load<Words>(corner + y * kBlocksAcross);
        if ((any[0] | any[1] | any[2] | any[3]) != 0) return false;
        SHADEKILN_UNROLL
        for (size_t y = 0; y < kPatchBlocks; ++y)
            store(corner + y * kBlocksAcross, Words{} + samples);
        return true;
    }

    std::array<uint64_t, kTileBlocks> hidden_{};
};

SHADEKILN_END_KERNELS
